package picture

import (
	"image"
	"image/draw"
	"math"
)

// Reduce returns a picture of at most about four megapixels, laid on white, with
// its first pixel at (0, 0). Each pixel is the mean of a square of the original's,
// so a thin line fades but never breaks.
func Reduce(img image.Image) *image.RGBA {
	const mostPixels = 4_200_000
	bounds := img.Bounds()
	factor := int(math.Ceil(math.Sqrt(float64(bounds.Dx()) * float64(bounds.Dy()) / mostPixels)))
	factor = max(factor, 1)
	out := image.NewRGBA(image.Rect(0, 0, bounds.Dx()/factor, bounds.Dy()/factor))
	if out.Rect.Empty() {
		return out
	}
	strip := image.NewRGBA(image.Rect(0, 0, out.Rect.Dx()*factor, factor))
	for y := range out.Rect.Dy() {
		draw.Draw(strip, strip.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(strip, strip.Rect, img, bounds.Min.Add(image.Pt(0, y*factor)), draw.Over)
		averageSquares(out.Pix[y*out.Stride:][:out.Stride], strip)
	}
	return out
}

// averageSquares fills a row of pixels with the means of the squares that a strip divides into.
func averageSquares(row []uint8, strip *image.RGBA) {
	side := strip.Rect.Dy()
	area := uint32(side * side)
	for x := 0; x < len(row); x += 4 {
		var r, g, b uint32
		for y := range side {
			pixels := strip.Pix[y*strip.Stride+x*side:][:4*side]
			for i := 0; i < len(pixels); i += 4 {
				r += uint32(pixels[i])
				g += uint32(pixels[i+1])
				b += uint32(pixels[i+2])
			}
		}
		row[x], row[x+1], row[x+2], row[x+3] = uint8(r/area), uint8(g/area), uint8(b/area), math.MaxUint8
	}
}
