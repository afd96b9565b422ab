package app

import (
	"cmp"
	"slices"
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/sudoku"
)

// league is the games that compete with one another.
type league struct {
	level   game.Level
	variant sudoku.Variant
	size    int
}

func leagueOf(start game.Start) league {
	l := start.Givens.Layout()
	return league{start.Level, l.Variant(), l.Size()}
}

func (cmd signCommand) run(c *call) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	if !g.Won() {
		return badRequest("the game is not won")
	}
	settings, err := c.settings()
	if err != nil {
		return err
	}
	settings.Player = oneLine(cmd.Name, maxName)
	g.Sign(settings.Player)
	if err := c.setSettings(settings); err != nil {
		return err
	}
	return scoresCommand{}.run(c)
}

const scoresListed = 10

func (cmd scoresCommand) run(c *call) error {
	wanted := league{cmd.Level, cmp.Or(cmd.Variant, sudoku.VariantClassic), cmp.Or(cmd.Size, 9)}
	if cmd.Level == "" {
		g, err := c.game()
		if err != nil {
			return err
		}
		wanted = leagueOf(g.Start())
	}
	if err := cmp.Or(oneOf("level", wanted.level, game.Levels()...), checkVariant(wanted.variant)); err != nil {
		return err
	}
	sums, err := c.summaries(search{shelves: []string{shelfFinished}})
	sums = slices.DeleteFunc(sums, func(s summary) bool { return !s.Score.Ranked || leagueOf(s.Start) != wanted })
	sums = oneForEachWin(sums, c.request.Game)
	slices.SortStableFunc(sums, func(a, b summary) int {
		return cmp.Or(
			cmp.Compare(b.Score.Points, a.Score.Points), cmp.Compare(a.Clock.Elapsed, b.Clock.Elapsed),
			cmp.Compare(a.WonAt, b.WonAt), cmp.Compare(a.id, b.id))
	})
	table := &ScoreTable{wanted.level, wanted.variant, wanted.size, []ScoreRow{}}
	for i, s := range sums {
		if i < scoresListed || s.id == c.request.Game {
			table.Rows = append(table.Rows, ScoreRow{
				Rank: i + 1, Game: s.id, Player: s.Player, Points: s.Score.Points, Elapsed: s.Clock.Elapsed,
				Mistakes: s.Score.Mistakes, Assisted: s.Score.Assisted, Finished: s.WonAt,
			})
		}
	}
	c.reply.Scores = table
	return err
}

// oneForEachWin leaves one of the games that share a win: copies, and the branches
// of a game that forked after it was won. The one on show stands for them, or else
// the first, with the name from another if it has none.
func oneForEachWin(sums []summary, onShow string) (kept []summary) {
	type win struct {
		puzzle      string
		at, elapsed int64
		score       game.Score
	}
	places := map[win]int{}
	for _, s := range sums {
		if !s.Won {
			kept = append(kept, s)
			continue
		}
		w := win{s.Start.Givens.String(), s.WonAt, s.Clock.Elapsed, s.Score}
		i, seen := places[w]
		switch {
		case !seen:
			places[w] = len(kept)
			kept = append(kept, s)
		case s.id == onShow:
			s.Player = cmp.Or(s.Player, kept[i].Player)
			kept[i] = s
		default:
			kept[i].Player = cmp.Or(kept[i].Player, s.Player)
		}
	}
	return kept
}

func (statisticsCommand) run(c *call) error {
	sums, err := c.summaries(playedGames)
	sums = oneForEachWin(sums, c.request.Game)
	leagues := map[league][]summary{}
	stats := &Statistics{Total: tallyOf(sums), Rows: []StatisticsRow{}, Dailies: []string{}}
	for _, s := range sums {
		if l := leagueOf(s.Start); !s.Start.ManySolutions {
			leagues[l] = append(leagues[l], s)
		}
		if s.Start.Origin.Source == game.Daily && s.earned() {
			stats.Dailies = append(stats.Dailies, s.Start.Origin.Date)
		}
	}
	for l, sums := range leagues {
		stats.Rows = append(stats.Rows, StatisticsRow{l.level, l.variant, l.size, tallyOf(sums)})
	}
	levels := game.Levels()
	slices.SortStableFunc(stats.Rows, func(a, b StatisticsRow) int {
		return cmp.Or(b.Size-a.Size, cmp.Compare(a.Variant, b.Variant), slices.Index(levels, a.Level)-slices.Index(levels, b.Level))
	})
	slices.Sort(stats.Dailies)
	stats.Dailies = slices.Compact(stats.Dailies)
	stats.Streak, stats.BestStreak = streaks(stats.Dailies)
	c.reply.Statistics = stats
	return err
}

// earned reports whether the game was won without a look at the solution.
func (s summary) earned() bool { return s.Won && !s.Score.Forfeited }

func tallyOf(sums []summary) Tally {
	t := Tally{Played: len(sums)}
	var ranked, rankedTime int64
	for _, s := range sums {
		elapsed := s.Clock.Elapsed
		t.TotalTime += elapsed
		if s.earned() {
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
		ranked, rankedTime = ranked+1, rankedTime+elapsed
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
