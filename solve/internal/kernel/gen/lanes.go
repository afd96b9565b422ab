package main

// The lane engine gives each 32-bit lane a search state of its own: a word for
// each digit and band. One stack of waiting states serves all lanes, so a
// single puzzle can fill them. This file has its memory and the deductions;
// lanes_search.go guesses, pushes and pops.
//
// A word holds three rows ten bits apart, with cell (row, column) in bit
// 10*row + 3*(column%3) + column/3. The spare bit above each row stops carries,
// so one addition or subtraction treats three rows at once.

const (
	eachRow  = 1 | 1<<10 | 1<<20
	oneRow   = 0x1FF
	allCells = oneRow * eachRow
	spare    = (oneRow + 1) * eachRow
	oneTriad = 1 | 1<<3 | 1<<6 // a row's cells in the first box

	// stateWords counts the candidates' words and then the job's number.
	stateWords = digits*3 + 1
	// stackVectors is the room for one word of all waiting states. It is odd, so
	// that the words of one state fall in different cache sets.
	stackVectors = 129
)

type lanes struct {
	memoryMap
	state                        region
	singles, known               region // by band: cells with one candidate; those already swept
	alive, stalled, solved, open region
	order, chosen                region
	scratch                      region
}

func newLanes() *lanes {
	l := &lanes{memoryMap: memoryMap{prefix: "lane"}}
	l.define("Words", stateWords, "of a state: by digit and band, then the job's number")
	l.define("StackStride", stackVectors, "vectors from one word of the stack to the next")
	l.state = l.shared("State", stateWords, "the lanes' states")
	l.alive = l.shared("Alive", 1, "a mask: no contradiction was met")
	l.stalled = l.shared("Stalled", 1, "a mask: the pass found no new single")
	l.solved = l.shared("Solved", 1, "a mask: every cell is placed")
	l.open = l.shared("Open", 1, "a mask: some cell has several candidates")
	l.order = l.shared("Order", 1, "a byte a lane: where a push or pop takes it from")
	l.chosen = l.shared("Chosen", 1, "a byte a lane: not negative if it is to guess")
	l.singles, l.known = l.private(3), l.private(3)
	l.scratch = l.private(64)
	l.shared("Stack", stateWords*stackVectors, "the waiting states, word by word")
	return l
}

func (l *lanes) routines() []*routine { return []*routine{l.pass(), l.guess(), l.pop()} }

func (l *lanes) routine(name, doc string) *routine { return newRoutine("lane"+name, doc, l.scratch) }

func (l *lanes) word(d, band int) int { return l.state.at(d*3 + band) }

// bands holds a word for each band. Working on all three in step gives the CPU
// independent instructions to overlap.
type bands [3]vec

func byBand(f func(band int) vec) (b bands) {
	for band := range b {
		b[band] = f(band)
	}
	return b
}

// touchedRows fills each row in which v has a cell.
func touchedRows(v vec) vec {
	carry := v.plus(v.constant(allCells)).mask(spare)
	return carry.minus(carry.right(9))
}

// columnsOf lays a word's three rows over each other.
func columnsOf(v vec) vec { return anyOf(v, v.right(10), v.right(20)).mask(oneRow) }

// boxesOf lays the cells of each triad over each other, in a row's low three bits.
func boxesOf(v vec) vec { return anyOf(v, v.right(3), v.right(6)) }

// keepNakedSingles reduces a row that has a naked single to that cell. Of two
// in a row one stays, which leaves the other cell empty.
func keepNakedSingles(v, singles bands) bands {
	naked := byBand(func(b int) vec { return v[b].and(singles[b]) })
	carry := byBand(func(b int) vec { return naked[b].plus(naked[b].constant(allCells)).mask(spare) })
	low := byBand(func(b int) vec { return carry[b].right(9) })
	return byBand(func(b int) vec {
		first := naked[b].without(naked[b].minus(low[b]))
		return first.or(v[b].without(carry[b].minus(low[b])))
	})
}

// matchingTable maps the boxes that a row can use to the cells of the matchings
// of rows to boxes that allow it. Each row of such a matching uses the box that
// is step boxes on from the row before.
func matchingTable(r *routine, step, row int) vec {
	table := make([]uint32, 8)
	for boxes := range table {
		for first := range 3 {
			for i := 0; i < 3 && boxes>>((first+step*row)%3)&1 != 0; i++ {
				table[boxes] |= oneTriad << (10*i + (first+step*i)%3)
			}
		}
	}
	return r.table(table...)
}

// matchRows keeps the triads that lie on a one-to-one matching of rows to boxes.
func matchRows(v bands) bands {
	r := v[0].routine
	boxes := byBand(func(b int) vec { return boxesOf(v[b]) })
	return byBand(func(b int) vec {
		rows := [3]vec{boxes[b], boxes[b].right(10), boxes[b].right(20)}
		matchings := func(step int) vec {
			allowed := func(row int) vec { return matchingTable(r, step, row).lookUp(rows[row]) }
			return allowed(0).and(allowed(1)).and(allowed(2))
		}
		return v[b].and(matchings(1).or(matchings(2)))
	})
}

// matchColumns does the same for columns and boxes, in all three stacks at
// once: the other two bands must be able to take the other two columns.
func matchColumns(v bands) bands {
	columns := byBand(func(b int) vec { return columnsOf(v[b]) })
	twice := byBand(func(b int) vec { return columns[b].or(columns[b].left(9)) })
	next := byBand(func(b int) vec { return twice[b].right(3) })
	previous := byBand(func(b int) vec { return twice[b].right(6) })
	return byBand(func(b int) vec {
		p, q := (b+1)%3, (b+2)%3
		return v[b].and(next[p].and(previous[q]).or(previous[p].and(next[q])).mask(oneRow).times(eachRow))
	})
}

// aloneInRow returns the cells of v that are the only one in their row.
func aloneInRow(v vec) vec {
	allButFirst := v.and(v.or(v.constant(spare)).minus(v.constant(eachRow)))
	return v.without(touchedRows(allButFirst))
}

func (l *lanes) pass() *routine {
	r := l.routine("Pass", "makes one round of deductions in every lane, and sets the four masks.")
	m := r.memory
	singles := byBand(func(b int) vec { return m.load(l.singles.at(b)) })
	var placed [digits]bands
	var taken bands
	for d := range digits {
		v := byBand(func(b int) vec { return without(m.load(l.word(d, b)), taken[b]) })
		v = matchColumns(matchRows(keepNakedSingles(v, singles)))
		placed[d] = byBand(func(b int) vec { return aloneInRow(v[b]) })
		for b := range 3 {
			taken[b] = anyOf(taken[b], placed[d][b])
			m.store(l.word(d, b), v[b])
		}
	}

	// Cell by cell: close placed cells to earlier digits, and count candidates.
	var broken, progress, unplaced, open vec
	for b := range 3 {
		var later vec
		count := make(unaryCounter, 2)
		for d := digits - 1; d >= 0; d-- {
			v := without(m.load(l.word(d, b)), later)
			m.store(l.word(d, b), v)
			later = anyOf(later, placed[d][b])
			count.add(v)
			if b == 0 { // a digit without a matching ends with no place in any band
				broken = anyOf(broken, v.isZero())
			}
		}
		single := count[0].without(count[1])
		broken = broken.or(count[0].xor(r.table(allCells)))
		progress = anyOf(progress, single.without(m.load(l.known.at(b))))
		unplaced, open = anyOf(unplaced, taken[b].xor(r.table(allCells))), anyOf(open, count[1])
		m.store(l.singles.at(b), single)
		m.store(l.known.at(b), single)
	}
	m.storeMask(l.alive.start, broken.isZero())
	m.storeMask(l.stalled.start, progress.isZero())
	m.storeMask(l.solved.start, unplaced.or(open).isZero())
	m.storeMask(l.open.start, open.exceeds(r.table(0)))
	return r
}

// without is v.without(w), where a nil w is empty.
func without(v, w vec) vec {
	if w == nil {
		return v
	}
	return v.without(w)
}
