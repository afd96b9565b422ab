package coach

import "github.com/ninefold/ninefold/internal/coach/lesson"

// Lesson teaches one technique.
type Lesson = lesson.Lesson
