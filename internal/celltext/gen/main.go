// Gen writes the AVX2 assembly of the package above. Run it with "go generate" there.
package main

import (
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	avo "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
)

const (
	size        = 9
	numCells    = size * size
	vectorBytes = 32
	halfBytes   = vectorBytes / 2 // shuffles work within each half of a vector
)

type assembler struct {
	*build.Context
	constants int
}

func main() {
	a := &assembler{Context: build.NewContext()}
	a.ConstraintExpr("!purego")
	a.readGroup()
	a.write()
	file, err := a.Result()
	check(err)
	check(pass.Compile.Execute(file))
	config := printer.Config{Name: "gen", Pkg: "celltext"}
	for name, p := range map[string]printer.Printer{
		"avx2_gen_amd64.s":  printer.NewGoAsm(config),
		"avx2_gen_amd64.go": printer.NewStubs(config),
	} {
		code, err := p.Print(file)
		check(err)
		check(os.WriteFile(filepath.Join("..", name), code, 0o644))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// table returns a constant vector with the bytes at the start of each half, and zeros after them.
func (a *assembler) table(bytes ...byte) avo.Mem {
	var half [halfBytes]byte
	copy(half[:], bytes)
	constant := a.StaticGlobal(fmt.Sprintf("constant%d", a.constants))
	a.constants++
	a.DataAttributes(attr.RODATA | attr.NOPTR)
	for at := 0; at < vectorBytes; at += 8 {
		a.AppendDatum(avo.U64(binary.LittleEndian.Uint64(half[at%halfBytes:])))
	}
	return constant
}

// write works in half vectors, since Go has just copied the cells in those, and a
// wider load would have to wait for the stores.
func (a *assembler) write() {
	a.Function("writeAVX2")
	a.Attributes(attr.NOSPLIT)
	a.Pragma("noescape")
	a.Doc("writeAVX2 does what writeGo does.")
	a.SignatureExpr("func(text, cells *[81]byte)")
	text := avo.Mem{Base: a.Load(a.Param("text"), a.GP64())}
	cells := avo.Mem{Base: a.Load(a.Param("cells"), a.GP64())}
	symbols, chars := a.XMM(), a.XMM()
	a.VMOVDQU(a.table([]byte(".123456789")...), symbols)
	const last = numCells - 1
	for at := 0; at < last; at += halfBytes {
		a.VPSHUFB(cells.Offset(at), symbols, chars)
		a.VMOVDQU(chars, text.Offset(at))
	}
	a.VPBROADCASTB(cells.Offset(last), chars)
	a.VPSHUFB(chars, symbols, chars)
	a.VPEXTRB(avo.U8(0), chars, text.Offset(last))
	a.RET()
}
