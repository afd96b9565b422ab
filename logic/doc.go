// Package logic reasons about a puzzle as a person does, and rates it on the
// scale of Sudoku Explainer 1.2.1.
//
// Start with [Rate] for a puzzle's ratings, [Level] and hardest [Technique].
// For the reasoning itself make a [Position], and ask it for the [Position.Next]
// step, for all the [Position.Steps] available now, or for the whole
// [Position.Path]. A [Step] is data: what it concludes, and the cells, houses and
// chains that prove it.
//
// Puzzles of every size and rule are served, but only the ratings of classic 9x9
// puzzles are comparable with Sudoku Explainer's. That of a [sudoku.VariantCustom]
// puzzle is an estimate.
package logic

// This package holds the public types, the tables of techniques and the plans
// that order them. Under internal, imports point down this list:
//
//	players  the players' techniques, at any size; wwing.go is a short model
//	sums     the techniques of cages, arrows and the other sums
//	lines    those of lines, dots and the rules of the whole grid
//	chains   chains that use the links of any rule, and the last resort
//	wide     a board of any size and rule, and the search for its steps
//	scale    the rating scale's techniques, frozen
//	search   takes the scale's patterns, and keeps the best step or lists them all
//	pattern  the choosing of n sets, behind subsets and fish
//	board    the scale's board, packed for 9x9
//	recent   the tables of the last few layouts, for either board
//	proof    a step as the finders write it
//
// Two more serve the tests: literal is the scale again with no short cut, and
// steptest is their harness.
