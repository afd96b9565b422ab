package main

// The plane engine gives every puzzle one bit of a vector, its slot. A plane
// holds one fact about all the puzzles, such as "r4c7 may be a 5", so each rule
// of Sudoku is plain logic between planes. This file has its memory, and
// the count that ends a pass. planes_sweep.go deduces, planes_choice.go and
// planes_search.go guess and backtrack, and planes_transfer.go moves puzzles in and out.
//
// Stronger or earlier rules cost more operations than they save: that a triad
// holds exactly three digits saves up to 8% of the passes, and closing the columns
// of naked singles before matching rows 7%.

const (
	digits    = 9
	cells     = 81
	levelBits = 4
	maxLevel  = 1<<levelBits - 1
)

type planes struct {
	memoryMap

	// By digit and cell.
	candidates region
	// By cell.
	single   region // it has one candidate
	taken    region // in this pass, a digit that has no other place has taken it
	open     region // it was neither single nor taken after the last pass, and so not settled
	class    region // how few candidates it has, by cell and plane
	decision region // its digit is a guess, with others left to try
	// age is the search's level, exclusive-or the level at which the cell became
	// single; by bit and cell. It is 0 for what the latest guess has caused.
	age     region
	leading region // its rank beat that of every earlier cell

	// By band and column: what the first half of a sweep leaves for the second.
	openColumns region // the triad can hold the digit
	several     region // it has several places for it

	// One plane each.
	dead, progress, brisk, unfinished, guessing, backtracking, fresh region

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
	p.define("DigitStride", cells, "planes from one digit's candidates to the next")
	p.define("SlotWords", slotWords, "words of a puzzle in the transfer area")
	p.define("LevelBits", levelBits, "planes of the level")
	p.dead = p.shared("Dead", 1, "the slot has met a contradiction")
	p.progress = p.shared("Progress", 1, "the last pass settled a cell")
	p.brisk = p.shared("Brisk", 1, "the last pass settled several cells")
	p.unfinished = p.shared("Unfinished", 1, "some cell is not settled")
	p.guessing = p.shared("Guessing", 1, "the slot is to guess")
	p.backtracking = p.shared("Backtracking", 1, "the slot is to take back its latest guess")
	p.fresh = p.shared("Fresh", 1, "the slot is to load a puzzle")
	p.level = p.shared("Level", levelBits, "the number of guesses in force, by bit")
	p.scratch = p.private(112)
	p.openColumns = p.private(27)
	p.several = p.private(27)
	p.single = p.private(cells)
	p.taken = p.private(cells)
	p.candidates = p.shared("Candidates", digits*cells, "by digit and cell")
	p.open = p.private(cells)
	p.class = p.private(classBits * cells)

	p.decision = p.private(cells)
	p.age = p.private(levelBits * cells)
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
	p.transfer = p.shared("Transfer", 32*slotWords, "puzzles on their way in or out")
	return p
}

func (p *planes) routines() []*routine {
	return []*routine{
		p.sweep(), p.count(),
		p.sweepHouses("Diagonals", "the diagonals", diagonals()), p.sweepHouses("Windows", "the windows", windows()),
		p.scoreRows(), p.scoreColumns(), p.favourDiagonals(), p.favourTwo(), p.rank(),
		p.lead(), p.pick(), p.turn(), p.shift(), p.apply(),
		p.unload(), p.load(), p.forget(),
	}
}

func (p *planes) routine(name, doc string) *routine {
	return newRoutine("plane"+name, doc, p.scratch)
}

// candidate loads a digit's plane for cell c, counted from where p points.
func (p *planes) candidate(from *pointer, d, c int) vec {
	return from.load(p.candidates.at(d*cells + c))
}

// count ends a pass.
func (p *planes) count() *routine {
	r := p.routine("Count", "finds the single cells, and adds to the dead, progress, brisk and unfinished planes.")
	r.repeat = 9
	m, row, classes := r.memory, r.cursor("row", 9), r.cursor("classes", 9*classBits)
	progress, brisk, unfinished := m.load(p.progress.start), m.load(p.brisk.start), m.load(p.unfinished.start)
	alive := m.load(p.dead.start).not()
	for c := range 9 {
		odd, twoOrMore, fourOrMore := p.countCandidates(row, c)
		alive = alive.and(odd.or(twoOrMore))
		open := twoOrMore.without(row.load(p.taken.at(c)))
		unfinished = unfinished.or(open)
		justSettled := row.load(p.open.at(c)).without(open)
		brisk = brisk.or(progress.and(justSettled))
		progress = progress.or(justSettled)
		row.store(p.single.at(c), twoOrMore.not())
		row.store(p.open.at(c), open)
		row.store(p.taken.at(c), r.table(0))
		twoOrThree := open.without(fourOrMore)
		storeNumber(classes, p.class, c, number{two: twoOrThree.without(odd), few: twoOrThree})
	}
	m.store(p.dead.start, alive.not())
	m.store(p.progress.start, progress)
	m.store(p.brisk.start, brisk)
	m.store(p.unfinished.start, unfinished)
	return r
}

// countCandidates adds up a cell's nine planes. Each of the four full adders
// carries two candidates away, so the carries need only be counted up to two.
func (p *planes) countCandidates(from *pointer, c int) (odd, twoOrMore, fourOrMore vec) {
	odd = p.candidate(from, 0, c)
	pairs := make(unaryCounter, 2)
	for d := 1; d < digits; d += 2 {
		var pair vec
		odd, pair = fullAdder(p.candidate(from, d, c), p.candidate(from, d+1, c), odd)
		pairs.add(pair)
	}
	return odd, pairs[0], pairs[1]
}
