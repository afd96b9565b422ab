package cli

import (
	"bytes"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/canon"
	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

const canonHelp = `Canon prints the minimal lexicographic form of each classic 4x4, 6x6 or 9x9
puzzle or full grid, in input order. Two have the same form if one is the other
with its digits renamed, its rows, columns, bands or stacks reordered, or
transposed. The form is the least such line, with "." before "1".

With --unique it prints only the first puzzle of each form, as it came. That needs
about 100 bytes of memory for each.

Any other layout, and a record that cannot be read, gets the word "invalid". The
exit status is then 1.

` + inputHelp

type canonCommand struct {
	listCommand
	unique bool

	out *stream.Output
	// seen holds the forms so far, under --unique.
	seen map[packedForm]struct{}
}

// packedForm is a form with two cells in each byte, and its size in the spare half of the last.
type packedForm [41]byte

// noForm stands before the line of an invalid record. No form has a size of 0.
var noForm packedForm

func newCanon() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "canon [FILE...]",
		Short:   "Print canonical forms, or remove duplicates",
		Long:    canonHelp,
		Example: "  ninefold canon puzzles.txt\n  ninefold canon --unique puzzles.txt > distinct.txt",
	}
	c := &canonCommand{seen: map[packedForm]struct{}{}}
	c.addFlags(cmd)
	c.in.Refuses = func(layout *sudoku.Layout) error {
		if layout.Variant() == sudoku.VariantClassic {
			return nil
		}
		_, err := canon.Form(sudoku.NewGrid(layout))
		return err
	}
	cmd.Flags().BoolVar(&c.unique, "unique", false, "print the first puzzle of each form, as it came")
	cmd.RunE = c.run
	return cmd
}

func (c *canonCommand) run(cmd *cobra.Command, args []string) error {
	return c.answerList(cmd, args, "finding forms", func(p *stream.Pipeline) error {
		c.out = p.Out
		return stream.Quickly(p, c)
	})
}

// AppendAnswer puts the packed form before each line under --unique, for Write to go by.
func (c *canonCommand) AppendAnswer(text []byte, puzzle *sudoku.Grid, caption *stream.Caption) []byte {
	form, _ := canon.Form(*puzzle) // the input has refused any other layout
	if c.unique {
		packed := pack(&form)
		text = append(text, packed[:]...)
	}
	switch {
	case c.json:
		text = append(appendJSONStart(text, puzzle, "canonical"), `,"form":"`...)
		return appendJSONEnd(append(form.AppendCells(text), '"'), caption)
	case c.unique:
		return append(puzzle.AppendCells(text), '\n')
	}
	return append(form.AppendCells(text), '\n')
}

func (c *canonCommand) AppendInvalid(text []byte, err error) []byte {
	if c.unique {
		text = append(text, noForm[:]...)
	}
	return c.listCommand.AppendInvalid(text, err)
}

func (c *canonCommand) Write(text []byte) {
	if !c.unique {
		_, _ = c.out.Write(text)
		return
	}
	for len(text) > 0 {
		form, rest := packedForm(text), text[len(noForm):]
		end := bytes.IndexByte(rest, '\n') + 1
		if form == noForm || c.isFirst(form) {
			_, _ = c.out.Write(rest[:end])
		}
		text = rest[end:]
	}
}

// isFirst reports whether a form is new, and remembers it.
func (c *canonCommand) isFirst(form packedForm) bool {
	known := len(c.seen)
	c.seen[form] = struct{}{}
	return len(c.seen) > known
}

func pack(form *sudoku.Grid) (packed packedForm) {
	const half = rawgrid.MaxCells / 2
	cells := rawgrid.Of(form)
	for i := range half {
		packed[i] = cells[i]<<4 | cells[half+i]
	}
	packed[half] = cells[2*half]<<4 | byte(form.Layout().Size())
	return packed
}
