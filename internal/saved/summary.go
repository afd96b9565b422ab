package saved

import (
	"encoding/json"

	"github.com/ninefold/ninefold/internal/game"
)

// The shelves of the store.
const (
	ShelfUntouched  = "untouched" // generated and never played, so listed nowhere
	ShelfUnfinished = "unfinished"
	ShelfFinished   = "finished"
)

// ShelfFor returns the shelf on which a game belongs.
func ShelfFor(g *game.Game) string {
	switch {
	case g.Over():
		return ShelfFinished
	case g.Touched() || g.Start().Origin.Source != game.Generated:
		return ShelfUnfinished
	}
	return ShelfUntouched
}

// unlogged is what a game has beside its log.
type unlogged struct {
	Clock    game.Clock `json:"clock"`
	Receipts []receipt  `json:"receipts,omitempty"`
	Arrival  string     `json:"arrival,omitempty"`
}

// Summary is a record's Summary. Beside what is kept nowhere else, it has what follows
// from the log, which spares lists and tables from reading that.
type Summary struct {
	unlogged

	Start   game.Start  `json:"start"`
	Status  game.Status `json:"status"`
	Entries int         `json:"entries"`
	Score   game.Score  `json:"score"`
	Won     bool        `json:"won,omitempty"`
	WonAt   int64       `json:"wonAt,omitempty"`
	Player  string      `json:"player,omitempty"`

	// ID and Played are those of the record.
	ID     string `json:"-"`
	Played int64  `json:"-"`
}

func summarise(s *Session) Summary {
	g, start := s.Game, s.Game.Start()
	start.Solution, start.RulesText = "", "" // a summary is written with every move, and no list needs these
	return Summary{
		unlogged: unlogged{g.Clock(), s.receipts, s.arrival},
		Start:    start, Status: g.Status(), Entries: g.Board().Entries().Len(),
		Score: g.Score(), Won: g.Won(), WonAt: g.WonAt(), Player: g.Player(),
	}
}

func readSummary(record Record) (*Summary, error) {
	sum := &Summary{ID: record.ID, Played: record.Played}
	if err := json.Unmarshal(record.Summary, sum); err != nil {
		return sum, damaged(record.ID, err)
	}
	return sum, nil
}

// Earned reports whether the game was won without a look at the solution.
func (s *Summary) Earned() bool { return s.Won && !s.Score.Forfeited }
