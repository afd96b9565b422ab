package saved

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/settings"
)

// CheckedBackup is a backup in which nothing is damaged.
type CheckedBackup struct {
	file *gamefile.Backup
	// folded has the games that were kept from the check, by index. The others are replayed again.
	folded map[int]gamefile.Game
	// order lists the indices of the games as they were begun, so that the end
	// of a first attempt at a puzzle is known when a second one is merged.
	order []int
	// gameIDs has the ids of each player's games.
	gameIDs [][]string
}

// maxFoldedEvents bounds the games that are kept in memory between the check and
// the restore: about a thousand of them, in 100 MB.
const maxFoldedEvents = 250_000

// CheckBackup checks all of a backup, so that a damaged one changes nothing.
func CheckBackup(ctx context.Context, data []byte) (b CheckedBackup, err error) {
	if b.file, err = gamefile.ReadBackup(data); err != nil {
		return b, err
	}
	for _, player := range b.file.Players {
		if _, err = settings.Read(player.Settings); err != nil {
			return b, fmt.Errorf("the settings are damaged: %w", err)
		}
	}
	b.gameIDs = make([][]string, len(b.file.Players))
	b.folded = map[int]gamefile.Game{}
	began, events := make([]int64, len(b.file.Games)), 0
	for i, entry := range b.file.Games {
		g, err := b.file.Game(i)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return b, err
		}
		began[i] = g.Log()[0].At
		b.order = append(b.order, i)
		b.gameIDs[entry.Player] = append(b.gameIDs[entry.Player], g.ID)
		events += g.Revision()
		if events <= maxFoldedEvents {
			b.folded[i] = g
		}
	}
	slices.SortStableFunc(b.order, func(i, j int) int { return cmp.Compare(began[i], began[j]) })
	return b, nil
}

// take returns a game, and keeps it no longer.
func (b CheckedBackup) take(i int) (gamefile.Game, error) {
	g, kept := b.folded[i]
	if !kept {
		return b.file.Game(i)
	}
	delete(b.folded, i)
	return g, nil
}

// Restored says what became of a backup's games.
type Restored struct {
	// Current is the id of the stored game that the backup had on show for the one who asked, or "".
	Current string
	Changed int // how many were added, or added something
	Forks   int
	// Other is the id of the player who got them, if they were one player's and not the asker's.
	Other string
}

// Restore merges a backup's players and games with those that are stored. It takes the settings
// of the one who asks, and of any who have chosen none. If it is cut short, doing it again completes it.
func (h *Household) Restore(ctx context.Context, backup CheckedBackup, askerID string) (restored Restored, err error) {
	h.merging.Lock()
	defer h.merging.Unlock()
	if len(backup.file.Players) > MaxPlayers {
		return restored, ErrTooManyPlayers
	}
	owners, err := h.match(ctx, backup, askerID)
	if err != nil {
		return restored, err
	}
	if len(owners) == 1 && owners[0] != askerID {
		restored.Other = owners[0]
	}
	for i, owner := range owners {
		library := h.Library(owner)
		current, err := library.restoreGames(ctx, backup, i, &restored)
		if err != nil {
			return restored, err
		}
		if err := library.restoreSettings(ctx, backup.file.Players[i].Settings, owner == askerID); err != nil {
			return restored, err
		}
		if err := library.restorePractice(ctx, backup.file.Players[i].Practice); err != nil {
			return restored, err
		}
		if owner == askerID {
			restored.Current = current
		} else if err := library.showUnlessInPlay(ctx, current); err != nil {
			return restored, err
		}
	}
	return restored, nil
}

// restoreGames merges the games of the backup's player with an index, and counts them in
// total. It returns the id of the stored game that the player had on show, or "".
func (l *Library) restoreGames(ctx context.Context, backup CheckedBackup, player int, total *Restored) (current string, err error) {
	m := &merger{Library: l, ctx: ctx}
	for _, i := range backup.order {
		entry := backup.file.Games[i]
		if entry.Player != player {
			continue
		}
		file, err := backup.take(i)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return "", err
		}
		merged, err := m.merge(file, entry.Played)
		if err != nil {
			return "", err
		}
		if merged.Changed {
			total.Changed++
		}
		if merged.Forked {
			total.Forks++
		}
		if file.ID == backup.file.Players[player].Current {
			current = merged.ID
		}
	}
	return current, nil
}

// restoreSettings takes a backup's settings, if the player has asked for that or has chosen none.
// So bringing back a removed player does not undo what the others have chosen since.
func (l *Library) restoreSettings(ctx context.Context, stored []byte, asked bool) error {
	chosen, err := l.Settings(ctx)
	if err != nil || !asked && !chosen.Untouched() {
		return err
	}
	return l.SetSettings(ctx, chosen.Restoring(stored))
}

// showUnlessInPlay makes a game the current one, if there is one and no other is being played.
func (l *Library) showUnlessInPlay(ctx context.Context, id string) error {
	shown, err := l.currentRecord(ctx)
	if err != nil || id == "" || shown.Shelf == ShelfUnfinished {
		return err
	}
	return l.SetCurrent(ctx, id)
}
