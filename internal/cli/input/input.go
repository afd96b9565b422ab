// Package input reads the files, standard input and typed puzzles that a command's
// arguments name as one [List] of records, and replays any saved games among them.
// Call [List.Open], read with [List.Records] or [List.ReadBatch], and then [List.Close].
package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math"
	"time"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/internal/span"
	"github.com/ninefold/ninefold/sudoku"
)

// List is the puzzles that a command's arguments name. It prints the message for
// each refused record, notice and unreadable file, and leaves the line "invalid"
// to the command. One goroutine at a time may use it.
type List struct {
	// UsesProgress says that the command takes a file's entries and pencil marks
	// into account. Otherwise the first record that has any gets a note.
	UsesProgress bool
	// Refuses, if set, says why the command cannot serve a layout. Such a puzzle is
	// refused like a record that cannot be read. It may be called on any goroutine.
	Refuses func(*sudoku.Layout) error
	// Messages is where the messages go.
	Messages io.Writer
	// Options say how to read each file. The list sets their Variant and Notify.
	Options format.Options

	ctx   context.Context
	stdin io.Reader
	args  []string // not yet opened
	file  *inputFile

	// Looking for a second puzzle leaves records read, or a read under way.
	ahead   []format.Record
	pending chan []format.Record
	name    string // of the file that the latest records came from

	first   *format.Record  // of the batch being read; its Line is 0 until it is filled
	notices []format.Notice // not yet said

	refused, unreadable, toldOfProgress bool
}

// Open sets what is to be read, and the variant of puzzles that state none. Files
// are opened as they are reached. The list ends early if ctx does.
func (in *List) Open(ctx context.Context, args []string, stdin io.Reader, variant sudoku.Variant) {
	in.ctx, in.args, in.stdin, in.Options.Variant = ctx, args, stdin, variant
}

// Context returns the context that the list was opened with.
func (in *List) Context() context.Context { return in.ctx }

// ReadBatch fills dst with the next records, all of one file, and returns how
// many. It returns early rather than wait on a pipe or terminal, so answer and
// flush a batch before asking for the next. It returns 0 at the end of the
// input and after Ctrl-C.
func (in *List) ReadBatch(dst []format.Record) int {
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

// Suspend returns the file that is being read, suspended, if its latest lines were at least
// that many plain ones. Otherwise it returns nil. Resume the file before reading on.
func (in *List) Suspend(plainLines int) *span.File {
	if in.pending != nil || len(in.ahead) > 0 {
		return nil
	}
	if f := in.file; f != nil && f.text != nil && len(f.boards) == 0 && f.text.Suspend(plainLines, in.Refuses) {
		return f.text
	}
	return nil
}

// Records yields every record, refused ones too. It calls flush before each wait
// for input, and stops once that fails.
func (in *List) Records(flush func() error) iter.Seq[format.Record] {
	return func(yield func(format.Record) bool) {
		batch := make([]format.Record, 256)
		for flush() == nil {
			n := in.ReadBatch(batch)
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

// Single reports whether the input is exactly one record. Call it before
// reading. A pipe that stays open after its first record counts as a list.
func (in *List) Single() bool {
	const waitForSecond = 200 * time.Millisecond
	if len(in.args) > 1 {
		return false
	}
	first := make([]format.Record, 2)
	in.ahead = first[:in.ReadBatch(first)]
	if len(in.ahead) != 1 {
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
	case <-time.After(waitForSecond):
		in.pending = pending
		return false
	}
}

// Report prints "FILE:LINE: message" for a record of the latest batch.
func (in *List) Report(record format.Record, message string) {
	in.say(in.name, record.Line, message)
}

// Reporter returns a function that does what [List.Report] does now, for use after
// later batches have been read.
func (in *List) Reporter(record format.Record) func(message string) {
	name := in.name
	return func(message string) { in.say(name, record.Line, message) }
}

// Place returns "FILE:LINE" for a record of the latest batch.
func (in *List) Place(record format.Record) string { return fmt.Sprintf("%s:%d", in.name, record.Line) }

// Close reports whether some file could not be read, and whether some record was
// refused or left unread.
func (in *List) Close() (unreadable, incomplete bool) {
	if in.pending != nil { // a read is under way, and owns the other fields
		return false, true
	}
	in.closeFile()
	return in.unreadable, in.refused
}

func (in *List) read(dst []format.Record) int {
	for in.ctx.Err() == nil && (in.file != nil || in.openNext()) {
		in.first = &dst[0]
		in.first.Line = 0
		n, err := in.file.read(dst)
		in.first = nil
		for i := range dst[:n] {
			if in.Refuses != nil && dst[i].Err == nil {
				in.check(&dst[i])
			}
			if dst[i].Err != nil {
				in.sayNoticesUpTo(dst[i].Line)
				in.refuse(dst[i].Err)
			} else if dst[i].Started() && !in.UsesProgress {
				in.sayNoticesUpTo(dst[i].Line)
				in.tellOfProgress(&dst[i])
			}
		}
		in.sayNoticesUpTo(math.MaxInt)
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
func (in *List) openNext() bool {
	for in.file == nil && len(in.args) > 0 && in.ctx.Err() == nil {
		arg := in.args[0]
		in.args = in.args[1:]
		options := in.Options
		options.Notify = in.notify
		var err error
		in.file, err = openArgument(in.ctx, arg, in.stdin, options)
		if err != nil {
			in.cannotRead(arg, err)
		} else if cause := in.file.notReplayed; cause != nil && in.ctx.Err() == nil {
			in.say(in.file.name, 1, "note: the saved moves cannot be read, so only the givens are used: "+cause.Error())
		}
	}
	return in.file != nil
}

// notify holds a notice back while records before it may have to be refused, so that
// messages come in the order of their lines wherever a batch ends. With no record yet
// the read may wait for input, and so the notice must not.
func (in *List) notify(notice format.Notice) {
	in.notices = append(in.notices, notice)
	if in.first == nil || in.first.Line == 0 {
		in.sayNoticesUpTo(math.MaxInt)
	}
}

func (in *List) sayNoticesUpTo(line int) {
	for len(in.notices) > 0 && in.notices[0].Line <= line {
		in.say(in.file.name, in.notices[0].Line, "note: "+in.notices[0].Text)
		in.notices = in.notices[1:]
	}
}

func (in *List) closeFile() {
	if in.file != nil {
		in.file.close()
	}
	in.file = nil
}

// check replaces a record that the command cannot serve with its refusal.
func (in *List) check(record *format.Record) {
	if cause := in.Refuses(record.Givens.Layout()); cause != nil {
		*record = format.Record{Line: record.Line, Err: &format.Error{Line: record.Line, Cause: cause}}
	}
}

func (in *List) refuse(err error) {
	in.refused = true
	if refusal, ok := errors.AsType[*format.Error](err); ok {
		in.say(in.file.name, refusal.Line, refusal.Cause.Error())
	}
}

// tellOfProgress says, once in a run, that only the givens of a record count.
func (in *List) tellOfProgress(record *format.Record) {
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

func (in *List) cannotRead(name string, err error) {
	if in.ctx.Err() != nil {
		return
	}
	in.unreadable = true
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	_, _ = fmt.Fprintln(in.Messages, terminal.PlainText(fmt.Sprintf("ninefold: cannot read %s: %v", name, err)))
}

func (in *List) say(name string, line int, message string) {
	_, _ = fmt.Fprintln(in.Messages, terminal.PlainText(fmt.Sprintf("%s:%d: %s", name, line, message)))
}
