package testpicture

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
)

// Camera says how a page is photographed. The zero value copies it.
type Camera struct {
	Zoom   float64 // pixels of the photograph for each of the page's; 0 means 1
	Turn   float64 // clockwise, in degrees
	Slant  float64 // by how much the bottom is nearer than the middle, as 0.15
	Curl   float64 // how far the middle bows, as a share of the page's side
	Shadow float64 // how much light a shadow over one side takes, as 0.5
	Blur   float64 // the radius, in the page's pixels
	Noise  float64 // the standard deviation, of 255
}

// Photograph returns a picture of the whole page, lying on a grey table.
func (c Camera) Photograph(page *image.RGBA) *image.RGBA {
	rng := rand.New(rand.NewPCG(1, 2))
	if c.Zoom == 0 {
		c.Zoom = 1
	}
	sin, cos := math.Sincos(c.Turn * math.Pi / 180)
	w, h := float64(page.Rect.Dx()), float64(page.Rect.Dy())
	room := c.Zoom * (1 + c.Slant)
	out := image.NewRGBA(image.Rect(0, 0,
		int(room*(w*math.Abs(cos)+h*math.Abs(sin))), int(room*(w*math.Abs(sin)+h*math.Abs(cos)))))
	// Seven samples of a pixel's surroundings blur it, and smooth its edges.
	spread := [][2]float64{{0, 0}, {1, 0}, {-1, 0}, {0.5, 0.87}, {-0.5, 0.87}, {0.5, -0.87}, {-0.5, -0.87}}
	radius := max(c.Blur, 0.35/c.Zoom)
	for row := range out.Rect.Dy() {
		for column := range out.Rect.Dx() {
			x := (float64(column) + 0.5 - float64(out.Rect.Dx())/2) / c.Zoom
			y := (float64(row) + 0.5 - float64(out.Rect.Dy())/2) / c.Zoom
			x, y = cos*x+sin*y, cos*y-sin*x
			nearness := 1 + 2*c.Slant*y/h
			x, y = x/nearness, y/nearness
			y += c.Curl * h * (math.Cos(math.Pi*x/w) - 0.5)
			light := 1 - c.Shadow*min(max(0.5+12*(x+y/3)/w, 0), 1)
			var sum [3]float64
			for _, s := range spread {
				pixel := color.RGBA{R: 110, G: 105, B: 100}
				if at := image.Pt(int(math.Floor(x+w/2+radius*s[0])), int(math.Floor(y+h/2+radius*s[1]))); at.In(page.Rect) {
					pixel = page.RGBAAt(at.X, at.Y)
				}
				sum[0] += float64(pixel.R)
				sum[1] += float64(pixel.G)
				sum[2] += float64(pixel.B)
			}
			noise := c.Noise * rng.NormFloat64()
			level := func(v float64) uint8 { return uint8(min(max(light*v/float64(len(spread))+noise, 0), 255)) }
			out.SetRGBA(column, row, color.RGBA{level(sum[0]), level(sum[1]), level(sum[2]), 255})
		}
	}
	return out
}

// JPEG returns a picture's file.
func JPEG(img image.Image, quality int) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: quality}); err != nil {
		panic(err)
	}
	return file.Bytes()
}

// PNG returns a picture's file.
func PNG(img image.Image) []byte {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img); err != nil {
		panic(err)
	}
	return file.Bytes()
}
