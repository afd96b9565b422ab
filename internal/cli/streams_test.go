package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit/expect"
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

func TestLookingForASavedGameDoesNotHoldUpAPipe(t *testing.T) {
	stdin, typing := io.Pipe()
	answers, stdout := io.Pipe()
	done := make(chan error)
	go func() { done <- runConvert(t.Context(), stdin, stdout, io.Discard) }()
	_, err := io.WriteString(typing, `{"title":"a","puzzle":"`+smallLine+"\"}\n")
	expect.NoError(t, err)
	if answer, err := bufio.NewReader(answers).ReadString('\n'); answer != smallLine+"\n" {
		t.Errorf("got %q, %v", answer, err)
	}
	expect.NoError(t, typing.Close())
	expect.NoError(t, <-done)
}
