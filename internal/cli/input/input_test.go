package input

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/format"
)

const smallLine = "1..4.4..2..3..2."

// open returns the list of some arguments, and what it says while it is read.
func open(t *testing.T, stdin io.Reader, args ...string) (in *List, messages *strings.Builder) {
	messages = new(strings.Builder)
	in = &List{Messages: messages, UsesProgress: true}
	in.Open(t.Context(), args, stdin, "")
	return in, messages
}

func readAll(in *List) []format.Record {
	return slices.Collect(in.Records(func() error { return nil }))
}

func TestLookingForASecondPuzzleLosesNone(t *testing.T) {
	slow, typing := io.Pipe()
	for _, test := range []struct {
		stdin  io.Reader
		single bool
		count  int
	}{
		{strings.NewReader(smallLine), true, 1},
		{strings.NewReader(strings.Repeat(smallLine+"\n", 3)), false, 3},
		{io.MultiReader(strings.NewReader(smallLine+"\n"), slow), false, 2},
	} {
		in, _ := open(t, test.stdin, "-")
		single := in.Single()
		if test.count == 2 {
			_, _ = io.WriteString(typing, smallLine)
			typing.Close()
		}
		count := len(readAll(in))
		unreadable, incomplete := in.Close()
		if single != test.single || count != test.count || unreadable || incomplete {
			t.Errorf("single is %t with %d records, want %t with %d", single, count, test.single, test.count)
		}
	}
}

func TestATypedPuzzleIsToldFromAMissingFile(t *testing.T) {
	for arg, want := range map[string]bool{
		smallLine: true, smallLine[1:]: true, "1xx4x4xx2xx3xx2x": true, smallLine + " variant=knight": true,
		smallLine + " thermo=r1c2r1c3 variant=x": true, "my list=2.txt": false,
		"[[1,0,0,4],[0,4,0,0],[2,0,0,3],[0,0,2,0]]": true, "https://example.org/#" + smallLine: true,
		"puzzles.txt": false, "17": false, "../../../../../../../../../x": false, "2024-05-01_12-00-00.sdk": false,
		"/tmp/1234567890123456789012345678901234567890/a": false,
	} {
		if got := IsTypedPuzzle(arg); got != want {
			t.Errorf("%q: got %t", arg, got)
		}
	}
}
