//go:build unix

package celltext

import (
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

// guardedLine returns a line at the start or the end of a page between two that fault when touched.
func guardedLine(t *testing.T, atEnd bool) *Line {
	page := os.Getpagesize()
	room, err := unix.Mmap(-1, 0, 3*page, unix.PROT_NONE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err == nil {
		err = unix.Mprotect(room[page:2*page], unix.PROT_READ|unix.PROT_WRITE)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = unix.Munmap(room) })
	if atEnd {
		return (*Line)(room[2*page-numCells:])
	}
	return (*Line)(room[page:])
}
