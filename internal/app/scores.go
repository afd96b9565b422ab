package app

import (
	"cmp"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/scores"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/sudoku"
)

// signCommand puts a name to a won game's score, and answers with its table in Reply.scores.
type signCommand struct {
	Name string `json:"name"`
}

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

// scoresCommand asks for a table of everyone's high scores, in Reply.scores. Without a
// level it is the table of the game on show.
type scoresCommand struct {
	Level   game.Level     `json:"level,omitempty"`
	Variant sudoku.Variant `json:"variant,omitempty"`
	Size    int            `json:"size,omitempty"`
	Title   string         `json:"title,omitempty"` // that of a custom kind
}

func (cmd scoresCommand) run(c *call) error {
	kind := scores.GridKind{Variant: cmp.Or(cmd.Variant, sudoku.VariantClassic), Size: cmp.Or(cmd.Size, 9), Title: cmd.Title}
	wanted := scores.Category{Level: cmd.Level, GridKind: kind}
	if cmd.Level == "" {
		g, err := c.game()
		if err != nil {
			return err
		}
		wanted = scores.CategoryOf(g.Start())
	}
	variants := append(sudoku.Variants(), sudoku.VariantCustom)
	if err := cmp.Or(validate.OneOf("level", wanted.Level, game.Levels()...), validate.OneOf("variant", wanted.Variant, variants...)); err != nil {
		return err
	}
	player, err := c.player()
	if err != nil {
		return err
	}
	var sums []*saved.Summary
	err = c.unlocked(func() (err error) {
		sums, err = c.app.household.Finished(c.ctx, player.ID)
		return err
	})
	titles := scores.TitlesOf(sums, c.language)
	if s, err := c.session(); err == nil { // its kind may have no score yet
		titles.Add(s.Game.Layout(), c.language)
	}
	c.reply.Scores = scores.Table(sums, wanted, c.request.Game)
	c.reply.Scores.Show(titles)
	return err
}

// statisticsCommand asks for Reply.statistics.
type statisticsCommand struct{}

func (statisticsCommand) run(c *call) error {
	sums, err := c.summaries(0, saved.ShelfUnfinished, saved.ShelfFinished)
	c.reply.Statistics = scores.StatisticsOf(sums, c.request.Game)
	c.reply.Statistics.Show(scores.TitlesOf(sums, c.language))
	return err
}

// signWin puts the player's name to a game that has just been won. Someone who plays alone is asked instead.
func (c *call) signWin(g *game.Game) error {
	player, err := c.player()
	if err == nil && c.players.Several() && g.Score().Ranked {
		g.Sign(player.Name)
	}
	return err
}
