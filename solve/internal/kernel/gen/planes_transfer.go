package main

// Puzzles enter and leave in groups of eight cells, four bits a cell. That is a
// 32-bit word for each slot, or 32 planes, and transposing turns one into the
// other. Slot 32k+j has lane k of vector j. Byte i of its word holds cell i in
// the low half and cell i+4 in the high half.

const digitBits = 4

func bitInGroup(c, bit int) int { return c%4*8 + c/4*digitBits + bit }

// transpose exchanges bit i of vector j with bit j of vector i, in every lane.
// Its five stages commute, so they run in two rounds that each fit in registers.
func transpose(v *[32]vec) {
	exchange := func(i, distance int) {
		if i&distance == 0 {
			low := uint32(allOnes / (uint64(1)<<distance + 1))
			differs := v[i].right(distance).xor(v[i+distance]).mask(low)
			v[i], v[i+distance] = v[i].xor(differs.left(distance)), v[i+distance].xor(differs)
		}
	}
	for first := range 8 {
		for _, distance := range []int{16, 8} {
			for i := first; i < 32; i += 8 {
				exchange(i, distance)
			}
		}
	}
	for first := 0; first < 32; first += 8 {
		for _, distance := range []int{4, 2, 1} {
			for i := first; i < first+8; i++ {
				exchange(i, distance)
			}
		}
	}
}

func (p *planes) unload() *routine {
	r := p.routine("Unload", "writes the digits of every solved slot to the transfer area.")
	r.repeat = paddedCells / groupCells
	group, words := r.cursor("group", groupCells), r.cursor("words", 32)
	var v [32]vec
	for c := range groupCells {
		for d := range digits {
			holds := p.candidate(group, d, c)
			for bit := range digitBits {
				if i := bitInGroup(c, bit); (d+1)>>bit&1 != 0 {
					v[i] = anyOf(v[i], holds)
				}
			}
		}
	}
	transpose(&v)
	storeNumber(words, p.transfer, 0, v[:])
	return r
}

func (p *planes) load() *routine {
	r := p.routine("Load", "starts each fresh slot on the puzzle in the transfer area.")
	r.repeat = paddedCells / groupCells
	group, words := r.cursor("group", groupCells), r.cursor("words", 32)
	v := [32]vec(loadNumber(words, p.transfer, 0, 32))
	transpose(&v)
	fresh := r.memory.load(p.fresh.start)
	for c := range groupCells {
		digit := v[bitInGroup(c, 0):][:digitBits]
		given := anyOf(digit...).and(fresh)
		group.store(p.single.at(c), group.load(p.single.at(c)).without(fresh).or(given))
		group.store(p.open.at(c), group.load(p.open.at(c)).or(fresh).without(given))
		group.store(p.decision.at(c), group.load(p.decision.at(c)).without(fresh))
		for bit := range levelBits {
			at := p.age.at(bit*paddedCells + c)
			group.store(at, group.load(at).without(fresh))
		}
		low, high := differences(given, digit[0], digit[1]), differences(given, digit[2], digit[3])
		for d := range digits {
			another := low[(d+1)%4].or(high[(d+1)/4])
			group.store(p.candidates.at(d*paddedCells+c), p.candidate(group, d, c).or(fresh).without(another))
		}
	}
	return r
}

// differences returns, for each two-bit value, the slots among the given ones
// in which the two planes spell another.
func differences(given, low, high vec) (differs [4]vec) {
	unlike := func(bit vec) [2]vec { return [2]vec{given.and(bit), given.without(bit)} }
	l, h := unlike(low), unlike(high)
	for value := range differs {
		differs[value] = l[value%2].or(h[value/2])
	}
	return differs
}
