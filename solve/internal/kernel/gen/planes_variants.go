package main

import "slices"

// Sudoku X and windoku are classic Sudoku with more houses. A routine for those
// houses follows each digit's sweep, and X guesses differently. The rest is the same.

// diagonals are the two more houses of Sudoku X.
func diagonals() [][]int {
	houses := make([][]int, 2)
	for row := range 9 {
		houses[0] = append(houses[0], 9*row+row)
		houses[1] = append(houses[1], 9*row+8-row)
	}
	return houses
}

// windows are windoku's four windows and the five houses that they imply. Rows
// 2 to 4 hold every digit three times and their two windows hold it twice, so
// their cells in columns 1, 5 and 9 hold it once. So it goes for the other lines.
func windows() (houses [][]int) {
	groups := [3][3]int{{1, 2, 3}, {5, 6, 7}, {0, 4, 8}}
	for _, rows := range groups {
		for _, columns := range groups {
			var house []int
			for _, row := range rows {
				for _, column := range columns {
					house = append(house, 9*row+column)
				}
			}
			houses = append(houses, house)
		}
	}
	return houses
}

// sweepHouses finds the singles of one digit in houses that its sweep does not know.
// It must run straight after that, when a taken cell that still has the digit is
// one that the digit has taken.
func (p *planes) sweepHouses(name, what string, houses [][]int) *routine {
	r := p.routine(name, "does for "+what+" what is left after the sweep of the digit that moving points to.")
	memory, digit := r.memory, r.moving
	// A dead slot must keep the digits of its single cells, and may not have taken them.
	deadBefore := memory.load(p.dead.start)
	dead := deadBefore
	for _, house := range houses {
		var placed vec
		places := make(unaryCounter, 2)
		for _, c := range house {
			placed = anyOf(placed, digit.load(c).and(memory.load(p.taken.at(c))))
		}
		placed = placed.without(deadBefore)
		for _, c := range house {
			v := digit.load(c).without(placed.without(memory.load(p.taken.at(c))))
			digit.store(c, v)
			places.add(v)
		}
		dead = anyOf(dead, places[0].not(), places[1].and(placed))
		for _, c := range house {
			memory.store(p.taken.at(c), digit.load(c).without(places[1]).or(memory.load(p.taken.at(c))))
		}
	}
	memory.store(p.dead.start, dead)
	return r
}

// favourDiagonals runs before the ranking. A guess on a diagonal has more peers,
// so a cell there with three candidates is as good as one with two elsewhere.
// That saves about a third of the passes.
func (p *planes) favourDiagonals() *routine {
	r := p.routine("FavourDiagonals", "ranks each cell off the diagonals as if it had one more candidate.")
	onDiagonals := slices.Concat(diagonals()...)
	for c := range cells {
		if !slices.Contains(onDiagonals, c) {
			class := loadNumber(r.memory, p.class, c, classBits)
			storeNumber(r.memory, p.class, c, number{two: r.table(0), few: class[two]})
		}
	}
	return r
}
