// Package logic reasons about a puzzle as a person does, and rates it on the
// scale of Sudoku Explainer 1.2.1.
//
// Start with [Rate] for a puzzle's ratings, [Level] and hardest [Technique].
// For the reasoning itself make a [Position], and ask it for the [Position.Next]
// step, for all the [Position.Steps] available now, or for the whole
// [Position.Path]. A [Step] is data: what it concludes, and the cells, houses and
// chains that prove it.
//
// Every layout is reasoned about through its houses, but only the ratings of
// classic 9x9 puzzles are comparable with Sudoku Explainer's.
package logic

// This package holds the public types, the table of techniques and the plans
// that order them. Under internal, imports point down this list:
//
//	scale    the rating scale's techniques, frozen
//	players  the players' techniques, part of no rating; wwing.go is a short model
//	search   takes a finder's patterns, and keeps the best step or lists them all
//	pattern  subsets and fish, which both sets of techniques use
//	board    the candidates, indexed for the finders, and what has changed in them
//	proof    a step as the finders write it
