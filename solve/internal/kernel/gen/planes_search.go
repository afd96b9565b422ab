package main

import "slices"

// No state is ever saved, since slots are at different depths and a stack of
// planes would cost more than the search. Each cell records the level at which
// it became single. To backtrack, the cells of the latest level get all their
// candidates back, and the next pass deduces the rest again from the cells that
// stay. Only the untried digits of each guess are kept on a stack.

// What a turn does to a slot's stack of untried digits.
const (
	pushed = iota
	popped
	written // pushed, or the top replaced
)

// turn treats guessing and backtracking alike: both have a cell and a set of
// digits, try the lowest, and keep the rest if there are any.
func (p *planes) turn() *routine {
	r := p.routine("Turn", "chooses the digit that each guessing or backtracking slot tries, and moves its level.")
	m := r.memory
	guessing, backtracking := m.load(p.guessing.start), m.load(p.backtracking.start)
	var lower, more vec
	for d := range digits {
		offered := m.load(p.picked.at(d)).or(backtracking.and(m.load(p.untried.at(d * maxLevel))))
		tried, remaining := offered, r.table(0)
		if d > 0 {
			tried, remaining = offered.without(lower), offered.and(lower)
			more = anyOf(more, remaining)
		}
		lower = anyOf(lower, offered)
		m.store(p.rejected.at(d), tried.not())
		m.store(p.remaining.at(d), remaining)
		m.store(p.picked.at(d), r.table(0))
	}
	storeNumber(m, p.bestRank, 0, slices.Repeat(number{r.table(0)}, rankBits))

	pop := backtracking.without(more)
	storeNumber(m, p.turning, 0, number{pushed: guessing, popped: pop, written: more})
	flips := guessing.or(pop)
	for bit := range levelBits {
		old := m.load(p.level.at(bit))
		m.store(p.levelChange.at(bit), flips)
		m.store(p.level.at(bit), old.xor(flips))
		flips = flips.and(old.xor(pop)) // a carry passes a 1, and a borrow a 0
	}
	return r
}

func (p *planes) shift() *routine {
	r := p.routine("Shift", "pushes, pops or replaces the top of each slot's untried digits.")
	r.repeat = digits
	stack, digit := r.cursor("stack", maxLevel), r.cursor("digit", 1)
	turning := loadNumber(r.memory, p.turning, 0, 3)
	old := loadNumber(stack, p.untried, 0, maxLevel)
	stays := turning[pushed].or(turning[popped]).not()
	for i := range maxLevel {
		v := old[i].and(stays)
		if i+1 < maxLevel {
			v = v.or(old[i+1].and(turning[popped]))
		}
		if i > 0 {
			v = v.or(old[i-1].and(turning[pushed]))
		} else {
			v = turning[written].choose(digit.load(p.remaining.start), v)
		}
		stack.store(p.untried.at(i), v)
	}
	return r
}

func (p *planes) apply() *routine {
	r := p.routine("Apply", "reopens the cells of a level that is taken back, and places the digit to try.")
	r.repeat = 27
	m, triad := r.memory, r.cursor("triad", 3)
	backtracking, more := m.load(p.backtracking.start), m.load(p.turning.at(written))
	var reopened, target [3]vec
	for c := range 3 {
		var age number
		for bit := range levelBits {
			age = append(age, triad.load(p.age.at(bit*cells+c)))
		}
		reopened[c] = backtracking.without(anyOf(age...))
		single := triad.load(p.single.at(c)).without(reopened[c])
		for bit := range levelBits {
			triad.store(p.age.at(bit*cells+c), age[bit].xor(m.load(p.levelChange.at(bit))).and(single))
		}
		decision := triad.load(p.decision.at(c))
		retried := decision.and(reopened[c])
		target[c] = retried.or(triad.load(p.leading.at(c)))
		triad.store(p.decision.at(c), decision.xor(retried).or(target[c].and(more)))
		triad.store(p.single.at(c), single.or(target[c]))
		triad.store(p.open.at(c), triad.load(p.open.at(c)).or(reopened[c]).without(target[c]))
	}
	for d := range digits {
		rejected := m.load(p.rejected.at(d))
		for c := range 3 {
			v := p.candidate(triad, d, c).or(reopened[c]).without(target[c].and(rejected))
			triad.store(p.candidates.at(d*cells+c), v)
		}
	}
	return r
}

// forget is for slots whose last job ended with guesses in force. A search that
// has taken them all back has left every age at 0, and no decision.
func (p *planes) forget() *routine {
	r := p.routine("Forget", "clears the ages and decisions of the fresh slots.")
	r.repeat = 27
	fresh, triad := r.memory.load(p.fresh.start), r.cursor("triad", 3)
	for c := range 3 {
		triad.store(p.decision.at(c), triad.load(p.decision.at(c)).without(fresh))
		for bit := range levelBits {
			at := p.age.at(bit*cells + c)
			triad.store(at, triad.load(at).without(fresh))
		}
	}
	return r
}
