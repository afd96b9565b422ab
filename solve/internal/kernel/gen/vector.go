package main

import "slices"

// This file is the small language in which the kernels are described. A routine
// is straight-line code over vectors of 32-bit lanes, which may be repeated
// while cursors move through memory. It names no register and no width.
//
// Keep a repeated body short. A Zen 3 holds only about 16 KB of decoded
// instructions, and code that has dropped out of those is read again slowly.

type op int

// Operands are in Intel's order, so that only the last may come from memory.
const (
	opFetch op = iota // a vector in memory or a constant; no instruction of its own
	opFetchBytes
	opStore
	opStoreMask
	opNot
	opAnd
	opOr
	opXor
	opNotAnd // the first operand is the negated one
	opTernary
	opAdd
	opSub
	opMul
	opEqual
	opGreater
	opShiftLeft
	opShiftRight
	opPermute
	opShuffle
	opCopy
)

// node is one operation, and the vector that it yields.
type node struct {
	routine *routine
	op      op
	args    []*node
	place   place
	imm     uint8 // a shift count or a truth table
}

type vec = *node

// pointer is an argument of a routine, or a cursor that moves by stride vectors
// at each repetition.
type pointer struct {
	routine *routine
	name    string
	stride  int
	origin  *pointer // the argument from which a cursor starts
}

// start returns where a cursor begins, in vectors from the start of memory. One
// that moves back ends there, since Go allows no pointer outside the memory.
func (p *pointer) start() int { return max(0, -p.stride*(p.routine.repeat-1)) }

// place is a vector in memory, or a constant if pointer is nil.
type place struct {
	pointer *pointer
	offset  int // in vectors
	pattern [8]uint32
}

type routine struct {
	name, doc string
	repeat    int
	// memory is the engine's working memory, and moving is a second address that
	// differs from call to call.
	memory, moving *pointer
	cursors        []*pointer
	scratch        region // of memory, for values that do not fit in registers
	nodes          []*node
	stored         map[place]vec
	// then is more code of the same function, with its own repetitions.
	then *routine
}

// parts returns the routine and those that follow it in its function.
func (r *routine) parts() (parts []*routine) {
	for ; r != nil; r = r.then {
		parts = append(parts, r)
	}
	return parts
}

func newRoutine(name, doc string, scratch region) *routine {
	r := &routine{name: name, doc: doc, repeat: 1, scratch: scratch, stored: map[place]vec{}}
	r.memory = &pointer{routine: r, name: "memory"}
	r.moving = &pointer{routine: r, name: "moving"}
	return r
}

// cursor returns a pointer into memory that advances at each repetition. A
// routine must reach any one vector through a single pointer.
func (r *routine) cursor(name string, stride int) *pointer { return r.memory.cursor(name, stride) }

// cursor does the same from either argument.
func (p *pointer) cursor(name string, stride int) *pointer {
	c := &pointer{routine: p.routine, name: name, stride: stride, origin: p}
	p.routine.cursors = append(p.routine.cursors, c)
	return c
}

func (r *routine) add(n node) vec {
	n.routine = r
	r.nodes = append(r.nodes, &n)
	return &n
}

func (p *pointer) load(offset int) vec {
	at := place{pointer: p, offset: offset}
	if v, ok := p.routine.stored[at]; ok {
		return v
	}
	return p.routine.add(node{op: opFetch, place: at})
}

func (p *pointer) store(offset int, v vec) {
	at := place{pointer: p, offset: offset}
	p.routine.stored[at] = v
	p.routine.add(node{op: opStore, args: []vec{v}, place: at})
}

// loadBytes widens one signed byte for each lane.
func (p *pointer) loadBytes(offset int) vec {
	return p.routine.add(node{op: opFetchBytes, place: place{pointer: p, offset: offset}})
}

// storeMask writes a 32-bit word that has a bit for each negative lane of v.
func (p *pointer) storeMask(offset int, v vec) {
	p.routine.add(node{op: opStoreMask, args: []vec{v}, place: place{pointer: p, offset: offset}})
}

// table returns a constant that repeats the words across the lanes.
func (r *routine) table(words ...uint32) vec {
	var at place
	for i := range at.pattern {
		at.pattern[i] = words[i%len(words)]
	}
	if _, ok := r.stored[at]; !ok {
		r.stored[at] = r.add(node{op: opFetch, place: at})
	}
	return r.stored[at]
}

func (v vec) apply(o op, others ...vec) vec {
	return v.routine.add(node{op: o, args: append([]vec{v}, others...)})
}

func (v vec) constant(word uint32) vec { return v.routine.table(word) }
func (v vec) not() vec                 { return v.apply(opNot) }
func (v vec) and(w vec) vec            { return v.apply(opAnd, w) }
func (v vec) or(w vec) vec             { return v.apply(opOr, w) }
func (v vec) xor(w vec) vec            { return v.apply(opXor, w) }
func (v vec) without(w vec) vec        { return w.apply(opNotAnd, v) }
func (v vec) mask(word uint32) vec     { return v.and(v.constant(word)) }
func (v vec) plus(w vec) vec           { return v.apply(opAdd, w) }
func (v vec) minus(w vec) vec          { return v.apply(opSub, w) }
func (v vec) times(word uint32) vec    { return v.apply(opMul, v.constant(word)) }

// isZero and exceeds give all ones in the lanes where they hold. Lanes are signed.
func (v vec) isZero() vec       { return v.apply(opEqual, v.constant(0)) }
func (v vec) exceeds(w vec) vec { return v.apply(opGreater, w) }

func (v vec) left(n int) vec  { return v.shift(opShiftLeft, n) }
func (v vec) right(n int) vec { return v.shift(opShiftRight, n) }

func (v vec) shift(o op, n int) vec {
	shifted := v.apply(o)
	shifted.imm = uint8(n)
	return shifted
}

// lookUp gives each lane the lane of v that the low bits of its index name.
func (v vec) lookUp(index vec) vec { return index.apply(opPermute, v) }

// lookUpBytes does the same for each byte, in a table of sixteen.
func (v vec) lookUpBytes(index vec) vec { return v.apply(opShuffle, index) }

// choose takes yes where v has a 1, and no elsewhere.
func (v vec) choose(yes, no vec) vec { return yes.and(v).or(no.without(v)) }

// anyOf is the union of the vectors that are not nil, or nil if all are.
func anyOf(vs ...vec) (union vec) {
	for _, v := range vs {
		switch {
		case union == nil:
			union = v
		case v != nil:
			union = union.or(v)
		}
	}
	return union
}

// unaryCounter says, bit by bit, whether more than i of the vectors added have a 1.
// Its length is how far it counts.
type unaryCounter []vec

func (t unaryCounter) add(v vec) {
	for i := len(t) - 1; i > 0; i-- {
		if t[i-1] != nil {
			t[i] = anyOf(t[i], t[i-1].and(v))
		}
	}
	t[0] = anyOf(t[0], v)
}

// live returns the operations that some store depends on, in order.
func (r *routine) live() []*node {
	needed := map[*node]bool{}
	var kept []*node
	for _, n := range slices.Backward(r.nodes) {
		if n.op == opFetch || n.op != opStore && n.op != opStoreMask && !needed[n] {
			continue
		}
		kept = append(kept, n)
		for _, arg := range n.args {
			needed[arg] = true
		}
	}
	slices.Reverse(kept)
	return kept
}
