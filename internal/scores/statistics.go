package scores

import (
	"maps"
	"slices"
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/saved"
)

// Statistics sums up the stored games.
type Statistics struct {
	Total Tally `json:"total"`
	// Rows has each level and kind of grid that has been played.
	Rows []StatisticsRow `json:"rows"`
	// Dailies lists the dates whose daily puzzle is won, in order.
	Dailies []string `json:"dailies"`
	// Streak counts the dates in a row that end with the last of those.
	Streak     int `json:"streak"`
	BestStreak int `json:"bestStreak"`
}

// StatisticsRow is the tally of one level and kind of grid.
type StatisticsRow struct {
	Level game.Level `json:"level"`
	GridKind
	Tally Tally `json:"tally"`
}

// Tally counts games. The best and average figures are those of ranked games, or 0.
type Tally struct {
	Played      int   `json:"played"`
	Won         int   `json:"won"`
	Flawless    int   `json:"flawless"` // won with no mistake and no aid
	BestPoints  int   `json:"bestPoints"`
	BestTime    int64 `json:"bestTime"`
	AverageTime int64 `json:"averageTime"`
	TotalTime   int64 `json:"totalTime"`
}

// StatisticsOf sums up games. onShow is the id of the game on show.
func StatisticsOf(sums []*saved.Summary, onShow string) *Statistics {
	sums = oneForEachWin(sums, onShow)
	categories := map[Category][]*saved.Summary{}
	stats := &Statistics{Total: tallyOf(sums), Rows: []StatisticsRow{}, Dailies: []string{}}
	for _, s := range sums {
		if !s.Start.ManySolutions {
			c := CategoryOf(s.Start)
			categories[c] = append(categories[c], s)
		}
		if s.Start.Origin.Source == game.Daily && s.Earned() {
			stats.Dailies = append(stats.Dailies, s.Start.Origin.Date)
		}
	}
	for _, c := range slices.SortedFunc(maps.Keys(categories), compareCategories) {
		stats.Rows = append(stats.Rows, StatisticsRow{c.Level, c.GridKind, tallyOf(categories[c])})
	}
	slices.Sort(stats.Dailies)
	stats.Dailies = slices.Compact(stats.Dailies)
	stats.Streak, stats.BestStreak = streaks(stats.Dailies)
	return stats
}

func tallyOf(sums []*saved.Summary) Tally {
	t := Tally{Played: len(sums)}
	var ranked, rankedTime int64
	for _, s := range sums {
		elapsed := s.Clock.Elapsed
		t.TotalTime += elapsed
		if s.Earned() {
			t.Won++
		}
		if !s.Score.Ranked {
			continue
		}
		if ranked == 0 || elapsed < t.BestTime {
			t.BestTime = elapsed
		}
		if s.Score.Mistakes == 0 && !s.Score.Assisted {
			t.Flawless++
		}
		t.BestPoints = max(t.BestPoints, s.Score.Points)
		ranked++
		rankedTime += elapsed
		t.AverageTime = rankedTime / ranked
	}
	return t
}

// streaks returns the lengths of the last and the longest run of dates in a row.
func streaks(dates []string) (last, best int) {
	var next string
	for _, date := range dates {
		if date != next {
			last = 0
		}
		last++
		best = max(best, last)
		day, _ := time.Parse(time.DateOnly, date)
		next = day.AddDate(0, 0, 1).Format(time.DateOnly)
	}
	return last, best
}
