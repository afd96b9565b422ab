package input

import (
	"context"
	"io"
	"os"
	"strings"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/span"
)

// inputFile is one argument, opened.
type inputFile struct {
	name   string
	reader recordReader
	text   *span.File  // nil for a picture
	closer io.Closer   // nil unless we opened it
	waits  bool        // a pipe or terminal, where reading may block
	boards savedBoards // of the saved games that are still to be read
	// notReplayed says why the moves of a saved game could not be read.
	notReplayed error
}

// openArgument opens "-", a file, or failing that a puzzle that was typed.
func openArgument(ctx context.Context, arg string, stdin io.Reader, options format.Options) (*inputFile, error) {
	f, r := &inputFile{name: "stdin"}, stdin
	if arg != "-" {
		// Opening a named pipe waits for its writer.
		file, err := UnlessCanceled(ctx, func() (*os.File, error) { return os.Open(arg) })
		switch {
		case err == nil:
			f.name, f.closer, r = arg, file, file
		case IsTypedPuzzle(arg):
			f.name, r = "argument", strings.NewReader(arg)
		default:
			return nil, err
		}
	}
	f.waits = mayWait(r)
	var stored *span.Stored
	if f.waits {
		r = cancelableReader{ctx, r}
	} else if file, isRandom := r.(span.RandomFile); isRandom {
		stored = span.NewStored(file)
	}
	f.boards, r, f.notReplayed = replaySavedGames(r)
	f.reader, f.text = newRecordReader(ctx, r, f.waits, stored, options)
	return f, nil
}

// read fills dst as far as it can without waiting. An error that follows some
// records comes again from the next call.
func (f *inputFile) read(dst []format.Record) (n int, err error) {
	for err == nil && n < len(dst) && (n == 0 || !f.waits) {
		var more int
		more, err = f.reader.ReadBatch(dst[n:])
		n += more
	}
	f.boards.addTo(dst[:n])
	return n, err
}

func (f *inputFile) close() {
	if f.closer != nil {
		_ = f.closer.Close() // it was only read
	}
}

func mayWait(r io.Reader) bool {
	switch r := r.(type) {
	case *strings.Reader:
		return false
	case *os.File:
		info, err := r.Stat()
		return err != nil || !info.Mode().IsRegular()
	}
	return true
}
