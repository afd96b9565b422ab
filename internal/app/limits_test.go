package app

import (
	"io"
	"strings"
	"testing"
)

// zeros is endless, and counts what is read of it.
type zeros struct{ read int }

func (z *zeros) Read(p []byte) (int, error) {
	clear(p)
	z.read += len(p)
	return len(p), nil
}

func TestEndlessInputIsReadOnlyAsFarAsTheLimitOfItsKind(t *testing.T) {
	for _, test := range []struct {
		read      func(io.Reader) ([]byte, error)
		head      string
		megabytes int
	}{
		{ReadRequest, `{"id":"a","command":{"type":"state"`, 1},
		{ReadFile, proper, 8},
		{ReadFile, `{"format":"ninefold-backup",`, 256},
	} {
		var rest zeros
		_, err := test.read(io.MultiReader(strings.NewReader(test.head), &rest))
		equal(t, test.head, []any{*messageFor(err), len(test.head) + rest.read},
			[]any{Message{Code: CodeTooLarge, Count: &test.megabytes}, test.megabytes<<20 + 1})
	}
}

func TestAGameFileMayBeLargerThanAFileOfPuzzles(t *testing.T) {
	p, padding := playing(t, proper), strings.Repeat(" ", maxPuzzleFile)
	_, err := ReadFile(strings.NewReader(p.save() + padding))
	must(t, err)
	if !testing.Short() {
		p.refused(openCommand{Text: tiny + padding}, CodeTooLarge)
	}
}
