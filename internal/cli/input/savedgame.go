package input

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/textfile"
	"github.com/ninefold/ninefold/sudoku"
)

// Package format reads only the puzzle of a saved game, since the moves need the
// game's rules. So the command line looks at each file first, replays it if it is
// ours, and adds the result to the records that format then reads.

// formatSearchLimit is how far into a file its "format" is sought.
const formatSearchLimit = 4 << 20

// savedBoard is where a saved game stands.
type savedBoard struct {
	game.Board
	// damaged says that the board has only its givens. It keeps the game's place in
	// the list, or its record would take the moves of a later game of the same puzzle.
	damaged bool
}

// savedBoards is the games of one file, in the file's order.
type savedBoards []savedBoard

// replaySavedGames returns the boards of a game file or backup, and none for any
// other file. The error says why some are missing. Either way, again reads the
// file from its start.
func replaySavedGames(r io.Reader) (boards savedBoards, again io.Reader, err error) {
	file := &recorder{r: r}
	if !isSavedFile(io.LimitReader(textfile.NewReader(file), formatSearchLimit)) {
		return nil, file.again(), nil
	}
	// A failed read is kept by the recorder, and reported when format meets it.
	if n, _ := io.Copy(io.Discard, io.LimitReader(file, gamefile.MaxSize)); n == gamefile.MaxSize {
		return nil, file.again(), fmt.Errorf("the file is larger than %d MB", gamefile.MaxSize>>20)
	}
	// "cat *.json" gives several files as one.
	files := json.NewDecoder(textfile.NewReader(bytes.NewReader(file.seen)))
	for files.More() {
		var text json.RawMessage
		if damage := files.Decode(&text); damage != nil {
			return boards, file.again(), cmp.Or(err, fmt.Errorf("the file is damaged: %w", damage))
		}
		err = cmp.Or(err, boards.replay(text))
	}
	return boards, file.again(), err
}

// replay adds the board of a game file, or of each game of a backup.
func (boards *savedBoards) replay(text []byte) (failure error) {
	if gamefile.FormatOf(text) != gamefile.FormatBackup {
		g, err := gamefile.ReadGame(text)
		boards.add(g, err, text)
		return err
	}
	backup, err := gamefile.ReadBackup(text)
	if err != nil {
		boards.add(gamefile.Game{}, err, text)
		return err
	}
	for i, entry := range backup.Games {
		g, err := backup.Game(i)
		boards.add(g, err, entry.File)
		failure = cmp.Or(failure, err)
	}
	return failure
}

// add adds the board of a game or, after an error, a damaged one for each puzzle in its text.
func (boards *savedBoards) add(g gamefile.Game, err error, text []byte) {
	if err == nil {
		*boards = append(*boards, savedBoard{Board: g.Board()})
		return
	}
	for _, record := range format.Parse(string(text), format.Options{}) {
		if record.Err == nil {
			*boards = append(*boards, savedBoard{game.NewBoard(record.Givens), true})
		}
	}
}

// savedFileKeys are the other top-level keys of a game file and of a backup. We
// write "format" first, but a tool that sorts keys does not.
var savedFileKeys = []string{"version", "givens", "title", "id", "elapsed", "paused", "events", "settings", "current", "players", "games"}

// isSavedFile is [gamefile.FormatOf] for a stream. It reads no more than it must,
// so that a line of JSON typed into a pipe is still answered at once.
func isSavedFile(text io.Reader) bool {
	head := bufio.NewReader(text)
	if !startsObject(head) {
		return false
	}
	object := json.NewDecoder(head)
	_, _ = object.Token() // the brace
	for {
		token, _ := object.Token()
		key, _ := token.(string)
		if key == "format" {
			name, _ := object.Token()
			return name == string(gamefile.FormatGame) || name == string(gamefile.FormatBackup)
		}
		if !slices.Contains(savedFileKeys, key) || object.Decode(new(json.RawMessage)) != nil {
			return false
		}
	}
}

// startsObject spares the decoder other files, of which it could read a whole first word.
func startsObject(text *bufio.Reader) bool {
	for {
		char, err := text.ReadByte()
		if err != nil {
			return false
		}
		if !slices.Contains([]byte(" \t\r\n"), char) {
			return char == '{' && text.UnreadByte() == nil
		}
	}
}

// addTo gives each record the entries and notes of its game.
func (boards *savedBoards) addTo(records []format.Record) {
	for i := 0; i < len(records) && len(*boards) > 0; i++ {
		next := slices.IndexFunc(*boards, func(b savedBoard) bool { return b.Givens().Equal(records[i].Givens) })
		if next < 0 || records[i].Err != nil {
			continue
		}
		board := (*boards)[next]
		*boards = (*boards)[next+1:]
		if board.damaged {
			continue
		}
		var entries []sudoku.Digit
		var notes []sudoku.DigitSet
		for c := range sudoku.Cell(board.Layout().NumCells()) {
			square := board.Square(c)
			entries, notes = append(entries, square.Entry), append(notes, square.Notes())
		}
		records[i] = records[i].WithProgress(entries, notes)
	}
}
