package game

import "errors"

// Scoring is what a game starts with and what it loses. Each game keeps its own.
type Scoring struct {
	Start      int `json:"start"`
	PerSecond  int `json:"perSecond"`
	PerMistake int `json:"perMistake"`
	PerAid     int `json:"perAid"`
}

// Scoring returns that of a new game at this level. An aid costs half a mistake.
func (l Level) Scoring() Scoring { return scorings[l] }

var scorings = map[Level]Scoring{
	Easy:     {25_000, 7, 2_500, 1_250},
	Normal:   {50_000, 14, 4_500, 2_250},
	Hard:     {100_000, 56, 8_500, 4_250},
	VeryHard: {200_000, 112, 17_000, 8_500},
	Master:   {400_000, 112, 34_000, 17_000},
}

func (s Scoring) check() error {
	const most = 1_000_000
	if min(s.Start, s.PerSecond, s.PerMistake, s.PerAid) < 0 || max(s.Start, s.PerSecond, s.PerMistake, s.PerAid) > most {
		return errors.New("the scoring is out of range")
	}
	return nil
}

// penalties counts what the score depends on. Undo takes nothing out of it.
type penalties struct {
	mistakes, untold    int
	aids, hints         int
	assisted, forfeited bool
	stages              map[string]int // the furthest stage of each aid that has a key
}

func (p *penalties) add(e *Event, won bool) {
	if e.Kind.IsAid() && e.Key != "" {
		if p.stages == nil {
			p.stages = map[string]int{}
		}
		p.stages[e.Key] = max(p.stages[e.Key], e.Stage)
	}
	if won {
		return
	}
	p.assisted = p.assisted || e.Kind.IsAid()
	p.forfeited = p.forfeited || e.Kind == KindSolve
	if e.Mistake {
		p.mistakes++
		if e.Untold {
			p.untold++
		}
	}
	if e.Charged {
		p.aids++
		if e.Kind == KindHint {
			p.hints++
		}
	}
}

// Score is a game's score as the player may know it.
type Score struct {
	// Scored is false for a game that has no score.
	Scored bool `json:"scored"`
	Points int  `json:"points"`
	// Mistakes leaves out, until the end, those of which the player was told nothing.
	Mistakes  int  `json:"mistakes"`
	Hints     int  `json:"hints"`
	Assisted  bool `json:"assisted"`
	Forfeited bool `json:"forfeited"`
	// Ranked says that the game is won and has a place in the high-score table.
	Ranked bool `json:"ranked"`
}

// Score returns the score as of the last [Game.Advance].
func (g *Game) Score() Score {
	p, scoring, elapsed := g.penalties, g.log[0].Start.Scoring, g.clock.Elapsed
	if g.Won() {
		elapsed = g.win.Elapsed
	}
	if !g.Over() {
		p.mistakes -= p.untold
	}
	s := Score{Scored: scoring.Start > 0, Mistakes: p.mistakes, Hints: p.hints, Assisted: p.assisted, Forfeited: p.forfeited}
	if s.Scored && !s.Forfeited {
		lost := elapsed/1000*int64(scoring.PerSecond) +
			int64(p.mistakes)*int64(scoring.PerMistake) + int64(p.aids)*int64(scoring.PerAid)
		s.Points = int(max(0, int64(scoring.Start)-lost))
		s.Ranked = g.Won()
	}
	return s
}
