package cli

import (
	"context"
	"errors"
	"fmt"
	"testing"
)

func TestAnUnexpectedErrorIsNoTimeoutAndEndsTheCommand(t *testing.T) {
	in := new(puzzleInput)
	in.Open(t.Context(), nil, nil, "")
	var failed failures
	word := failed.add(fmt.Errorf("rating: %w", context.DeadlineExceeded))
	if err := in.finish(nil, failed); word != wordTimeout || !errors.Is(err, errIncomplete) {
		t.Errorf("a deadline prints %q and ends with %v", word, err)
	}
	unexpected := errors.New("out of order")
	word = failed.add(unexpected)
	if err := in.finish(nil, failed); word != wordError || !errors.Is(err, unexpected) {
		t.Errorf("an unexpected error prints %q and ends with %v", word, err)
	}
}
