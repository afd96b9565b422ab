package cdcl

// minimise drops the needed removals of earlier levels that follow from the other
// needed ones, and notes the level of each variable's last one that stays. It returns
// the number of levels that the clause has, and that of the open ones that it has not.
func (s *Search) minimise() (glue, leftOut int) {
	glue = 1
	known := s.known
	for v := range known {
		known[v] = ^s.atRoot[v]
	}
	for level := 1; level < len(s.levels); level++ {
		touched := false // until a needed removal of the level is met, none of it can follow
		for i := s.levels[level-1].trail; i < s.levels[level].trail; i++ {
			e := &s.trail[i]
			needed := s.needed[e.v] & e.removed()
			if touched && s.follows(e) {
				known[e.v] |= e.removed()
				s.needed[e.v] &^= needed
			} else if needed != 0 {
				known[e.v] |= needed
				s.levelOf[e.v] = int32(level)
				touched = true
			}
		}
		if touched {
			glue++
		} else if !s.levels[level-1].closed {
			leftOut++
		}
	}
	return glue, leftOut
}

// follows reports whether an event's reason holds by the known removals alone.
func (s *Search) follows(e *event) bool {
	known := s.known
	switch e.reason {
	case byDifference:
		return e.keep&^known[e.note] == 0
	case byPermutation:
		for _, other := range s.problem.permutations[e.note] {
			if other != e.v && e.keep&^known[other] != 0 {
				return false
			}
		}
		return true
	case byRelation:
		a := s.problem.vars[e.v].arcs[e.note]
		return a.relation.PartnersOf(e.removed())&^known[a.to] == 0
	case byClause:
		for _, l := range s.literalsOf(e.note) {
			if l.v != e.v && l.values&^known[l.v] != 0 {
				return false
			}
		}
		return true
	default:
		return false
	}
}
