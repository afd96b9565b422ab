// Package gamefile reads and writes the two files that carry games between
// computers and editions: the game file and the backup. Both are JSON, and
// docs/storage.md describes them.
//
// Call [FormatOf] to learn whether a file is one of them, and then [ReadGame] or
// [ReadBackup]. All three take a file as an editor may have saved it again: with
// a byte order mark, or as UTF-16.
package gamefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/internal/textfile"
)

// Format is what a file says that it is.
type Format string

// The formats.
const (
	FormatGame   Format = "ninefold-game"
	FormatBackup Format = "ninefold-backup"
)

// The versions of the stored format, in files and databases alike.
const (
	// PlayersVersion brought several players. A game's own version is that of its start.
	PlayersVersion = 3
	LatestVersion  = 3
)

// MaxSize is the most bytes in a file. It holds for writing as for reading, so
// that whatever is written can be read. In base64, a file of this size still
// fits in one string of a browser.
const MaxSize = 256 << 20

// ErrTooLarge refuses to write a file of more than [MaxSize] bytes.
var ErrTooLarge = errors.New("the file would be too large")

// NewerError refuses a file from a later release.
type NewerError struct{ Version int }

func (e *NewerError) Error() string {
	return fmt.Sprintf("the file has version %d, from a newer Ninefold; update this one to open it", e.Version)
}

// header begins each file. Its version is the oldest that can hold the games, so that
// an older release opens all that it can, and calls the rest newer.
type header struct {
	Format  Format `json:"format"`
	Version int    `json:"version"`
}

// FormatOf returns the format of a file that begins with head, or "" if it is not
// ours. It reads no further than the "format", so it knows a file that is cut short.
func FormatOf(head []byte) Format {
	d := json.NewDecoder(fullReader{textfile.NewReader(bytes.NewReader(head))})
	if open, _ := d.Token(); open != json.Delim('{') {
		return ""
	}
	for {
		key, err := d.Token()
		var value json.RawMessage
		if err != nil || d.Decode(&value) != nil {
			return ""
		}
		if key != "format" {
			continue
		}
		name, _ := strconv.Unquote(string(value))
		if format := Format(name); format == FormatGame || format == FormatBackup {
			return format
		}
		return ""
	}
}

// fullReader fills the buffer at each read. A JSON decoder scans a run of white
// space again after every read, which in small reads takes quadratic time.
type fullReader struct{ io.Reader }

func (r fullReader) Read(p []byte) (int, error) { return io.ReadFull(r.Reader, p) }

// textOf returns a file as UTF-8.
func textOf(data []byte) ([]byte, error) {
	text := bytes.NewBuffer(make([]byte, 0, len(data)+bytes.MinRead))
	_, err := text.ReadFrom(textfile.NewReader(bytes.NewReader(data)))
	return text.Bytes(), err
}

// decode reads text into file, whose header is h.
func decode(text []byte, format Format, file any, h *header) error {
	err := json.Unmarshal(text, file)
	if err != nil {
		// A newer file may have any shape, so its version is all that can be asked of it.
		_ = json.Unmarshal(text, h)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return damaged(fmt.Errorf("byte %d: %w", syntax.Offset, err))
	}
	switch {
	case h.Version > LatestVersion:
		return &NewerError{h.Version}
	case h.Format != format || h.Version < 1:
		return damaged(fmt.Errorf(`it needs "format":%q and a "version" from 1`, format))
	case err != nil:
		return damaged(err)
	}
	return nil
}

func damaged(err error) error { return fmt.Errorf("the file is damaged: %w", err) }

// IsID reports whether id is 1 to 64 letters, digits, "-" and "_".
func IsID(id string) bool {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
	return id != "" && len(id) <= 64 && strings.Trim(id, allowed) == ""
}
