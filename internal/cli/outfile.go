package cli

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// outFile is a file that [outputGuard.allow] has let a command write.
type outFile struct{ path string }

// write puts what produce writes at the path, whole or not at all: it fills a new
// file beside the target and renames that, so a failure leaves any earlier file
// as it was. A device or a pipe is written to directly.
//
// github.com/google/renameio does the same, but exports nothing on Windows.
func (f outFile) write(produce func(io.Writer) error) error {
	target, old, err := inspectTarget(f.path)
	switch {
	case err != nil:
	case old != nil && !old.Mode().IsRegular():
		err = writeInPlace(f.path, produce)
	default:
		err = replaceFile(target, old, produce)
	}
	return cannotWrite(f.path, err)
}

// checkWritable tells, before long work, whether writing is likely to succeed.
func checkWritable(path string) error {
	target, old, err := inspectTarget(path)
	if err != nil || old != nil && !old.Mode().IsRegular() {
		return err
	}
	draft, err := createBeside(target)
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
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
	draft, err := createBeside(target)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	if old != nil {
		_ = draft.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	if err := write(draft); err != nil {
		return err
	}
	if err := errors.Join(draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), target)
}

func writeInPlace(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

// cannotWrite words a failure by the name that the user gave, not the draft's.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w", plainText(path), err)
}
