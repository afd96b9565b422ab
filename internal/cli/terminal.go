package cli

import (
	"os"

	"golang.org/x/term"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// takesEscapes reports whether a stream is a terminal that acts on escape
// sequences, and does not print them. Ask before writing any.
func takesEscapes(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && isTerminal(file) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}

func takesColor(stream any) bool { return os.Getenv("NO_COLOR") == "" && takesEscapes(stream) }
