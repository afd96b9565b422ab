package game

import (
	"testing"
	"time"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

func TestTheScoringOfEachLevel(t *testing.T) {
	for level, want := range map[Level]Scoring{
		Easy:     {25_000, 7, 2_500, 1_250},
		Normal:   {50_000, 14, 4_500, 2_250},
		Hard:     {100_000, 56, 8_500, 4_250},
		VeryHard: {200_000, 112, 17_000, 8_500},
		Master:   {400_000, 112, 34_000, 17_000},
	} {
		equal(t, string(level), level.Scoring(), want)
	}
}

func TestWholeSecondsMistakesAndAidsCostPointsAndNothingIsRefunded(t *testing.T) {
	p := sit(t, proper, Rules{OnClash: Mark})
	p.watch(100)
	p.wait(999 * time.Millisecond)
	p.enter(4, r1c2)
	equal(t, "score", p.Score(), Score{Scored: true, Points: 50_000 - 1_400 - 4_500, Mistakes: 1})

	_, err := p.Check(t.Context())
	p.must(err)
	_, err = p.MakeSolvable(t.Context())
	p.must(err)
	p.must(p.Redo(p.rules))
	p.must(p.Restart())
	p.must(p.Undo())
	equal(t, "score", p.Score(), Score{Scored: true, Points: 50_000 - 1_400 - 4_500 - 2*2_250, Mistakes: 1, Assisted: true})
}

func TestPossibleDigitsAreChargedOnceAGame(t *testing.T) {
	p := sit(t, proper, Rules{OnClash: Refuse})
	p.must(p.FillNotes(p.Board().Empty(), Corner, p.rules))
	equal(t, "notes", p.square(r1c2).Corner, sudoku.DigitsOf(2, 3))
	p.must(p.Undo())
	p.ShowCandidates()
	p.must(p.FillNotes(sudoku.CellsOf(r1c2), Centre, p.rules))
	equal(t, "score", p.Score(), Score{Scored: true, Points: 47_750, Assisted: true})
}

func TestFlaggingIsFreeButMarksTheGameWhichStillRanks(t *testing.T) {
	p := sit(t, proper, Rules{OnClash: Refuse})
	p.ShowFlags()
	p.finish()
	equal(t, "score", p.Score(), Score{Scored: true, Points: 50_000, Assisted: true, Ranked: true})
}

func TestAHintIsChargedOnceWhateverItsStage(t *testing.T) {
	p := sit(t, proper, Rules{OnClash: Refuse})
	for _, stage := range []int{1, 2, 2, 1, 3} {
		p.must(p.TakeHint(Hint{Key: "a", Stage: stage}))
	}
	equal(t, "revision", p.Revision(), 4)
	p.must(p.ApplyHint(Hint{Key: "a", Stage: 4}, Effect{Place: []logic.Candidate{{Cell: r1c2, Digit: 3}}}, p.rules))
	p.must(p.TakeHint(Hint{Key: "b"}))
	equal(t, "score", p.Score(), Score{Scored: true, Points: 45_500, Hints: 2, Assisted: true})
}

func TestAMistakeThatWasNotToldCostsAtTheEnd(t *testing.T) {
	p := sit(t, proper, Rules{OnClash: Silent})
	p.enter(4, r1c2)
	p.enter(3, r1c2)
	equal(t, "points while playing", p.Score().Points, 50_000)
	p.finish()
	equal(t, "points at the end", p.Score().Points, 45_500)
}

func TestTheScoreStopsAtZeroAndPlayGoesOn(t *testing.T) {
	p := sit(t, proper, Rules{OnClash: Refuse})
	for range 12 {
		p.enter(4, r1c2)
	}
	p.finish()
	equal(t, "score", p.Score(), Score{Scored: true, Mistakes: 12, Ranked: true})
}

func TestSolveForfeitsTheScoreEvenIfUndone(t *testing.T) {
	p := sit(t, proper, Rules{OnClash: Mark})
	p.enter(2, r1c2, r1c4)
	p.must(p.Solve(t.Context()))
	grid, _ := p.Board().Grid()
	equal(t, "solved over the wrong entries", grid.Equal(p.solution), true)
	equal(t, "status", p.Status(), Revealed)
	p.must(p.Undo())
	p.must(p.Redo(p.rules))
	equal(t, "won by redoing Solve", p.Won(), false)
	p.must(p.Restart())
	p.finish()
	equal(t, "score", p.Score(), Score{Scored: true, Mistakes: 1, Forfeited: true})
}

func TestAWinFixesClockAndScore(t *testing.T) {
	p := sit(t, proper, Rules{OnClash: Mark})
	p.watch(30)
	p.finish()
	equal(t, "time of the win", p.WonAt(), p.now.UnixMilli())
	want := Score{Scored: true, Points: 50_000 - 30*14, Ranked: true}
	_, err := p.try(2, r1c2)
	p.fails(err, ErrComplete)

	p.watch(10)
	p.Watch(false)
	p.Pause(true)
	p.must(p.Undo())
	p.enter(4, r1c2)
	p.must(p.TakeHint(Hint{Key: "a"}))
	p.watch(10)
	p.must(p.Solve(t.Context()))
	equal(t, "score", p.Score(), want)
	equal(t, "clock", p.Clock().Elapsed, 30_000)
}
