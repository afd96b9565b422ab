package terminal

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes switches on virtual terminal processing, without which the
// classic console prints escape sequences as text. An old console refuses.
func enableEscapes(terminal *os.File) bool {
	console := windows.Handle(terminal.Fd())
	var mode uint32
	if windows.GetConsoleMode(console, &mode) != nil {
		return false
	}
	mode |= windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	return windows.SetConsoleMode(console, mode) == nil
}
