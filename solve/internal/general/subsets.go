package general

import "github.com/ninefold/ninefold/solve/internal/cdcl"

// subsets finds every naked and hidden subset of a house at once, by Régin's method: it
// matches the cells with the digits, and a candidate stays only if some matching uses it.
type subsets struct {
	house  []variable
	number int
}

// matching gives digits to open cells.
type matching struct {
	// candidates holds, for each digit that is taken, the domain of the cell that has it.
	candidates [cdcl.MaxValues]set
	taken      set
}

// place gives a digit to a cell, and moves other cells to other digits where it must. It
// adds the digits that it tried to tried. If it fails, the cells that have those have no others.
func (m *matching) place(domain set, tried *set) bool {
	if free := domain &^ m.taken; free != 0 {
		m.candidates[free.Min()] = domain
		m.taken |= free.Lowest()
		return true
	}
	untried := domain &^ *tried
	*tried |= domain
	for ; untried != 0; untried = untried.Rest() {
		digit := untried.Min()
		if m.place(m.candidates[digit], tried) {
			m.candidates[digit] = domain
			return true
		}
	}
	return false
}

// nakedSubset returns some of the digits whose cells have no others, or all of them if there are no fewer.
// A cell can move to any of its candidates, whose cell must then move on. A subset is where no move leads out.
func (m *matching) nakedSubset(digits set) set {
	first := digits.Lowest()
	reached := first
	for todo := first; todo != 0 && reached != digits; {
		more := m.candidates[todo.Min()] & digits &^ reached
		reached |= more
		todo = todo.Rest() | more
	}
	if reached != digits {
		return reached
	}
	// All can be reached from the first, so what is left are those that cannot reach it.
	for stuck, before := digits.Rest(), digits; stuck != 0; {
		if stuck == before {
			return stuck
		}
		before = stuck
		for left := stuck; left != 0; left = left.Rest() {
			if m.candidates[left.Min()]&digits&^stuck != 0 {
				stuck ^= left.Lowest()
			}
		}
	}
	return digits
}

func (h *subsets) Propagate(s *cdcl.Search) bool {
	domains := s.Domains()
	// Among three open cells, every subset is a single or what one leaves.
	open := len(h.house) - s.Placed(h.number).Len()
	if open <= 3 {
		return true
	}
	s.Spend(5 * open)
	var m matching
	for _, cell := range h.house {
		var tried set
		if domain := domains[cell]; domain.Rest() != 0 && !m.place(domain, &tried) {
			return s.Restrict(cell, ^tried, uint32(tried))
		}
	}
	h.separate(s, &m, m.taken)
	return true
}

// separate removes each naked subset among some digits from the other cells.
func (h *subsets) separate(s *cdcl.Search, m *matching, digits set) {
	for digits.Rest().Rest().Rest() != 0 {
		subset := m.nakedSubset(digits)
		if subset == digits {
			return
		}
		for _, cell := range h.house {
			if s.Domains()[cell]&^subset != 0 {
				s.Restrict(cell, ^subset, uint32(subset))
			}
		}
		h.separate(s, m, subset)
		digits &^= subset
	}
}

// Explain names the cells of the naked subset, whose digits are the note.
func (h *subsets) Explain(s *cdcl.Search, v variable, _ set, note uint32) set {
	subset := set(note)
	left := subset.Len()
	for _, cell := range h.house {
		if cell != v && left > 0 && s.Domains()[cell]&^subset == 0 {
			s.Because(cell, ^subset)
			left--
		}
	}
	return subset
}
