// Package scanning is package scan as the page sees it: a picture goes in, and
// a [Scan] comes out. The server and the site's scanner both answer with it.
// It is no part of package app, so that the site's engine need not hold the scanner.
package scanning

import (
	"bytes"
	"context"
	"errors"
	"image/jpeg"
	"io"

	"github.com/ninefold/ninefold/scan"
	"github.com/ninefold/ninefold/sudoku"
)

// Scan is what was read in a picture: its grids, or else a failure.
type Scan struct {
	// Grids are in reading order.
	Grids   []ScannedGrid `json:"grids,omitempty"`
	Failure ScanFailure   `json:"failure,omitempty"`
	// Megapixels is the limit, if the picture is too large.
	Megapixels int `json:"megapixels,omitempty"`
}

// ScannedGrid is a classic 9x9 grid as it was read. Its digits may clash.
type ScannedGrid struct {
	Digits []int `json:"digits"` // one for each cell, 0 for a blank
	// Entries are the digits that a player had typed into an app, in the same form.
	Entries []int   `json:"entries"`
	Doubts  []Doubt `json:"doubts"` // in the order of their cells
	// Picture is the straightened grid, from edge to edge, as a JPEG in base64.
	Picture []byte `json:"picture"`
}

// Doubt is a cell that the player should compare with the picture.
type Doubt struct {
	Cell   int         `json:"cell"`
	Reason scan.Reason `json:"reason"`
}

// ScanFailure says why a picture gave no grid. The page's catalogue holds the words.
type ScanFailure string

// The failures.
const (
	FailureNoGrid    ScanFailure = "no-grid"
	FailureOtherGrid ScanFailure = "other-grid" // the grid is not a classic 9x9
	FailureDamaged   ScanFailure = "damaged"
	FailureFormat    ScanFailure = "format" // the file is no JPEG, PNG or WebP
	FailureTooLarge  ScanFailure = "too-large"
	FailureInternal  ScanFailure = "internal" // a fault in the program
)

// Read scans a picture file. Every failure is in the result.
func Read(ctx context.Context, picture io.Reader) Scan {
	readings, err := scan.Read(ctx, picture)
	switch {
	case err == nil:
		return Of(readings)
	case errors.Is(err, scan.ErrNoGrid):
		return Scan{Failure: FailureNoGrid}
	case errors.Is(err, scan.ErrOtherGrid):
		return Scan{Failure: FailureOtherGrid}
	case errors.Is(err, scan.ErrDamaged):
		return Scan{Failure: FailureDamaged}
	case errors.Is(err, scan.ErrFormat):
		return Scan{Failure: FailureFormat}
	case errors.Is(err, scan.ErrTooLarge):
		return Scan{Failure: FailureTooLarge, Megapixels: scan.MaxPixels / 1e6}
	}
	return Scan{Failure: FailureInternal}
}

// Of describes grids that have been read already.
func Of(readings []scan.Reading) Scan {
	var result Scan
	for _, reading := range readings {
		if reading.Err != nil {
			continue // a grid of another kind, beside the classic ones
		}
		grid := ScannedGrid{Digits: numbers(reading.Digits[:]), Entries: numbers(reading.Entries[:]), Doubts: []Doubt{}}
		for _, doubt := range reading.Doubts {
			grid.Doubts = append(grid.Doubts, Doubt{int(doubt.Cell), doubt.Reason})
		}
		var picture bytes.Buffer
		if err := jpeg.Encode(&picture, reading.Picture, &jpeg.Options{Quality: 85}); err != nil {
			return Scan{Failure: FailureInternal}
		}
		grid.Picture = picture.Bytes()
		result.Grids = append(result.Grids, grid)
	}
	return result
}

func numbers(digits []sudoku.Digit) []int {
	result := make([]int, len(digits))
	for i, digit := range digits {
		result[i] = int(digit)
	}
	return result
}
