package main

import (
	"bytes"

	avo "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A house is scattered over a line, so checking one line in vectors would take many
// shuffles. A group of 32 lines is transposed instead, until each vector holds one cell
// of every line. A house is then nine vectors, whatever its shape.

const (
	groupSize    = vectorBytes
	pointerBytes = 8
	// blocks is how many runs of 16 cells there are before the last cell.
	blocks = numCells / halfBytes
)

// groupReader is the routine's arguments and working memory.
type groupReader struct {
	*assembler
	cells reg.Register
	// By cell: digits is the transposed lines, until encode turns each digit d up to 8 into
	// bit d-1. The 9 does not fit that byte, so nines has -1 where the digit is 9.
	digits, nines avo.Mem
	// staged holds a block between the two rounds of its transposition.
	staged avo.Mem
}

func (a *assembler) readGroup() {
	a.Function("readGroupAVX2")
	a.Pragma("noescape")
	a.Doc("readGroupAVX2 does what readGroupGo does, for a whole group.")
	a.SignatureExpr("func(text, cells *[32]*[81]byte, givens *[32]uint8, houses [][9]uint8)")

	const vectors = 2*numCells + halfBytes
	aligned := a.GP64()
	a.LEAQ(a.AllocLocal((vectors+1)*vectorBytes).Offset(vectorBytes-1), aligned)
	a.ANDQ(avo.I8(-vectorBytes), aligned)
	memory := avo.Mem{Base: aligned}
	g := groupReader{
		assembler: a, cells: a.Load(a.Param("cells"), a.GP64()),
		digits: memory, nines: memory.Offset(numCells * vectorBytes), staged: memory.Offset(2 * numCells * vectorBytes),
	}
	g.convert()
	g.transpose()
	givens, faults := g.encode()
	g.findClashes(faults)

	a.VPCMPEQB(g.filled(0), faults, faults)
	a.VPCMPEQB(g.filled(0), faults, faults) // now 255, which is Unsound, where there is any fault
	a.VPOR(faults, givens, givens)
	a.VMOVDQU(givens, avo.Mem{Base: a.Load(a.Param("givens"), a.GP64())})
	a.VZEROUPPER()
	a.RET()
}

// filled returns a register with the value in every byte.
func (g groupReader) filled(value byte) reg.VecVirtual {
	v := g.YMM()
	if value == 0 {
		g.VPXOR(v, v, v)
	} else {
		g.VMOVDQU(g.table(bytes.Repeat([]byte{value}, halfBytes)...), v)
	}
	return v
}

// repeat runs body with a counter that goes from 0 to end in steps.
func (g groupReader) repeat(label string, end, step int, body func(counter reg.Register)) {
	counter := g.GP64()
	g.XORQ(counter, counter)
	g.Label(label)
	body(counter)
	g.ADDQ(avo.I32(step), counter)
	g.CMPQ(counter, avo.I32(end))
	g.JB(avo.LabelRef(label))
}

// convert writes each line's digits. A stray character becomes a number above 9.
func (g groupReader) convert() {
	texts := g.Load(g.Param("text"), g.GP64())
	dots, zeros := g.filled('.'), g.filled('0')
	g.repeat("convert", groupSize, 1, func(line reg.Register) {
		text, cells := g.GP64(), g.GP64()
		g.MOVQ(avo.Mem{Base: texts, Index: line, Scale: pointerBytes}, text)
		g.MOVQ(avo.Mem{Base: g.cells, Index: line, Scale: pointerBytes}, cells)
		digits, isDot := g.YMM(), g.YMM()
		// The last vector overlaps the others, so as to end with the line.
		for _, at := range []int{numCells - vectorBytes, 0, vectorBytes} {
			g.VMOVDQU(avo.Mem{Base: text, Disp: at}, digits)
			g.VPCMPEQB(dots, digits, isDot)
			g.VPSUBB(zeros, digits, digits)
			g.VPANDN(digits, isDot, digits)
			g.VMOVDQU(digits, avo.Mem{Base: cells, Disp: at})
		}
		const last = numCells - 1
		digit := g.GP32()
		g.MOVBLZX(avo.Mem{Base: cells, Disp: last}, digit)
		g.MOVB(digit.As8(), g.digits.Offset(last*vectorBytes).Idx(line, 1))
	})
}

// interleave puts the elements of four vectors side by side: the first of each, then the
// second of each, and so on. low and high are the instructions that do that for two.
func (g groupReader) interleave(v []reg.VecVirtual, low, high func(...avo.Op)) []reg.VecVirtual {
	for range 2 {
		mixed := []reg.VecVirtual{g.YMM(), g.YMM(), g.YMM(), g.YMM()}
		for i := range 2 {
			low(v[2+i], v[i], mixed[2*i])
			high(v[2+i], v[i], mixed[2*i+1])
		}
		v = mixed
	}
	return v
}

// transpose turns blocks of 16 cells of 32 lines into a vector for each cell. It takes two
// rounds, each on four vectors at a time, which fit in registers.
func (g groupReader) transpose() {
	g.repeat("transpose", blocks*halfBytes, halfBytes, func(firstCell reg.Register) {
		cellsOf := func(line int) avo.Mem {
			cells := g.GP64()
			g.MOVQ(avo.Mem{Base: g.cells, Disp: line * pointerBytes}, cells)
			return avo.Mem{Base: cells, Index: firstCell, Scale: 1}
		}
		staged := func(fourLines, fourCells int) avo.Mem {
			return g.staged.Offset((4*fourLines + fourCells) * vectorBytes)
		}
		for fourLines := range 4 {
			var v []reg.VecVirtual
			for i := range 4 {
				line, both := 4*fourLines+i, g.YMM()
				g.VBROADCASTI128(cellsOf(line), both)
				g.VINSERTI128(avo.U8(1), cellsOf(halfBytes+line), both, both)
				v = append(v, both)
			}
			for fourCells, result := range g.interleave(v, g.VPUNPCKLBW, g.VPUNPCKHBW) {
				g.VMOVDQA(result, staged(fourLines, fourCells))
			}
		}
		offset := g.GP64()
		g.IMUL3Q(avo.U8(vectorBytes), firstCell, offset)
		for fourCells := range 4 {
			var v []reg.VecVirtual
			for fourLines := range 4 {
				v = append(v, g.YMM())
				g.VMOVDQA(staged(fourLines, fourCells), v[fourLines])
			}
			for i, result := range g.interleave(v, g.VPUNPCKLDQ, g.VPUNPCKHDQ) {
				g.VMOVDQA(result, g.digits.Offset((4*fourCells+i)*vectorBytes).Idx(offset, 1))
			}
		}
	})
}

// encode turns digits into bits. It returns the number of givens of each line, and
// faults, which is not 0 for a line with a stray character.
func (g groupReader) encode() (givens, faults reg.VecVirtual) {
	bitOf := g.YMM()
	g.VMOVDQU(g.table(0, 1, 2, 4, 8, 16, 32, 64, 128), bitOf)
	zero, nine := g.filled(0), g.filled(size)
	givens, highest := g.filled(numCells), g.filled(0)
	g.repeat("encode", numCells*vectorBytes, 3*vectorBytes, func(offset reg.Register) {
		for i := range 3 {
			digit, result := g.YMM(), g.YMM()
			g.VMOVDQA(g.digits.Offset(i*vectorBytes).Idx(offset, 1), digit)
			g.VPMAXUB(digit, highest, highest)
			g.VPCMPEQB(digit, zero, result)
			g.VPADDB(result, givens, givens)
			g.VPSHUFB(digit, bitOf, result)
			g.VMOVDQA(result, g.digits.Offset(i*vectorBytes).Idx(offset, 1))
			g.VPCMPEQB(digit, nine, result)
			g.VMOVDQA(result, g.nines.Offset(i*vectorBytes).Idx(offset, 1))
		}
	})
	faults = g.YMM()
	g.VPSUBUSB(nine, highest, faults)
	return givens, faults
}

// findClashes adds to faults where a house repeats a digit.
func (g groupReader) findClashes(faults reg.VecVirtual) {
	house := g.Load(g.Param("houses").Base(), g.GP64())
	left := g.Load(g.Param("houses").Len(), g.GP64())
	minusOne := g.filled(255)
	g.Label("house")
	seen, nines, repeated := g.filled(0), g.filled(0), g.filled(0)
	for i := range size {
		offset, digit, again := g.GP64(), g.YMM(), g.YMM()
		g.MOVBQZX(avo.Mem{Base: house, Disp: i}, offset)
		g.SHLQ(avo.U8(2), offset) // the scale of 8 makes that a vector
		g.VMOVDQA(g.digits.Idx(offset, 8), digit)
		g.VPAND(seen, digit, again)
		g.VPOR(again, repeated, repeated)
		g.VPOR(digit, seen, seen)
		g.VPADDB(g.nines.Idx(offset, 8), nines, nines)
	}
	g.VPCMPGTB(nines, minusOne, nines)
	g.VPOR(nines, repeated, repeated)
	g.VPOR(repeated, faults, faults)
	g.ADDQ(avo.U8(size), house)
	g.DECQ(left)
	g.JNZ(avo.LabelRef("house"))
}
