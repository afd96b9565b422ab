package format

import (
	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/sudoku"
)

// This file writes the forms in which setters pass variants around.

// foreignForm returns a form with a line for each puzzle, which spell makes. Its error names what the form cannot hold.
func foreignForm(format Format, holds int, spell func(*puzzle.Puzzle) (string, error)) form {
	return form{
		format: format,
		holds:  holdsVariants | holdsSizes | holds,
		misfit: func(r Record) error {
			_, err := spell(r.asPuzzle())
			return err
		},
		append: func(dst []byte, r Record) []byte {
			line, _ := spell(r.asPuzzle()) // misfit has passed it
			return append(append(dst, line...), '\n')
		},
	}
}

func (r Record) asPuzzle() *puzzle.Puzzle {
	p := puzzle.Of(r.Givens)
	p.Title = r.title
	p.Author = r.Author()
	p.RulesText = r.RulesText()
	if r.about != nil {
		p.FPuzzles = r.about.FPuzzles
	}
	for c := range sudoku.Cell(len(p.Givens)) {
		p.Entries[c] = r.Entry(c)
		p.Notes[c] = r.Candidates(c)
	}
	return p
}
