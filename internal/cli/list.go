package cli

import (
	"encoding/json"
	"time"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/sudoku"
)

// listCommand is what the commands share that answer each puzzle of a list on all cores.
// Its exported methods are the common part of the writers that package stream takes.
type listCommand struct {
	in      *puzzleInput
	threads int
	timeout time.Duration
	json    bool

	failed failures
}

// addFlags adds all but --timeout, which a command that is quick on every puzzle lacks.
func (l *listCommand) addFlags(cmd *cobra.Command) {
	l.in = newInput(cmd)
	addThreadsFlag(cmd, &l.threads)
	cmd.Flags().BoolVar(&l.json, "json", false, "print JSON Lines")
}

// answerList opens the input, has answer take it through a pipeline, and returns what the
// command should. The activity labels the progress bar.
func (l *listCommand) answerList(cmd *cobra.Command, args []string, activity string, answer func(*stream.Pipeline) error) error {
	if err := l.in.open(cmd, args); err != nil {
		return err
	}
	p := stream.NewPipeline(&l.in.List, cmd.OutOrStdout(), activity, l.threads)
	defer p.Close()
	if err := answer(p); err != nil {
		return err
	}
	return l.in.finish(p.Out.Flush(), l.failed)
}

// draws reports whether a person is looking at a single puzzle. Call it before reading.
func (l *listCommand) draws(p *stream.Pipeline) bool { return !l.json && p.Out.Draws(&l.in.List) }

func (l *listCommand) WritesTitles() bool { return l.json }

func (l *listCommand) Failed(failure error) { l.failed.add(failure) }

// AppendFailure answers a puzzle with the word for why it has no answer.
func (l *listCommand) AppendFailure(text []byte, puzzle sudoku.Grid, caption *stream.Caption, failure error) []byte {
	if l.json {
		return appendJSONEnd(appendJSONStart(text, &puzzle, failureWord(failure)), caption)
	}
	return append(append(text, failureWord(failure)...), '\n')
}

// AppendInvalid answers a record that could not be read.
func (l *listCommand) AppendInvalid(text []byte, err error) []byte {
	if !l.json {
		return append(text, wordInvalid+"\n"...)
	}
	object, _ := json.Marshal(struct { // strings never fail
		Status string `json:"status"`
		Error  string `json:"error"`
	}{wordInvalid, err.Error()})
	return append(append(text, object...), '\n')
}

func (l *listCommand) printInvalid(out *stream.Output, err error) {
	_, _ = out.Write(l.AppendInvalid(out.AvailableBuffer(), err))
}
