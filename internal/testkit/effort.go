package testkit

import (
	"os"
	"testing"
)

// Long reports whether NINEFOLD_LONG asks for the checks that take minutes.
func Long() bool { return os.Getenv("NINEFOLD_LONG") != "" }

// Rounds returns how many rounds of a random test to run: short under -short,
// which is how the race detector runs, long if [Long], and otherwise usual.
func Rounds(short, usual, long int) int {
	switch {
	case testing.Short():
		return short
	case Long():
		return long
	}
	return usual
}

// SkipIfShort skips a test that the race detector would make slow, to no end.
func SkipIfShort(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("too slow for -short, and it has nothing more for the race detector")
	}
}

// SkipUnlessLong skips a slow or exhaustive test unless [Long].
func SkipUnlessLong(tb testing.TB) {
	tb.Helper()
	if !Long() || testing.Short() {
		tb.Skip("set NINEFOLD_LONG=1 to run it")
	}
}
