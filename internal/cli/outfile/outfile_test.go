package outfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
)

func TestAFailedWriteKeepsTheOldFileAndLeavesNoOther(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "book.pdf")
	if err := os.WriteFile(path, []byte("old"), 0o666); err != nil {
		t.Fatal(err)
	}
	full := errors.New("the disk is full")
	err := File{path}.Write(func(w io.Writer) error {
		_, _ = io.WriteString(w, "half of the n")
		return full
	})
	kept, _ := os.ReadFile(path)
	files, _ := os.ReadDir(folder)
	if !errors.Is(err, full) || string(kept) != "old" || len(files) != 1 {
		t.Errorf("got %v; the file holds %q, among %v", err, kept, files)
	}
}

func TestWritingKeepsALinkAndThePermissions(t *testing.T) {
	folder := t.TempDir()
	target, link := filepath.Join(folder, "target"), filepath.Join(folder, "link")
	if err := errors.Join(os.WriteFile(target, []byte("old"), 0o600), os.Symlink(target, link)); err != nil {
		testkit.Unavailable(t, "this system makes no symbolic link: "+err.Error())
	}
	before, _ := os.Stat(target)
	err := File{link}.Write(func(w io.Writer) error { _, err := io.WriteString(w, "new"); return err })
	written, _ := os.ReadFile(target)
	after, _ := os.Stat(target)
	if err != nil || string(written) != "new" || after.Mode() != before.Mode() {
		t.Errorf("got %v; the target holds %q, with mode %v", err, written, after.Mode())
	}
}
