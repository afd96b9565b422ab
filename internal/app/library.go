package app

import (
	"cmp"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
)

const defaultGamesListed = 100

func (cmd gamesCommand) run(c *call) error {
	if cmd.Limit < 0 || cmd.Limit > 1e6 {
		return validate.Errorf("the limit %d is out of range", cmd.Limit)
	}
	shelf, limit := saved.ShelfUnfinished, cmp.Or(cmd.Limit, defaultGamesListed)
	if cmd.Finished {
		shelf = saved.ShelfFinished
	}
	sums, err := c.summaries(limit+1, shelf)
	c.reply.Games = &GameList{view.Each(sums[:min(limit, len(sums))], gameItem), len(sums) > limit}
	return err
}

// summaries is [saved.Library.Summaries] without the lock.
func (c *call) summaries(limit int, shelves ...string) (sums []*saved.Summary, err error) {
	err = c.unlocked(func() error {
		sums, err = c.app.library.Summaries(c.ctx, limit, shelves...)
		return err
	})
	return sums, err
}

func gameItem(s *saved.Summary) GameItem {
	givens := s.Start.Givens
	l := givens.Layout()
	return GameItem{
		ID: s.ID, Origin: s.Start.Origin, Level: s.Start.Level, Variant: l.Variant(), Size: l.Size(),
		Puzzle: givens.String(), Status: s.Status, Entries: s.Entries, Blanks: l.NumCells() - givens.Filled().Len(),
		Elapsed: s.Clock.Elapsed, Played: s.Played, ManySolutions: s.Start.ManySolutions,
	}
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

func (cmd deleteCommand) run(c *call) error {
	shelf, err := c.app.library.Delete(c.ctx, cmd.Game)
	if err != nil {
		return err
	}
	delete(c.app.sessions, cmd.Game)
	if c.request.Game == cmd.Game {
		c.request.Game = ""
	}
	return gamesCommand{Finished: shelf == saved.ShelfFinished}.run(c)
}

func (shareCommand) run(c *call) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	chosen, err := c.settings()
	givens := g.Start().Givens
	c.reply.Share = &Share{Text: givens.String()}
	if site := cmp.Or(chosen.SiteAddress, c.app.options.SiteAddress); site != "" {
		c.reply.Share.Link = format.Link(site, givens)
	}
	return err
}
