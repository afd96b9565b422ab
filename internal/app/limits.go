package app

import (
	"bytes"
	"encoding/base64"
	"io"

	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/message"
)

// The most bytes that are taken in. A file of the game's own may hold years of
// play; nobody picks from a list of puzzles that is as large.
const (
	// MaxCommand is the limit of a request that opens no file.
	MaxCommand    = 1 << 20
	maxPuzzleFile = 8 << 20
	maxGameFile   = gamefile.MaxSize

	maxOpenRequest = 96 << 20            // a file of puzzles, however it is escaped
	maxGameRequest = maxGameFile * 3 / 2 // the largest file in base64, and room to spare
)

// RequestLimit is the limit for a request whose first [MaxCommand] bytes are head.
// Only open may be larger than that, and its type may come after its file, so
// either is sign enough to read on.
func RequestLimit(head []byte) int {
	head = head[:min(len(head), MaxCommand)]
	if carriesGames(head) {
		return maxGameRequest
	}
	for _, sign := range []string{`"open"`, `"data"`, `"text"`} {
		if bytes.Contains(head, []byte(sign)) {
			return maxOpenRequest
		}
	}
	return MaxCommand
}

// carriesGames reports whether a request begins to hold a game file or backup.
func carriesGames(head []byte) bool {
	if _, text, ok := bytes.Cut(head, []byte(`"text"`)); ok {
		if bytes.Contains(text, []byte(gamefile.FormatGame)) || bytes.Contains(text, []byte(gamefile.FormatBackup)) {
			return true
		}
	}
	_, encoded, _ := bytes.Cut(head, []byte(`"data"`))
	// The head ends anywhere, and what is decoded before that error is enough.
	file, _ := base64.StdEncoding.AppendDecode(nil, bytes.TrimLeft(encoded, ": \t\r\n\""))
	return gamefile.FormatOf(file) != ""
}

// fileLimit is the limit for a file that begins with head.
func fileLimit(head []byte) int {
	if gamefile.FormatOf(head) != "" {
		return maxGameFile
	}
	return maxPuzzleFile
}

// ReadFile reads a file that is to be opened. One that is too large is read only
// far enough to know that, and the error is a [message.Message].
func ReadFile(r io.Reader) ([]byte, error) {
	head, err := io.ReadAll(io.LimitReader(r, maxPuzzleFile+1))
	if err != nil || len(head) <= maxPuzzleFile {
		return head, err
	}
	limit := fileLimit(head)
	if len(head) > limit {
		return nil, message.TooLarge(limit)
	}
	data, err := io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(head), r), int64(limit)+1))
	if len(data) > limit {
		return nil, message.TooLarge(limit)
	}
	return data, err
}
