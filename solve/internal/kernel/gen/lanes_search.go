package main

// contenders is how many cells of each band are weighed for a guess.
const contenders = 2

// countBits returns the number of ones in both words together.
func countBits(x, y vec) vec {
	ofNibble := x.routine.table(0x02010100, 0x03020201, 0x03020201, 0x04030302)
	ofBytes := func(v vec) vec {
		return ofNibble.lookUpBytes(v.mask(0x0F0F0F0F)).plus(ofNibble.lookUpBytes(v.right(4).mask(0x0F0F0F0F)))
	}
	return ofBytes(x).plus(ofBytes(y)).times(0x01010101).right(24)
}

// score counts the open peers that share exactly one house with a cell of band
// b, those in its box twice, and then the cell itself, so that no cell scores 0.
func score(cell vec, b int, open bands) vec {
	row, column := touchedRows(cell), columnsOf(cell)
	box := boxesOf(column).mask(7).times(oneTriad * eachRow)
	column = column.times(eachRow)
	inBand := open[b].and(row.xor(box)).without(column)
	// The three sets fall on different bits, so one word holds them.
	rest := anyOf(inBand.and(box), open[(b+1)%3].and(column), open[(b+2)%3].and(column).left(1))
	return countBits(inBand.or(cell), rest)
}

// bestCell picks among the first cells with two candidates, or failing that
// three, or failing that any number.
func (l *lanes) bestCell(r *routine) (pick bands) {
	var open, pairs, triples bands
	for b := range 3 {
		count := make(unaryCounter, 4)
		for d := range digits {
			count.add(r.memory.load(l.word(d, b)))
		}
		open[b], pairs[b], triples[b] = count[1], count[1].without(count[2]), count[1].without(count[3])
	}
	noPair, noTriple := anyOf(pairs[:]...).isZero(), anyOf(triples[:]...).isZero()
	best := r.table(0)
	var better [3][contenders]vec
	var cell [3][contenders]vec
	for b := range 3 {
		rest := anyOf(pairs[b], triples[b].and(noPair), open[b].and(noTriple))
		for i := range contenders {
			fewer := rest.and(rest.plus(r.table(allOnes)))
			cell[b][i], rest = rest.xor(fewer), fewer
			s := score(cell[b][i], b, open)
			better[b][i] = s.exceeds(best)
			best = better[b][i].choose(s, best)
		}
	}
	// The last cell that was better is the best.
	unpicked := r.memory.loadBytes(l.chosen.start).exceeds(r.table(allOnes))
	for b := 2; b >= 0; b-- {
		for i := contenders - 1; i >= 0; i-- {
			pick[b] = anyOf(pick[b], cell[b][i].and(better[b][i]).and(unpicked))
			unpicked = unpicked.without(better[b][i])
		}
	}
	return pick
}

func (l *lanes) guess() *routine {
	r := l.routine("Guess", "keeps the lowest digit of one cell in each chosen lane, and pushes the state without it at moving.")
	m := r.memory
	pick := l.bestCell(r)
	order := m.loadBytes(l.order.start)
	push := func(word int, v vec) { r.moving.store(word*stackVectors, v.lookUp(order)) }
	for b := range 3 {
		var decided vec
		for d := range digits {
			v := m.load(l.word(d, b))
			kept := without(v, decided)
			guess := kept.and(pick[b])
			push(d*3+b, v.xor(guess))
			m.store(l.word(d, b), kept)
			decided = anyOf(decided, guess)
		}
		m.store(l.singles.at(b), m.load(l.singles.at(b)).or(pick[b]))
		m.store(l.known.at(b), m.load(l.known.at(b)).or(pick[b]))
	}
	push(stateWords-1, m.load(l.state.at(stateWords-1)))
	return r
}

func (l *lanes) pop() *routine {
	r := l.routine("Pop", "fills each lane whose order is not negative with that state of the stack at moving.")
	m := r.memory
	order := m.loadBytes(l.order.start)
	filled := order.exceeds(r.table(allOnes))
	pop := func(word int) vec {
		v := filled.choose(r.moving.load(word*stackVectors).lookUp(order), m.load(l.state.at(word)))
		m.store(l.state.at(word), v)
		return v
	}
	for b := range 3 {
		count := make(unaryCounter, 2)
		for d := range digits {
			count.add(pop(d*3 + b))
		}
		single := count[0].without(count[1])
		m.store(l.singles.at(b), single)
		m.store(l.known.at(b), single)
	}
	pop(stateWords - 1)
	return r
}
