// Package textfile turns the bytes of a file, as an editor saved them, into text.
package textfile

import (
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
