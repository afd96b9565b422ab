package app

import (
	"testing"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/view"
)

func TestStartedAndFinishedPuzzlesAreTicked(t *testing.T) {
	p := newPage(t)
	p.do(playCollectionCommand{game.Easy, 1})
	p.finish()
	p.do(playCollectionCommand{game.Easy, 2})
	second := p.state.Game.ID
	p.do(playCollectionCommand{game.Easy, 3})
	p.do(solveCommand{})
	p.do(playCollectionCommand{game.Easy, 2})
	expect.Equal(t, "the game returned to", p.state.Game.ID, second)
	ticks := view.Each(p.do(collectionCommand{}).Collection.Items[:4], func(i CollectionItem) [2]bool { return [2]bool{i.Started, i.Finished} })
	expect.Equal(t, "started and finished", ticks, [][2]bool{{false, true}, {true, false}, {}, {}})
}

func TestADayHasOneDailyGame(t *testing.T) {
	p := newPage(t)
	p.do(dailyCommand{"2027-03-01"})
	p.finish()
	p.do(dailyCommand{"2027-03-02"})
	p.do(dailyCommand{"2027-03-01"})
	expect.Equal(t, "status", p.state.Game.Status, game.Solved)
	expect.Equal(t, "dailies won", p.do(statisticsCommand{}).Statistics.Dailies, []string{"2027-03-01"})
}
