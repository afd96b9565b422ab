package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// NEON has 32 registers of four lanes, and no operation reads memory. The last
// register is kept for the steps inside one operation.
const (
	neonBytes     = 16
	neonRegisters = 31
	neonTemporary = 31
)

// neonWriter writes routines in Go's assembly for arm64, which avo does not know.
// R0 points to the constants, R1 counts repetitions, and the pointers follow.
type neonWriter struct {
	strings.Builder
	constants [][4]uint32
	pointers  []*pointer
}

// neon returns the assembly of the routines and their Go declarations.
func neon(routines []*routine) (code, stubs string) {
	var w neonWriter
	w.WriteString("#include \"textflag.h\"\n")
	for _, r := range routines {
		stubs += fmt.Sprintf("\n// %sNEON %s\n//\n//go:noescape\nfunc %[1]sNEON(memory, moving *uint64)\n", r.name, r.doc)
		fmt.Fprintf(&w, "\nTEXT ·%sNEON(SB), NOSPLIT, $0-16\n", r.name)
		w.line("MOVD $constants<>(SB), R0")
		for i, part := range r.parts() {
			w.loop(part, fmt.Sprint("again", i))
		}
		w.line("RET")
	}
	w.WriteString("\n")
	for i, constant := range w.constants {
		for lane, word := range constant {
			fmt.Fprintf(&w, "DATA constants<>+%d(SB)/4, $%#x\n", neonBytes*i+4*lane, word)
		}
	}
	fmt.Fprintf(&w, "GLOBL constants<>(SB), RODATA|NOPTR, $%d\n", neonBytes*len(w.constants))
	return w.String(), stubs
}

func (w *neonWriter) line(format string, args ...any) { fmt.Fprintf(w, "\t"+format+"\n", args...) }

func (w *neonWriter) loop(r *routine, label string) {
	r.lowerForNEON()
	code := allocateLoadStore(r, neonRegisters)
	w.pointers = slices.Concat([]*pointer{r.memory, r.moving}, r.cursors)
	for _, p := range w.pointers {
		if reach(code, p) == 0 {
			continue
		}
		argument := "memory+0"
		if cmp.Or(p.origin, p) == r.moving {
			argument = "moving+8"
		}
		w.line("MOVD %s(FP), %s", argument, w.register(p))
		if p.start() > 0 {
			w.line("ADD $%d, %s", p.start()*neonBytes, w.register(p))
		}
	}
	if r.repeat > 1 {
		w.line("MOVD $%d, R1", r.repeat)
		fmt.Fprintf(w, "%s:\n", label)
	}
	for _, in := range code {
		w.instruction(in)
	}
	if r.repeat > 1 {
		for _, p := range r.cursors {
			w.line("ADD $%d, %s", p.stride*neonBytes, w.register(p))
		}
		w.line("SUBS $1, R1")
		w.line("BNE %s", label)
	}
}

func (w *neonWriter) register(p *pointer) string {
	return fmt.Sprint("R", 2+slices.Index(w.pointers, p))
}

func (w *neonWriter) address(at *place) string {
	if at.pointer != nil {
		return fmt.Sprintf("%d(%s)", at.offset*neonBytes, w.register(at.pointer))
	}
	constant := [4]uint32(at.pattern[:4])
	if !slices.Contains(w.constants, constant) {
		w.constants = append(w.constants, constant)
	}
	return fmt.Sprintf("%d(R0)", slices.Index(w.constants, constant)*neonBytes)
}

func (w *neonWriter) instruction(in instruction) {
	to, x, y := in.target.register, in.sources[0].register, in.sources[len(in.sources)-1].register
	// Go's assembler lacks some instructions, so those are written as Arm's manual encodes them.
	encode := func(name string, code, first, second int) {
		w.line("WORD $%#x // %s", code|second<<16|first<<5|to, name)
	}
	bytewise := func(name string) { w.line("%s V%d.B16, V%d.B16, V%d.B16", name, y, x, to) }
	lanewise := func(name string) { w.line("%s V%d.S4, V%d.S4, V%d.S4", name, y, x, to) }
	switch in.op {
	case opCopy:
		w.line("FMOVQ %s, F%d", w.address(in.sources[0].memory), to)
	case opStore:
		w.line("FMOVQ F%d, %s", x, w.address(in.target.memory))
	case opFetchBytes:
		w.line("FMOVS %s, F%d", w.address(in.sources[0].memory), to)
		encode("SXTL bytes", 0x0F08A400, to, 0)
		encode("SXTL halfwords", 0x0F10A400, to, 0)
	case opStoreMask:
		w.line("VADDV V%d.S4, V%d", x, neonTemporary)
		w.line("FMOVS F%d, %s", neonTemporary, w.address(in.target.memory))
	case opNot:
		encode("NOT", 0x6E205800, x, 0)
	case opAnd:
		bytewise("VAND")
	case opOr:
		bytewise("VORR")
	case opXor:
		bytewise("VEOR")
	case opNotAnd:
		encode("BIC", 0x4E601C00, y, x)
	case opAdd:
		lanewise("VADD")
	case opSub:
		lanewise("VSUB")
	case opMul:
		encode("MUL", 0x4EA09C00, x, y)
	case opEqual:
		lanewise("VCMEQ")
	case opGreater:
		encode("CMGT", 0x4EA03400, x, y)
	case opShiftLeft:
		w.line("VSHL $%d, V%d.S4, V%d.S4", in.imm, x, to)
	case opShiftRight:
		w.line("VUSHR $%d, V%d.S4, V%d.S4", in.imm, x, to)
	case opShuffle:
		w.line("VTBL V%d.B16, [V%d.B16], V%d.B16", y, x, to)
	default:
		panic(fmt.Sprintf("NEON has no operation %d", in.op))
	}
}

// lowerForNEON rewrites the two operations that NEON lacks. A mask becomes lanes
// of 1, 2, 4 and 8 to add up, and a lookup of lanes becomes one of bytes.
func (r *routine) lowerForNEON() {
	nodes := r.nodes
	r.nodes = nil
	// byteIndices serves every lookup by the same index.
	byteIndices := map[vec][2]vec{}
	for _, n := range nodes {
		switch n.op {
		case opStoreMask:
			n.args[0] = r.table(0).exceeds(n.args[0]).and(r.table(1, 2, 4, 8))
		case opPermute:
			index, table := n.args[0], n.args[1]
			isConstant := table.op == opFetch && table.place.pointer == nil
			if _, known := byteIndices[index]; !known {
				byteIndices[index] = indicesOfBytes(index, isConstant)
			}
			low, high := byteIndices[index][0], byteIndices[index][1]
			if isConstant { // its eight words are two vectors
				words := table.place.pattern
				n.op, n.args = opOr, []vec{r.table(words[:4]...).lookUpBytes(low), r.table(words[4:]...).lookUpBytes(high)}
			} else {
				n.op, n.args = opShuffle, []vec{table, low}
			}
		}
		r.nodes = append(r.nodes, n)
	}
}

// indicesOfBytes turns the number of a lane into those of its four bytes, in the
// first and in the second vector of a table. A byte outside the vector reads as 0.
func indicesOfBytes(lane vec, twoVectors bool) [2]vec {
	last := uint32(3)
	if twoVectors {
		last = 7
	}
	low := lane.mask(last).times(0x04040404).plus(lane.constant(0x03020100))
	return [2]vec{low, low.xor(lane.constant(0x10101010))}
}
