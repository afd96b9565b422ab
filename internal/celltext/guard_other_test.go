//go:build !unix

package celltext

import "testing"

func guardedLine(*testing.T, bool) *Line { return new(Line) }
