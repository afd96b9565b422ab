package main

import (
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

const (
	digits = "123456789"
	// letters look like no digit.
	letters = "ACEFHKMNPRUVWXYmnx"

	glyphSize, glyphMargin = 64, 6 // pixels
)

// A glyph is a character's shape with a margin, blurred a little, so that
// cutting it at a higher or lower level makes its strokes thinner or bolder.
type glyph struct{ plane.Plane }

func (g glyph) height() float64 { return float64(g.H - 2*glyphMargin) }

type typeface map[rune]glyph

func loadFonts(root string, list []fontFiles) (faces []typeface, err error) {
	for _, files := range list {
		for _, name := range files.names {
			face, err := loadFont(filepath.Join(root, "usr/share/fonts", files.folder, name))
			if err != nil {
				return nil, fmt.Errorf("%s, of the package %s: %w", name, files.debianPackage, err)
			}
			faces = append(faces, face)
		}
	}
	return faces, nil
}

func loadFont(path string) (typeface, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return parseFont(file)
}

func parseFont(file []byte) (typeface, error) {
	parsed, err := opentype.Parse(file)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: glyphSize, DPI: 72})
	if err != nil {
		return nil, err
	}
	glyphs := typeface{}
	for _, char := range digits + letters {
		bounds, mask, origin, _, _ := face.Glyph(fixed.Point26_6{}, char)
		if bounds.Empty() {
			return nil, fmt.Errorf("the font has no %q", char)
		}
		shape := plane.New(bounds.Dx()+2*glyphMargin, bounds.Dy()+2*glyphMargin)
		for y := range bounds.Dy() {
			for x := range bounds.Dx() {
				_, _, _, alpha := mask.At(origin.X+x, origin.Y+y).RGBA()
				shape.Row(y + glyphMargin)[x+glyphMargin] = float32(alpha) / 0xffff
			}
		}
		glyphs[char] = glyph{shape.Blurred(1.2, 1.2)}
	}
	return glyphs, nil
}
