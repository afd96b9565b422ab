package picture

import (
	"image"
)

// Orientation is EXIF's number, from 1 to 8, for what must be done to show a picture.
type Orientation int

// Upright is the orientation of a picture that is shown as it is.
const Upright Orientation = 1

// Clockwise returns the orientation that makes a number of quarter turns.
func Clockwise(turns int) Orientation { return [...]Orientation{Upright, 6, 3, 8}[turns%4] }

// Orient returns a picture as it is to be shown. Any number but 2 to 8 leaves it as it is.
func Orient(img *image.RGBA, o Orientation) *image.RGBA {
	if o <= Upright || o > 8 {
		return img
	}
	flipX := o == 2 || o == 3 || o == 7 || o == 8
	flipY := o == 3 || o == 4 || o == 6 || o == 7
	transpose := o >= 5
	w, h := img.Rect.Dx(), img.Rect.Dy()
	bounds := image.Rect(0, 0, w, h)
	if transpose {
		bounds = image.Rect(0, 0, h, w)
	}
	out := image.NewRGBA(bounds)
	for y := range h {
		for x := range w {
			toX, toY := x, y
			if flipX {
				toX = w - 1 - x
			}
			if flipY {
				toY = h - 1 - y
			}
			if transpose {
				toX, toY = toY, toX
			}
			out.SetRGBA(toX, toY, img.RGBAAt(x, y))
		}
	}
	return out
}
