package testkit

import (
	"os"
	"os/exec"
	"testing"
)

// Unavailable ends a test that lacks something which "make test" installs. On a
// contributor's machine that is a skip. Where CI is set it is a failure, so that
// no check is lost without anyone seeing it.
func Unavailable(tb testing.TB, why string) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatalf("%s, and CI may not skip this test", why)
	}
	tb.Skip(why)
}

// NeedProgram returns the path of a program, or ends the test as [Unavailable] does.
func NeedProgram(tb testing.TB, name, debianPackage string) string {
	tb.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Unavailable(tb, name+" is not installed (apt install "+debianPackage+")")
	}
	return path
}
