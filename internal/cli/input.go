package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"time"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/sudoku"
)

// inputHelp is the paragraph of a command's help that describes its arguments.
const inputHelp = `Each argument is a file, "-" for standard input, or a puzzle itself. With no
argument, standard input is read. The format is recognised from the content.`

// errUnreadable ends a command with status 2 and prints nothing, since each
// file that could not be read has had its message.
var errUnreadable = errors.New("some files could not be read")

// input is the puzzles that a command's arguments name, read as one list. It
// prints the message for each refused record, notice and unreadable file, and
// leaves the line "invalid" to the command. One goroutine at a time may use it.
//
//	in := newInput(cmd)  // while building the command
//	...
//	if err := in.open(cmd, args); err != nil { return err }
//	for record := range in.records(out) { ... }
//	return in.finish(out, someAnswerMissing)
type input struct {
	variant string // the flag
	// usesProgress says that the command takes a file's entries and pencil marks
	// into account. Otherwise the first record that has any gets a note.
	usesProgress bool

	ctx      context.Context
	stdin    io.Reader
	messages io.Writer
	options  format.Options
	args     []string // not yet opened
	file     *inputFile

	// Looking for a second puzzle leaves records read, or a read under way.
	ahead   []format.Record
	pending chan []format.Record
	name    string // of the file that the latest records came from

	refused, unreadable, toldOfProgress bool
}

// newInput adds the input flags to cmd.
func newInput(cmd *cobra.Command) *input {
	in := new(input)
	cmd.Annotations = map[string]string{stdinByDefault: ""}
	cmd.Flags().StringVar(&in.variant, "variant", "", "rules for puzzles that state none: classic, x, windoku or jigsaw")
	// The flag was added just above, so this cannot fail.
	_ = cmd.RegisterFlagCompletionFunc("variant",
		cobra.FixedCompletions([]string{"classic", "x", "windoku", "jigsaw"}, cobra.ShellCompDirectiveNoFileComp))
	return in
}

// open checks the flags and arguments. Files are opened as they are reached.
func (in *input) open(cmd *cobra.Command, args []string) error {
	in.ctx, in.stdin, in.messages, in.args = cmd.Context(), cmd.InOrStdin(), cmd.ErrOrStderr(), args
	if in.variant != "" {
		variant, err := sudoku.ParseVariant(in.variant)
		if err != nil {
			return err
		}
		in.options.Variant = variant
	}
	if len(args) == 0 {
		if isTerminal(in.stdin) {
			return fmt.Errorf(`no puzzles given: name a file or a puzzle, or use "-" to type them (see %q)`,
				cmd.CommandPath()+" --help")
		}
		in.args = []string{"-"}
	}
	return nil
}

// readBatch fills dst with the next records, all of one file, and returns how
// many. It returns early rather than wait on a pipe or terminal, so answer and
// flush a batch before asking for the next. It returns 0 at the end of the
// input and after Ctrl-C.
func (in *input) readBatch(dst []format.Record) int {
	if len(in.ahead) == 0 && in.pending != nil {
		in.ahead, in.pending = <-in.pending, nil
	}
	if len(in.ahead) > 0 {
		n := copy(dst, in.ahead)
		in.ahead = in.ahead[n:]
		return n
	}
	n := in.read(dst)
	if n > 0 {
		in.name = in.file.name
	}
	return n
}

// records yields every record, refused ones too. It flushes out, which may be
// nil, before each wait for input, and stops once a write has failed.
func (in *input) records(out *output) iter.Seq[format.Record] {
	return func(yield func(format.Record) bool) {
		batch := make([]format.Record, 256)
		for out == nil || out.idle() {
			n := in.readBatch(batch)
			if n == 0 {
				return
			}
			for _, record := range batch[:n] {
				if in.ctx.Err() != nil || !yield(record) {
					return
				}
			}
		}
	}
}

// single reports whether the input is exactly one record. Call it before
// reading. A pipe that stays open after its first record counts as a list.
func (in *input) single() bool {
	const patience = 200 * time.Millisecond
	if len(in.args) > 1 {
		return false
	}
	first := make([]format.Record, 2)
	if in.ahead = first[:in.readBatch(first)]; len(in.ahead) != 1 {
		return false
	}
	pending := make(chan []format.Record, 1)
	go func() {
		second := make([]format.Record, 1)
		pending <- second[:in.read(second)]
	}()
	select {
	case second := <-pending:
		in.ahead = append(in.ahead, second...)
		return len(second) == 0
	case <-time.After(patience):
		in.pending = pending
		return false
	}
}

// report prints "FILE:LINE: message" for a record of the latest batch.
func (in *input) report(record format.Record, message string) {
	in.say(in.name, record.Line, message)
}

// finish flushes out, which may be nil, and returns what the command should:
// the worst of Ctrl-C, a failed write, an unreadable file, a refused record, and
// missing, which says that some puzzle got a word in place of its answer.
func (in *input) finish(out *output, missing bool) error {
	var failed error
	if out != nil {
		failed = out.flush()
	}
	switch {
	case in.ctx.Err() != nil:
		return in.ctx.Err()
	case failed != nil:
		return failed
	case in.pending != nil: // the command left early, and the rest is unread
		return errIncomplete
	}
	in.closeFile()
	switch {
	case in.unreadable:
		return errUnreadable
	case in.refused || missing:
		return errIncomplete
	}
	return nil
}

func (in *input) read(dst []format.Record) int {
	for in.ctx.Err() == nil && (in.file != nil || in.openNext()) {
		n, err := in.file.read(dst)
		for i := range dst[:n] {
			if dst[i].Err != nil {
				in.refuse(dst[i].Err)
			} else if dst[i].Started() && !in.usesProgress {
				in.tellOfProgress(&dst[i])
			}
		}
		if n > 0 {
			return n
		}
		if !errors.Is(err, io.EOF) {
			in.cannotRead(in.file.name, err)
		}
		in.closeFile()
	}
	return 0
}

// openNext opens the next argument that can be opened, if there is one.
func (in *input) openNext() bool {
	for in.file == nil && len(in.args) > 0 && in.ctx.Err() == nil {
		arg := in.args[0]
		in.args = in.args[1:]
		options := in.options
		options.Notify = func(n format.Notice) { in.say(in.file.name, n.Line, "note: "+n.Text) }
		var err error
		if in.file, err = openArgument(in.ctx, arg, in.stdin, options); err != nil {
			in.cannotRead(arg, err)
		} else if cause := in.file.notReplayed; cause != nil && in.ctx.Err() == nil {
			in.say(in.file.name, 1, "note: the saved moves cannot be read, so only the givens are used: "+cause.Error())
		}
	}
	return in.file != nil
}

func (in *input) closeFile() {
	if in.file != nil {
		in.file.close()
	}
	in.file = nil
}

func (in *input) refuse(err error) {
	in.refused = true
	if refusal, ok := errors.AsType[*format.Error](err); ok {
		in.say(in.file.name, refusal.Line, refusal.Cause.Error())
	}
}

// tellOfProgress says, once in a run, that only the givens of a record count.
func (in *input) tellOfProgress(record *format.Record) {
	if in.toldOfProgress {
		return
	}
	in.toldOfProgress = true
	in.say(in.file.name, record.Line, "note: only the givens are used, so the file's "+progressIn(record)+" are ignored")
}

// progressIn names what a started record has beside its givens.
func progressIn(record *format.Record) string {
	var entries, marks bool
	for c := range sudoku.Cell(record.Givens.Layout().NumCells()) {
		entries = entries || record.Entry(c) != sudoku.Blank
		marks = marks || record.Candidates(c) != 0
	}
	switch {
	case entries && marks:
		return "entries and pencil marks"
	case entries:
		return "entries"
	}
	return "pencil marks"
}

func (in *input) cannotRead(name string, err error) {
	if in.ctx.Err() != nil {
		return
	}
	in.unreadable = true
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	_, _ = fmt.Fprintln(in.messages, plainText(fmt.Sprintf("ninefold: cannot read %s: %v", name, err)))
}

func (in *input) say(name string, line int, message string) {
	_, _ = fmt.Fprintln(in.messages, plainText(fmt.Sprintf("%s:%d: %s", name, line, message)))
}
