package input

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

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

// typedRules matches all from the first rule on, such as " variant=x" or " thermo=r1c2r1c3".
var typedRules = regexp.MustCompile(`\s[\w-]+=.*`)

// otherForms matches the text of ISS, f-puzzles' base 64 and JSON, the ids of Solo and JSudoku, and a killer's pointers.
var otherForms = regexp.MustCompile(`^\s*(\.(\w*~[\w-]*~|~R|Shape~|[A-Z]\w+\.[A-Z])|(fpuz(zles)?)?N4Ig|\{\s*"|\d+[xj]\w*[:#])|\?load=|<\S*\^`)

// IsTypedPuzzle tells a puzzle, even a mistyped one, from the name of a missing
// file: it is a link, or can be read, or is nearly all digits and blank marks.
func IsTypedPuzzle(arg string) bool {
	if strings.Contains(arg, "://") || otherForms.MatchString(arg) || format.Parse(arg, format.Options{})[0].Err == nil {
		return true
	}
	cells := typedRules.ReplaceAllString(arg, "")
	marks, letters := 0, 0
	for _, char := range cells {
		if strings.ContainsRune("0123456789.-_*xX?·", char) {
			marks++
		} else if unicode.IsLetter(char) {
			letters++
		}
	}
	const nearlyASmallPuzzle, nearlyALargeOne = 15, 98
	isLarge := marks+letters >= nearlyALargeOne && !strings.ContainsAny(cells, `/\`) && marks >= letters/4
	extension := strings.Trim(filepath.Ext(cells), ".x")
	firstFolder, _, hasFolder := strings.Cut(filepath.ToSlash(arg), "/")
	isPath := filepath.IsAbs(arg) || hasFolder && slices.Contains([]string{"", ".", ".."}, firstFolder) ||
		len(extension) <= 10 && strings.IndexFunc(extension, unicode.IsLower) == 0
	return (isLarge || marks >= nearlyASmallPuzzle && letters <= marks/10) && !isPath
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

// cancelableReader lets Ctrl-C end a read that is waiting. The abandoned read
// may still write to its buffer, so the caller must give up at the first error.
type cancelableReader struct {
	ctx context.Context
	r   io.Reader
}

func (c cancelableReader) Read(p []byte) (int, error) {
	return UnlessCanceled(c.ctx, func() (int, error) { return c.r.Read(p) })
}

// UnlessCanceled waits for a call that cannot be interrupted, or for ctx.
func UnlessCanceled[T any](ctx context.Context, call func() (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = call()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
