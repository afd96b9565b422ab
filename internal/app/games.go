package app

import (
	"cmp"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/sudoku"
)

const defaultGamesListed = 100

// GameList is stored games, last played first.
type GameList struct {
	Items []GameItem `json:"items"`
	More  bool       `json:"more"` // a higher limit would list more
}

// GameItem is a stored game in brief.
type GameItem struct {
	ID     string      `json:"id"`
	Origin game.Origin `json:"origin"`
	Level  game.Level  `json:"level"`
	// ManySolutions says that the level means nothing.
	ManySolutions bool           `json:"manySolutions,omitempty"`
	Variant       sudoku.Variant `json:"variant"`
	Size          int            `json:"size"`
	Puzzle        string         `json:"puzzle"`
	Brief         *view.Brief    `json:"brief,omitempty"` // of a custom puzzle
	Status        game.Status    `json:"status"`
	Entries       int            `json:"entries"` // how many cells the player has filled
	Blanks        int            `json:"blanks"`  // how many the puzzle left empty
	Elapsed       int64          `json:"elapsed"`
	Played        int64          `json:"played"` // when last, since 1970
}

// gamesCommand lists games, last played first, in Reply.games.
type gamesCommand struct {
	Finished bool `json:"finished,omitempty"` // the finished ones, not the unfinished
	Limit    int  `json:"limit,omitempty"`    // 100 unless stated
}

func (cmd gamesCommand) run(c *call) error {
	if cmd.Limit < 0 || cmd.Limit > 1e6 {
		return validate.Errorf("the limit %d is out of range", cmd.Limit)
	}
	shelf, limit := saved.ShelfUnfinished, cmp.Or(cmd.Limit, defaultGamesListed)
	if cmd.Finished {
		shelf = saved.ShelfFinished
	}
	sums, err := c.summaries(limit+1, shelf)
	c.reply.Games = &GameList{view.Each(sums[:min(limit, len(sums))], c.gameItem), len(sums) > limit}
	return err
}

// summaries is [saved.Library.Summaries] without the lock.
func (c *call) summaries(limit int, shelves ...string) (sums []*saved.Summary, err error) {
	err = c.unlockedWith(func(library *saved.Library) error {
		sums, err = library.Summaries(c.ctx, limit, shelves...)
		return err
	})
	return sums, err
}

func (c *call) gameItem(s *saved.Summary) GameItem {
	givens := s.Start.Givens
	l := givens.Layout()
	return GameItem{
		ID: s.ID, Origin: s.Start.Origin, Level: s.Start.Level, Variant: l.Variant(), Size: l.Size(),
		Puzzle: givens.String(), Brief: view.BriefOf(l, c.language), Status: s.Status, Entries: s.Entries, Blanks: l.NumCells() - givens.Filled().Len(),
		Elapsed: s.Clock.Elapsed, Played: s.Played, ManySolutions: s.Start.ManySolutions,
	}
}

// resumeCommand returns to a stored game.
type resumeCommand struct {
	Game string `json:"game"`
}

func (cmd resumeCommand) run(c *call) error { return c.resume(cmd.Game) }

// resume leaves the game on show for a stored one. The page's next tick starts its clock.
func (c *call) resume(id string) error {
	if err := c.leave(); err != nil {
		return err
	}
	s, err := c.load(id)
	if err != nil {
		return err
	}
	return c.show(s)
}

// deleteCommand deletes a stored game, and lists the rest of its kind in Reply.games.
type deleteCommand struct {
	Game string `json:"game"`
}

func (cmd deleteCommand) run(c *call) error {
	library, err := c.library()
	if err != nil {
		return err
	}
	shelf, err := library.Delete(c.ctx, cmd.Game)
	if err != nil {
		return err
	}
	delete(c.app.sessions, c.keyOf(cmd.Game))
	if c.request.Game == cmd.Game {
		c.request.Game = ""
	}
	return gamesCommand{Finished: shelf == saved.ShelfFinished}.run(c)
}
