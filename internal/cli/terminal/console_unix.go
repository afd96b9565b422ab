//go:build unix

package terminal

import "os"

// enableEscapes has nothing to switch on here.
func enableEscapes(*os.File) bool { return true }
