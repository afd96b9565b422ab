package fpuzzles

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/lzstring"
	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/cause"
)

const (
	// packedStart is how the `{"` of any puzzle's JSON comes out.
	packedStart = "N4Ig"
	// longestJSON is the most characters that a link may unpack to.
	longestJSON = text.MaxLine
)

// Find returns a line from where the first packed puzzle in it starts, and reports whether
// there is one. It may be in a link of f-puzzles or SudokuPad, or stand alone.
func Find(line string) (packed string, found bool) {
	const shortestAlone = 30
	for at := 0; ; at += len(packedStart) {
		i := strings.Index(line[at:], packedStart)
		if i < 0 {
			break
		}
		at += i
		before := strings.TrimSuffix(line[:at], "3D") // how mail spells an "=" before it
		isAlone := (before == "" || strings.ContainsAny(before[len(before)-1:], " \t,;\"'`")) && len(line)-at >= shortestAlone
		if isAlone || hasAnySuffix(before, "load=", "fpuzzles", "fpuz") {
			return line[at:], true
		}
	}
	// JSON with spaces in it starts otherwise, and a link may be cut off sooner.
	for _, start := range [...]string{"f-puzzles.com/?load=", "f-puzzles.com?load=", "sudokupad.app/fpuzzles", "puzzleid=fpuzzles"} {
		_, packed, found = strings.Cut(line, start)
		if found && (packed == "" || packed[0] == packedStart[0]) {
			return packed, true
		}
	}
	return "", false
}

func hasAnySuffix(s string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(s, suffix) })
}

// Unpack returns the JSON that packed starts with. Its spaces may have been plus signs, or line ends.
func Unpack(packed string) (string, error) {
	unpacked, err := unpackJSON(strings.ReplaceAll(packed, " ", "+"))
	if err != nil && strings.Contains(packed, " ") {
		if joined, err := unpackJSON(strings.ReplaceAll(packed, " ", "")); err == nil {
			return joined, nil
		}
	}
	switch {
	case errors.Is(err, lzstring.ErrTooLong):
		return "", fmt.Errorf("the f-puzzles link cannot be read, since %w: the limit is %d MiB", err, longestJSON>>20)
	case err != nil:
		return "", cause.Mark(fmt.Errorf("the f-puzzles link cannot be read, since %w: copy it again, whole", err), "cause.linkDamaged")
	}
	return unpacked, nil
}

func unpackJSON(packed string) (string, error) {
	unpacked, err := lzstring.Unpack(packed, longestJSON)
	if err == nil && !json.Valid([]byte(unpacked)) {
		err = lzstring.ErrDamaged
	}
	return unpacked, err
}

func pack(p *puzzle.Puzzle) (string, error) {
	source, err := Write(p)
	if err == nil && (len(source) > longestJSON || hasManyMarks(source)) {
		err = errors.New("so many rules")
	}
	return lzstring.Pack(source), err
}

// Link returns the address that opens a sound puzzle in f-puzzles, or what it has that f-puzzles cannot hold.
func Link(p *puzzle.Puzzle) (string, error) {
	packed, err := pack(p)
	return "https://f-puzzles.com/?load=" + packed, err
}

// SudokuPadLink is Link for SudokuPad.
func SudokuPadLink(p *puzzle.Puzzle) (string, error) {
	packed, err := pack(p)
	// Servers and chat programs make one slash of two in a path.
	return "https://sudokupad.app/fpuzzles" + strings.ReplaceAll(packed, "//", "%2F%2F"), err
}
