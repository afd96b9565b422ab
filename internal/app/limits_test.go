package app

import (
	"io"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// zeros is endless, and counts what is read of it.
type zeros struct{ read int }

func (z *zeros) Read(p []byte) (int, error) {
	clear(p)
	z.read += len(p)
	return len(p), nil
}

func TestAnEndlessFileIsReadOnlyAsFarAsTheLimitOfItsKind(t *testing.T) {
	limits := map[string]int{proper: 8}
	if testkit.Long() {
		limits[`{"format":"ninefold-backup",`] = 256
	}
	for head, megabytes := range limits {
		var rest zeros
		_, err := ReadFile(io.MultiReader(strings.NewReader(head), &rest))
		expect.Equal(t, head, []any{*message.For(err), len(head) + rest.read},
			[]any{message.Message{Code: message.CodeTooLarge, Count: &megabytes}, megabytes<<20 + 1})
	}
}

func TestOnlyARequestWithOurOwnFileMayBeAsLargeAsOne(t *testing.T) {
	p := playing(t, tiny)
	for _, test := range []struct {
		command   command
		megabytes int
	}{
		{stateCommand{}, 1},
		{openCommand{Text: proper}, 96},
		{openCommand{Data: []byte(proper)}, 96},
		{openCommand{Text: p.save()}, 384},
		{openCommand{Data: []byte(p.backup())}, 384},
	} {
		request := p.request(test.command)
		head := request[:min(len(request), 401)]
		expect.Equal(t, string(head), RequestLimit(head)>>20, test.megabytes)
	}
}

func TestAGameFileMayBeLargerThanAFileOfPuzzles(t *testing.T) {
	p, padding := playing(t, proper), strings.Repeat(" ", maxPuzzleFile)
	_, err := ReadFile(strings.NewReader(p.save() + padding))
	expect.NoError(t, err)
	if !testing.Short() {
		expect.Equal(t, "limit", p.refused(openCommand{Text: tiny + padding}, message.CodeTooLarge).Count, new(8))
	}
}
