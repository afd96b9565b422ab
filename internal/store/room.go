package store

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
)

// lackOfRoom returns the system's error if the database at path has no room to
// grow, and otherwise nil. SQLite reports a full quota as "disk I/O error", and
// the driver does not pass on the cause, so this repeats the write in a scratch file.
func lackOfRoom(path string) error {
	err := writeScratch(path)
	for _, cause := range []syscall.Errno{syscall.EDQUOT, syscall.ENOSPC, syscall.EFBIG} {
		if errors.Is(err, cause) {
			return cause
		}
	}
	return nil
}

// scratchSize is more than SQLite writes at a time, whose pages have 4 KB.
const scratchSize = 64 << 10

// writeScratch writes as far into a new file as the database or its log reaches,
// since a limit may be on the size of each file.
func writeScratch(path string) error {
	var end int64
	for _, name := range []string{path, path + "-wal"} {
		if info, err := os.Stat(name); err == nil {
			end = max(end, info.Size())
		}
	}
	scratch, err := os.CreateTemp(filepath.Dir(path), "scratch-")
	if err != nil {
		return err
	}
	defer os.Remove(scratch.Name())
	_, err = scratch.WriteAt(make([]byte, scratchSize), end)
	// A network folder may report its quota only now.
	return errors.Join(err, scratch.Sync(), scratch.Close())
}
