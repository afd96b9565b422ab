package literal

import (
	"math/bits"
	"slices"
)

// A house is its cells in reading order.
var (
	allDigits = upTo(10)[1:]
	allCells  = upTo(81)

	boxes   = housesBy(boxOf)
	rows    = housesBy(func(c int) int { return c / 9 })
	columns = housesBy(func(c int) int { return c % 9 })

	// The scale scans the boxes, and then the lines in one of these orders.
	rowsFirst    = slices.Concat(boxes, rows, columns)
	columnsFirst = slices.Concat(boxes, columns, rows)

	// peers holds the rest of a cell's box, then of its row, then of its column.
	peers = func() (peers [81][]int) {
		for c := range peers {
			peers[c] = without(once(slices.Concat(housesOf(c)...)), c)
		}
		return peers
	}()
)

func boxOf(c int) int { return c/27*3 + c%9/3 }

func housesBy(number func(c int) int) [][]int {
	houses := make([][]int, 9)
	for _, c := range allCells {
		houses[number(c)] = append(houses[number(c)], c)
	}
	return houses
}

func housesOf(c int) [][]int { return [][]int{boxes[boxOf(c)], rows[c/9], columns[c%9]} }

func sees(c, d int) bool { return c != d && (c/9 == d/9 || c%9 == d%9 || boxOf(c) == boxOf(d)) }

// seeingAll returns the cells that see all of cells, in the peer order of the first.
func seeingAll(cells ...int) []int {
	return where(peers[cells[0]], func(c int) bool {
		return !slices.ContainsFunc(cells, func(d int) bool { return !sees(c, d) })
	})
}

// holding returns the houses that hold all of cells: box, row, column.
func holding(cells ...int) [][]int {
	return where(housesOf(cells[0]), func(house []int) bool { return len(without(cells, house...)) == 0 })
}

// subsets returns the choices of k things as ascending bit masks: 12, 13, 23, 14...
func subsets[T any](things []T, k int) (choices [][]T) {
	for mask := range uint(1) << len(things) {
		if bits.OnesCount(mask) != k {
			continue
		}
		var choice []T
		for i, thing := range things {
			if mask>>i&1 != 0 {
				choice = append(choice, thing)
			}
		}
		choices = append(choices, choice)
	}
	return choices
}

func upTo(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

func where[T any](list []T, test func(T) bool) (kept []T) {
	for _, item := range list {
		if test(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func without(list []int, others ...int) []int {
	return where(list, func(item int) bool { return !slices.Contains(others, item) })
}

// once keeps the first of equal items.
func once[T comparable](list []T) (kept []T) {
	for _, item := range list {
		if !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// each pairs cells with digits, by cell and then digit.
func each(cells []int, digits Digits) (list []candidate) {
	for _, c := range cells {
		for _, d := range digits.list() {
			list = append(list, candidate{c, d})
		}
	}
	return list
}
