package main

import (
	"fmt"
	"slices"
	"strings"
)

// plainRegisters is what amd64 leaves to a Go function beside its pointers.
// The compiler assigns registers anew, but does best with code that fits.
const plainRegisters = 11

// plainGo returns the routines as Go functions whose vector is a uint64. Only
// logic and shifts are there, and a shift must be masked so that no bit is
// kept that crossed from one 32-bit lane to the other.
func plainGo(routines []*routine) string {
	var out strings.Builder
	out.WriteString("import \"unsafe\"\n")
	for _, r := range routines {
		fmt.Fprintf(&out, "\n// %sGo %s\nfunc %[1]sGo(memoryStart, movingStart *uint64) {\n", r.name, r.doc)
		for _, part := range r.parts() {
			plainLoop(&out, part)
		}
		out.WriteString("}\n")
	}
	return out.String()
}

func plainLoop(out *strings.Builder, r *routine) {
	code := allocate(r, plainRegisters)
	if r.repeat > 1 {
		fmt.Fprintf(out, "for i := range %d ", r.repeat)
	}
	fmt.Fprintf(out, "{\nvar %s uint64\n", registerNames(code))
	for _, p := range []*pointer{r.memory, r.moving} {
		if n := reach(code, p); n > 0 {
			fmt.Fprintf(out, "%s := (*[%d]uint64)(unsafe.Pointer(%[1]sStart))\n", p.name, n)
		}
	}
	for _, p := range r.cursors {
		fmt.Fprintf(out, "%s := (*[%d]uint64)(unsafe.Add(unsafe.Pointer(%sStart), 8*(%d%+d*i)))\n",
			p.name, reach(code, p), p.origin.name, p.start(), p.stride)
	}
	for _, in := range code {
		fmt.Fprintf(out, "%s = %s\n", plainOperand(in.target), plainExpression(in))
	}
	out.WriteString("}\n")
}

func registerNames(code []instruction) string {
	var names []string
	for _, in := range code {
		if name := plainOperand(in.target); in.target.memory == nil && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}

func plainOperand(o operand) string {
	switch {
	case o.memory == nil:
		return fmt.Sprintf("r%d", o.register)
	case o.memory.pointer == nil:
		return fmt.Sprintf("%#x", uint64(o.memory.pattern[0])|uint64(o.memory.pattern[1])<<32)
	}
	return fmt.Sprintf("%s[%d]", o.memory.pointer.name, o.memory.offset)
}

func plainExpression(in instruction) string {
	x, y := plainOperand(in.sources[0]), plainOperand(in.sources[len(in.sources)-1])
	switch in.op {
	case opCopy, opStore:
		return x
	case opNot:
		return "^" + x
	case opAnd:
		return x + " & " + y
	case opOr:
		return x + " | " + y
	case opXor:
		return x + " ^ " + y
	case opNotAnd:
		return y + " &^ " + x
	case opShiftLeft:
		return fmt.Sprintf("%s << %d", x, in.imm)
	case opShiftRight:
		return fmt.Sprintf("%s >> %d", x, in.imm)
	}
	panic(fmt.Sprintf("plain Go has no operation %d", in.op))
}
