package app

import (
	"cmp"

	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
)

// PlayerView is one of the household's players.
type PlayerView struct {
	ID string `json:"id"`
	// Name is empty for someone who began alone and has not given one.
	Name string `json:"name"`
}

func viewPlayer(p saved.Player) PlayerView { return PlayerView{p.ID, p.Name} }

// roster returns the household's players.
func (c *call) roster() (saved.Roster, error) {
	if c.players == nil {
		roster, err := c.app.household.Roster(c.ctx)
		if err != nil {
			return roster, err
		}
		c.players = &roster
	}
	return *c.players, nil
}

// player returns the request's player, or else the oldest, who is then the request's from here on.
func (c *call) player() (*saved.Player, error) {
	roster, err := c.roster()
	if err != nil {
		return nil, err
	}
	player, err := roster.Find(c.request.Player)
	if err == nil {
		c.request.Player = player.ID
	}
	return player, err
}

// library returns the games and settings of the request's player.
func (c *call) library() (*saved.Library, error) {
	player, err := c.player()
	if err != nil {
		return nil, err
	}
	return c.app.household.Library(player.ID), nil
}

// unlockedWith is [call.unlocked] for work on the player's library.
func (c *call) unlockedWith(f func(*saved.Library) error) error {
	library, err := c.library()
	if err != nil {
		return err
	}
	return c.unlocked(func() error { return f(library) })
}

// playersCommand lists the players in Reply.players, oldest first, whoever the request is from.
type playersCommand struct{}

func (playersCommand) run(c *call) error {
	c.stateless = true
	return c.listPlayers()
}

func (c *call) listPlayers() error {
	roster, err := c.roster()
	if err == nil {
		c.reply.Players = view.Each(roster.Players, viewPlayer)
	}
	return err
}

func (c *call) changeRoster(change func(*saved.Roster) error) error {
	c.players = nil
	return c.app.household.Change(c.ctx, change)
}

// addPlayerCommand adds a player with no games, and answers with them in Reply.added.
type addPlayerCommand struct {
	Name string `json:"name"`
	// OwnName names the player who asks as well, who may have had no name so far.
	OwnName *string `json:"ownName,omitempty"`
}

func (cmd addPlayerCommand) run(c *call) error {
	chosen, err := c.settings()
	if err != nil {
		return err
	}
	var added saved.Player
	err = c.changeRoster(func(roster *saved.Roster) (err error) {
		if cmd.OwnName != nil {
			if err := roster.Rename(c.request.Player, *cmd.OwnName); err != nil {
				return err
			}
		}
		added, err = roster.Add(cmd.Name, c.request.ID)
		return err
	})
	if err != nil {
		return err
	}
	c.reply.Added = new(viewPlayer(added))
	return c.app.household.Library(added.ID).BeginLike(c.ctx, chosen)
}

// renamePlayerCommand renames a player, in the high scores too.
type renamePlayerCommand struct {
	Player string `json:"player,omitempty"` // the one who asks, unless stated
	Name   string `json:"name"`
}

func (cmd renamePlayerCommand) run(c *call) error {
	asker, err := c.player()
	if err != nil {
		return err
	}
	return c.changeRoster(func(roster *saved.Roster) error { return roster.Rename(cmp.Or(cmd.Player, asker.ID), cmd.Name) })
}

// removePlayerCommand removes a player with their games, scores and settings, and lists
// those who are left in Reply.players. The only player cannot be removed.
type removePlayerCommand struct {
	Player string `json:"player"`
}

func (cmd removePlayerCommand) run(c *call) error {
	if cmd.Player == "" {
		return validate.Errorf("no player is named")
	}
	// Someone who has removed themselves may be asking again, since the reply was lost.
	if _, err := c.player(); err != nil && cmd.Player != c.request.Player {
		return err
	}
	c.stateless = cmd.Player == c.request.Player
	if err := c.unlocked(func() error { return c.app.household.Remove(c.ctx, cmd.Player) }); err != nil {
		return err
	}
	return c.listPlayers()
}
