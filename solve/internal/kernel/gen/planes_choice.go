package main

import "slices"

// A guess goes to the cell with the best score, among those with two or three
// candidates if there are any. It does most where it sees many open cells that see
// little of each other. So each of the cell's two triads scores the open cells in
// the four triads that share a line or the box with it, and 1 or 3 more for one or
// two settled cells of its own. Having only two candidates is worth 4.

const (
	scoreBits = 4 // of a triad
	// A rank is a cell's score, below a bit for being open and one for having few candidates.
	rankBits = scoreBits + 2 + 2
)

// The planes of an open cell's class.
const (
	two = iota // it has two candidates
	few        // it has two or three
	classBits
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

func (p *planes) scoreChutes(r *routine, chute *pointer, cell func(box, line, i int) int, scores region) {
	r.repeat = 3
	out := r.cursor("scores", 9*scoreBits)
	var open [3][3]number
	for box := range 3 {
		for line := range 3 {
			isOpen := func(i int) number { return number{chute.load(p.open.at(cell(box, line, i)))} }
			open[box][line] = sum(isOpen(0), isOpen(1), isOpen(2))
		}
	}
	for box := range 3 {
		for line := range 3 {
			own := open[box][line]
			forSettled := number{own[0].and(own[1]).not(), own[1].not()} // 0, 1 or 3, for 3, 2 or 1 open cells
			score := sum(open[box][(line+1)%3], open[box][(line+2)%3], open[(box+1)%3][line], open[(box+2)%3][line], forSettled)
			storeNumber(out, scores, line*3+box, score)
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
	rankInTriad := func(c int) number {
		class := loadNumber(classes, p.class, c, classBits)
		score := sum(loadNumber(columnScores, p.columnScore, c%9*3, scoreBits), number{2: class[two]})
		return append(score, band.load(p.open.at(c)), class[few])
	}
	best := loadNumber(r.memory, p.bestRank, 0, rankBits)
	for c := 0; c < 27; c += 3 {
		winner, second := larger(rankInTriad(c), rankInTriad(c+1))
		winner, third := larger(winner, rankInTriad(c+2))
		score := sum(winner[:scoreBits+1], loadNumber(rowScores, p.rowScore, c/3, scoreBits))
		var trails vec
		best, trails = larger(append(score, winner[scoreBits+1:]...), best)
		band.store(p.leading.at(c), anyOf(trails, third, second).not())
		band.store(p.leading.at(c+1), second.without(trails.or(third)))
		band.store(p.leading.at(c+2), third.without(trails))
	}
	storeNumber(r.memory, p.bestRank, 0, best)
	r.memory.store(p.unpicked.start, r.memory.load(p.guessing.start))
	return r
}

// favourTwo runs before the ranking in a long count. There most branches have
// solutions, so a well-placed guess finds few dead ends, and a third branch only costs.
func (p *planes) favourTwo() *routine {
	r := p.routine("FavourTwo", "ranks every cell of two candidates above all others.")
	r.repeat = 9
	classes := r.cursor("classes", 9*classBits)
	for c := range 9 {
		classes.store(p.class.at(c*classBits+few), classes.load(p.class.at(c*classBits+two)))
	}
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
