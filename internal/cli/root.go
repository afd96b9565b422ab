// Package cli is the ninefold command line, one file a command. [Main] runs it.
//
// A command checks its flags and words its answers. Its further files begin with its
// name, and what commands share is in flags.go, input.go, list.go and output.go.
// Start with count.go, the smallest that reads a list. The packages below this one do
// the rest: input reads the arguments and pattern a --pattern, stream runs the work in
// order, outfile writes files, terminal draws for a person, and browser opens the game.
package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/buildinfo"
	"github.com/ninefold/ninefold/solve"
)

// The exit statuses of the command-line contract.
const (
	statusOK          = 0
	statusIncomplete  = 1
	statusTrouble     = 2
	statusInterrupted = 130
)

// errIncomplete ends a command with status 1: some puzzle got a word in place
// of its answer, or an order was not filled. Returned bare it prints nothing;
// see incomplete. Every other error gives status 2.
var errIncomplete = errors.New("some results are missing")

// incomplete makes err, which is printed, end the command with status 1.
func incomplete(err error) error { return incompleteError{err} }

type incompleteError struct{ error }

// NewRoot returns the ninefold command with all its subcommands.
func NewRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "ninefold [FILE]",
		Short: "Play, learn, solve, rate, generate and print Sudoku",
		Long: "Ninefold plays, teaches, solves, rates, generates and prints Sudoku.\n\n" +
			`With no command it plays, as "ninefold play" does: FILE, or else the last game.`,
		Version:           buildinfo.Version(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: checkBeforeAnyCommand,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %q)", err, cmd.CommandPath()+" --help")
	})
	makePlay(root)
	root.AddCommand(newPlay(), newSolve(), newCount(), newCandidates(), newRate(), newExplain(), newTechniques(), newCanon(), newInspect(),
		newGenerate(), newConvert(), newPrint(), newDraw(), newBench(), newVersion())
	return root
}

func checkBeforeAnyCommand(cmd *cobra.Command, args []string) error {
	if err := newOutputGuard(cmd, args).CheckStdout(); err != nil {
		return err
	}
	if err := checkThreadsAndTimeout(cmd); err != nil {
		return err
	}
	// A kernel that cannot run is reported once, not as the failure of each puzzle.
	_, err := solve.Kernel()
	return err
}

// Main runs the command line of this process and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// After the first signal a second one ends the process in the usual way.
	context.AfterFunc(ctx, stop)

	// A double click in Windows is to start the game, where cobra would
	// print advice to use a console, and exit.
	cobra.MousetrapHelpText = ""

	err := execute(ctx, NewRoot(), os.Args[1:])
	switch {
	case err == nil:
		return statusOK
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		return statusInterrupted
	case errors.Is(err, errUnreadable):
		return statusTrouble
	case errors.Is(err, errIncomplete):
		return statusIncomplete
	}
	fmt.Fprintln(os.Stderr, "ninefold:", err)
	if errors.As(err, new(incompleteError)) {
		return statusIncomplete
	}
	return statusTrouble
}

// execute also fails if help cannot be written, which cobra passes over.
func execute(ctx context.Context, root *cobra.Command, args []string) error {
	if opensFile(root, args) {
		args = append([]string{"play"}, args...)
	}
	root.SetArgs(args)

	var unwritten error
	help := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		out := cmd.OutOrStdout()
		var text bytes.Buffer
		cmd.SetOut(&text)
		help(cmd, args)
		_, unwritten = text.WriteTo(out)
	})
	err := root.ExecuteContext(ctx)
	return cmp.Or(err, unwritten)
}

// opensFile reports whether a file stands in place of a command, which is how a
// desktop's "Open with" starts a program. A bare word that is nearly a command
// keeps its suggestion, even if a file has that name.
func opensFile(root *cobra.Command, args []string) bool {
	// Cobra adds these two commands only when it runs.
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	if _, _, unknown := root.Find(args); unknown == nil {
		return false
	}
	flags := newPlay().Flags()
	if flags.Parse(args) != nil || flags.NArg() == 0 {
		return false
	}
	name := flags.Arg(0)
	if !strings.ContainsAny(name, `./\`) && len(root.SuggestionsFor(name)) > 0 {
		return false
	}
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}
