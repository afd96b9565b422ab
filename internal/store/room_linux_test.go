package store

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// A limit on the size of files needs no privilege, and SQLite reports it as it does
// a quota. It holds for a whole process, so the test runs in one of its own.
func TestAFullQuotaIsAFullDisk(t *testing.T) {
	const isChild = "NINEFOLD_TEST_QUOTA"
	if os.Getenv(isChild) == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.v")
		child.Env = append(os.Environ(), isChild+"=1")
		if output, err := child.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS") {
			t.Errorf("%v:\n%s", err, output)
		}
		return
	}
	s := open(t, t.TempDir())
	var unlimited syscall.Rlimit
	expect.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &unlimited))
	expect.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 200_000, Max: unlimited.Max}))
	record, events := saved.Record{ID: "g", Revision: 1}, [][]byte{bytes.Repeat([]byte("1"), 300_000)}
	err := s.Append(t.Context(), record, events)
	expect.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &unlimited))
	if !errors.Is(err, saved.ErrFull) {
		t.Errorf("Append: %v, want %v", err, saved.ErrFull)
	}
	expect.NoError(t, s.Append(t.Context(), record, events))
}
