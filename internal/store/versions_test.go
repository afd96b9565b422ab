package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// Each of these folders has the same games as a player left them in both editions: the
// program's database, a backup and a game file from it, and the rows of the site's
// IndexedDB. Never change them, nor what is expected of them.
const (
	firstRelease = "testdata/2a791b0" // written by the program and the site of that commit
	version2     = "testdata/v2"
)

const smallKiller = "................ variant=custom cage=4@r1c1r1c2 thermo=r2c4r2c3r3c3 arrow=r4c1@r4c2r4c3"

func readSample(t *testing.T, folder, name string) []byte {
	data, err := os.ReadFile(filepath.Join(folder, name))
	expect.NoError(t, err)
	return data
}

func openCopy(t *testing.T, folder string) *Store {
	dir := t.TempDir()
	expect.NoError(t, os.CopyFS(dir, os.DirFS(folder)))
	return open(t, dir)
}

// everyWayIn runs a check on the games of a folder, as each of its files brings them.
func everyWayIn(t *testing.T, folder string, checkShown, checkRest func(*testing.T, *player)) {
	opening := func(name string) func(*testing.T) *player {
		return func(t *testing.T) *player {
			p := newPlayer(t, open(t, t.TempDir()))
			p.do(`{"type":"open","text":%q}`, readSample(t, folder, name))
			return p
		}
	}
	for name, begin := range map[string]func(*testing.T) *player{
		"database":  func(t *testing.T) *player { return newPlayer(t, openCopy(t, folder)) },
		"IndexedDB": func(t *testing.T) *player { return newPlayer(t, indexedRows(t, folder)) },
		"backup":    opening("backup.json"),
		"game file": opening("game.json"),
	} {
		t.Run(name, func(t *testing.T) {
			p := begin(t)
			shown := p.do(`{"type":"state"}`).State
			checkShown(t, p)
			if name != "game file" {
				expect.Equal(t, "settings", []any{shown.Settings.Theme, shown.Settings.Preset, shown.Settings.Player},
					[]any{settings.ThemeDark, settings.PresetExpert, "Zoë"})
				checkRest(t, p)
			}
		})
	}
}

// indexedRows returns a store with the rows of indexeddb.json. The browser tests put them in IndexedDB itself.
func indexedRows(t *testing.T, folder string) saved.Store {
	type text struct{ UTF8 string }
	var dump struct {
		Tables struct {
			Games struct {
				Rows []struct {
					Value struct {
						saved.Record
						Summary text
					}
				}
			}
			Events struct {
				Rows []struct {
					Key   [2]any
					Value []text
				}
			}
			Values struct {
				Rows []struct {
					Key   string
					Value text
				}
			}
		}
	}
	expect.NoError(t, json.Unmarshal(readSample(t, folder, "indexeddb.json"), &dump))
	store, events := saved.NewMemoryStore(), map[any][][]byte{}
	for _, row := range dump.Tables.Events.Rows {
		for _, event := range row.Value {
			events[row.Key[0]] = append(events[row.Key[0]], []byte(event.UTF8))
		}
	}
	for _, row := range dump.Tables.Games.Rows {
		record := row.Value.Record
		record.Summary = []byte(row.Value.Summary.UTF8)
		expect.NoError(t, store.Append(t.Context(), record, events[record.ID]))
	}
	for _, row := range dump.Tables.Values.Rows {
		expect.NoError(t, store.SetValue(t.Context(), row.Key, []byte(row.Value.UTF8)))
	}
	return store
}

func TestWhatTheFirstReleaseWroteOpensWhole(t *testing.T) {
	everyWayIn(t, firstRelease, func(t *testing.T, p *player) {
		g := p.game
		expect.Equal(t, "game", []any{g.Puzzle, g.Level, g.Revision, len(g.Checkpoints), g.Score.Mistakes}, []any{puzzle, game.Master, 8, 1, 1})
		expect.Equal(t, "cells", []any{g.Cells[1].Digit, g.Cells[3].Corner, g.Cells[4].Centre}, []any{3, []int{2, 5}, []int{7}})
		expect.Equal(t, "the entry redone", p.do(`{"type":"redo"}`).State.Game.Cells[10].Digit, 6)
	}, func(t *testing.T, p *player) {
		expect.Equal(t, "score", p.do(`{"type":"scores","level":"easy","size":4}`).Scores.Rows[0].Player, "Zoë")
		expect.Equal(t, "unfinished games", len(p.do(`{"type":"games"}`).Games.Items), 2)
	})
}

func TestVersion2OpensWhole(t *testing.T) {
	everyWayIn(t, version2, func(t *testing.T, p *player) {
		g := p.game
		expect.Equal(t, "game", []any{g.Layout.Size, g.ManySolutions, g.Checkpoints[0].Name}, []any{16, true, "fork"})
		expect.Equal(t, "cells", []any{g.Cells[0].Digit, g.Cells[1].Digit, g.Cells[255].Corner, g.Cells[255].NoteColours[15]}, []any{16, 12, []int{16}, 3})
	}, func(t *testing.T, p *player) {
		expect.Equal(t, "unfinished games", len(p.do(`{"type":"games"}`).Games.Items), 2)
		p.do(`{"type":"resume","game":%q}`, p.do(`{"type":"games","finished":true}`).Games.Items[0].ID)
		g := p.game
		expect.Equal(t, "the won game", []any{g.Puzzle, g.Origin.Title, g.Origin.Author, g.RulesText, g.Rating, g.Score.Ranked},
			[]any{smallKiller, "Three rules", "The tests", "A cage.\nA thermometer and an arrow.", 2.0, true})
		expect.Equal(t, "score", p.do(`{"type":"scores"}`).Scores.Rows[0].Player, "Zoë")
	})
}

func TestADatabaseGivesTheEventsOfItsBackupAgain(t *testing.T) {
	for _, folder := range []string{firstRelease, version2} {
		var got, want struct {
			Version int
			Games   []struct {
				Game struct {
					Version int
					Events  json.RawMessage
				}
			}
		}
		expect.NoError(t, json.Unmarshal([]byte(newPlayer(t, openCopy(t, folder)).do(`{"type":"backup"}`).File.Text), &got))
		expect.NoError(t, json.Unmarshal(readSample(t, folder, "backup.json"), &want))
		expect.Equal(t, "the backup of "+folder, got, want)
	}
}

// versions returns those of the database, of the file of the game on show, and of a backup.
func (p *player) versions(s *Store) []int {
	var file, backup struct{ Version int }
	expect.NoError(p.tb, json.Unmarshal([]byte(p.do(`{"type":"save"}`).File.Text), &file))
	expect.NoError(p.tb, json.Unmarshal([]byte(p.do(`{"type":"backup"}`).File.Text), &backup))
	database, err := version(p.tb.Context(), s.db)
	expect.NoError(p.tb, err)
	return []int{database, file.Version, backup.Version}
}

func TestVersion2IsWrittenOnlyForACustomPuzzle(t *testing.T) {
	s := openCopy(t, firstRelease)
	p := newPlayer(t, s)
	p.do(`{"type":"new","level":"easy","variant":"x"}`)
	p.do(`{"type":"settings","change":{"largePrint":true}}`)
	expect.Equal(t, "with named variants", p.versions(s), []int{1, 1, 1})
	p.do(`{"type":"play","puzzle":%q}`, smallKiller)
	expect.Equal(t, "with a killer on show", p.versions(s), []int{2, 2, 2})
	killer := p.game.ID
	p.do(`{"type":"play","puzzle":%q}`, puzzle)
	expect.Equal(t, "with a killer stored", p.versions(s), []int{2, 1, 2})
	p.do(`{"type":"delete","game":%q}`, killer)
	expect.Equal(t, "with the killer deleted", p.versions(s), []int{2, 1, 1})
	expect.Equal(t, "the versions that have a migration", len(migrations), gamefile.LatestVersion)
}

func TestAnOlderBackupLeavesTheSettingsThatItLacks(t *testing.T) {
	p := newPlayer(t, open(t, t.TempDir()))
	p.do(`{"type":"settings","change":{"symbols":"shapes","lettersPastNine":true}}`)
	restored := p.do(`{"type":"open","text":%q}`, readSample(t, firstRelease, "backup.json")).State.Settings
	expect.Equal(t, "settings", []any{restored.Theme, restored.Symbols, restored.LettersPastNine}, []any{settings.ThemeDark, settings.SymbolsShapes, true})

	elsewhere := newPlayer(t, open(t, t.TempDir()))
	moved := elsewhere.do(`{"type":"open","text":%q}`, p.do(`{"type":"backup"}`).File.Text).State.Settings
	if !reflect.DeepEqual(moved, restored) {
		t.Errorf("a backup made the settings %+v, want %+v", moved, restored)
	}
}
