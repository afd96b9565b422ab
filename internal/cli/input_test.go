package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func runConvert(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer, args ...string) error {
	root := NewRoot()
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SetArgs(append([]string{"convert"}, args...))
	return root.ExecuteContext(ctx)
}

func TestAnOpenPipeIsAnsweredAndThenInterrupted(t *testing.T) {
	stdin, typing := io.Pipe()
	answers, stdout := io.Pipe()
	defer typing.Close()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	done := make(chan error)
	go func() { done <- runConvert(ctx, stdin, stdout, io.Discard) }()

	for range 2 {
		if _, err := io.WriteString(typing, smallLine+"\n"); err != nil {
			t.Fatal(err)
		}
		if answer, err := bufio.NewReader(answers).ReadString('\n'); answer != smallLine+"\n" {
			t.Fatalf("got %q, %v", answer, err)
		}
	}
	interrupt()
	if err := <-done; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAFailedWriteFailsTheCommand(t *testing.T) {
	closed, stdout := io.Pipe()
	closed.Close()
	if err := runConvert(t.Context(), nil, stdout, io.Discard, smallLine); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestAFileNameCannotControlTheTerminal(t *testing.T) {
	var stderr strings.Builder
	err := runConvert(t.Context(), nil, io.Discard, &stderr, "å\x1b[2J\u202e.txt")
	if !errors.Is(err, errUnreadable) || !strings.Contains(stderr.String(), `å\x1b[2J\u202e.txt`) {
		t.Errorf("got %v and %q", err, stderr.String())
	}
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
		cmd := new(cobra.Command)
		cmd.SetContext(t.Context())
		cmd.SetIn(test.stdin)
		in := newInput(cmd)
		if err := in.open(cmd, nil); err != nil {
			t.Fatal(err)
		}
		single := in.single()
		if test.count == 2 {
			_, _ = io.WriteString(typing, smallLine)
			typing.Close()
		}
		if count := len(slices.Collect(in.records(nil))); single != test.single || count != test.count || in.finish(nil, false) != nil {
			t.Errorf("single is %t with %d records, want %t with %d", single, count, test.single, test.count)
		}
	}
}

func TestATypedPuzzleIsToldFromAMissingFile(t *testing.T) {
	for arg, want := range map[string]bool{
		smallLine: true, smallLine[1:]: true, "1xx4x4xx2xx3xx2x": true, smallLine + " variant=knight": true,
		"[[1,0,0,4],[0,4,0,0],[2,0,0,3],[0,0,2,0]]": true, "https://example.org/#" + smallLine: true,
		"puzzles.txt": false, "17": false, "../../../../../../../../../x": false, "2024-05-01_12-00-00.sdk": false,
		"/tmp/1234567890123456789012345678901234567890/a": false,
	} {
		if got := isTypedPuzzle(arg); got != want {
			t.Errorf("%q: got %t", arg, got)
		}
	}
}

func TestADrawnGridReadsBackOrIsRefused(t *testing.T) {
	for _, layout := range testkit.Layouts() {
		g := sudoku.NewGrid(layout)
		if err := g.Set(1, 2); err != nil {
			t.Fatal(err)
		}
		var text strings.Builder
		out := &output{w: bufio.NewWriter(&text)}
		if out.drawGrid(g, g); out.flush() != nil || strings.Contains(text.String(), "\x1b") {
			t.Fatalf("without colour got %q", text.String())
		}
		// A drawing's walls are not read as regions, so a jigsaw must not pass for classic.
		back := format.Parse(text.String(), format.Options{})[0]
		if isJigsaw := layout.Variant() == sudoku.VariantJigsaw; isJigsaw != (back.Err != nil) || !isJigsaw && back.Givens.Get(1) != 2 {
			t.Errorf("%v\n%s reads as %v, %v", layout, text.String(), back.Givens, back.Err)
		}
	}
}
