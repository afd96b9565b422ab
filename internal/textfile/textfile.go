// Package textfile turns the bytes of a file, as an editor saved them, into text.
package textfile

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader yields r as UTF-8, without its byte order mark. UTF-16 is known by
// that mark. Other bytes pass unchecked, since validating them would cost
// "ninefold solve" 40% of its speed.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Decode is NewReader for a buffered file, of which it waits for the first bytes. If the
// text is UTF-8, it returns the file itself, past any mark, so that nothing is copied.
func Decode(file *bufio.Reader) io.Reader {
	const utf8Mark = "\uFEFF"
	head, err := file.Peek(len(utf8Mark))
	switch {
	case err != nil: // the file gives its error only once, and after Ctrl-D a terminal would wait for more
		return NewReader(io.MultiReader(bytes.NewReader(head), Ended{err}))
	case head[0] >= 0xFE: // as both marks of UTF-16 do, and no character of UTF-8
		return NewReader(file)
	case string(head) == utf8Mark:
		_, _ = file.Discard(len(utf8Mark)) // they are buffered
	}
	return file
}

// Ended is a reader with nothing left but the error that it ended in.
type Ended struct{ Err error }

func (e Ended) Read([]byte) (int, error) { return 0, e.Err }
