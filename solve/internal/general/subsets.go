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

// closure returns the digits that the cell of one digit can move to, and their cells in turn.
// As many cells have no candidate outside them: they are a naked subset.
func (m *matching) closure(digit, within set) set {
	reached := digit
	for todo := digit; todo != 0 && reached != within; {
		more := m.candidates[todo.Min()] &^ reached
		reached |= more
		todo = todo.Rest() | more
	}
	return reached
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
	var whole set // the digits whose closure is known to be all
	for left := m.taken; left != 0; left = left.Rest() {
		if m.candidates[left.Min()]&whole != 0 {
			whole |= left.Lowest()
			continue
		}
		subset := m.closure(left.Lowest(), m.taken)
		if subset == m.taken {
			whole |= left.Lowest()
			continue
		}
		before := s.Events()
		for _, cell := range h.house {
			if domains[cell]&^subset != 0 {
				s.Restrict(cell, ^subset, uint32(subset))
			}
		}
		if s.Events() > before {
			break // that wakes this again
		}
	}
	return true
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
