package stream

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"github.com/ninefold/ninefold/internal/cli/input"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/sudoku"
)

// Output is a command's buffered standard output. The first failed write is
// remembered and comes back from Flush, so single writes need no check.
type Output struct {
	*bufio.Writer
	// Terminal says that a person is looking.
	Terminal bool
	color    bool
	stdout   io.Writer
}

// NewOutput returns an Output that writes to stdout.
func NewOutput(stdout io.Writer) *Output {
	return &Output{
		Writer:   bufio.NewWriterSize(stdout, 64<<10),
		Terminal: terminal.Is(stdout),
		color:    terminal.TakesColor(stdout),
		stdout:   stdout,
	}
}

// KeepAbove keeps the output from running into a progress bar. Call it before writing.
func (o *Output) KeepAbove(bar *terminal.Progress) { o.Reset(bar.Above(o.stdout)) }

// Write never parts the text, as a full buffer would. So whole lines stay clear of a progress bar.
func (o *Output) Write(text []byte) (int, error) {
	if len(text) > o.Available() {
		_ = o.Writer.Flush() // the write below fails too
	}
	return o.Writer.Write(text)
}

// Println writes one line.
func (o *Output) Println(line string) {
	_, _ = o.Write(append(append(o.AvailableBuffer(), line...), '\n'))
}

// Printf writes as [fmt.Printf] does.
func (o *Output) Printf(layout string, values ...any) { _, _ = fmt.Fprintf(o, layout, values...) }

// PrintJSON writes a value that can be marshalled as one line of JSON.
func (o *Output) PrintJSON(value any) { _ = json.NewEncoder(o).Encode(value) }

// Flush writes what is buffered, and returns the first failure of any write.
func (o *Output) Flush() error {
	if err := o.Writer.Flush(); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

// DrawGrid writes what [Output.DrawnGrid] returns.
func (o *Output) DrawGrid(g, givens sudoku.Grid) { _, _ = o.WriteString(o.DrawnGrid(g, givens)) }

// DrawnGrid draws g, with the digits that are not among givens in colour if that can be shown.
func (o *Output) DrawnGrid(g, givens sudoku.Grid) string {
	return terminal.DrawGrid(g, givens, o.color)
}

// Draws reports whether the answer should be a drawn grid: a person is looking,
// and there is a single puzzle. Call it before reading from in.
func (o *Output) Draws(in *input.List) bool { return o.Terminal && in.Single() }
