package markup

import (
	"github.com/ninefold/ninefold/format/internal/ksudoku"
	"github.com/ninefold/ninefold/format/internal/tree"
)

// readKSudoku reads KSudoku's saved game, and reports whether the element is one.
func (x *XML) readKSudoku(game *tree.Node) bool {
	puzzle := game.Member("puzzle")
	if puzzle.Member("graph") == nil {
		return false
	}
	if p, err := ksudoku.Read(game); err != nil {
		x.tree.Out.Refuse(puzzle.Line, err)
	} else {
		x.tree.Out.Put(puzzle.Line, p.Draft(), nil)
	}
	return true
}
