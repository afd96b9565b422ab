package app

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// midGame has an entry, a mistake, notes, a colour, a checkpoint, an aid and a move to redo.
func midGame(t testing.TB) *page {
	p := newPage(t)
	for _, cmd := range []command{
		playCommand{Puzzle: proper, Title: `Nan's "hard" one`},
		fillNotesCommand{},
		enterCommand{Cells: []int{1}, Digit: 3},
		enterCommand{Cells: []int{3}, Digit: 4},
		checkpointCommand{Name: "here"},
		colourCommand{Cells: []int{3}, Digit: 2, Colour: 1},
		noteCommand{Cells: []int{4}, Digit: 7, Kind: game.Centre},
		undoCommand{},
	} {
		p.wait(time.Second)
		p.do(cmd)
	}
	return p
}

func (p *page) save() string { return p.do(saveCommand{}).File.Text }

func TestAGameFileCarriesTheWholeGameAndComesOutUnchanged(t *testing.T) {
	p := midGame(t)
	p.do(pauseCommand{true})
	file := p.save()
	for _, saveAs := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		saved, err := saveAs.NewEncoder().Bytes([]byte(file))
		expect.NoError(t, err)
		elsewhere := newPage(t)
		expect.Equal(t, "notice", elsewhere.do(openCommand{Data: saved}).Notice.Code, message.CodeLoaded)
		expect.Equal(t, "game", elsewhere.secondProgram().lasting(), p.lasting())
		expect.Equal(t, "file saved there", elsewhere.save(), file)
	}
}

func TestOtherCommandsReadThePuzzleOfAGameFile(t *testing.T) {
	record := format.Parse(midGame(t).save(), format.Options{})[0]
	expect.NoError(t, record.Err)
	expect.Equal(t, "givens", record.Givens.String(), proper)
}

func TestADamagedOrNewerFileIsRefusedWholeAndSaysWhy(t *testing.T) {
	source := midGame(t)
	p := playing(t, tiny)
	before := p.do(backupCommand{}).File.Text
	for _, file := range []string{source.save(), source.do(backupCommand{}).File.Text} {
		edit := func(from, to string) string { return strings.Replace(file, from, to, 1) }
		for text, want := range map[string]string{
			file[:len(file)/2]:                        "byte ",
			edit(`"version":1`, `"version":0`):        `"version" from 1`,
			edit(`"entry":3`, `"entry":12`):           "event 4: r1c2 has a digit above 9",
			edit(`"kind":"undo"`, `"kind":"cheat"`):   `unknown kind "cheat"`,
			edit(`"givens":"4`, `"givens":".`):        "not those of its first event",
			edit(`"id":"`, `"id":"../`):               "not the id of a game",
			edit(`"events":[`, `"events":[],"was":[`): "does not begin",
		} {
			p.refusedFor(openCommand{Text: text}, message.CodeBadFile, want)
		}
		newer := edit(`"version":1`, `"version":4,"events":7,"games":7`)
		expect.Equal(t, "version", p.refused(openCommand{Text: newer}, message.CodeNewerFile).Count, new(4))
	}
	p.refused(openCommand{Text: strings.ReplaceAll(playing(t, proper).save(), "4.1..8..96", "421..8..96")}, message.CodeNoSolution)
	expect.Equal(t, "everything stored", p.do(backupCommand{}).File.Text, before)
}

func TestABackupCarriesGamesScoresAndSettingsAndComesOutUnchanged(t *testing.T) {
	p := midGame(t)
	first := p.state.Game.ID
	p.win(3)
	table := p.do(signCommand{"Ada"}).Scores
	p.set(`{"theme":"contrast"}`)
	p.do(resumeCommand{first})
	backup := p.do(backupCommand{}).File.Text

	elsewhere := newPage(t)
	*elsewhere.now = *p.now
	for _, added := range []int{2, 0} {
		text := fmt.Sprintf("The backup is restored: %d games added or updated.", added)
		expect.Equal(t, "notice", elsewhere.do(openCommand{Text: backup}).Notice, &message.Message{Code: message.CodeRestored, Text: text, Count: &added})
		expect.Equal(t, "state", elsewhere.state, p.state)
	}
	expect.Equal(t, "scores", elsewhere.do(scoresCommand{Level: game.Easy, Size: 4}).Scores, table)
	expect.Equal(t, "backup made there", elsewhere.do(backupCommand{}).File.Text, backup)

	elsewhere.do(redoCommand{})
	later := elsewhere.lasting()
	expect.Equal(t, "added by an older backup", elsewhere.do(openCommand{Text: backup}).Notice.Count, new(0))
	expect.Equal(t, "game", elsewhere.lasting(), later)
}
