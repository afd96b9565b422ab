package main

// A triad is the three cells that a box shares with a row or a column. A chute
// is three boxes in a line, so its nine triads form a square of lines by boxes.
type chute [3][3]vec // by box and line

// matchings are the ways for a digit to lie once in each line and box of a
// chute: matching[0][k] uses line k+box of each box, and matching[1][k] line k-box.
type matchings [2][3]vec

// match finds the matchings that use only the given triads, and marks as dead
// the slots that have none. Those keep every triad: a dead puzzle must not lose the digits of
// its single cells, because backtracking rebuilds its state from them.
func (p *planes) match(r *routine, open chute) (m matchings) {
	for k := range 3 {
		m[0][k] = open[0][k].and(open[1][(k+1)%3]).and(open[2][(k+2)%3])
		m[1][k] = open[0][k].and(open[1][(k+2)%3]).and(open[2][(k+1)%3])
	}
	dead := anyOf(m[0][0].or(m[1][0]), m[0][1].or(m[1][1]), m[0][2].or(m[1][2])).not()
	for k := range 3 {
		m[0][k] = m[0][k].or(dead)
	}
	r.memory.store(p.dead.start, dead.or(r.memory.load(p.dead.start)))
	return m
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
	r.then = p.routine("", "")
	p.sweepRows(r)
	p.sweepColumns(r.then)
	return r
}

// sweepRows matches rows to boxes in each band, and sums up what is left by column.
func (p *planes) sweepRows(r *routine) {
	r.repeat = 3
	digit, band, columns := r.moving.cursor("digit", 27), r.cursor("band", 27), r.cursor("columns", 9)
	available := func(c int) vec { return digit.load(c).without(band.load(p.taken.at(c))) }
	var open, closedColumns chute
	for stack := range 3 {
		var inRow, nakedInRow, nakedInColumn [3]vec
		for row := range 3 {
			for column := range 3 {
				c := cellAt(0, stack, row, column)
				v := available(c)
				inRow[row] = anyOf(inRow[row], v)
				naked := v.and(band.load(p.single.at(c)))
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
	m := p.match(r, open)
	for stack := range 3 {
		kept := m.triadsOf(stack)
		for column := range 3 {
			places := make(unaryCounter, 2)
			for row := range 3 {
				c := cellAt(0, stack, row, column)
				v := available(c).and(kept[row])
				digit.store(c, v)
				places.add(v)
			}
			columns.store(p.openColumns.at(3*stack+column), places[0].without(closedColumns[stack][column]))
			columns.store(p.several.at(3*stack+column), places[1])
		}
	}
}

// sweepColumns matches columns to boxes in each stack. A box's last place is taken.
func (p *planes) sweepColumns(r *routine) {
	r.repeat = 3
	digit, stack := r.moving.cursor("digit", 3), r.cursor("stack", 3)
	var open chute
	for band := range 3 {
		open[band] = [3]vec(loadNumber(stack, p.openColumns, 3*band, 3))
	}
	m := p.match(r, open)
	for band := range 3 {
		kept := m.triadsOf(band)
		for column := range 3 {
			elsewhere := others(kept, column).or(stack.load(p.several.at(9*band + column)))
			for row := range 3 {
				c := cellAt(band, 0, row, column)
				v := digit.load(c)
				stack.store(p.taken.at(c), v.without(elsewhere).or(stack.load(p.taken.at(c))))
				digit.store(c, v.and(kept[column]))
			}
		}
	}
}
