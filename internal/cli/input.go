package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/input"
	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/sudoku"
)

// inputHelp is the paragraph of a command's help that describes its arguments.
const inputHelp = `Each argument is a file, "-" for standard input, or a puzzle itself. With no
argument, standard input is read. The format is recognised from the content.
A file may be a JPEG, PNG or WebP picture of a classic puzzle.`

// errUnreadable ends a command with status 2 and prints nothing, since each
// file that could not be read has had its message.
var errUnreadable = errors.New("some files could not be read")

// stdinByDefault is an annotation of a command: with no argument, it reads standard input.
const stdinByDefault = "stdin-by-default"

// puzzleInput is a command's list of puzzles, with the flags that say how to read it.
//
//	in := newInput(cmd)  // while building the command
//	...
//	if err := in.open(cmd, args); err != nil { return err }
//	for record := range in.Records(out.Flush) { ... }
//	return in.finish(out.Flush(), failures)
type puzzleInput struct {
	input.List
	variant, alphabet string
}

var alphabets = []format.Alphabet{format.AlphabetStandard, format.AlphabetHex, format.AlphabetLetters, format.AlphabetNumbers}

// newInput adds the input flags to cmd.
func newInput(cmd *cobra.Command) *puzzleInput {
	in := new(puzzleInput)
	cmd.Annotations = map[string]string{stdinByDefault: ""}
	addChoiceFlag(cmd, &in.variant, "variant", "", "the `RULES` of puzzles that state none", stringsOf(sudoku.Variants()))
	addChoiceFlag(cmd, &in.alphabet, "alphabet", "", "the `ALPHABET` of large grids that do not show theirs", stringsOf(alphabets))
	cmd.Flags().BoolVar(&in.Options.Marks, "marks", false, "count a file's pencil marks as rules: a cell may hold only its marks")
	return in
}

// open checks the flags and arguments.
func (in *puzzleInput) open(cmd *cobra.Command, args []string) (err error) {
	var variant sudoku.Variant
	if in.variant != "" {
		if variant, err = sudoku.ParseVariant(in.variant); err != nil {
			return err
		}
	}
	if in.alphabet != "" {
		if in.Options.Alphabet, err = format.ParseAlphabet(in.alphabet); err != nil {
			return err
		}
	}
	if len(args) == 0 && terminal.Is(cmd.InOrStdin()) {
		return fmt.Errorf(`no puzzles given: name a file or a puzzle, or use "-" to type them (see %q)`,
			cmd.CommandPath()+" --help")
	}
	in.Messages = cmd.ErrOrStderr()
	in.Open(cmd.Context(), inputsOf(cmd, args), cmd.InOrStdin(), variant)
	return nil
}

// finish returns what the command should: the worst of Ctrl-C, a failed write, an
// unexpected error, an unreadable file, a refused record and a missing answer.
func (in *puzzleInput) finish(writeErr error, failed failures) error {
	if err := cmp.Or(in.Context().Err(), writeErr, failed.unexpected); err != nil {
		return err
	}
	unreadable, incomplete := in.Close()
	switch {
	case unreadable:
		return errUnreadable
	case incomplete || failed.some:
		return errIncomplete
	}
	return nil
}

// placedRecord is a record that can still be reported on after its file is closed.
type placedRecord struct {
	format.Record
	report func(message string)
}

// readWhole returns all the records, for a command that must have them before it writes
// a file. It fails if there are more than limit, or if a whole file could not be read.
func (in *puzzleInput) readWhole(cmd *cobra.Command, limit int) (records []placedRecord, err error) {
	for record := range in.Records(func() error { return nil }) {
		if len(records) == limit {
			return nil, fmt.Errorf("there are more than %d puzzles, so nothing was written: give the list in parts", limit)
		}
		records = append(records, placedRecord{record, in.Reporter(record)})
	}
	if status := in.finish(nil, failures{}); status != nil && !errors.Is(status, errIncomplete) {
		cmd.PrintErrln("ninefold: nothing was written")
		return nil, status
	}
	return records, nil
}

// inputsOf returns what a command reads, with "-" for standard input.
func inputsOf(cmd *cobra.Command, args []string) []string {
	if _, annotated := cmd.Annotations[stdinByDefault]; annotated && len(args) == 0 {
		return []string{"-"}
	}
	return args
}

// rateEach is for print and bench, which write nothing until they have all their
// puzzles. It rates each readable puzzle, and hands it to keep, which may Report on it.
func rateEach[T any](in *puzzleInput, rate func(context.Context, *format.Record) T, keep func(format.Record, T)) {
	p := stream.NewPipeline(&in.List, io.Discard, "rating", 0)
	defer p.Close()
	p.Lockstep = true
	// The only error is a failed write, and nothing is written.
	_ = stream.InOrder(p, rate, func(record *format.Record, result *T) {
		if record.Err == nil {
			keep(*record, *result)
		}
	})
}

// progressOf returns a record's entries and pencil marks, each indexed by cell.
func progressOf(record *format.Record) (entries []sudoku.Digit, notes []sudoku.DigitSet) {
	for c := range sudoku.Cell(record.Givens.Layout().NumCells()) {
		entries = append(entries, record.Entry(c))
		notes = append(notes, record.Candidates(c))
	}
	return entries, notes
}
