//go:build unix

package cli

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// The opener here is a script that says who it is, and waits until the test ends.
func TestTheBrowserIsOutsideTheProcessGroupThatCtrlCReaches(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"xdg-open", "open"} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\necho $$ \"$1\"\nexec >&-\nread end\n"), 0o700))
	}
	t.Setenv("PATH", folder)
	const url = "http://127.0.0.1:9981/?token=A"
	opener, err := newOpener(url)
	must(t, err)
	stdin, err := opener.StdinPipe()
	must(t, err)
	stdout, err := opener.StdoutPipe()
	must(t, err)
	must(t, opener.Start())
	said, err := io.ReadAll(stdout)
	must(t, err)
	pid := opener.Process.Pid
	if group, err := syscall.Getpgid(pid); err != nil || group != pid || string(said) != strconv.Itoa(pid)+" "+url+"\n" {
		t.Errorf("process %d is in group %d (%v), and said %q", pid, group, err, said)
	}
	_, err = io.WriteString(stdin, "\n")
	must(t, err)
	must(t, opener.Wait())
}

func TestWithoutAnOpenerTheUserIsToldWhatToDo(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	var messages strings.Builder
	openBrowser(&messages, "http://127.0.0.1:9981/")
	if !strings.Contains(messages.String(), "no browser could be started") {
		t.Errorf("got %q", &messages)
	}
}
