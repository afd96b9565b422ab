package cli

import (
	"errors"
	"io"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/solve/sat"
)

// dimacsWriter writes a CNF formula for each puzzle, one after another.
type dimacsWriter struct{ w io.Writer }

func (d dimacsWriter) Write(record format.Record) error {
	if record.Err != nil {
		return nil // it has had its message
	}
	err := sat.WriteDIMACS(d.w, record.Givens)
	if errors.Is(err, errors.ErrUnsupported) {
		return &format.Error{Line: record.Line, Cause: err}
	}
	return err
}

func (dimacsWriter) Close() error { return nil }
