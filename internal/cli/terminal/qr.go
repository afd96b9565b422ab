package terminal

import (
	"image"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// QRCode draws text as a QR code, two rows of modules to a line. Light modules
// are inked, as suits a dark terminal; with color it sets those colours itself.
func QRCode(text string, color bool) string {
	code, err := qr.Encode(text, qr.L, qr.Auto)
	if err != nil {
		return "" // only a text of thousands of characters does not fit
	}
	light := func(x, y int) int {
		if image.Pt(x, y).In(code.Bounds()) {
			if red, _, _, _ := code.At(x, y).RGBA(); red == 0 {
				return 0
			}
		}
		return 1
	}
	const quietZone = 4
	area := code.Bounds().Inset(-quietZone)
	var out strings.Builder
	for y := area.Min.Y; y < area.Max.Y; y += 2 {
		var line strings.Builder
		for x := area.Min.X; x < area.Max.X; x++ {
			line.WriteString([...]string{" ", "▀", "▄", "█"}[light(x, y)+2*light(x, y+1)])
		}
		if color {
			out.WriteString("\x1b[97;40m" + line.String() + "\x1b[0m\n")
		} else {
			out.WriteString(line.String() + "\n")
		}
	}
	return out.String()
}
