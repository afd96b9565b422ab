package app

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

func (p *page) backupText() string { return p.do(backupCommand{}).File.Text }

// restoreTwice restores a backup, and checks that doing so again adds nothing.
func (p *page) restoreTwice(backup string) message.Message {
	p.t.Helper()
	notice := p.do(openCommand{Text: backup}).Notice
	before := p.gameCounts()
	expect.Equal(p.t, "games changed by a second restore", *p.do(openCommand{Text: backup}).Notice.Count, 0)
	expect.Equal(p.t, "games after a second restore", p.gameCounts(), before)
	return *notice
}

// gameCounts lists each player's name and number of games.
func (p *page) gameCounts() string {
	var counts []string
	for _, player := range p.do(playersCommand{}).Players {
		played := p.tabOf(player.ID).do(statisticsCommand{}).Statistics.Total.Played
		counts = append(counts, fmt.Sprintf("%s:%d", player.Name, played))
	}
	return strings.Join(counts, " ")
}

// playDailies begins the daily puzzles of some days of a month.
func (p *page) playDailies(days ...int) {
	for _, day := range days {
		p.do(dailyCommand{Date: fmt.Sprintf("2027-01-%02d", day)})
	}
}

// family is a household in which Ann has played one game and Bo two.
func family(t *testing.T) (ann, bo *page) {
	home := newHousehold(t, "Ann", "Bo")
	home["Ann"].playDailies(1)
	home["Bo"].playDailies(1, 2)
	home["Bo"].set(`{"theme":"dark"}`)
	return home["Ann"], home["Bo"]
}

func TestABackupHoldsEveryone(t *testing.T) {
	ann, bo := family(t)
	away := newPage(t)
	away.restoreTwice(bo.backupText())
	expect.Equal(t, "games", away.gameCounts(), "Ann:1 Bo:2")
	for i, was := range []*page{ann, bo} {
		is := away.tabOf(away.state.Players[i].ID).state
		expect.Equal(t, "game on show and settings", []any{is.Game.ID, is.Settings}, []any{was.state.Game.ID, was.state.Settings})
	}
}

func TestABackupInSeveralFilesHoldsEveryone(t *testing.T) {
	ann, _ := family(t)
	ann.app.backupLimit = len(ann.backupText()) - 1
	away, files := newPage(t), 0
	for rest := ""; files == 0 || rest != ""; files++ {
		reply := ann.do(backupCommand{From: rest})
		away.restoreTwice(reply.File.Text)
		rest = reply.Rest
	}
	expect.Equal(t, "files and games", []any{files, away.gameCounts()}, []any{2, "Ann:1 Bo:2"})
}

func TestABackupBringsBackARemovedPlayer(t *testing.T) {
	ann, bo := family(t)
	backup := ann.backupText()
	bo.do(removePlayerCommand{Player: ann.state.Player})
	bo.restoreTwice(backup)
	expect.Equal(t, "games", bo.gameCounts(), "Bo:2 Ann:1")
}

func TestARestoreKnowsPlayersWhoHaveSwappedNames(t *testing.T) {
	ann, bo := family(t)
	backup := ann.backupText()
	ann.do(renamePlayerCommand{Name: "Mum"})
	bo.do(renamePlayerCommand{Name: "Ann"})
	ann.restoreTwice(backup)
	expect.Equal(t, "games", ann.gameCounts(), "Mum:1 Ann:2")

	bo.do(removePlayerCommand{Player: ann.state.Player})
	bo.restoreTwice(backup)
	expect.Equal(t, "games once a name is taken", bo.gameCounts(), "Ann:2 Ann 2:1")
}

func TestARestoreJoinsPlayersOfOneNameAndAddsTheRest(t *testing.T) {
	ann, _ := family(t)
	away := newHousehold(t, "Cy", "bo")
	away["Cy"].playDailies(3)
	away["bo"].playDailies(4)
	away["Cy"].restoreTwice(ann.backupText())
	expect.Equal(t, "games", away["Cy"].gameCounts(), "Cy:1 bo:3 Ann:1")

	away["bo"].do(renamePlayerCommand{Name: "Bosse"})
	away["Cy"].restoreTwice(ann.backupText())
	expect.Equal(t, "games after a change of name", away["Cy"].gameCounts(), "Cy:1 Bosse:3 Ann:1")
	ann.restoreTwice(away["Cy"].backupText())
	expect.Equal(t, "games at home", ann.gameCounts(), "Ann:1 Bo:3 Cy:1")
}

func TestSomeoneWhoPlayedAloneIsKnownByGamesOrNameOrElseStaysApart(t *testing.T) {
	ann, bo := family(t)
	for want, prepare := range map[string]func(*page){
		"Bo:2 Ann:1": func(p *page) { p.do(openCommand{Text: bo.do(saveCommand{}).File.Text}) },
		"Bo:3 Ann:1": func(p *page) { p.playDailies(9); p.set(`{"player":"Bo"}`) },

		"Cy:1 Ann:1 Bo:2": func(p *page) { p.playDailies(9); p.set(`{"player":"Cy"}`) },
		":1 Ann:1 Bo:2":   func(p *page) { p.playDailies(9) },
	} {
		alone := newPage(t)
		prepare(alone)
		alone.restoreTwice(ann.backupText())
		expect.Equal(t, "games", alone.gameCounts(), want)
	}
}

func TestOnePlayersBackupGoesToWhoeverHasItsGamesOrElseToWhoeverAsks(t *testing.T) {
	ann := newPage(t)
	ann.set(`{"theme":"dark"}`)
	ann.playDailies(1, 2, 3)
	old := ann.backupText()
	ann.do(deleteCommand{Game: ann.state.Game.ID})
	bo := ann.tabOf(ann.do(addPlayerCommand{Name: "Bo", OwnName: new("Ann")}).Added.ID)
	expect.Equal(t, "whose it was", bo.restoreTwice(old).Player, ann.state.Player)
	expect.Equal(t, "games, and the asker's theme", []any{bo.gameCounts(), bo.state.Settings.Theme}, []any{"Ann:3 Bo:0", settings.ThemeSystem})

	guest := newPage(t)
	guest.playDailies(8, 9)
	expect.Equal(t, "whose a guest's was", bo.restoreTwice(guest.backupText()).Player, "")
	expect.Equal(t, "games", bo.gameCounts(), "Ann:3 Bo:2")
}

func TestABackupWithDamagedPlayersChangesNothing(t *testing.T) {
	ann, _ := family(t)
	backup, away := ann.backupText(), newPage(t)
	for cause, edit := range map[string][2]string{
		"its player is not in the file": {`"player":1`, `"player":2`},
		"is not a key":                  {`"keys":["`, `"keys":["?`},
		"the settings are damaged":      {`"theme":"dark"`, `"theme":"pink"`},
	} {
		away.refusedFor(openCommand{Text: strings.Replace(backup, edit[0], edit[1], 1)}, message.CodeBadFile, cause)
	}
	expect.Equal(t, "games", away.gameCounts(), ":0")
}

func TestARestoreLeavesOthersTheSettingsThatTheyHaveChosen(t *testing.T) {
	ann, bo := family(t)
	backup := ann.backupText()
	ann.set(`{"theme":"light"}`)
	bo.set(`{"theme":"light"}`)
	ann.restoreTwice(backup)
	themes := []settings.Theme{ann.state.Settings.Theme, bo.do(stateCommand{}).State.Settings.Theme}
	expect.Equal(t, "the themes of the one who restores and of the other", themes, []settings.Theme{settings.ThemeSystem, settings.ThemeLight})

	away := newHousehold(t, "Ann", "Bo")
	away["Ann"].restoreTwice(backup)
	expect.Equal(t, "the theme of one who has chosen nothing", away["Bo"].do(stateCommand{}).State.Settings.Theme, settings.ThemeDark)
}

func TestOneGamePassedOnDoesNotMakeTwoPeopleOne(t *testing.T) {
	ann, _ := family(t)
	cy := newPage(t)
	cy.playDailies(8, 9)
	cy.set(`{"player":"Cy"}`)
	cy.do(openCommand{Text: ann.do(saveCommand{}).File.Text})
	cy.restoreTwice(ann.backupText())
	expect.Equal(t, "games", cy.gameCounts(), "Cy:3 Ann:1 Bo:2")
}
