package gamefile

import (
	"errors"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// released returns a file that the first release wrote.
func released(t *testing.T, name string) string {
	data, err := os.ReadFile("../store/testdata/v1/" + name)
	expect.NoError(t, err)
	return string(data)
}

// rewritten reads a game file or backup, and writes it again.
func rewritten(data []byte, limit int) (string, error) {
	if FormatOf(data) == FormatGame {
		g, err := ReadGame(data)
		if err != nil {
			return "", err
		}
		return WriteGame(g.ID, g.Log(), g.Clock())
	}
	backup, err := ReadBackup(data)
	if err != nil {
		return "", err
	}
	w, err := NewBackupWriter(backup.Players, limit)
	for i := 0; err == nil && i < len(backup.Games); i++ {
		var g Game
		if g, err = backup.Game(i); err == nil {
			err = w.Add(g, backup.Games[i].Player, backup.Games[i].Played)
		}
	}
	return w.Finish(), err
}

func TestAFileComesOutUnchangedHoweverAnEditorSavedIt(t *testing.T) {
	for _, name := range []string{"game.json", "backup.json", "grids.json"} {
		want := released(t, name)
		for _, saveAs := range []encoding.Encoding{
			unicode.UTF8, unicode.UTF8BOM,
			unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		} {
			saved, err := saveAs.NewEncoder().String(strings.ReplaceAll(want, `,"`, ",\r\n\t\""))
			expect.NoError(t, err)
			if got, err := rewritten([]byte(saved), MaxSize); err != nil || got != want {
				t.Errorf("%s in %v: error %v, text %.200s", name, saveAs, err, got)
			}
		}
	}
}

func TestOnlyTheTopLevelFormatCounts(t *testing.T) {
	for head, want := range map[string]Format{
		`{"id":[1],"format":"ninefold-game","ev`: FormatGame,
		`{ "format": "ninefold-backup"`:          FormatBackup,
		`{"a":{"format":"ninefold-game"}}`:       "",
		`{"format":"sdk"}`:                       "",
		`["format","ninefold-game"]`:             "",
		"":                                       "",
	} {
		if got := FormatOf([]byte(head)); got != want {
			t.Errorf("FormatOf(%s) = %q, want %q", head, got, want)
		}
	}
}

func TestANewerFileIsKnownWhateverItsShape(t *testing.T) {
	for _, text := range []string{
		`{"format":"ninefold-game","givens":"no grid","events":7,"version":4}`,
		`{"format":"ninefold-backup","version":4,"games":7}`,
	} {
		_, err := rewritten([]byte(text), MaxSize)
		if newer, ok := errors.AsType[*NewerError](err); !ok || newer.Version != 4 {
			t.Errorf("%s: error = %v, want version 4 refused as newer", text, err)
		}
	}
}

func TestABackupStopsShortOfItsLimitAndIsStillWhole(t *testing.T) {
	whole := released(t, "backup.json")
	if _, err := rewritten([]byte(whole), len(whole)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	part, err := rewritten([]byte(whole), len(whole)-1)
	if !errors.Is(err, ErrTooLarge) {
		t.Fatalf("past the limit: error = %v, want %v", err, ErrTooLarge)
	}
	backup, err := ReadBackup([]byte(part))
	expect.NoError(t, err)
	if len(backup.Games) != 4 {
		t.Errorf("%d games, want all but the last of 5", len(backup.Games))
	}
}
