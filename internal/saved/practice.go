package saved

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"

	"github.com/ninefold/ninefold/internal/gamefile"
)

// practiceRecord is what is stored under [keyPractice].
type practiceRecord struct {
	Found gamefile.Practice `json:"found"`
	// Last is the position that was counted last, so that an answer sent twice counts once.
	Last string `json:"last,omitempty"`
}

func (l *Library) readPractice(ctx context.Context) (record practiceRecord, stored []byte, err error) {
	stored, err = l.value(ctx, keyPractice)
	if json.Unmarshal(stored, &record) != nil || record.Found == nil {
		record = practiceRecord{Found: gamefile.Practice{}} // what is unset or damaged counts nothing
	}
	// A count that no backup can hold would get a whole backup refused, games and all.
	maps.DeleteFunc(record.Found, func(technique string, count int) bool { return !gamefile.IsPracticeCount(technique, count) })
	return record, stored, err
}

// Practice returns how many exercises of each technique the player has answered rightly.
func (l *Library) Practice(ctx context.Context) (gamefile.Practice, error) {
	record, _, err := l.readPractice(ctx)
	return record.Found, err
}

// CountRightAnswer adds one to a technique's count, unless the position is the one that was counted last.
func (l *Library) CountRightAnswer(ctx context.Context, technique, position string) error {
	return l.changePractice(ctx, func(record *practiceRecord) {
		if record.Last != position {
			record.Found[technique] = min(record.Found[technique]+1, gamefile.MaxPractice)
			record.Last = position
		}
	})
}

// restorePractice keeps the higher count of each technique, so that restoring twice adds nothing.
func (l *Library) restorePractice(ctx context.Context, backup gamefile.Practice) error {
	if len(backup) == 0 {
		return nil
	}
	return l.changePractice(ctx, func(record *practiceRecord) {
		for technique, count := range backup {
			record.Found[technique] = max(record.Found[technique], count)
		}
	})
}

// changePractice stores what change makes of the record. It starts over if another tab comes between.
func (l *Library) changePractice(ctx context.Context, change func(*practiceRecord)) error {
	for {
		record, stored, err := l.readPractice(ctx)
		if err != nil {
			return err
		}
		change(&record)
		changed := marshal(record)
		if bytes.Equal(changed, stored) {
			return nil
		}
		err = l.store.SwapValue(context.WithoutCancel(ctx), keyPractice, stored, changed)
		if !errors.Is(err, ErrConflict) {
			return storeError(err)
		}
	}
}
