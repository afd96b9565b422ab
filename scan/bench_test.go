package scan_test

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"github.com/ninefold/ninefold/internal/testpicture"
	"github.com/ninefold/ninefold/scan"
)

// BenchmarkRead12Megapixels reads a phone's JPEG. The targets are a second and 300 MB.
// B/op counts every allocation, so the memory in use at one time is less.
func BenchmarkRead12Megapixels(b *testing.B) {
	page := testpicture.NewPage(13, 260, newsprint, color.Gray{Y: 40})
	page.Origin = page.Origin.Mul(3)
	page.Rule(9, testpicture.Boxes(9, 3, 3))
	page.Print(puzzle)
	for _, y := range []float64{-0.7, -0.35, 9.35, 9.7} {
		page.Text("Fill the grid so that every row, column and box holds the digits 1 to 9.", 4.5, y, 0.28)
	}
	whole := testpicture.Camera{Zoom: 1, Turn: 6, Slant: 0.08, Curl: 0.02, Shadow: 0.4, Blur: 2, Noise: 5}.Photograph(page.RGBA)
	corner := whole.Rect.Size().Sub(image.Pt(4000, 3000)).Div(2)
	photo := whole.SubImage(image.Rect(0, 0, 4000, 3000).Add(corner))
	if size := photo.Bounds().Size(); size.X*size.Y != 12_000_000 {
		b.Fatalf("the photograph is %v", size)
	}
	file := testpicture.JPEG(photo, 90)
	b.ReportAllocs()
	for b.Loop() {
		readings, err := scan.Read(b.Context(), bytes.NewReader(file))
		if err != nil {
			b.Fatal(err)
		}
		if grid, err := readings[0].Grid(); err != nil || grid.String() != puzzle {
			b.Fatalf("read %v, %v", grid, err)
		}
	}
	b.ReportMetric(float64(len(file))/1e6, "file-MB")
}
