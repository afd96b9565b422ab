package figure

import (
	"image/color"
	"math"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
)

const (
	// LeastModule is the smallest square of a QR code that a phone reads easily
	// from an office printer's page.
	LeastModule = 0.42
	// QuietZone is the white border that the standard asks for, in modules.
	QuietZone = 4
)

// encode takes the lowest level of error correction, which gives the largest
// modules. That matters most on clean paper.
func encode(link string) (barcode.Barcode, error) { return qr.Encode(link, qr.L, qr.Unicode) }

// CodeSizes remembers the sizes of QR codes, which depend only on the lengths of their links.
type CodeSizes map[int]int

// Modules returns how many squares lie along a side of a link's code. It is
// [math.MaxInt] if no code can hold the link.
func (sizes CodeSizes) Modules(link string) int {
	if _, known := sizes[len(link)]; !known {
		sizes[len(link)] = math.MaxInt
		if code, err := encode(link); err == nil {
			sizes[len(link)] = code.Bounds().Dx()
		}
	}
	return sizes[len(link)]
}

// DrawCode draws, in a square, the code of a link that [CodeSizes] has found to fit
// one. Each run of dark modules is one rectangle.
func DrawCode(on *canvas.Canvas, frame canvas.Rect, link string) {
	code, _ := encode(link)
	modules := code.Bounds().Dx()
	isDark := func(x, y int) bool { return color.GrayModel.Convert(code.At(x, y)).(color.Gray).Y < 128 }
	var runs []canvas.Run
	for y := range modules {
		for x := range modules {
			switch {
			case !isDark(x, y):
			case x > 0 && isDark(x-1, y):
				runs[len(runs)-1].Length++
			default:
				runs = append(runs, canvas.Run{Column: x, Row: y, Length: 1})
			}
		}
	}
	on.FillPattern(canvas.Black, canvas.Point{X: frame.X, Y: frame.Y}, frame.Width/float64(modules), runs)
}
