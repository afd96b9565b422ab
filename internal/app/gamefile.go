package app

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/sudoku"
)

// The files that the game writes. A version rises when an older release would misread the file.
const (
	gameFormat   = "ninefold-game"
	backupFormat = "ninefold-backup"
	fileVersion  = 1
)

// header begins each of them.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// gameFile is one whole game. Givens and Title repeat what its first event says,
// for readers that want only the puzzle.
type gameFile struct {
	header
	Givens  sudoku.Grid  `json:"givens"`
	Title   string       `json:"title,omitempty"`
	ID      string       `json:"id"`
	Elapsed int64        `json:"elapsed"`
	Paused  bool         `json:"paused,omitempty"`
	Events  []game.Event `json:"events"`
}

func fileOf(s *session) gameFile {
	start, clock := s.game.Start(), s.game.Clock()
	return gameFile{header{gameFormat, fileVersion}, start.Givens, start.Origin.Title, s.id, clock.Elapsed, clock.Paused, s.game.Log()}
}

func (saveCommand) run(c *call) error {
	s, err := c.session()
	if err != nil {
		return err
	}
	start := s.game.Start()
	day := time.UnixMilli(s.game.Log()[0].At).Format(time.DateOnly)
	c.reply.File = &File{fmt.Sprintf("ninefold-%s-%s.json", day, start.Level), string(marshal(fileOf(s))) + "\n"}
	return nil
}

// withoutBOM drops the mark that some editors put before a text.
func withoutBOM(data []byte) []byte { return bytes.TrimPrefix(data, []byte("\ufeff")) }

// formatOf returns the top-level "format" of a JSON object, or "". It reads no
// further than that, so it knows a file of ours that has been cut short.
func formatOf(data []byte) string {
	d := json.NewDecoder(bytes.NewReader(withoutBOM(data)))
	if open, _ := d.Token(); open != json.Delim('{') {
		return ""
	}
	for {
		key, err := d.Token()
		var value json.RawMessage
		if err != nil || d.Decode(&value) != nil {
			return ""
		}
		if key == "format" {
			name, _ := strconv.Unquote(string(value))
			return name
		}
	}
}

// readFile reads one of our files into v, but first its version, since a newer
// one may have any shape.
func readFile(data []byte, format string, v any) error {
	var h header
	err := json.Unmarshal(withoutBOM(data), &h)
	switch {
	case err != nil:
	case h.Version > fileVersion:
		return &Message{Code: CodeNewerFile, Count: &h.Version}
	case h.Format != format || h.Version < 1:
		err = fmt.Errorf(`it needs "format":%q and a "version" from 1`, format)
	default:
		err = json.Unmarshal(withoutBOM(data), v)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		err = fmt.Errorf("byte %d: %w", syntax.Offset, err)
	}
	if err != nil {
		return badFile("the file is damaged: %v", err)
	}
	return nil
}

// readGame reads a game file into a session that is not stored yet.
func readGame(data []byte, now time.Time) (*session, error) {
	var file gameFile
	if err := readFile(data, gameFormat, &file); err != nil {
		return nil, err
	}
	g, err := game.Replay(file.Events)
	switch {
	case err != nil:
	case !file.Givens.Equal(g.Start().Givens):
		err = errors.New("its givens are not those of its first event")
	case !gamefile.IsID(file.ID):
		err = fmt.Errorf("%.70q is not the id of a game", file.ID)
	}
	if err != nil {
		return nil, badFile("the file is damaged: %v", err)
	}
	g.SetClock(game.Clock{Elapsed: file.Elapsed, Paused: file.Paused}, now)
	return &session{id: file.ID, game: g, played: now.UnixMilli()}, nil
}

func (c *call) loadGame(data []byte) error {
	var loaded *session
	err := c.unlocked(func() (err error) {
		loaded, err = readGame(data, c.app.options.Now())
		return err
	})
	if err != nil {
		return err
	}
	puzzle, err := perform(c, assessJob{loaded.game.Start().Givens, 1})
	if err == nil && puzzle.Solutions == SolutionsNone {
		err = &Message{Code: CodeNoSolution}
	}
	if err != nil {
		return err
	}
	if _, err := c.merge(loaded, false); err != nil {
		return err
	}
	c.notify(Message{Code: CodeLoaded})
	return c.resume(loaded.id)
}

// merge stores a game from a file without losing a move of any that is stored,
// and reports whether that took a change. A stored game of the same id is
// continued if the file only adds to it. If the file is behind it, that will do
// where laterWillDo says so. Otherwise the file's game takes another id, made
// from its log so that the same file never adds a second copy.
func (c *call) merge(loaded *session, laterWillDo bool) (changed bool, err error) {
	events := viewEach(loaded.game.Log(), func(e game.Event) []byte { return marshal(e) })
	for ; ; loaded.id = copyID(loaded.id, events) {
		stored := &session{id: loaded.id}
		switch err := stored.read(c.storeCtx, c.app.options); {
		case errors.Is(err, ErrNotFound):
			return true, loaded.write(c.storeCtx, c.app.options.Store)
		case errors.As(err, new(storeError)):
			return false, err
		case err != nil || !agree(stored.game.Log(), events):
			// The stored game is damaged, or has gone another way.
		case stored.savedRevision < len(events):
			loaded.savedRevision = stored.savedRevision
			return true, loaded.write(c.storeCtx, c.app.options.Store)
		case stored.savedRevision == len(events) || laterWillDo:
			return false, nil
		}
	}
}

// agree reports whether one log begins with the other.
func agree(log []game.Event, events [][]byte) bool {
	for i := range min(len(log), len(events)) {
		if !bytes.Equal(marshal(log[i]), events[i]) {
			return false
		}
	}
	return true
}

func copyID(id string, events [][]byte) string {
	hash := fnv.New64a()
	hash.Write([]byte(id))
	hash.Write(bytes.Join(events, nil))
	return strconv.FormatUint(hash.Sum64(), 36)
}
