package main

// Puzzles enter and leave in groups of eight cells, four bits a cell. That is a
// 32-bit word for each slot, or 32 planes, and transposing turns one into the
// other. Slot 32k+j has lane k of the vectors from j*slotWords on.
//
// Byte i of word g holds cell 4g+i in its low half, and the cell 40 further on in its high
// half, so that the driver packs sixteen cells with one shift. The last cell has a word to itself.

const (
	digitBits = 4
	wordBytes = 4
	slotWords = cells/(2*wordBytes) + 1
)

// packedCell is a cell of a group, and the bit of the word at which its digit starts.
type packedCell struct{ cell, bit int }

// transferRoutine has describe write the code for each group. It gets cursors to the group's
// first cell and to its words.
func (p *planes) transferRoutine(name, doc string, describe func(group, words *pointer, firstWord int, packed []packedCell)) *routine {
	r := p.routine(name, doc)
	r.repeat = slotWords - 1
	var packed []packedCell
	for i := range wordBytes {
		packed = append(packed, packedCell{i, 8 * i}, packedCell{cells/2 + i, 8*i + digitBits})
	}
	describe(r.cursor("group", wordBytes), r.cursor("words", 1), 0, packed)
	r.then = p.routine(name, doc)
	describe(r.then.memory, r.then.memory, slotWords-1, []packedCell{{cells - 1, 0}})
	return r
}

// transpose exchanges bit i of vector j with bit j of vector i, in every lane.
// Its five stages commute, so they run in two rounds that each fit in registers.
// The vectors past some number may be nil, which stands for 0.
func transpose(v *[32]vec) {
	exchange := func(i, distance int) {
		low := uint32(allOnes / (uint64(1)<<distance + 1))
		switch {
		case i&distance != 0 || v[i] == nil:
		case v[i+distance] == nil:
			v[i], v[i+distance] = v[i].mask(low), v[i].right(distance).mask(low)
		default:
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
	return p.transferRoutine("Unload", "writes the digits of every solved slot to the transfer area.", p.unloadGroup)
}

func (p *planes) unloadGroup(group, words *pointer, firstWord int, packed []packedCell) {
	var v [32]vec
	for _, c := range packed {
		for d := range digits {
			holds := p.candidate(group, d, c.cell)
			for bit := range digitBits {
				if (d+1)>>bit&1 != 0 {
					v[c.bit+bit] = anyOf(v[c.bit+bit], holds)
				}
			}
		}
	}
	transpose(&v)
	for j := range v {
		words.store(p.transfer.at(j*slotWords+firstWord), v[j])
	}
}

func (p *planes) load() *routine {
	return p.transferRoutine("Load", "starts each fresh slot on the puzzle in the transfer area.", p.loadGroup)
}

func (p *planes) loadGroup(group, words *pointer, firstWord int, packed []packedCell) {
	var v [32]vec
	for j := range v {
		v[j] = words.load(p.transfer.at(j*slotWords + firstWord))
	}
	transpose(&v)
	fresh := group.routine.memory.load(p.fresh.start)
	for _, in := range packed {
		c, digit := in.cell, v[in.bit:][:digitBits]
		given := anyOf(digit...).and(fresh)
		group.store(p.single.at(c), group.load(p.single.at(c)).without(fresh).or(given))
		group.store(p.open.at(c), group.load(p.open.at(c)).or(fresh).without(given))
		low, high := differences(given, digit[0], digit[1]), differences(given, digit[2], digit[3])
		for d := range digits {
			another := low[(d+1)%4].or(high[(d+1)/4])
			group.store(p.candidates.at(d*cells+c), p.candidate(group, d, c).or(fresh).without(another))
		}
	}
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
