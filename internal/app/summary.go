package app

import (
	"encoding/json"

	"github.com/ninefold/ninefold/internal/game"
)

// The shelves of the store.
const (
	shelfUntouched  = "untouched" // generated and never played, so listed nowhere
	shelfUnfinished = "unfinished"
	shelfFinished   = "finished"
)

func shelfFor(g *game.Game) string {
	switch {
	case g.Over():
		return shelfFinished
	case g.Touched() || g.Start().Origin.Source != game.Generated:
		return shelfUnfinished
	}
	return shelfUntouched
}

// summary is a record's Summary. Clock, Receipts and Arrival are kept nowhere
// else; the rest follows from the log, and spares lists and tables from reading it.
type summary struct {
	Clock    game.Clock `json:"clock"`
	Receipts []receipt  `json:"receipts,omitempty"`
	Arrival  string     `json:"arrival,omitempty"`

	Start   game.Start  `json:"start"`
	Status  game.Status `json:"status"`
	Entries int         `json:"entries"`
	Score   game.Score  `json:"score"`
	Won     bool        `json:"won,omitempty"`
	WonAt   int64       `json:"wonAt,omitempty"`
	Player  string      `json:"player,omitempty"`

	id     string
	played int64
}

func summarise(s *session) summary {
	g := s.game
	return summary{
		Clock: g.Clock(), Receipts: s.receipts, Arrival: s.arrival,
		Start: g.Start(), Status: g.Status(), Entries: g.Board().Entries().Len(),
		Score: g.Score(), Won: g.Won(), WonAt: g.WonAt(), Player: g.Player(),
	}
}

func readSummary(record Record) (summary, error) {
	sum := summary{id: record.ID, played: record.Played}
	if err := json.Unmarshal(record.Summary, &sum); err != nil {
		return sum, damaged(record.ID, err)
	}
	return sum, nil
}

// search picks stored games.
type search struct {
	shelves []string
	limit   int // for each shelf; 0 for all
}

// playedGames is every game that counts as played.
var playedGames = search{shelves: []string{shelfUnfinished, shelfFinished}}

// summaries is [call.readSummaries] without the lock.
func (c *call) summaries(q search) (sums []summary, err error) {
	err = c.unlocked(func() error {
		sums, err = c.readSummaries(q)
		return err
	})
	return sums, err
}

// readSummaries leaves out any that is damaged, so that one game does not hide the rest.
func (c *call) readSummaries(q search) (sums []summary, err error) {
	records, err := c.records(q)
	for _, record := range records {
		if sum, err := readSummary(record); err == nil {
			sums = append(sums, sum)
		}
	}
	return sums, err
}

func (c *call) records(q search) (records []Record, err error) {
	for _, shelf := range q.shelves {
		onShelf, err := c.app.options.Store.List(c.storeCtx, shelf, q.limit)
		if err != nil {
			return nil, storeError{err}
		}
		records = append(records, onShelf...)
	}
	return records, nil
}
