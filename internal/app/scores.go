package app

import (
	"cmp"

	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/scores"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/sudoku"
)

func (cmd signCommand) run(c *call) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	if !g.Won() {
		return validate.Errorf("the game is not won")
	}
	chosen, err := c.settings()
	if err != nil {
		return err
	}
	chosen.Player = validate.OneLine(cmd.Name, validate.MaxName)
	g.Sign(chosen.Player)
	if err := c.setSettings(chosen); err != nil {
		return err
	}
	return scoresCommand{}.run(c)
}

func (cmd scoresCommand) run(c *call) error {
	wanted := scores.Category{Level: cmd.Level, Variant: cmp.Or(cmd.Variant, sudoku.VariantClassic), Size: cmp.Or(cmd.Size, 9)}
	if cmd.Level == "" {
		g, err := c.game()
		if err != nil {
			return err
		}
		wanted = scores.CategoryOf(g.Start())
	}
	if err := validate.Kind(wanted.Level, wanted.Variant); err != nil {
		return err
	}
	sums, err := c.summaries(0, saved.ShelfFinished)
	c.reply.Scores = scores.Table(sums, wanted, c.request.Game)
	return err
}

func (statisticsCommand) run(c *call) error {
	sums, err := c.summaries(0, saved.ShelfUnfinished, saved.ShelfFinished)
	c.reply.Statistics = scores.StatisticsOf(sums, c.request.Game)
	return err
}
