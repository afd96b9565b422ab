package app

import (
	"context"
	"errors"
	"fmt"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/solve"
)

func badRequest(format string, args ...any) *Message {
	return &Message{Code: CodeBadRequest, Detail: fmt.Sprintf(format, args...)}
}

func badFile(format string, args ...any) *Message {
	return &Message{Code: CodeBadFile, Detail: fmt.Sprintf(format, args...)}
}

// storeError marks an error as the store's.
type storeError struct{ error }

func (e storeError) Unwrap() error { return e.error }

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
	{ErrConflict, CodeStale},
	{ErrNotFound, CodeNoSuchGame},
	{ErrBlocked, CodeStorageBlocked},
	{context.Canceled, CodeCancelled},
}

// messageFor returns what the player is told of an error.
func messageFor(err error) *Message {
	if m, ok := errors.AsType[*Message](err); ok {
		return m
	}
	if locked, ok := errors.AsType[*game.LockedError](err); ok {
		if locked.Given {
			return &Message{Code: CodeGiven, Cell: new(int(locked.Cell))}
		}
		return &Message{Code: CodeProtected, Cell: new(int(locked.Cell))}
	}
	if blocked, ok := errors.AsType[*game.BlockedError](err); ok {
		return new(clashMessage(CodeBlocked, blocked.Clash))
	}
	for _, plain := range plainErrors {
		if errors.Is(err, plain.err) {
			return &Message{Code: plain.code}
		}
	}
	m := &Message{Code: CodeInternal, Detail: err.Error()}
	switch {
	case errors.Is(err, ErrFull):
		m.Code = CodeStorageFull
	case errors.Is(err, ErrDamaged):
		m.Code = CodeStorageBroken
	case errors.Is(err, ErrLost):
		m.Code = CodeStorageLost
	case errors.As(err, new(storeError)):
		m.Code = CodeStorageFailed
	case errors.Is(err, context.DeadlineExceeded):
		m.Code, m.Detail = CodeUnavailable, "it took too long"
	}
	return m
}

func clashMessage(code Code, clash game.Clash) Message {
	return Message{
		Code: code, Digit: int(clash.Digit),
		Cell: new(int(clash.Cell)), Peer: new(int(clash.Peer)), House: new(viewHouse(clash.House)),
	}
}
