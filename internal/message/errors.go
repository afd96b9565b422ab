package message

import (
	"context"
	"errors"
	"time"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/cause"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/solve"
)

// TooLarge refuses a request or file of more than limit bytes.
func TooLarge(limit int) *Message { return &Message{Code: CodeTooLarge, Count: new(limit >> 20)} }

// TooHard says that the solver did not finish within a limit.
func TooHard(limit time.Duration) *Message {
	return &Message{Code: CodeTooHard, Count: new(int(limit.Seconds()))}
}

// BadFile refuses a file or text that cannot be read.
func BadFile(err error) *Message {
	return &Message{Code: CodeBadFile, Detail: err.Error(), cause: err}
}

// plainErrors lists the errors that a code says all about.
var plainErrors = []struct {
	err  error
	code Code
}{
	{game.ErrPaused, CodePaused},
	{game.ErrComplete, CodeFinished},
	{game.ErrNoCheckpoint, CodeStale},
	{solve.ErrNoSolution, CodeNoSolution},
	{solve.ErrManySolutions, CodeNotUnique},
	{saved.ErrConflict, CodeStale},
	{saved.ErrNotFound, CodeNoSuchGame},
	{saved.ErrNoPlayer, CodeNoSuchPlayer},
	{saved.ErrNoName, CodeNoName},
	{saved.ErrNameTaken, CodeNameTaken},
	{saved.ErrBlocked, CodeStorageBlocked},
	{context.Canceled, CodeCancelled},
}

// For returns what the player is told of an error.
func For(err error) *Message {
	if m, ok := errors.AsType[*Message](err); ok {
		return m
	}
	if invalid, ok := errors.AsType[validate.Error](err); ok {
		return &Message{Code: CodeBadRequest, Detail: string(invalid)}
	}
	if unreadable, ok := errors.AsType[supply.FileError](err); ok {
		return &Message{Code: CodeBadFile, Detail: unreadable.Error(), Puzzle: unreadable.Clashing, cause: unreadable.Cause}
	}
	if tooLarge, ok := errors.AsType[*game.SizeError](err); ok {
		return &Message{Code: CodeGridTooLarge, Count: &tooLarge.Size, Detail: tooLarge.Error()}
	}
	if impossible, ok := errors.AsType[*generate.ImpossibleError](err); ok {
		m := &Message{Code: CodeUnavailable, Detail: impossible.Reason}
		if errors.As(err, new(*cause.Error)) {
			m.cause = err
		}
		return m
	}
	if locked, ok := errors.AsType[*game.LockedError](err); ok {
		if locked.Given {
			return &Message{Code: CodeGiven, Cell: new(int(locked.Cell))}
		}
		return &Message{Code: CodeProtected, Cell: new(int(locked.Cell))}
	}
	if blocked, ok := errors.AsType[*game.BlockedError](err); ok {
		return new(OfClash(CodeBlocked, blocked.Clash))
	}
	if errors.Is(err, saved.ErrTooManyPlayers) {
		return &Message{Code: CodeTooManyPlayers, Count: new(saved.MaxPlayers), Detail: err.Error()}
	}
	for _, plain := range plainErrors {
		if errors.Is(err, plain.err) {
			return &Message{Code: plain.code}
		}
	}
	m := &Message{Code: CodeInternal, Detail: err.Error()}
	switch {
	case errors.Is(err, saved.ErrFull):
		m.Code = CodeStorageFull
	case errors.Is(err, saved.ErrDamaged):
		m.Code = CodeStorageBroken
	case errors.Is(err, saved.ErrLost):
		m.Code = CodeStorageLost
	case errors.As(err, new(saved.StoreError)):
		m.Code = CodeStorageFailed
	case errors.Is(err, context.DeadlineExceeded):
		m.Code, m.Detail = CodeUnavailable, "it took too long"
	}
	return m
}

// OfClash tells of a clash: that a digit was refused for it, has made it, or is blocked by it.
func OfClash(code Code, clash game.Clash) Message {
	shown := view.ClashOf(clash)
	m := Message{Code: code, Digit: shown.Digit, Cell: &shown.Cell, Peer: &shown.Peer, House: shown.House, Breach: shown.Breach}
	if shown.Breach != nil {
		m.Cells = shown.Cells
	}
	return m
}
