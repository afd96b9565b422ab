package main

import "slices"

// avo assigns registers but never spills, and the routines hold far more values
// than any CPU has registers. So they are assigned here, by Belady's rule: when
// none is free, give up the value that is needed last.

// instruction is an operation on registers. Its last source, or the target of
// a store, may be in memory.
type instruction struct {
	op      op
	target  operand
	sources []operand
	imm     uint8
}

type operand struct {
	register int
	memory   *place
}

// soon is how near, in operations, a second use must be for a value in memory
// to be worth a register.
const soon = 32

type allocator struct {
	routine *routine
	// readsMemory says that an operation can take its last source from memory.
	readsMemory bool

	code    []instruction
	now     int
	holder  []*node          // by register
	uses    map[*node][]int  // the operations still to read a value
	home    map[*node]*place // where a copy of a value lies in memory
	tenants map[place][]*node
	reading []*node // the operands of the current operation
	pinned  []*node // values that must keep their registers for now
}

// allocate turns a routine's body into instructions on so many registers.
func allocate(r *routine, registers int) []instruction {
	return (&allocator{routine: r, readsMemory: true}).run(registers)
}

// allocateLoadStore does the same for a CPU on which only a copy reads memory.
func allocateLoadStore(r *routine, registers int) []instruction {
	return (&allocator{routine: r}).run(registers)
}

func (a *allocator) run(registers int) []instruction {
	r := a.routine
	a.holder = make([]*node, registers)
	a.uses, a.home, a.tenants = map[*node][]int{}, map[*node]*place{}, map[place][]*node{}
	for _, n := range r.nodes {
		if n.op == opFetch {
			a.settle(n, n.place)
		}
	}
	body := r.live()
	for i, n := range body {
		for _, arg := range n.args {
			if !slices.Contains(a.uses[arg], i) {
				a.uses[arg] = append(a.uses[arg], i)
			}
		}
	}
	for i, n := range body {
		a.now, a.reading, a.pinned = i, n.args, n.args
		switch n.op {
		case opStore, opStoreMask:
			a.store(n)
		case opFetchBytes:
			a.emit(n, a.claim(n), operand{memory: &n.place})
		case opTernary:
			a.ternary(n)
		default:
			a.compute(n)
		}
	}
	return a.code
}

func (a *allocator) emit(n *node, target operand, sources ...operand) {
	a.code = append(a.code, instruction{n.op, target, sources, n.imm})
}

func (a *allocator) store(n *node) {
	v := n.args[0]
	source := a.inRegister(v)
	a.retire(n)
	// A value that is still needed must not be lost with its home.
	for _, old := range a.tenants[n.place] {
		if len(a.uses[old]) > 0 {
			a.pinned = append(slices.Clone(a.pinned), old)
			a.holder[source.register] = v
			a.inRegister(old)
		}
		delete(a.home, old)
	}
	delete(a.tenants, n.place)
	a.emit(n, operand{memory: &n.place}, source)
	if len(a.uses[v]) == 0 {
		a.holder[source.register] = nil
	} else if n.op == opStore && a.home[v] == nil {
		a.settle(v, n.place)
	}
}

func (a *allocator) compute(n *node) {
	args := slices.Clone(n.args)
	commutes := slices.Contains([]op{opAnd, opOr, opXor, opAdd, opMul, opEqual}, n.op)
	if commutes && a.staysInMemory(args[0]) && !a.staysInMemory(args[1]) {
		args[0], args[1] = args[1], args[0]
	}
	sources := []operand{a.inRegister(args[0])}
	if len(args) == 2 {
		sources = append(sources, a.anywhere(args[1]))
	}
	a.retire(n)
	a.pinned = nil // the result may take an operand's register
	a.emit(n, a.claim(n), sources...)
}

// ternary orders the operands so that the first, which the instruction
// overwrites, is needed no more, and the last may stay in memory.
func (a *allocator) ternary(n *node) {
	rank := func(v *node) int {
		switch dies, held := len(a.uses[v]) == 1, slices.Contains(a.holder, v); {
		case dies && held:
			return 0
		case a.staysInMemory(v):
			return 2
		}
		return 1
	}
	args := slices.Clone(n.args)
	slices.SortStableFunc(args, func(v, w *node) int { return rank(v) - rank(w) })
	if rank(args[0]) == 1 && rank(args[1]) == 2 {
		args[0], args[1] = args[1], args[0]
	}
	n.rewrite(args)

	second, third := a.inRegister(args[1]), a.anywhere(args[2])
	first := a.anywhere(args[0])
	target := first
	if first.memory != nil || len(a.uses[args[0]]) > 1 {
		target = a.claim(n)
		a.code = append(a.code, instruction{op: opCopy, target: target, sources: []operand{first}})
	}
	a.retire(n)
	a.holder[target.register] = n
	a.emit(n, target, second, third)
}

func (a *allocator) staysInMemory(v *node) bool {
	uses := a.uses[v]
	return a.readsMemory && !slices.Contains(a.holder, v) && (len(uses) == 1 || uses[1]-a.now > soon)
}

func (a *allocator) anywhere(v *node) operand {
	if a.staysInMemory(v) {
		return operand{memory: a.home[v]}
	}
	return a.inRegister(v)
}

func (a *allocator) inRegister(v *node) operand {
	if r := slices.Index(a.holder, v); r >= 0 {
		return operand{register: r}
	}
	target := a.claim(v)
	a.code = append(a.code, instruction{op: opCopy, target: target, sources: []operand{{memory: a.home[v]}}})
	return target
}

// retire notes that n has read its operands, and frees those that are finished.
func (a *allocator) retire(n *node) {
	for _, v := range n.args {
		if uses := a.uses[v]; len(uses) > 0 && uses[0] == a.now {
			a.uses[v] = uses[1:]
		}
		if r := slices.Index(a.holder, v); r >= 0 && len(a.uses[v]) == 0 {
			a.holder[r] = nil
		}
	}
}

// claim finds a register for v.
func (a *allocator) claim(v *node) operand {
	r := slices.Index(a.holder, nil)
	if r < 0 {
		r = a.leastMissed()
		if old := a.holder[r]; a.home[old] == nil {
			a.settle(old, a.freeScratch())
			a.code = append(a.code, instruction{op: opStore, target: operand{memory: a.home[old]}, sources: []operand{{register: r}}})
		}
	}
	a.holder[r] = v
	return operand{register: r}
}

func (a *allocator) leastMissed() (register int) {
	furthest := -1
	for r, v := range a.holder {
		if slices.Contains(a.pinned, v) {
			continue
		}
		distance := a.uses[v][0] - a.now
		if a.home[v] != nil {
			distance *= 3 // it costs no store
		}
		if distance > furthest {
			register, furthest = r, distance
		}
	}
	return register
}

func (a *allocator) settle(v *node, at place) {
	a.home[v] = &at
	a.tenants[at] = append(a.tenants[at], v)
}

// freeScratch skips a slot whose value is finished only now, since the
// instruction that reads it is yet to be emitted.
func (a *allocator) freeScratch() place {
	for i := 0; ; i++ {
		at := place{pointer: a.routine.memory, offset: a.routine.scratch.at(i)}
		busy := slices.ContainsFunc(a.tenants[at], func(v *node) bool {
			return len(a.uses[v]) > 0 || slices.Contains(a.reading, v)
		})
		if !busy {
			delete(a.tenants, at)
			return at
		}
	}
}
