package cli

import (
	"cmp"
	"context"
	"errors"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
)

// Words that are printed in place of a puzzle's answer.
const (
	wordInvalid = "invalid"
	wordTimeout = "timeout"
	wordError   = "error" // for a cause that failureWords lacks
)

// failureWords has the word for each reason that a puzzle can have no answer.
var failureWords = []struct {
	cause error
	word  string
}{
	{solve.ErrNoSolution, "no-solution"},
	{solve.ErrManySolutions, "many-solutions"},
	{logic.ErrStuck, "stuck"},
	{solve.ErrTimeout, wordTimeout},
	{context.DeadlineExceeded, wordTimeout},
}

// failures remembers, for the exit status, the puzzles that got no answer.
type failures struct {
	some bool
	// unexpected is the first error that has no word. The command ends with it.
	unexpected error
}

// add notes why a puzzle has no answer, and returns the word to print in its place.
func (f *failures) add(err error) (word string) {
	f.some = true
	word = failureWord(err)
	if word == wordError {
		f.unexpected = cmp.Or(f.unexpected, err)
	}
	return word
}

func failureWord(err error) string {
	for _, known := range failureWords {
		if errors.Is(err, known.cause) {
			return known.word
		}
	}
	return wordError
}
