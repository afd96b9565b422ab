// Package terminal is what the command line shows to a person: drawn grids,
// colour, a progress bar and a QR code. [Is] and [TakesColor] say what a stream can
// show, and [PlainText] makes a user's text safe to print there.
package terminal

import (
	"os"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// Is reports whether a reader or writer is a terminal.
func Is(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// takesEscapes reports whether a stream is a terminal that acts on escape
// sequences, and does not print them. Ask before writing any.
func takesEscapes(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && Is(file) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}

// TakesColor reports whether a stream can show colour, and NO_COLOR is not set.
func TakesColor(stream any) bool { return os.Getenv("NO_COLOR") == "" && takesEscapes(stream) }

// PlainText escapes whatever a terminal would act on rather than show, such as
// control sequences and changes of writing direction.
func PlainText(text string) string {
	var plain strings.Builder
	for _, char := range text {
		if unicode.IsGraphic(char) {
			plain.WriteRune(char)
		} else {
			plain.WriteString(strings.Trim(strconv.QuoteRuneToASCII(char), "'"))
		}
	}
	return plain.String()
}
