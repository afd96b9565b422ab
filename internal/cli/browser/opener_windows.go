package browser

import (
	"os/exec"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/windows"
)

// newOpener returns the command that shows a URL in the user's browser. It gets a
// process group of its own and no console, so that our Ctrl-C cannot reach a
// browser that it starts. Unlike "cmd /c start", no shell reads the URL.
func newOpener(url string) (*exec.Cmd, error) {
	system, err := windows.GetSystemDirectory()
	if err != nil {
		return nil, err
	}
	opener := exec.Command(filepath.Join(system, "rundll32.exe"), "url.dll,FileProtocolHandler", url)
	opener.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.DETACHED_PROCESS}
	return opener, nil
}
