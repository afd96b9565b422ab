package supply

import (
	"fmt"
	"hash/crc32"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/logic"
)

// If this fails, players of different releases get different puzzles on one day.
// Mend the code; the values must stay.
func TestTheDailyPuzzleIsPinned(t *testing.T) {
	for date, want := range map[string]string{
		"2026-12-25": ".2.1.69..........65..97...2...8...17..5...6..63...1...2...34..97..........35.7.8.",
		"2028-02-29": ".61..3.....7618.2....75.816.5...9.783.......417.4...6.723.41....1.8267.....5..24.",
	} {
		day, err := time.Parse(time.DateOnly, date)
		expect.NoError(t, err)
		expect.Equal(t, date, Daily(day).Givens.String(), want)
	}
	sum, seen := crc32.NewIEEE(), map[string]bool{}
	for day := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC); day.Year() < 2046; day = day.AddDate(0, 0, 1) {
		start := Daily(day)
		fmt.Fprintln(sum, start.Givens, start.Level)
		seen[start.Givens.String()] = true
	}
	expect.Equal(t, "checksum of twenty years", sum.Sum32(), 0xe259dea4)
	expect.Equal(t, "different puzzles in them", len(seen), 7305)
}

func TestEachDailyPuzzleIsProperAndOfItsDaysLevel(t *testing.T) {
	days := 366
	if testkit.Long() {
		days *= 20
	}
	for i := range days {
		day := time.Date(2027, 1, 1+i, 0, 0, 0, 0, time.UTC)
		start := Daily(day)
		result, err := logic.Rate(t.Context(), start.Givens, logic.Options{})
		expect.NoError(t, err)
		level := dailyLevels[day.Weekday()]
		expect.Equal(t, start.Origin.Date, []game.Level{start.Level, game.Level(result.Level())}, []game.Level{level, level})
		for c := range start.Givens.Filled().All() {
			expect.Equal(t, "symmetric", start.Givens.Filled().Has(80-c), true)
		}
	}
}
