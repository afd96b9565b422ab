package gamelog

import (
	"testing"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/testkit"
)

func TestLinesOfPlayAreComparedByTheirMovesAlone(t *testing.T) {
	start := game.Start{Givens: testkit.Grid(t, "..34341221434321"), Origin: game.Origin{Source: game.Imported}, Level: game.Easy}
	line := func(began int64, events ...game.Event) Line {
		g, err := game.Replay(append([]game.Event{{Kind: game.KindStart, At: began, Start: &start}}, events...))
		if err != nil {
			t.Fatal(err)
		}
		return LineOf(g)
	}
	one := game.Event{Kind: game.KindEnter, Set: []game.Change{{Cell: 0, Entry: 1}}}
	oneLater := game.Event{Kind: game.KindEnter, Elapsed: 9, Set: one.Set}
	note := game.Event{Kind: game.KindNote, Set: []game.Change{{Cell: 0, Corner: 1}}}
	winAt := func(at int64) game.Event {
		return game.Event{Kind: game.KindEnter, At: at, Set: []game.Change{{Cell: 1, Entry: 2}}}
	}
	for name, test := range map[string]struct {
		a, b Line
		want Relation
	}{
		"annotations":          {line(1, game.Event{Kind: game.KindCheckpoint}, one), line(1, one, game.Event{Kind: game.KindCheck}), Equal},
		"the clock":            {line(1, one), line(1, oneLater), Equal},
		"an undo":              {line(1, one, game.Event{Kind: game.KindUndo, Count: 1}), line(1, one), Ahead},
		"another move":         {line(1, one), line(1, note), Forked},
		"two wins":             {line(1, one, winAt(5)), line(1, one, winAt(6)), Forked},
		"begun before the win": {line(4), line(1, one, winAt(5)), Behind},
		"begun after it":       {line(6), line(1, one, winAt(5)), Unrelated},
	} {
		if got := test.a.Compare(test.b); got != test.want {
			t.Errorf("%s: relation = %d, want %d", name, got, test.want)
		}
	}
}
