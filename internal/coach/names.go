package coach

import (
	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/internal/coach/lesson"
)

// Board is a player's position.
type Board = hint.Board

// Lesson teaches one technique.
type Lesson = lesson.Lesson

// The functions that the command line calls.
var (
	Assess   = hint.Assess
	Describe = explain.Describe
)
