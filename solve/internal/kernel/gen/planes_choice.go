package main

import "slices"

// A guess goes to a cell with two candidates, or failing that three, and among
// those to the one with the best score. The score adds a term for each of the
// cell's two triads: the open cells in the four triads that share a line or the
// box with it, plus twice its own filled cells. A guess does most where it sees
// many open cells that see little of each other. A tie goes to a cell that the
// last backtrack undid, since what has just failed tends to fail again. That
// saves 3% of the guesses.

const (
	scoreBits = 3
	classBits = 2
	rankBits  = 1 + scoreBits + 1 + classBits
)

// number is an unsigned integer in each slot, as planes from the lowest bit.
type number []vec

// sum adds numbers with full adders, a column of bits at a time.
func sum(terms ...number) (total number) {
	var column []vec
	for bit := 0; ; bit++ {
		for _, term := range terms {
			if bit < len(term) && term[bit] != nil {
				column = append(column, term[bit])
			}
		}
		if len(column) == 0 {
			return total
		}
		var carries []vec
		for len(column) > 1 {
			var odd, carry vec
			if len(column) == 2 {
				odd, carry = column[0].xor(column[1]), column[0].and(column[1])
				column = nil
			} else {
				odd, carry = fullAdder(column[0], column[1], column[2])
				column = column[3:]
			}
			column, carries = slices.Insert(column, 0, odd), append(carries, carry)
		}
		total, column = append(total, column[0]), carries
	}
}

func fullAdder(a, b, c vec) (odd, carry vec) {
	half := a.xor(b)
	return half.xor(c), a.and(b).or(half.and(c))
}

// larger returns the larger of two numbers of one length, and the slots in which that is not a.
func larger(a, b number) (most number, bWins vec) {
	differs := make(number, len(a))
	for bit := range a {
		differs[bit] = a[bit].xor(b[bit])
		if bit == 0 {
			bWins = b[bit].without(a[bit])
		} else {
			bWins = differs[bit].choose(b[bit], bWins)
		}
	}
	for bit := range a {
		most = append(most, a[bit].xor(differs[bit].and(bWins)))
	}
	return most, bWins
}

// classOf is 3 for a cell of two candidates, 2 for three, 1 for more, and 0 if it is settled.
func classOf(open, odd, fourOrMore vec) number {
	few := open.without(fourOrMore)
	return number{open.without(few.and(odd)), few}
}

func loadNumber(from *pointer, in region, index, bits int) (n number) {
	for bit := range bits {
		n = append(n, from.load(in.at(index*bits+bit)))
	}
	return n
}

func storeNumber(to *pointer, in region, index int, n number) {
	for bit, v := range n {
		to.store(in.at(index*len(n)+bit), v)
	}
}

func (p *planes) scoreRows() *routine {
	r := p.routine("ScoreRows", "scores the row triads, by row and stack.")
	cell := func(box, line, i int) int { return cellAt(0, box, line, i) }
	p.scoreChutes(r, r.cursor("band", 27), cell, p.rowScore)
	return r
}

func (p *planes) scoreColumns() *routine {
	r := p.routine("ScoreColumns", "scores the column triads, by column and band.")
	cell := func(box, line, i int) int { return cellAt(box, 0, i, line) }
	p.scoreChutes(r, r.cursor("stack", 3), cell, p.columnScore)
	return r
}

// scoreChutes stores half of each triad's term, at most 7. The lost precision
// costs few guesses and saves much arithmetic.
func (p *planes) scoreChutes(r *routine, chute *pointer, cell func(box, line, i int) int, scores region) {
	r.repeat = 3
	out := r.cursor("scores", 9*scoreBits)
	var filled, open [3][3]number
	for box := range 3 {
		for line := range 3 {
			isOpen := func(i int) number { return number{chute.load(p.open.at(cell(box, line, i)))} }
			n := sum(isOpen(0), isOpen(1), isOpen(2))
			open[box][line], filled[box][line] = n, number{n[0].not(), n[1].not()}
		}
	}
	for box := range 3 {
		for line := range 3 {
			term := sum(
				open[box][(line+1)%3], open[box][(line+2)%3], open[(box+1)%3][line], open[(box+2)%3][line],
				slices.Insert(slices.Clone(filled[box][line]), 0, nil))
			half, overflow := term[1:1+scoreBits], term[1+scoreBits]
			for bit := range half {
				half[bit] = half[bit].or(overflow)
			}
			storeNumber(out, scores, line*3+box, half)
		}
	}
}

// rank walks through a band's triads with the best rank so far. It starts from
// the 0 that turn leaves. A triad's cells have the same row score, so that is
// added only to the best of them.
func (p *planes) rank() *routine {
	r := p.routine("Rank", "marks the best cell of each triad, if it ranks at least as high as all before it.")
	r.repeat = 3
	band, classes := r.cursor("band", 27), r.cursor("classes", 27*classBits)
	rowScores, columnScores := r.cursor("rowScores", 9*scoreBits), r.cursor("columnScores", scoreBits)
	inTriad := func(c int) number {
		return slices.Concat(number{band.load(p.recent.at(c))},
			loadNumber(columnScores, p.columnScore, c%9*3, scoreBits), loadNumber(classes, p.class, c, classBits))
	}
	best := loadNumber(r.memory, p.bestRank, 0, rankBits)
	for c := 0; c < 27; c += 3 {
		winner, second := larger(inTriad(c), inTriad(c+1))
		winner, third := larger(winner, inTriad(c+2))
		recent, columnScore, class := winner[:1], winner[1:1+scoreBits], winner[1+scoreBits:]
		score := sum(columnScore, loadNumber(rowScores, p.rowScore, c/3, scoreBits))
		var trails vec
		best, trails = larger(slices.Concat(recent, score, class), best)
		band.store(p.leading.at(c), anyOf(trails, third, second).not())
		band.store(p.leading.at(c+1), second.without(trails.or(third)))
		band.store(p.leading.at(c+2), third.without(trails))
	}
	storeNumber(r.memory, p.bestRank, 0, best)
	r.memory.store(p.unpicked.start, r.memory.load(p.guessing.start))
	return r
}

// lead takes the place of scoring and ranking in a search for the least solution.
func (p *planes) lead() *routine {
	r := p.routine("Lead", "marks the first open cell of each guessing slot.")
	unmarked := r.memory.load(p.guessing.start)
	r.memory.store(p.unpicked.start, unmarked)
	for c := range cells {
		open := r.memory.load(p.open.at(c))
		r.memory.store(p.leading.at(c), unmarked.and(open))
		unmarked = unmarked.without(open)
	}
	return r
}

// pick walks back from the last cell, since the last to lead is the best. It
// starts from the empty set of candidates that turn leaves.
func (p *planes) pick() *routine {
	r := p.routine("Pick", "leaves one leading cell in each guessing slot, and gathers its candidates.")
	r.repeat = 9
	row := r.cursor("row", -9)
	unpicked := r.memory.load(p.unpicked.start)
	picked := loadNumber(r.memory, p.picked, 0, digits)
	for c := 8; c >= 0; c-- {
		here := unpicked.and(row.load(p.leading.at(c)))
		unpicked = unpicked.xor(here)
		row.store(p.leading.at(c), here)
		for d := range digits {
			picked[d] = picked[d].or(here.and(p.candidate(row, d, c)))
		}
	}
	r.memory.store(p.unpicked.start, unpicked)
	storeNumber(r.memory, p.picked, 0, picked)
	return r
}
