package scan_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testpicture"
	"github.com/ninefold/ninefold/scan"
)

// The photographs are the training part of Wicht and Hennebert's Sudoku data set (CC BY 4.0).

func TestNewspaperPhotographs(t *testing.T) {
	readPhotographs(t, 0.97, func(file []byte) []byte { return file })
}

// Each is turned by any angle, scaled, slanted, curled, shaded and compressed again.
func TestNewspaperPhotographsMadeWorse(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	readPhotographs(t, 0.9, func(file []byte) []byte {
		photo, err := jpeg.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		page := image.NewRGBA(photo.Bounds())
		draw.Draw(page, page.Rect, photo, image.Point{}, draw.Src)
		camera := testpicture.Camera{
			Zoom: 0.6 + 0.6*rng.Float64(), Turn: 360 * rng.Float64(),
			Slant: 0.12 * rng.Float64(), Curl: 0.03 * rng.Float64(), Shadow: 0.3 * rng.Float64(),
		}
		return testpicture.JPEG(camera.Photograph(page), 50+rng.IntN(40))
	})
}

// readPhotographs requires that a share is read exactly, and that the rest is refused.
func readPhotographs(t *testing.T, share float64, change func(file []byte) []byte) {
	testkit.SkipUnlessLong(t)
	path := testkit.Shared(t, "photos/labels.tsv")
	labels, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	exact, all := 0, 0
	for line := range strings.Lines(string(labels)) {
		name, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
		file, err := os.ReadFile(filepath.Join(filepath.Dir(path), name))
		if err != nil {
			t.Fatal(err)
		}
		all++
		switch got, err := puzzlesIn(t, change(file)); {
		case err != nil:
			t.Logf("%s is refused: %v", name, err)
		case got != want:
			t.Errorf("%s is misread as %s\nwant %s", name, got, want)
		default:
			exact++
		}
	}
	t.Logf("%d of %d are read exactly", exact, all)
	if all == 0 || float64(exact) < share*float64(all) {
		t.Errorf("want at least %.0f%%", 100*share)
	}
}

// puzzlesIn returns a file's puzzles, one to a line, or its first error.
func puzzlesIn(t *testing.T, file []byte) (string, error) {
	readings, err := scan.Read(t.Context(), bytes.NewReader(file))
	var lines []string
	for _, r := range readings {
		grid, err := r.Grid()
		if err != nil {
			return "", err
		}
		lines = append(lines, grid.String())
	}
	return strings.Join(lines, "\n"), err
}
