package literal

import (
	"iter"
	"slices"
)

var sizeNames = [...]string{2: "pair", 3: "triplet", 4: "quad"}

func (b *Board) hiddenSingles() (steps []*Step) {
	for _, house := range columnsFirst {
		if open := b.withSize(house, 1, 9); b.vacancies(house) == 1 && len(open) == 1 {
			steps = append(steps, &Step{Rating: 10, name: "full-house", cell: open[0], digit: b.Candidates[open[0]].list()[0]})
		}
	}
	for i, house := range columnsFirst {
		rating := 15
		if i < len(boxes) {
			rating = 12
		}
		for _, d := range allDigits {
			if places := b.places(house, d); len(places) == 1 {
				steps = append(steps, &Step{Rating: rating, name: "hidden-single", cell: places[0], digit: d})
			}
		}
	}
	return steps
}

func (b *Board) nakedSingles() (steps []*Step) {
	for _, c := range b.withSize(allCells, 1, 1) {
		steps = append(steps, &Step{Rating: 23, name: "naked-single", cell: c, digit: b.Candidates[c].list()[0]})
	}
	return steps
}

// lock is a digit with two or more places in a base, all of them in a cover.
type lock struct {
	name        string
	surcharge   int
	bases       [][]int // every house of the base's kind
	base, cover []int
	digit       int
}

func (b *Board) locks() (locks []lock) {
	for pass, kinds := range [][2][][]int{{boxes, columns}, {boxes, rows}, {columns, boxes}, {rows, boxes}} {
		name, surcharge := "pointing", 0
		if pass >= 2 {
			name, surcharge = "claiming", 2
		}
		for _, base := range kinds[0] {
			for _, cover := range kinds[1] {
				for _, d := range allDigits {
					if places := b.places(base, d); len(places) >= 2 && len(without(places, cover...)) == 0 {
						locks = append(locks, lock{name, surcharge, kinds[0], base, cover, d})
					}
				}
			}
		}
	}
	return locks
}

func (b *Board) locked() (steps []*Step) {
	for _, l := range b.locks() {
		step := b.removal(26+l.surcharge, l.name, without(l.cover, l.base...), digitsOf(l.digit))
		step.needs = each(without(l.base, l.cover...), digitsOf(l.digit))
		steps = append(steps, step)
	}
	return steps
}

func (b *Board) directLocked() (steps []*Step) {
	for _, l := range b.locks() {
		for _, other := range l.bases {
			places := b.places(other, l.digit)
			if left := without(places, l.cover...); !slices.Equal(other, l.base) && len(places) >= 2 && len(left) == 1 {
				steps = append(steps, &Step{Rating: 17 + l.surcharge, name: "direct-" + l.name, cell: left[0], digit: l.digit})
			}
		}
	}
	return steps
}

type subset struct {
	house, cells []int
	digits       Digits
}

// hiddenSubsets yields those in the houses that have more than so many empty cells.
func (b *Board) hiddenSubsets(n, empty int) iter.Seq[subset] {
	return func(yield func(subset) bool) {
		for _, house := range where(columnsFirst, func(house []int) bool { return b.vacancies(house) > empty }) {
			for _, digits := range subsets(where(allDigits, func(d int) bool { return len(b.places(house, d)) >= 2 }), n) {
				set := digitsOf(digits...)
				cells := where(house, func(c int) bool { return b.Candidates[c]&set != 0 })
				if len(cells) == n && !yield(subset{house, cells, set}) {
					return
				}
			}
		}
	}
}

func (b *Board) hidden(n, rating int) (steps []*Step) {
	for set := range b.hiddenSubsets(n, 2*n) {
		step := b.removal(rating, "hidden-"+sizeNames[n], set.cells, ^set.digits)
		step.needs = each(without(set.house, set.cells...), set.digits)
		steps = append(steps, step)
	}
	return steps
}

func (b *Board) directHidden(n, rating int) (steps []*Step) {
	for set := range b.hiddenSubsets(n, n) {
		for _, d := range (^set.digits).list() {
			places := b.places(set.house, d)
			if left := without(places, set.cells...); len(places) >= 2 && len(left) == 1 {
				steps = append(steps, &Step{Rating: rating, name: "direct-hidden-" + sizeNames[n], cell: left[0], digit: d})
			}
		}
	}
	return steps
}

func (b *Board) naked(n, rating int) (steps []*Step) {
	for _, house := range columnsFirst {
		for _, cells := range subsets(b.withSize(house, 2, 9), n) {
			if digits := b.union(cells); digits.len() == n && b.vacancies(house) >= 2*n {
				step := b.removal(rating, "naked-"+sizeNames[n], without(house, cells...), digits)
				step.needs = each(cells, ^digits)
				steps = append(steps, step)
			}
		}
	}
	return steps
}

func (b *Board) fish(n, rating int) (steps []*Step) {
	name := [...]string{2: "x-wing", 3: "swordfish", 4: "jellyfish"}[n]
	for _, lines := range [][2][][]int{{columns, rows}, {rows, columns}} {
		for _, bases := range subsets(lines[0], n) {
			inBases := slices.Concat(bases...)
			for _, d := range allDigits {
				if slices.ContainsFunc(bases, func(base []int) bool { return len(b.places(base, d)) < 2 }) {
					continue
				}
				places := b.places(inBases, d)
				covers := where(lines[1], func(cover []int) bool { return len(without(places, cover...)) < len(places) })
				if len(covers) == n && len(where(b.Filled[:], func(filled int) bool { return filled == d })) <= 9-2*n {
					inCovers := slices.Concat(covers...)
					step := b.removal(rating, name, without(inCovers, inBases...), digitsOf(d))
					step.needs = each(without(inBases, inCovers...), digitsOf(d))
					steps = append(steps, step)
				}
			}
		}
	}
	return steps
}

// wings finds those whose pivot has n candidates.
func (b *Board) wings(n int) (steps []*Step) {
	for _, pivot := range b.withSize(allCells, n, n) {
		pincers := b.withSize(peers[pivot], 2, 2)
		for _, first := range pincers {
			for _, second := range pincers {
				z, xy := b.Candidates[first]&b.Candidates[second], b.Candidates[first]^b.Candidates[second]
				switch {
				case z.len() != 1:
				case b.Candidates[pivot] == xy:
					steps = append(steps, b.removal(42, "xy-wing", seeingAll(first, second), z))
				case b.Candidates[pivot] == xy|z:
					steps = append(steps, b.removal(44, "xyz-wing", seeingAll(first, second, pivot), z))
				}
			}
		}
	}
	return steps
}

func (b *Board) alignedPairs() []*Step {
	return b.firstAligned(62, "aligned-pair", func(first, second int) [][]int { return [][]int{{first, second}} })
}

func (b *Board) alignedTriples() []*Step {
	return b.firstAligned(75, "aligned-triplet", func(first, second int) (groups [][]int) {
		for _, third := range b.withSize(without(slices.Concat(peers[first], peers[second]), first, second), 2, 3) {
			groups = append(groups, []int{first, second, third})
		}
		return groups
	})
}

func (b *Board) firstAligned(rating int, name string, groupsOf func(first, second int) [][]int) []*Step {
	cells := b.withSize(allCells, 2, 9)
	for i, second := range cells {
		for _, first := range cells[:i] {
			for _, group := range groupsOf(first, second) {
				excluders := b.withSize(seeingAll(group...), 2, len(group))
				if len(excluders) < 2 {
					continue
				}
				step := b.removal(rating, name, group, digitsOf(allDigits...))
				b.sparePossible(step, group, excluders, nil)
				if !step.isIdle() {
					return []*Step{step}
				}
			}
		}
	}
	return nil
}

// sparePossible takes from the step's removals each filling of the group that
// starts with the digits chosen, and empties no excluder.
func (b *Board) sparePossible(step *Step, group, excluders, chosen []int) {
	if n := len(chosen); n < len(group) {
		digits := b.Candidates[group[n]]
		for i, d := range chosen {
			if sees(group[i], group[n]) {
				digits &^= digitsOf(d)
			}
		}
		for _, d := range digits.list() {
			b.sparePossible(step, group, excluders, append(chosen, d))
		}
		return
	}
	if !slices.ContainsFunc(excluders, func(e int) bool { return b.Candidates[e]&^digitsOf(chosen...) == 0 }) {
		for i, d := range chosen {
			step.removes[group[i]] &^= digitsOf(d)
		}
	}
}
