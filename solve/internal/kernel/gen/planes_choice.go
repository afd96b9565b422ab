package main

import "slices"

// A guess goes to a cell with two candidates, or failing that three, and among
// those to the one with the best score. The score adds a term for each of the
// cell's two triads: the open cells in the four triads that share a line or the
// box with it, plus twice its own filled cells. A guess does most where it sees
// many open cells that see little of each other.

const (
	scoreBits = 3
	rankBits  = scoreBits + 3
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
			a, b := column[0], column[1]
			odd, carry := a.xor(b), a.and(b)
			column = column[2:]
			if len(column) > 0 {
				odd, carry = odd.xor(column[0]), carry.or(odd.and(column[0]))
				column = column[1:]
			}
			column, carries = slices.Insert(column, 0, odd), append(carries, carry)
		}
		total, column = append(total, column[0]), carries
	}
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
			single := func(i int) number { return number{chute.load(p.single.at(cell(box, line, i)))} }
			n := sum(single(0), single(1), single(2))
			filled[box][line], open[box][line] = n, number{n[0].not(), n[1].not()}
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

// rank walks through a band's cells with the best rank so far. It starts from
// the 0 that turn leaves.
func (p *planes) rank() *routine {
	r := p.routine("Rank", "marks each open cell that ranks at least as high as all before it.")
	r.repeat = 3
	band := r.cursor("band", 27)
	rowScores, columnScores := r.cursor("rowScores", 9*scoreBits), r.cursor("columnScores", scoreBits)
	best := loadNumber(r.memory, p.bestRank, 0, rankBits)
	for c := range 27 {
		var candidates []number
		for d := range digits {
			candidates = append(candidates, number{p.candidate(band, d, c)})
		}
		count := sum(candidates...)
		many := count[2].or(count[3])
		few := count[1].without(many) // two or three
		rank := sum(loadNumber(rowScores, p.rowScore, c/3, scoreBits), loadNumber(columnScores, p.columnScore, c%9*3, scoreBits))
		rank = append(rank, few.without(count[0]), few)

		var differs number
		var trails vec
		for bit := range rank {
			differs = append(differs, rank[bit].xor(best[bit]))
			if lower := differs[bit].and(best[bit]); bit == 0 {
				trails = lower
			} else {
				trails = lower.or(trails.without(differs[bit]))
			}
		}
		leads := few.or(many).without(trails)
		band.store(p.leading.at(c), leads)
		for bit := range best {
			best[bit] = best[bit].xor(differs[bit].and(leads))
		}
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
		single := r.memory.load(p.single.at(c))
		r.memory.store(p.leading.at(c), unmarked.without(single))
		unmarked = unmarked.and(single)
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
