package store

import (
	"encoding/json"
	"testing"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// version3 has the games of firstRelease after two more players were added: the program's database,
// its backup, and the site's IndexedDB once that was restored.
// Never change them, nor what is expected of them.
const version3 = "testdata/v3"

// as returns another page on the same app, for one of its players.
func (p *player) as(who app.PlayerView) *player { return &player{tb: p.tb, app: p.app, id: who.ID} }

func TestVersion3OpensWhole(t *testing.T) {
	restored := newPlayer(t, open(t, t.TempDir()))
	restored.do(`{"type":"open","text":%q}`, readSample(t, version3, "backup.json"))
	for name, p := range map[string]*player{
		"database": newPlayer(t, openCopy(t, version3)), "IndexedDB": newPlayer(t, indexedRows(t, version3)), "backup": restored,
	} {
		firstPlayersGames := 3
		if name == "IndexedDB" {
			firstPlayersGames++ // it has the win that was made on the site, as well as the program's
		}
		var got [][]any
		for _, who := range p.do(`{"type":"state"}`).State.Players {
			reply := p.as(who).do(`{"type":"statistics"}`)
			chosen, g := reply.State.Settings, reply.State.Game
			got = append(got, []any{who.Name, chosen.Preset, chosen.Language, reply.Statistics.Total.Played, g.Revision, g.Origin.Date})
		}
		expect.Equal(t, name+": players", got, [][]any{
			{"Zoë", settings.PresetExpert, "", firstPlayersGames, 8, ""},
			{"Bo", settings.PresetStandard, "sv", 2, 9, ""},
			{"Łucja", settings.PresetSimple, "pl", 1, 1, "2027-01-04"},
		})
		rows := p.do(`{"type":"scores","level":"easy","size":4}`).Scores.Rows
		expect.Equal(t, name+": scores", []string{rows[0].Player, rows[1].Player}, []string{"Bo", "Zoë"})
	}
}

func TestAVersion3DatabaseGivesItsBackupAgain(t *testing.T) {
	var got, want struct {
		Players []struct {
			Name, Current     string
			FormerNames, Keys []string
		}
		Games json.RawMessage
	}
	expect.NoError(t, json.Unmarshal([]byte(newPlayer(t, openCopy(t, version3)).do(`{"type":"backup"}`).File.Text), &got))
	expect.NoError(t, json.Unmarshal(readSample(t, version3, "backup.json"), &want))
	expect.Equal(t, "the backup", got, want)
}

func TestVersion3IsWrittenOnlyForSeveralPlayers(t *testing.T) {
	s := openCopy(t, firstRelease)
	p := newPlayer(t, s)
	p.do(`{"type":"renamePlayer","name":"Zoë"}`)
	p.do(`{"type":"open","text":%q}`, readSample(t, firstRelease, "backup.json"))
	alone := p.do(`{"type":"backup"}`).File.Text
	expect.Equal(t, "alone", p.versions(s), []int{1, 1, 1})
	added := p.do(`{"type":"addPlayer","name":"Bo"}`).Added
	expect.Equal(t, "with two players", p.versions(s), []int{3, 1, 3})
	p.do(`{"type":"removePlayer","player":%q}`, added.ID)
	expect.Equal(t, "alone again", p.versions(s), []int{3, 1, 1})
	expect.Equal(t, "the backup", p.do(`{"type":"backup"}`).File.Text, alone)
}

func TestAnOlderBackupAddsNothingToTheHouseholdThatGrewFromIt(t *testing.T) {
	p := newPlayer(t, openCopy(t, version3))
	for _, who := range p.do(`{"type":"state"}`).State.Players {
		notice := p.as(who).do(`{"type":"open","text":%q}`, readSample(t, firstRelease, "backup.json")).Notice
		expect.Equal(t, "games added when "+who.Name+" restores it", *notice.Count, 0)
	}
}
