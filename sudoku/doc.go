// Package sudoku is the vocabulary that the rest of Ninefold shares.
//
// A [Cell] holds a [Digit]. A [House] is a group of cells that must hold every
// digit once, and two cells of one house are peers. A [Constraint] is any other
// rule, such as a killer's cage. A [Layout] is a size, its houses and its
// constraints: [Classic], [X], [Windoku], the regions of [Jigsaw] and whatever
// [NewLayout] puts together are all values of it. A [Grid] is a layout with some
// digits placed, and never holds a clash.
//
// Start with [Parse], which reads a puzzle line, or with [NewGrid] and
// [Grid.Set]. Package format reads whole files.
package sudoku
