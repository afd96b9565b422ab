package literal

import (
	"fmt"
	"slices"
)

type loopSearch struct {
	*Board
	pair  Digits
	steps []*Step
}

func (b *Board) uniqueLoops() []*Step {
	l := loopSearch{Board: b}
	for _, start := range b.withSize(allCells, 2, 2) {
		l.pair = b.Candidates[start]
		l.extend([]int{start}, -1, 0)
	}
	return ranked(l.steps)
}

// extend goes on from the path's last cell, which it reached by one kind of
// house. The extras gather those of every cell considered, entered or not.
func (l *loopSearch) extend(path []int, arrival int, extras Digits) {
	for kind, house := range housesOf(path[len(path)-1]) {
		for _, c := range house {
			switch {
			case kind == arrival:
			case c == path[0] && len(path) >= 4:
				if isLoop(path) {
					l.report(path)
				}
			case !slices.Contains(path, c) && l.Candidates[c]&l.pair == l.pair:
				extras |= l.Candidates[c] &^ l.pair
				longer := slices.Concat(path, []int{c})
				if (l.size(c) == 2 || extras.len() == 1 || len(l.withSize(path, 3, 9)) < 2) && alternates(longer) {
					l.extend(longer, kind, extras)
				}
			}
		}
	}
}

// alternates reports whether no house has the last cell and another at a place
// of the same parity. No path that fails this can become a loop.
func alternates(path []int) bool {
	for i := len(path) - 3; i >= 0; i -= 2 {
		if sees(path[i], path[len(path)-1]) {
			return false
		}
	}
	return true
}

func isLoop(path []int) bool {
	return !slices.ContainsFunc(rowsFirst, func(house []int) bool { return len(path)-len(without(path, house...)) == 1 })
}

func (l *loopSearch) report(loop []int) {
	add := func(kind int, form string, surcharge int, cells []int, digits Digits) {
		byLength := [...]int{4: 45, 6: 46, 8: 47, 10: 50}
		rating := byLength[min(len(loop), 10)] + surcharge
		step := l.removal(rating, fmt.Sprintf("unique-%d%s/%d", kind, form, len(loop)), cells, digits)
		step.kind = kind
		step.early = len(loop) == 6 && kind == 3 && (rating == 47 || rating == 49)
		l.steps = append(l.steps, step)
	}
	roof := l.withSize(loop, 3, 9)
	extras := l.union(roof) &^ l.pair
	switch {
	case len(roof) == 1:
		add(1, "", 0, roof, l.pair)
	case extras.len() == 1:
		add(2, "", 0, seeingAll(roof...), extras)
	case len(roof) == 2:
		l.reportSubsets(roof, extras, add)
	}
	for _, d := range l.pair.list() {
		if len(roof) == 2 && slices.ContainsFunc(holding(roof...), func(house []int) bool { return len(l.places(house, d)) == 2 }) {
			add(4, "", 0, roof, l.pair&^digitsOf(d))
			break
		}
	}
}

func (l *loopSearch) reportSubsets(roof []int, extras Digits, add func(int, string, int, []int, Digits)) {
	common := l.Candidates[roof[0]] & l.Candidates[roof[1]] &^ l.pair
	for n := extras.len(); 2*n <= 9; n++ {
		for _, house := range holding(roof...) {
			others := without(house, roof...)
			for _, cells := range subsets(l.withSize(others, 2, 9), n-1) {
				if digits := l.union(cells) | extras; l.vacancies(house) >= 2*n && digits.len() == n && (l.union(cells)|common).len() == n {
					add(3, "n", n-1, without(others, cells...), digits)
				}
			}
			for _, more := range subsets((l.union(house) &^ l.pair &^ extras).list(), n-2) {
				digits := digitsOf(more...) | l.pair
				if cells := where(others, func(c int) bool { return l.Candidates[c]&digits != 0 }); l.vacancies(house) > 2*n && len(cells) == n-1 {
					add(3, "h", n-2, cells, ^digits)
				}
			}
		}
	}
}

// cellsWithExtras returns the cells whose extras keep the board from being a BUG, in
// the order found, and the board without those extras.
func (b *Board) cellsWithExtras() (cells []int, stripped Board) {
	stripped = *b
	for _, house := range rowsFirst {
		for _, d := range allDigits {
			places := b.places(house, d)
			switch suspects := b.withSize(places, 3, 9); {
			case len(places) == 0 || len(places) == 2:
			case len(suspects) == 0:
				return nil, stripped
			case len(suspects) == 1:
				cells = append(cells, suspects[0])
				stripped.Candidates[suspects[0]] &^= digitsOf(d)
			}
		}
	}
	for _, house := range rowsFirst {
		if len(stripped.withSize(house, 2, 2)) != b.vacancies(house) ||
			slices.ContainsFunc(stripped.union(house).list(), func(d int) bool { return len(stripped.places(house, d)) != 2 }) {
			return nil, stripped
		}
	}
	return once(cells), stripped
}

func (b *Board) bug() (steps []*Step) {
	cells, stripped := b.cellsWithExtras()
	var extras Digits
	for _, c := range cells {
		extras |= b.Candidates[c] &^ stripped.Candidates[c]
	}
	switch {
	case len(cells) == 0:
		return nil
	case len(cells) == 1:
		return []*Step{b.removal(56, "bug-1", cells, ^extras)}
	case extras.len() == 1:
		steps = append(steps, b.removal(57, "bug-2", seeingAll(cells...), extras))
	}
	if common := b.Candidates[cells[0]] & b.Candidates[cells[1]] &^ extras; len(cells) == 2 && sees(cells[0], cells[1]) && common.len() == 1 {
		steps = append(steps, stripped.removal(57, "bug-4", cells, ^common))
	}
	for _, house := range holding(cells...) {
		others := where(seeingAll(cells...), func(c int) bool { return slices.Contains(house, c) })
		for n := 2; n <= 6 && extras.len() > 1; n++ {
			for _, chosen := range subsets(b.withSize(others, 2, 9), n-1) {
				if digits := b.union(chosen); digits.len() == n && extras&^digits == 0 {
					steps = append(steps, b.removal(57+n-1, "bug-3", without(others, chosen...), digits))
				}
			}
		}
	}
	return steps
}
