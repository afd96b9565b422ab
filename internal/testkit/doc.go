// Package testkit holds what the tests of several packages share.
//
// [Grid] and [Layout] parse a puzzle line. [Puzzle], [Mixed] and [NaiveCount] make and
// count grids by a solver too simple to be wrong, which reads only houses. [Shared]
// finds optional data, and [Rounds] and [SkipUnlessLong] keep slow work for a long run.
//
// In its folders, expect has the usual checks, ruletest is the oracle for every size
// and rule, and sample has puzzles and positions that need packages solve and logic.
package testkit
