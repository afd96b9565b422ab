package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/sudoku"
)

// output is a command's buffered standard output. The first failed write is
// remembered and comes back from flush, so single writes need no check.
type output struct {
	w        *bufio.Writer
	terminal bool
	color    bool // a terminal, and NO_COLOR is not set
}

func newOutput(cmd *cobra.Command) *output {
	w := cmd.OutOrStdout()
	return &output{
		w:        bufio.NewWriterSize(w, 64<<10),
		terminal: isTerminal(w),
		color:    takesColor(w),
	}
}

// Write makes output an io.Writer.
func (o *output) Write(p []byte) (int, error) { return o.w.Write(p) }

// println writes one line.
func (o *output) println(line string) {
	_, _ = o.w.WriteString(line)
	_ = o.w.WriteByte('\n')
}

func (o *output) printf(layout string, values ...any) { _, _ = fmt.Fprintf(o.w, layout, values...) }

// printCells writes a grid's cells as one line.
func (o *output) printCells(g *sudoku.Grid) {
	_, _ = o.w.Write(append(g.AppendCells(o.w.AvailableBuffer()), '\n'))
}

// printJSON writes a value that can be marshalled as one line of JSON.
func (o *output) printJSON(value any) { _ = json.NewEncoder(o.w).Encode(value) }

// flush writes what is buffered, and returns the first failure of any write.
func (o *output) flush() error {
	if err := o.w.Flush(); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

// idle flushes before a wait for input, and reports whether writing still works.
func (o *output) idle() bool { return o.flush() == nil }

// draws reports whether the answer should be a drawn grid: a person is looking,
// and there is a single puzzle. Call it before reading from in.
func (o *output) draws(in *input) bool { return o.terminal && in.single() }

// plainText escapes whatever a terminal would act on rather than show, such as
// control sequences and changes of writing direction.
func plainText(text string) string {
	var plain strings.Builder
	for _, char := range text {
		if unicode.IsGraphic(char) {
			plain.WriteRune(char)
		} else {
			plain.WriteString(strings.Trim(strconv.QuoteRuneToASCII(char), "'"))
		}
	}
	return plain.String()
}
