// Package scan reads classic 9x9 puzzles from pictures: photographs of a page,
// turned any way, scans, and screenshots, light or dark.
//
// Call [Read] with a JPEG, PNG or WebP file, and then [Reading.Grid] for each grid
// that it found. Grid returns a puzzle only if no cell is in doubt, no digits clash
// and there is one solution. Otherwise, show the [Reading] to a person to correct.
//
// Small pencil marks are ignored. Cells with handwriting are in doubt, though a very
// neat and correct entry can pass for a given.
package scan

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/ninefold/ninefold/scan/internal/picture"
)

const (
	// MaxPixels is the largest picture that is read. It is checked before decoding.
	MaxPixels = picture.MaxPixels
	// MaxBytes is the largest file that is read.
	MaxBytes = picture.MaxBytes
)

// Test for these with [errors.Is]: most come wrapped, with details.
var (
	// ErrFormat means that a file is no JPEG, PNG or WebP, or a rare kind of one.
	ErrFormat = picture.ErrFormat
	// ErrDamaged means that a file starts as a picture, and cannot be decoded.
	ErrDamaged = picture.ErrDamaged
	// ErrTooLarge means that a picture is past [MaxPixels] or [MaxBytes].
	ErrTooLarge = picture.ErrTooLarge
	// ErrNoGrid means that a picture shows no whole grid.
	ErrNoGrid = errors.New("no Sudoku grid was found in the picture")
	// ErrOtherGrid means that a grid has another size or other rules, or is no Sudoku.
	ErrOtherGrid = errors.New("the grid in the picture is not a classic 9x9 Sudoku")
)

// IsPicture reports whether a file is a JPEG, PNG or WebP, from its first 12 bytes.
func IsPicture(head []byte) bool { return picture.Is(head) }

// Read decodes a picture, turns it as its EXIF data says, and reads it as [ReadImage] does.
func Read(ctx context.Context, r io.Reader) ([]Reading, error) {
	img, err := picture.Decode(r)
	if err != nil {
		return nil, err
	}
	return readPage(ctx, img)
}

// ReadImage returns a reading of each grid in a picture, from left to right and
// top to bottom. Unless it returns an error, at least one is of a classic grid.
// It leaves out what a newspaper prints beside a puzzle: a smaller grid that is full
// or illegible, a crossword, and a grid that the picture's edge cuts through.
func ReadImage(ctx context.Context, img image.Image) ([]Reading, error) {
	if img == nil {
		return nil, ErrNoGrid
	}
	if err := picture.CheckSize(img.Bounds().Dx(), img.Bounds().Dy()); err != nil {
		return nil, err
	}
	return readPage(ctx, picture.Reduce(img))
}

func otherGrid(why string) error { return fmt.Errorf("%w: %s", ErrOtherGrid, why) }
