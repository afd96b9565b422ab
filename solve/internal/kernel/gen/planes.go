package main

// The plane engine gives every puzzle one bit of a vector, its slot. A plane
// holds one fact about all the puzzles, such as "r4c7 may be a 5", so each rule
// of Sudoku is plain logic between planes. This file has its memory and the
// deductions; planes_search.go guesses and backtracks, and planes_transfer.go
// moves puzzles in and out.
//
// Stronger or earlier rules cost more operations than they save: that a triad
// holds exactly three digits saves up to 8% of the passes, and closing the columns
// of naked singles before matching rows 7%. Guessing before the hidden singles
// run out saves 3% on hard puzzles, but adds half on those with 17 clues.

const (
	digits = 9
	cells  = 81
	// paddedCells lets puzzles move in whole groups of groupCells.
	paddedCells = 88
	groupCells  = 8
	levelBits   = 4
	maxLevel    = 1<<levelBits - 1
)

type planes struct {
	memoryMap

	// By digit and cell.
	candidates region
	// By cell.
	single   region // it has one candidate
	taken    region // in this pass, a digit that has no other place has taken it
	settled  region // it was single or taken after the last pass
	decision region // its digit is a guess, with others left to try
	// age is the search's level, exclusive-or the level at which the cell became
	// single; by bit and cell. It is 0 for what the latest guess has caused.
	age     region
	leading region // its rank beat that of every earlier cell

	// One plane each.
	dead, progress, unfinished, guessing, backtracking, fresh region

	level       region // the guesses in force, by bit
	levelChange region // the bits of level that the last turn flipped
	untried     region // by digit and level, latest first: what is left of each guess
	picked      region // the candidates of the cell to guess, by digit
	rejected    region // all digits but the one to try, by digit
	remaining   region // the digits to try after that one
	turning     region // pushed, popped, replaced: what happens to untried
	rowScore    region
	columnScore region
	bestRank    region
	unpicked    region
	transfer    region
	scratch     region
}

func newPlanes() *planes {
	p := &planes{memoryMap: memoryMap{prefix: "plane"}}
	p.define("DigitStride", paddedCells, "planes from one digit's candidates to the next")
	p.define("LevelBits", levelBits, "planes of the level")
	p.dead = p.shared("Dead", 1, "the slot has met a contradiction")
	p.progress = p.shared("Progress", 1, "the last pass settled a cell")
	p.unfinished = p.shared("Unfinished", 1, "some cell has several candidates")
	p.guessing = p.shared("Guessing", 1, "the slot is to guess")
	p.backtracking = p.shared("Backtracking", 1, "the slot is to take back its latest guess")
	p.fresh = p.shared("Fresh", 1, "the slot is to load a puzzle")
	p.level = p.shared("Level", levelBits, "the number of guesses in force, by bit")
	p.scratch = p.private(112)
	p.single = p.private(paddedCells)
	p.taken = p.private(cells)
	p.candidates = p.shared("Candidates", digits*paddedCells, "by digit and cell")
	p.settled = p.private(paddedCells)

	p.decision = p.private(paddedCells)
	p.age = p.private(levelBits * paddedCells)
	p.leading = p.private(cells)
	p.levelChange = p.private(levelBits)
	p.untried = p.private(digits * maxLevel)
	p.picked = p.private(digits)
	p.rejected = p.private(digits)
	p.remaining = p.private(digits)
	p.turning = p.private(3)
	p.rowScore = p.private(27 * scoreBits)
	p.columnScore = p.private(27 * scoreBits)
	p.bestRank = p.private(rankBits)
	p.unpicked = p.private(1)
	p.transfer = p.shared("Transfer", paddedCells/groupCells*32, "puzzles on their way in or out")
	return p
}

func (p *planes) routines() []*routine {
	return []*routine{
		p.sweep(), p.count(),
		p.sweepHouses("Diagonals", "the diagonals", diagonals()), p.sweepHouses("Windows", "the windows", windows()),
		p.scoreRows(), p.scoreColumns(), p.rank(), p.lead(), p.pick(), p.turn(), p.shift(), p.apply(),
		p.unload(), p.load(),
	}
}

func (p *planes) routine(name, doc string) *routine {
	return newRoutine("plane"+name, doc, p.scratch)
}

// candidate loads a digit's plane for cell c, counted from where p points.
func (p *planes) candidate(from *pointer, d, c int) vec {
	return from.load(p.candidates.at(d*paddedCells + c))
}

// A triad is the three cells that a box shares with a row or a column. A chute
// is three boxes in a line, so its nine triads form a square of lines by boxes.
type chute [3][3]vec // by box and line

// matchings are the ways for a digit to lie once in each line and box of a
// chute: matching[0][k] uses line k+box of each box, and matching[1][k] line k-box.
type matchings [2][3]vec

// match finds the matchings that use only the given triads, and the slots that
// have none. Those keep every triad: a dead puzzle must not lose the digits of
// its single cells, because backtracking rebuilds its state from them.
func match(open chute) (m matchings, dead vec) {
	for k := range 3 {
		m[0][k] = open[0][k].and(open[1][(k+1)%3]).and(open[2][(k+2)%3])
		m[1][k] = open[0][k].and(open[1][(k+2)%3]).and(open[2][(k+1)%3])
	}
	dead = anyOf(m[0][0], m[1][0], m[0][1], m[1][1], m[0][2], m[1][2]).not()
	for k := range 3 {
		m[0][k] = m[0][k].or(dead)
	}
	return m, dead
}

// triadsOf returns the triads of a box that lie on some matching.
func (m matchings) triadsOf(box int) (kept [3]vec) {
	for line := range 3 {
		kept[line] = m[0][(line+3-box)%3].or(m[1][(line+box)%3])
	}
	return kept
}

func others(of [3]vec, i int) vec { return of[(i+1)%3].or(of[(i+2)%3]) }

func cellAt(band, stack, row, column int) int { return band*27 + row*9 + stack*3 + column }

// sweep makes all deductions about one digit. Keeping only the triads that lie
// on a matching covers hidden singles, pointing and claiming; a naked single
// takes part by closing the other triads of its box.
//
// A taken cell is closed only to the digits swept later. Passes alternate in
// direction, so the next one closes it to the rest.
func (p *planes) sweep() *routine {
	r := p.routine("Sweep", "narrows the candidates of the digit that moving points to.")
	s := sweeper{planes: p, routine: r, dead: r.memory.load(p.dead.start)}
	for band := range 3 {
		s.rowsOf(band)
	}
	for stack := range 3 {
		s.columnsOf(stack)
	}
	r.memory.store(p.dead.start, s.dead)
	return r
}

type sweeper struct {
	*planes
	routine *routine
	dead    vec
	// By stack: the column triads that can hold the digit, and those in which it
	// has several places.
	open, several [3]chute
}

func (s *sweeper) available(c int) vec {
	return s.routine.moving.load(c).without(s.routine.memory.load(s.taken.at(c)))
}

// rowsOf matches rows to boxes in a band, and sums up what is left by column.
func (s *sweeper) rowsOf(band int) {
	var open, closedColumns chute
	for stack := range 3 {
		var inRow, nakedInRow, nakedInColumn [3]vec
		for row := range 3 {
			for column := range 3 {
				c := cellAt(band, stack, row, column)
				v := s.available(c)
				inRow[row] = anyOf(inRow[row], v)
				naked := v.and(s.routine.memory.load(s.single.at(c)))
				nakedInRow[row] = anyOf(nakedInRow[row], naked)
				nakedInColumn[column] = anyOf(nakedInColumn[column], naked)
			}
		}
		for i := range 3 {
			open[stack][i] = inRow[i].without(others(nakedInRow, i))
		}
		for i := range 3 {
			closedColumns[stack][i] = others(nakedInColumn, i)
		}
	}
	m, dead := match(open)
	s.dead = s.dead.or(dead)
	for stack := range 3 {
		kept := m.triadsOf(stack)
		for column := range 3 {
			places := make(unaryCounter, 2)
			for row := range 3 {
				c := cellAt(band, stack, row, column)
				v := s.available(c).and(kept[row])
				s.routine.moving.store(c, v)
				places.add(v)
			}
			s.open[stack][band][column] = places[0].without(closedColumns[stack][column])
			s.several[stack][band][column] = places[1]
		}
	}
}

// columnsOf matches columns to boxes in a stack. A box's last place is taken.
func (s *sweeper) columnsOf(stack int) {
	memory, digit := s.routine.memory, s.routine.moving
	m, dead := match(s.open[stack])
	s.dead = s.dead.or(dead)
	for band := range 3 {
		kept := m.triadsOf(band)
		for column := range 3 {
			elsewhere := others(kept, column).or(s.several[stack][band][column])
			for row := range 3 {
				c := cellAt(band, stack, row, column)
				v := digit.load(c)
				memory.store(s.taken.at(c), v.without(elsewhere).or(memory.load(s.taken.at(c))))
				digit.store(c, v.and(kept[column]))
			}
		}
	}
}

// count ends a pass.
func (p *planes) count() *routine {
	r := p.routine("Count", "finds the single cells, and adds to the dead, progress and unfinished planes.")
	r.repeat = 9
	row := r.cursor("row", 9)
	progress, unfinished := r.memory.load(p.progress.start), r.memory.load(p.unfinished.start)
	alive := r.memory.load(p.dead.start).not()
	for c := range 9 {
		count := make(unaryCounter, 2)
		for d := range digits {
			count.add(p.candidate(row, d, c))
		}
		alive, unfinished = alive.and(count[0]), unfinished.or(count[1])
		single := count[1].not()
		settled := single.or(row.load(p.taken.at(c)))
		progress = progress.or(settled.without(row.load(p.settled.at(c))))
		row.store(p.single.at(c), single)
		row.store(p.settled.at(c), settled)
		row.store(p.taken.at(c), r.table(0))
	}
	r.memory.store(p.dead.start, alive.not())
	r.memory.store(p.progress.start, progress)
	r.memory.store(p.unfinished.start, unfinished)
	return r
}
