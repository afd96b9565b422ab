package input

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

func releasedFile(t *testing.T, name string) string {
	content, err := os.ReadFile("../../store/testdata/v1/" + name)
	expect.NoError(t, err)
	return string(content)
}

func asJSONLines(t *testing.T, file string) (lines, messages string) {
	t.Helper()
	var out strings.Builder
	in, said := open(t, iotest.HalfReader(strings.NewReader(file)), "-")
	writer, err := format.NewWriter(&out, format.WriteOptions{Format: format.JSONLines})
	expect.NoError(t, err)
	for _, record := range readAll(in) {
		expect.NoError(t, writer.Write(record))
	}
	expect.NoError(t, writer.Close())
	return out.String(), said.String()
}

func TestASavedGameKeepsItsMovesHoweverItWasSavedAgain(t *testing.T) {
	game := releasedFile(t, "game.json")
	want, _ := asJSONLines(t, game)
	if !strings.Contains(want, `"notes":["","3","","235","2357",`) {
		t.Fatalf("the game's notes are not in %s", want)
	}
	var members map[string]json.RawMessage
	expect.NoError(t, json.Unmarshal([]byte(game), &members))
	sorted, err := json.MarshalIndent(members, "", "\t")
	expect.NoError(t, err)
	files := map[string]string{"with sorted keys": "\r\n" + string(sorted), "with a byte order mark": "\ufeff" + game}
	for name, order := range map[string]unicode.Endianness{"UTF-16LE": unicode.LittleEndian, "UTF-16BE": unicode.BigEndian} {
		files[name], err = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(game)
		expect.NoError(t, err)
	}
	for name, file := range files {
		if got, messages := asJSONLines(t, file); got != want || messages != "" {
			t.Errorf("%s: got %s%s", name, got, messages)
		}
	}
	if got, messages := asJSONLines(t, game+game); got != want+want || messages != "" {
		t.Errorf("two files as one: got %s%s", got, messages)
	}
}

func TestADamagedGameOfABackupCostsOnlyItsOwnMoves(t *testing.T) {
	backup := releasedFile(t, "backup.json")
	whole, _ := asJSONLines(t, backup)
	first, others, _ := strings.Cut(whole, "\n")
	if !strings.Contains(first, `"entries":".832.7561`) || !strings.Contains(others, `"entries":"2.14..359`) {
		t.Fatalf("the games' entries are not in %s", whole)
	}
	got, messages := asJSONLines(t, strings.Replace(backup, `"kind":"enter"`, `"kind":"dance"`, 1))
	first, rest, _ := strings.Cut(got, "\n")
	if strings.Contains(first, "entries") || rest != others || !strings.Contains(messages, "game 1: the file is damaged") {
		t.Errorf("got %s%s", got, messages)
	}
}

func TestADamagedGameDoesNotTakeTheMovesOfAnotherOfItsPuzzle(t *testing.T) {
	game := releasedFile(t, "game.json")
	damaged := strings.Replace(game, `"kind":"enter"`, `"kind":"dance"`, 1)
	withMoves, _ := asJSONLines(t, game)
	bare, _ := asJSONLines(t, damaged)
	backup := func(version int, games ...string) string {
		return fmt.Sprintf(`{"format":"ninefold-backup","version":%d,"settings":{},"games":[{"game":%s}]}`,
			version, strings.Join(games, `},{"game":`))
	}
	for name, c := range map[string]struct{ file, want string }{
		"first in a backup":    {backup(1, damaged, game), bare + withMoves},
		"between two":          {backup(1, game, damaged, game), withMoves + bare + withMoves},
		"two files as one":     {damaged + game, bare + withMoves},
		"after a newer backup": {backup(99, game, game) + game, bare + bare + withMoves},
	} {
		if got, _ := asJSONLines(t, c.file); got != c.want || bare == withMoves {
			t.Errorf("%s: got\n%swant\n%s", name, got, c.want)
		}
	}
}
