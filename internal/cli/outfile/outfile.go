// Package outfile writes a command's output files without costing the user a file.
// Make a [Guard] from the command's inputs, ask it to allow each path before any long
// work, and then write the [File] that it returns.
package outfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ninefold/ninefold/internal/cli/terminal"
)

// File is a file that [Guard.Allow] has let a command write.
type File struct{ path string }

// Write puts what produce writes at the path, whole or not at all: it fills a new
// file beside the target and renames that, so a failure leaves any earlier file
// as it was. A device or a pipe is written to directly.
//
// github.com/google/renameio does the same, but exports nothing on Windows.
func (f File) Write(produce func(io.Writer) error) error {
	target, old, err := inspectTarget(f.path)
	switch {
	case err != nil:
	case old != nil && !old.Mode().IsRegular():
		err = writeInPlace(f.path, produce)
	default:
		err = replaceFile(target, old, produce)
	}
	return CannotWrite(f.path, err)
}

// checkWritable tells, before long work, whether writing is likely to succeed.
func checkWritable(path string) error {
	target, old, err := inspectTarget(path)
	if err != nil || old != nil && !old.Mode().IsRegular() {
		return err
	}
	temporary, err := createBeside(target)
	if err != nil {
		return err
	}
	return errors.Join(temporary.Close(), os.Remove(temporary.Name()))
}

// inspectTarget follows symbolic links, and describes the file if there is one.
func inspectTarget(path string) (target string, old fs.FileInfo, err error) {
	old, err = os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return path, nil, nil
	case err != nil:
		return "", nil, err
	case old.IsDir():
		return "", nil, errors.New("it is a folder")
	case !old.Mode().IsRegular():
		return path, old, nil
	}
	// Renaming would replace even a file that its owner has protected.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return "", nil, err
	}
	_ = file.Close() // nothing was written
	target, err = filepath.EvalSymlinks(path)
	return target, old, err
}

// createBeside differs from os.CreateTemp in giving the usual permissions.
func createBeside(target string) (*os.File, error) {
	name := filepath.Join(filepath.Dir(target), ".ninefold-"+rand.Text()+".tmp")
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

func replaceFile(target string, old fs.FileInfo, write func(io.Writer) error) error {
	temporary, err := createBeside(target)
	if err != nil {
		return err
	}
	defer os.Remove(temporary.Name())
	defer temporary.Close()
	if old != nil {
		_ = temporary.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	if err := write(temporary); err != nil {
		return err
	}
	if err := errors.Join(temporary.Sync(), temporary.Close()); err != nil {
		return err
	}
	return os.Rename(temporary.Name(), target)
}

func writeInPlace(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

// CannotWrite words a failure by the name that the user gave, not that of the
// temporary file. It returns nil for nil.
func CannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w", terminal.PlainText(path), err)
}
