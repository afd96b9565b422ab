package saved

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/internal/gamefile"
)

// Backup is one file of a backup.
type Backup struct {
	Text string
	// Rest is the id of the first game for which there was no room, or "".
	Rest string
	// LeftOut counts the games that no backup can hold.
	LeftOut int
}

// Backup writes the settings and the played games in at most limit bytes. It takes
// games in the order of their ids, beginning at from. Current is the one on show.
func (l *Library) Backup(ctx context.Context, current, from string, limit int) (backup Backup, err error) {
	chosen, err := l.Settings(ctx)
	if err != nil {
		return backup, err
	}
	file, err := gamefile.NewBackupWriter(marshal(chosen), current, limit)
	if err != nil {
		return backup, err
	}
	records, err := l.Records(ctx, 0, ShelfUnfinished, ShelfFinished)
	if err != nil {
		return backup, err
	}
	records = slices.DeleteFunc(records, func(r Record) bool { return r.ID < from })
	slices.SortFunc(records, func(a, b Record) int { return cmp.Compare(a.ID, b.ID) })
	for _, record := range records {
		s, err := l.read(ctx, record.ID)
		if err == nil {
			err = file.Add(gamefile.Game{ID: s.ID, Game: s.Game}, s.played)
		}
		if errors.Is(err, gamefile.ErrTooLarge) && file.Len() > 0 {
			backup.Rest = s.ID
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
