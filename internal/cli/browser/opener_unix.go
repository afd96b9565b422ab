//go:build unix

package browser

import (
	"os/exec"
	"runtime"
	"syscall"
)

// newOpener returns the command that shows a URL in the user's browser. It gets a
// session of its own, and so a process group: a browser that it starts would
// otherwise get our Ctrl-C, and end with our terminal.
func newOpener(url string) (*exec.Cmd, error) {
	openers := []string{"xdg-open", "x-www-browser", "www-browser"}
	if runtime.GOOS == "darwin" {
		openers = []string{"open"}
	}
	for _, name := range openers {
		if opener := exec.Command(name, url); opener.Err == nil {
			opener.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
			return opener, nil
		}
	}
	return nil, exec.ErrNotFound
}
