package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
)

// listFlags is the input and flags of a command that answers each puzzle of a
// list on all cores.
type listFlags struct {
	in      *input
	threads int
	timeout time.Duration
	json    bool
}

func (f *listFlags) register(cmd *cobra.Command) {
	f.in = newInput(cmd)
	flags := cmd.Flags()
	flags.IntVar(&f.threads, "threads", 0, "use at most `N` threads (default all cores)")
	flags.DurationVar(&f.timeout, "timeout", 0, "give up on a puzzle after `TIME`, such as 500ms or 10s")
	flags.BoolVar(&f.json, "json", false, "print JSON Lines")
}

// open checks the flags, and returns the output with a progress bar that the
// caller must finish.
func (f *listFlags) open(cmd *cobra.Command, args []string, activity string) (*output, *progress, error) {
	switch {
	case f.threads < 0:
		return nil, nil, fmt.Errorf("--threads cannot be negative, as %d is", f.threads)
	case f.timeout < 0:
		return nil, nil, fmt.Errorf("--timeout cannot be negative, as %v is", f.timeout)
	case f.threads == 0 || f.threads > runtime.GOMAXPROCS(0):
		f.threads = runtime.GOMAXPROCS(0)
	}
	if err := f.in.open(cmd, args); err != nil {
		return nil, nil, err
	}
	bar := newProgress(cmd.ErrOrStderr(), activity, -1)
	f.in.messages = bar.above(f.in.messages)
	out := newOutput(cmd)
	out.w.Reset(bar.above(cmd.OutOrStdout()))
	return out, bar, nil
}

func (f *listFlags) writesTitles() bool { return f.json }

// onePuzzle bounds the work on one puzzle by --timeout.
func (f *listFlags) onePuzzle(ctx context.Context) (context.Context, context.CancelFunc) {
	if f.timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, f.timeout)
}

const (
	wordInvalid = "invalid"
	wordTimeout = "timeout"
)

// wordFor returns the word that is printed in place of a puzzle's answer.
func wordFor(err error) string {
	switch {
	case errors.Is(err, solve.ErrNoSolution):
		return "no-solution"
	case errors.Is(err, solve.ErrManySolutions):
		return "many-solutions"
	case errors.Is(err, logic.ErrStuck):
		return "stuck"
	}
	return wordTimeout
}
