package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	avo "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
	"github.com/mmcloughlin/avo/reg"
)

// assembler writes routines for one x86 vector extension.
type assembler struct {
	*build.Context
	suffix    string
	wide      bool // AVX-512 F, BW and DQ; otherwise AVX2
	constants map[[8]uint32]avo.Mem
	pointers  map[*pointer]reg.Register
}

// assemble returns the assembly of the routines and their Go declarations.
func assemble(suffix string, wide bool, routines []*routine) (code, stubs []byte, err error) {
	a := &assembler{Context: build.NewContext(), suffix: suffix, wide: wide, constants: map[[8]uint32]avo.Mem{}}
	a.ConstraintExpr("!purego")
	for _, r := range routines {
		a.routine(r)
	}
	file, err := a.Result()
	if err == nil {
		err = pass.Compile.Execute(file)
	}
	config := printer.Config{Name: generator, Pkg: "kernel"}
	if err == nil {
		code, err = printer.NewGoAsm(config).Print(file)
	}
	if err == nil {
		stubs, err = printer.NewStubs(config).Print(file)
	}
	return code, stubs, err
}

func (a *assembler) vectorBytes() int {
	if a.wide {
		return 64
	}
	return 32
}

func (a *assembler) routine(r *routine) {
	a.Function(r.name + a.suffix)
	a.Attributes(attr.NOSPLIT)
	a.Pragma("noescape")
	a.Doc(r.name + a.suffix + " " + r.doc)
	a.SignatureExpr("func(memory, moving *uint64)")

	for i, part := range r.parts() {
		a.loop(part, fmt.Sprint("again", i))
	}
	a.VZEROUPPER()
	a.RET()
}

func (a *assembler) loop(r *routine, label string) {
	registers := 16
	if a.wide {
		registers = 32
		r.foldLogic()
	}
	code := allocate(r, registers)
	a.pointers = map[*pointer]reg.Register{}
	for _, p := range slices.Concat([]*pointer{r.memory, r.moving}, r.cursors) {
		from := cmp.Or(p.origin, p)
		if reach(code, p) > 0 {
			a.pointers[p] = a.Load(a.Param(from.name), a.GP64())
		}
		if p.start() > 0 {
			a.ADDQ(avo.I32(p.start()*a.vectorBytes()), a.pointers[p])
		}
	}
	left := a.GP64()
	if r.repeat > 1 {
		a.MOVQ(avo.U32(r.repeat), left)
		a.Label(label)
	}
	for _, in := range code {
		a.instruction(in)
	}
	if r.repeat > 1 {
		for _, p := range r.cursors {
			a.ADDQ(avo.I32(p.stride*a.vectorBytes()), a.pointers[p])
		}
		a.DECQ(left)
		a.JNZ(avo.LabelRef(label))
	}
}

func (a *assembler) operand(o operand) avo.Op {
	switch {
	case o.memory == nil && a.wide:
		return reg.Vector.Lookup(reg.Index(o.register), reg.S512)
	case o.memory == nil:
		return reg.Vector.Lookup(reg.Index(o.register), reg.S256)
	case o.memory.pointer == nil:
		return a.constant(o.memory.pattern)
	}
	return avo.Mem{Base: a.pointers[o.memory.pointer], Disp: o.memory.offset * a.vectorBytes()}
}

func (a *assembler) constant(pattern [8]uint32) avo.Mem {
	if _, ok := a.constants[pattern]; !ok {
		a.constants[pattern] = a.StaticGlobal(fmt.Sprintf("constant%d", len(a.constants)))
		a.DataAttributes(attr.RODATA | attr.NOPTR)
		for i := 0; i < a.vectorBytes()/4; i += 2 {
			a.AppendDatum(avo.U64(uint64(pattern[i%8]) | uint64(pattern[i%8+1])<<32))
		}
	}
	return a.constants[pattern]
}

func (a *assembler) instruction(in instruction) {
	to, x := a.operand(in.target), a.operand(in.sources[0])
	var y avo.Op
	if len(in.sources) > 1 {
		y = a.operand(in.sources[1])
	}
	switch in.op {
	case opFetchBytes:
		a.VPMOVSXBD(x, to)
	case opAdd:
		a.VPADDD(y, x, to)
	case opSub:
		a.VPSUBD(y, x, to)
	case opMul:
		a.VPMULLD(y, x, to)
	case opShiftLeft:
		a.VPSLLD(avo.U8(in.imm), x, to)
	case opShiftRight:
		a.VPSRLD(avo.U8(in.imm), x, to)
	case opPermute:
		a.VPERMD(y, x, to)
	case opShuffle:
		a.VPSHUFB(y, x, to)
	default:
		if a.wide {
			a.avx512(in, x, y, to)
		} else {
			a.avx2(in, x, y, to)
		}
	}
}

func (a *assembler) avx2(in instruction, x, y, to avo.Op) {
	switch in.op {
	case opCopy, opStore:
		a.VMOVDQU(x, to)
	case opStoreMask:
		mask := a.GP32()
		a.VMOVMSKPS(x, mask)
		a.MOVL(mask, to)
	case opNot:
		a.VPXOR(a.constant([8]uint32(slices.Repeat([]uint32{allOnes}, 8))), x, to)
	case opAnd:
		a.VPAND(y, x, to)
	case opOr:
		a.VPOR(y, x, to)
	case opXor:
		a.VPXOR(y, x, to)
	case opNotAnd:
		a.VPANDN(y, x, to)
	case opEqual:
		a.VPCMPEQD(y, x, to)
	case opGreater:
		a.VPCMPGTD(y, x, to)
	default:
		panic(fmt.Sprintf("AVX2 has no operation %d", in.op))
	}
}

func (a *assembler) avx512(in instruction, x, y, to avo.Op) {
	switch in.op {
	case opCopy, opStore:
		a.VMOVDQU32(x, to)
	case opStoreMask:
		a.VPMOVD2M(x, reg.K1)
		a.KMOVD(reg.K1, to)
	case opNot:
		a.VPTERNLOGD(avo.U8(^operandTruth[2]), x, x, to)
	case opAnd:
		a.VPANDD(y, x, to)
	case opOr:
		a.VPORD(y, x, to)
	case opXor:
		a.VPXORD(y, x, to)
	case opNotAnd:
		a.VPANDND(y, x, to)
	case opTernary:
		a.VPTERNLOGD(avo.U8(in.imm), y, x, to)
	case opEqual:
		a.VPCMPEQD(y, x, reg.K1)
		a.VPMOVM2D(reg.K1, to)
	case opGreater:
		a.VPCMPGTD(y, x, reg.K1)
		a.VPMOVM2D(reg.K1, to)
	default:
		panic(fmt.Sprintf("AVX-512 has no operation %d", in.op))
	}
}

// reach returns how many vectors past p the code touches, which is 0 if it
// never uses p.
func reach(code []instruction, p *pointer) (vectors int) {
	for _, in := range code {
		for _, o := range append([]operand{in.target}, in.sources...) {
			if o.memory != nil && o.memory.pointer == p {
				vectors = max(vectors, o.memory.offset+1)
			}
		}
	}
	return vectors
}
