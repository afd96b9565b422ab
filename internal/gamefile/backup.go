package gamefile

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Backup is everything that the players have. Scores are part of their games.
type Backup struct {
	// Players has one player at least. A player who is alone has no identity.
	Players []BackupPlayer
	Games   []BackupEntry
}

// backupJSON is a backup's file. It has Settings, Practice and Current for a player who is alone, and otherwise Players.
type backupJSON struct {
	header
	Settings json.RawMessage `json:"settings,omitempty"`
	Practice Practice        `json:"practice,omitempty"`
	Current  string          `json:"current,omitempty"`
	Players  []BackupPlayer  `json:"players,omitempty"`
	Games    []BackupEntry   `json:"games"`
}

// Identity is what a player is known by, in any household.
type Identity struct {
	Name string `json:"name"`
	// FormerNames may be on the player's scores.
	FormerNames []string `json:"formerNames,omitempty"`
	// Keys are random, and outlast a change of name. There is one from each household in which the player was added.
	Keys []string `json:"keys,omitempty"`
}

// BackupPlayer is one player of a backup.
type BackupPlayer struct {
	Identity
	Settings json.RawMessage `json:"settings"`
	Practice Practice        `json:"practice,omitempty"`
	Current  string          `json:"current,omitempty"` // the id of the game on show
}

// Practice counts a player's right answers in practice, by the name of their technique.
type Practice map[string]int

// MaxPractice is the highest count of a technique, which any program can hold and add to.
const MaxPractice = 1_000_000_000

// IsPracticeCount reports whether a backup can hold a count under a technique's name, which may be a later release's.
func IsPracticeCount(technique string, count int) bool {
	return IsID(technique) && count >= 0 && count <= MaxPractice
}

// BackupEntry is one game of a backup, not yet replayed.
type BackupEntry struct {
	Player int             `json:"player,omitempty"` // an index of the players
	Played int64           `json:"played"`           // in milliseconds since 1970
	File   json.RawMessage `json:"game"`
}

// ReadBackup reads a backup as far as its list of games. There may be thousands,
// so [Backup.Game] replays and checks one at a time.
func ReadBackup(data []byte) (*Backup, error) {
	text, err := textOf(data)
	if err != nil {
		return nil, damaged(err)
	}
	var file backupJSON
	if err := decode(text, FormatBackup, &file, &file.header); err != nil {
		return nil, err
	}
	backup := &Backup{file.Players, file.Games}
	if len(backup.Players) == 0 {
		backup.Players = []BackupPlayer{{Settings: file.Settings, Practice: file.Practice, Current: file.Current}}
	}
	if err := backup.checkPlayers(); err != nil {
		return nil, damaged(err)
	}
	return backup, nil
}

func (b *Backup) checkPlayers() error {
	for i, player := range b.Players {
		for _, key := range player.Keys {
			if !IsID(key) {
				return fmt.Errorf("player %d: %.70q is not a key", i+1, key)
			}
		}
		for technique, count := range player.Practice {
			if !IsPracticeCount(technique, count) {
				return fmt.Errorf("player %d: %d is no count of practice in %.70q", i+1, count, technique)
			}
		}
	}
	for i, entry := range b.Games {
		if entry.Player < 0 || entry.Player >= len(b.Players) {
			return fmt.Errorf("game %d: its player is not in the file", i+1)
		}
	}
	return nil
}

// Game replays Games[i].
func (b *Backup) Game(i int) (Game, error) {
	g, err := readGame(b.Games[i].File)
	if err != nil {
		return Game{}, fmt.Errorf("game %d: %w", i+1, err)
	}
	return g, nil
}

// BackupWriter writes a backup one game at a time, so that only its text is in memory.
type BackupWriter struct {
	// empty is the backup without its games, whose version is known only after the last.
	empty backupJSON
	text  strings.Builder // the games
	room  int             // for the games, in bytes
	games int
}

// backupEnd closes the list of games, and the backup.
const backupEnd = "]}\n"

// NewBackupWriter begins a backup of at most limit bytes, which is [MaxSize] or less.
func NewBackupWriter(players []BackupPlayer, limit int) (*BackupWriter, error) {
	w := &BackupWriter{empty: backupJSON{header: header{FormatBackup, 1}, Games: []BackupEntry{}}}
	if len(players) == 1 {
		only := players[0]
		w.empty.Settings, w.empty.Practice, w.empty.Current = only.Settings, only.Practice, only.Current
	} else {
		w.empty.Version, w.empty.Players = PlayersVersion, players
	}
	beginning, err := w.beginning()
	w.room = limit - len(beginning) - len(backupEnd)
	return w, err
}

// beginning returns the text before the first game.
func (w *BackupWriter) beginning() (string, error) {
	text, err := json.Marshal(w.empty)
	return strings.TrimSuffix(string(text), "]}"), err
}

// Add adds a game of the player with an index, or returns [ErrTooLarge] and leaves the backup as it was.
func (w *BackupWriter) Add(g Game, player int, played int64) error {
	file := gameJSONOf(g.ID, g.Log(), g.Clock())
	entry, err := json.Marshal(struct {
		Player int      `json:"player,omitempty"`
		Played int64    `json:"played"`
		File   gameJSON `json:"game"`
	}{player, played, file})
	if err != nil {
		return err
	}
	if w.text.Len()+len(",")+len(entry) > w.room {
		return ErrTooLarge
	}
	if w.games > 0 {
		w.text.WriteString(",")
	}
	w.text.Write(entry)
	w.games++
	w.empty.Version = max(w.empty.Version, file.Version)
	return nil
}

// Len returns the number of games that have been added.
func (w *BackupWriter) Len() int { return w.games }

// Finish returns the backup.
func (w *BackupWriter) Finish() string {
	beginning, _ := w.beginning() // it has been written once already
	return beginning + w.text.String() + backupEnd
}
