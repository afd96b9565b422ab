package sheet

import (
	"fmt"
	"image/color"
	"net/url"
	"strings"
	"unicode"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	// moduleSide is the smallest square of a QR code that a phone reads easily
	// from an office printer's page.
	moduleSide = 0.42
	// quietZone is the white border that the standard asks for, in modules.
	quietZone = 4
	// longestSite keeps a code small enough to leave room for its puzzle.
	longestSite = 200
)

// prepareSite returns the address as it goes into a code, or refuses one that a
// phone would not open.
func prepareSite(site string) (string, error) {
	if site == "" {
		return "", nil
	}
	address, err := url.Parse(strings.TrimSpace(site))
	// Scanners guess at the encoding of anything but ASCII, and end a link at a space.
	// String escapes those everywhere but in the query.
	needsEscape := func(char rune) bool { return char == ' ' || char > unicode.MaxASCII }
	if err == nil && strings.ContainsFunc(address.RawQuery, needsEscape) {
		var query url.Values
		query, err = url.ParseQuery(address.RawQuery)
		address.RawQuery = query.Encode()
	}
	if err != nil || address.Scheme != "https" && address.Scheme != "http" || address.Hostname() == "" {
		return "", fmt.Errorf("the link %q is not a web address: write it in full, as in https://example.org/sudoku/", site)
	}
	escaped := address.String()
	if len(escaped) > longestSite {
		return "", fmt.Errorf("the link takes %d characters, and a QR code under a puzzle has room for %d", len(escaped), longestSite)
	}
	return escaped, nil
}

// qrModule returns the side of a code's smallest square. It is larger on a page
// that has the room.
func (a arrangement) qrModule() float64 {
	switch a.columns * a.rows {
	case 1:
		return 1.5 * moduleSide
	case 2, 4:
		return 1.25 * moduleSide
	}
	return moduleSide
}

// qrCode returns the code that opens a puzzle on a site. The lowest level of
// error correction gives the largest modules, which matters most on clean paper.
func qrCode(site string, puzzle sudoku.Grid) (barcode.Barcode, error) {
	code, err := qr.Encode(format.Link(site, puzzle), qr.L, qr.Unicode)
	if err != nil {
		return nil, fmt.Errorf("cannot make the QR code: %w", err)
	}
	return code, nil
}

// drawQR draws the code in a square, each run of dark modules as one rectangle.
func (c *canvas) drawQR(code barcode.Barcode, frame rect) {
	modules := code.Bounds().Dx()
	module := frame.width / float64(modules)
	isDark := func(x, y int) bool { return color.GrayModel.Convert(code.At(x, y)).(color.Gray).Y < 128 }
	var runs []rect
	for y := range modules {
		for x := range modules {
			switch {
			case !isDark(x, y):
			case x > 0 && isDark(x-1, y):
				runs[len(runs)-1].width += module
			default:
				runs = append(runs, square(frame.x+float64(x)*module, frame.y+float64(y)*module, module))
			}
		}
	}
	c.fill(black, runs...)
}
