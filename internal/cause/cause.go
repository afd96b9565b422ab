// Package cause lets an error with details in its text name a message of the catalogue,
// so that the game can say it in the player's language. The error's own text stays as it
// is. Package words is not imported here, so the readers of puzzles do not link it.
package cause

// Error is an error, and the message that says the same.
type Error struct {
	error
	ID string
	// Args is names and values in turn. A value is an int, a [Cell], a list of cells,
	// a message, or a string quoted from the input.
	Args []any
}

// Cell is a place in a grid that may not exist yet. Both numbers count from 1.
type Cell struct{ Row, Column int }

// Mark gives an error its message. Write the id and the names as literals: a test
// of package words reads them from the source.
func Mark(err error, id string, args ...any) error { return &Error{err, id, args} }

// Unwrap returns the error that was marked.
func (e *Error) Unwrap() error { return e.error }
