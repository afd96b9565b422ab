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
}

// maxFoldedEvents bounds the games that are kept in memory between the check and
// the restore: about a thousand of them, in 100 MB.
const maxFoldedEvents = 250_000

// CheckBackup checks all of a backup, so that a damaged one changes nothing.
func CheckBackup(ctx context.Context, data []byte) (b CheckedBackup, err error) {
	if b.file, err = gamefile.ReadBackup(data); err != nil {
		return b, err
	}
	if _, err = settings.Read(b.file.Settings); err != nil {
		return b, fmt.Errorf("the settings are damaged: %w", err)
	}
	b.folded = map[int]gamefile.Game{}
	began, events := make([]int64, len(b.file.Games)), 0
	for i := range b.file.Games {
		g, err := b.file.Game(i)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return b, err
		}
		began[i] = g.Log()[0].At
		b.order = append(b.order, i)
		events += g.Revision()
		if events <= maxFoldedEvents {
			b.folded[i] = g
		}
	}
	slices.SortStableFunc(b.order, func(i, j int) int { return cmp.Compare(began[i], began[j]) })
	return b, nil
}

// Settings returns the player's settings once the backup's are taken. Those that came
// after the release that wrote it stay as they are.
func (b CheckedBackup) Settings(current settings.Settings) settings.Settings {
	return current.Restoring(b.file.Settings)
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
	Current string // the id of the stored game that the backup had on show, or ""
	Changed int    // how many were added, or added something
	Forks   int
}

// Restore merges a backup's games with those that are stored. If it is cut short,
// doing it again completes it.
func (l *Library) Restore(ctx context.Context, backup CheckedBackup) (restored Restored, err error) {
	l.merging.Lock()
	defer l.merging.Unlock()
	m := &merger{Library: l, ctx: ctx}
	for _, i := range backup.order {
		file, err := backup.take(i)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return restored, err
		}
		merged, err := m.merge(file, backup.file.Games[i].Played)
		if err != nil {
			return restored, err
		}
		if merged.Changed {
			restored.Changed++
		}
		if merged.Forked {
			restored.Forks++
		}
		if file.ID == backup.file.Current {
			restored.Current = merged.ID
		}
	}
	return restored, nil
}
