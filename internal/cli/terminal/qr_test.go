package terminal

import (
	"strings"
	"testing"

	"github.com/boombuler/barcode/qr"
)

func TestTheQRCodeShowsEveryModuleInsideAQuietZone(t *testing.T) {
	const url = "http://192.0.2.1:9981/?token=ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	code, err := qr.Encode(url, qr.L, qr.Auto)
	if err != nil {
		t.Fatal(err)
	}
	lines, size := strings.Split(QRCode(url, false), "\n"), code.Bounds().Dx()
	for y := -4; y < size+4; y++ {
		for x := -4; x < size+4; x++ {
			inked := strings.ContainsRune([]string{"▀█", "▄█"}[y&1], []rune(lines[(y+4)/2])[x+4])
			light := min(x, y) < 0 || max(x, y) >= size
			if !light {
				red, _, _, _ := code.At(x, y).RGBA()
				light = red > 0
			}
			if inked != light {
				t.Fatalf("module %d,%d is wrong", x, y)
			}
		}
	}
}
