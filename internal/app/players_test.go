package app

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/scores"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/view"
)

// tabOf opens another page on the same program, as the player of an id.
func (p *page) tabOf(playerID string) *page {
	tab := &page{t: p.t, app: p.app, now: p.now, state: State{Player: playerID}}
	tab.do(stateCommand{})
	return tab
}

// add adds a player, and opens a page for them.
func (p *page) add(name string) *page { return p.tabOf(p.do(addPlayerCommand{Name: name}).Added.ID) }

// newHousehold returns a page for each player of a new household.
func newHousehold(t *testing.T, first string, others ...string) map[string]*page {
	pages := map[string]*page{first: newPage(t)}
	for _, name := range others {
		pages[name] = pages[first].add(name)
	}
	pages[first].do(renamePlayerCommand{Name: first})
	return pages
}

func (p *page) names() []string {
	return view.Each(p.do(playersCommand{}).Players, func(player PlayerView) string { return player.Name })
}

// winTiny wins the tiny puzzle.
func (p *page) winTiny() {
	p.do(playCommand{Puzzle: tiny})
	p.finish()
}

func (p *page) tinyScorers() []string {
	rows := p.do(scoresCommand{Level: game.Easy, Size: 4}).Scores.Rows
	return view.Each(rows, func(row scores.ScoreRow) string { return row.Player })
}

func TestEachPlayerHasTheirOwnGamesSettingsAndStatistics(t *testing.T) {
	ann := playing(t, proper)
	ann.enter(1, 3)
	ann.set(`{"theme":"dark","language":"sv"}`)
	bo := ann.add("Bo")
	expect.Equal(t, "a new player's settings", []any{bo.state.Settings.Theme, bo.state.Settings.Language}, []any{settings.ThemeSystem, "sv"})
	bo.set(`{"language":"pl"}`)
	bo.winTiny()

	restarted := ann.secondProgram()
	ann, bo = restarted.tabOf(ann.state.Player), restarted.tabOf(bo.state.Player)
	expect.Equal(t, "whom a request without a player is from", restarted.state.Player, ann.state.Player)
	expect.Equal(t, "games on show", []string{ann.state.Game.Puzzle, bo.state.Game.Puzzle}, []string{proper, tiny})
	expect.Equal(t, "languages", []string{ann.state.Settings.Language, bo.state.Settings.Language}, []string{"sv", "pl"})
	for p, won := range map[*page]int{ann: 0, bo: 1} {
		total := p.do(statisticsCommand{}).Statistics.Total
		expect.Equal(t, "played and won", []int{total.Played, total.Won}, []int{1, won})
		expect.Equal(t, "unfinished games", len(p.do(gamesCommand{}).Games.Items), 1-won)
	}
}

func TestNoRequestReachesAnotherPlayersGame(t *testing.T) {
	home := newHousehold(t, "Ann", "Bo")
	for _, pair := range [][2]string{{"Ann", "Bo"}, {"Bo", "Ann"}} {
		owner := home[pair[0]]
		owner.do(playCommand{Puzzle: proper})
		for _, id := range []string{owner.state.Game.ID, owner.state.Player + "." + owner.state.Game.ID} {
			other := owner.tabOf(home[pair[1]].state.Player)
			other.refused(resumeCommand{Game: id}, message.CodeNoSuchGame)
			other.do(deleteCommand{Game: id})
			other.state.Game.ID = id
			other.refused(enterCommand{Cells: []int{1}, Digit: 3}, message.CodeNoSuchGame)
		}
		expect.Equal(t, "the owner's cell", owner.do(stateCommand{}).State.Game.Cells[1].Digit, 0)
	}
}

func TestTwoPlayersPlayTheSamePuzzleApart(t *testing.T) {
	file := playing(t, proper).do(saveCommand{}).File.Text
	for _, begin := range []command{
		dailyCommand{Date: "2027-01-04"}, playCollectionCommand{Level: game.Easy, Number: 1}, openCommand{Text: file},
	} {
		home := newHousehold(t, "Ann", "Bo")
		ann, bo := home["Ann"], home["Bo"]
		ann.do(begin)
		bo.do(begin)
		ann.do(colourCommand{Cells: []int{0}, Colour: 1})
		bo.do(colourCommand{Cells: []int{1}, Colour: 2})
		for p, want := range map[*page][]int{ann: {1, 0}, bo: {0, 2}} {
			cells := p.do(begin).State.Game.Cells
			expect.Equal(t, fmt.Sprintf("colours after %T", begin), []int{cells[0].Colour, cells[1].Colour}, want)
		}
	}
}

func TestHighScoresAreSharedAndFollowAName(t *testing.T) {
	ann := newPage(t)
	ann.winTiny()
	ann.do(signCommand{Name: "Grandpa"})
	ann.wait(1e9)
	ann.winTiny()
	bo := ann.tabOf(ann.do(addPlayerCommand{Name: "Bo", OwnName: new("Ann")}).Added.ID)
	bo.wait(1e9)
	bo.winTiny()
	expect.Equal(t, "the name on a win", bo.state.Game.Player, "Bo")
	ann.do(openCommand{Text: bo.do(saveCommand{}).File.Text})
	expect.Equal(t, "scorers", ann.tinyScorers(), []string{"Grandpa", "Ann", "Bo"})

	ann.do(renamePlayerCommand{Player: bo.state.Player, Name: "Bosse"})
	for _, p := range []*page{ann, bo} {
		expect.Equal(t, "scorers after a change of name", p.tinyScorers(), []string{"Grandpa", "Ann", "Bosse"})
	}
}

func TestANameIsOneLineThatNobodyElseHas(t *testing.T) {
	ann := newHousehold(t, "Ann", "Zoë")["Ann"]
	for name, code := range map[string]message.Code{
		"": message.CodeNoName, " \t\n": message.CodeNoName, "\u200b \u2060": message.CodeNoName,
		"zOË": message.CodeNameTaken, " Zoë ": message.CodeNameTaken, "Z\u200boë": message.CodeNameTaken,
		strings.Repeat("é", 41): message.CodeBadRequest,
	} {
		ann.refused(addPlayerCommand{Name: name}, code)
		ann.refused(renamePlayerCommand{Name: name}, code)
	}
	ann.refused(addPlayerCommand{Name: "Bo", OwnName: new("bo")}, message.CodeNameTaken)
	ann.add("<b>\u202eBo\n&  Co</b>")
	ann.add(strings.Repeat("é", 40))
	ann.do(renamePlayerCommand{Name: "ANN"})
	expect.Equal(t, "names", ann.names(), []string{"ANN", "Zoë", "<b>Bo & Co</b>", strings.Repeat("é", 40)})
}

func TestARetryAddsAndRemovesAPlayerOnce(t *testing.T) {
	ann := newPage(t)
	adding := ann.request(addPlayerCommand{Name: "Bo", OwnName: new("Ann")})
	bo := ann.tabOf(ann.post(adding).Added.ID)
	bo.set(`{"theme":"dark"}`)
	expect.Equal(t, "the player added again", ann.post(adding).Added.ID, bo.state.Player)
	expect.Equal(t, "their theme", bo.do(stateCommand{}).State.Settings.Theme, settings.ThemeDark)
	for range 2 {
		expect.Equal(t, "players left", bo.do(removePlayerCommand{Player: bo.state.Player}).Players, []PlayerView{{saved.FirstPlayer, "Ann"}})
	}
}

func TestPlayersAreLimitedInNumber(t *testing.T) {
	p := newPage(t)
	for n := 1; n < saved.MaxPlayers; n++ {
		p.do(addPlayerCommand{Name: fmt.Sprint("Pupil ", n)})
	}
	expect.Equal(t, "the limit", *p.refused(addPlayerCommand{Name: "One more"}, message.CodeTooManyPlayers).Count, saved.MaxPlayers)
	p.refused(openCommand{Text: newHousehold(t, "Ann", "Bo")["Ann"].backupText()}, message.CodeTooManyPlayers)
	expect.Equal(t, "players", len(p.names()), saved.MaxPlayers)
}

func TestARemovedPlayersTabMovesInNobodysGame(t *testing.T) {
	file := playing(t, proper).do(saveCommand{}).File.Text
	for _, pair := range [][2]string{{"Ann", "Bo"}, {"Bo", "Ann"}} {
		home := newHousehold(t, "Ann", "Bo")
		gone, left := home[pair[0]], home[pair[1]]
		gone.winTiny()
		gone.do(openCommand{Text: file})
		left.do(openCommand{Text: file}) // both games have one id
		left.do(removePlayerCommand{Player: gone.state.Player})

		reply := gone.post(gone.request(enterCommand{Cells: []int{1}, Digit: 3}))
		expect.Equal(t, "the error, and whether a state came", []any{reply.Error.Code, reply.State != nil}, []any{message.CodeNoSuchPlayer, false})
		expect.Equal(t, "who is left", gone.names(), []string{pair[1]})
		expect.Equal(t, "the other's cell", left.do(stateCommand{}).State.Game.Cells[1].Digit, 0)
		expect.Equal(t, "scores", len(left.tinyScorers()), 0)
		expect.Equal(t, "whom a request without a player is from", left.secondTab().state.Player, left.state.Player)
		left.refused(removePlayerCommand{Player: left.state.Player}, message.CodeBadRequest)
		expect.Equal(t, "games of a new player of the same name", len(left.add(pair[0]).do(gamesCommand{}).Games.Items), 0)
	}
}
