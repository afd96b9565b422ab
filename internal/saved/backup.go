package saved

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/internal/gamefile"
)

// Backup is one file of a backup.
type Backup struct {
	Text string
	// Rest is the position of the first game for which there was no room, or "".
	Rest string
	// LeftOut counts the games that no backup can hold.
	LeftOut int
}

// BackupOrder says which file of a backup is wanted.
type BackupOrder struct {
	// Player is the id of the one who asks, and Current that of the played game on their page, or "".
	Player, Current string
	// From is the Rest of the file before, or "".
	From string
	// Limit is the most bytes in the file.
	Limit int
}

// IsPosition reports whether text can be a [Backup.Rest].
func IsPosition(text string) bool {
	before, after, hasPlayer := strings.Cut(text, playerSeparator)
	return gamefile.IsID(before) && (!hasPlayer || gamefile.IsID(after))
}

// backupGame is a game that is due in a backup.
type backupGame struct {
	position string // its id with its player's prefix, by which games are taken in order
	player   int    // an index of the roster
	id       string
}

// Backup writes every player's settings, practice and played games.
func (h *Household) Backup(ctx context.Context, order BackupOrder) (backup Backup, err error) {
	roster, err := h.Roster(ctx)
	if err != nil {
		return backup, err
	}
	players, err := h.backupPlayers(ctx, roster, order)
	if err != nil {
		return backup, err
	}
	games, err := h.backupGames(ctx, roster, order.From)
	if err != nil {
		return backup, err
	}
	file, err := gamefile.NewBackupWriter(players, order.Limit)
	if err != nil {
		return backup, err
	}
	for _, g := range games {
		s, err := h.Library(roster.Players[g.player].ID).read(ctx, g.id)
		if err == nil {
			err = file.Add(gamefile.Game{ID: s.ID, Game: s.Game}, g.player, s.played)
		}
		if errors.Is(err, gamefile.ErrTooLarge) && file.Len() > 0 {
			backup.Rest = g.position
			break
		}
		if errors.Is(err, gamefile.ErrTooLarge) || errors.Is(err, ErrDamaged) {
			backup.LeftOut++
		} else if err != nil && !errors.Is(err, ErrNotFound) {
			return backup, err
		}
	}
	backup.Text = file.Finish()
	return backup, nil
}

func (h *Household) backupPlayers(ctx context.Context, roster Roster, order BackupOrder) (players []gamefile.BackupPlayer, err error) {
	for _, player := range roster.Players {
		library := h.Library(player.ID)
		chosen, err := library.Settings(ctx)
		if err != nil {
			return nil, err
		}
		practice, err := library.Practice(ctx)
		if err != nil {
			return nil, err
		}
		current := order.Current
		if player.ID != order.Player {
			record, err := library.currentRecord(ctx)
			if err != nil {
				return nil, err
			}
			current = record.ID
		}
		players = append(players, gamefile.BackupPlayer{Identity: player.Identity, Settings: marshal(chosen), Practice: practice, Current: current})
	}
	return players, nil
}

func (h *Household) backupGames(ctx context.Context, roster Roster, from string) (games []backupGame, err error) {
	for i, player := range roster.Players {
		records, err := h.Library(player.ID).Records(ctx, 0, ShelfUnfinished, ShelfFinished)
		if err != nil {
			return nil, err
		}
		for _, record := range records {
			if position := prefixOf(player.ID) + record.ID; position >= from {
				games = append(games, backupGame{position, i, record.ID})
			}
		}
	}
	slices.SortFunc(games, func(a, b backupGame) int { return cmp.Compare(a.position, b.position) })
	return games, nil
}
