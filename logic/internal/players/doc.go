// Package players finds the techniques that players know by name and that need
// only houses, on a board of any size and rule.
//
// On the layouts that the rating scale serves, it adds the techniques that the scale
// lacks, and stands in for the scale's subsets and unique rectangles, which it reads
// more widely; none of it is part of a rating there. On any other layout it finds
// the singles, fish and wings too. wwing.go is a short finder to start from.
//
// So singles, locked candidates, subsets, fish and wings are written twice, here and in
// package scale: those must keep Sudoku Explainer's order and omissions, and owe their
// speed to a board that holds no more than 9x9.
package players
