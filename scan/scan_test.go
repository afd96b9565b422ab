package scan_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testpicture"
	"github.com/ninefold/ninefold/scan"
)

func TestReadsAPhotographTurnedAnyWay(t *testing.T) {
	for _, turn := range []float64{100, 4, 165, 300}[:testkit.Rounds(1, 1, 4)] {
		t.Run(fmt.Sprint(turn), func(t *testing.T) {
			page := newspaper()
			page.Text("Fill in the digits 1 to 9, once in each row", 4.5, -0.35, 0.4)
			page.In(bluePen).Disc(0.16, 0.16, 0.06)
			camera := testpicture.Camera{Zoom: 0.8, Turn: turn, Slant: 0.12, Curl: 0.03, Shadow: 0.5, Blur: 1.4, Noise: 4}
			r := readOne(t, camera.Photograph(page.RGBA))
			wantPuzzle(t, r, puzzle)
			side := r.Picture.Bounds().Dx()
			if red, _, blue, _ := r.Picture.At(side*16/900, side*16/900).RGBA(); blue < 2*red {
				t.Error("the straightened picture lacks the blue dot in its top left corner")
			}
		})
	}
}

func TestReadsADarkScreenshotWithNoMarginAndAReversedCell(t *testing.T) {
	page := testpicture.NewPage(9, 40, color.Gray{Y: 24}, color.Gray{Y: 235})
	page.In(color.Gray{Y: 110}).Rule(9, testpicture.Boxes(9, 3, 3))
	page.Print(puzzle)
	page.In(color.RGBA{R: 160, G: 200, B: 255, A: 255}).Shade(0)
	page.In(color.Black).Print(only(0))
	wantPuzzle(t, readOne(t, page.SubImage(page.Rect.Inset(40))), puzzle)
}

func TestReadsAnAppWithNoBorder(t *testing.T) {
	testkit.SkipUnlessLong(t)
	page := testpicture.NewPage(9, 40, color.White, color.Black)
	for i := 1.0; i < 9; i++ {
		page.Stroke(0.03, i, 0, i, 9)
		page.Stroke(0.03, 0, i, 9, i)
	}
	page.Print(puzzle)
	wantPuzzle(t, readOne(t, page), puzzle)
}

func TestReadsAnAppWithAKeypadCloseBelow(t *testing.T) {
	testkit.SkipUnlessLong(t)
	page := testpicture.NewPage(10, 30, color.White, color.Black)
	page.Rule(9, testpicture.Boxes(9, 3, 3))
	page.Print(puzzle)
	for i := range 9 {
		x := float64(i)
		page.Stroke(0.025, x, 9.1, x+1, 9.1, x+1, 10.1, x, 10.1, x, 9.1)
		page.Text(fmt.Sprint(i+1), x+0.5, 9.6, 0.7)
	}
	wantPuzzle(t, readOne(t, page), puzzle)
}

func TestReadsEachPuzzleOfAPageInOrder(t *testing.T) {
	other := strings.NewReplacer("1", "2", "2", "1").Replace(puzzle)
	page := testpicture.NewPage(20, 28, color.White, color.Black)
	grid := func(x, y int, cell float64, cells string) testpicture.Page {
		p := page
		p.Origin, p.Cell = image.Pt(x, y), cell
		p.Rule(9, testpicture.Boxes(9, 3, 3))
		p.Print(cells)
		return p
	}
	grid(30, 40, 28, puzzle)
	grid(320, 30, 28, other)
	grid(30, 330, 28, puzzle).Stroke(0.03, 0, 0, 9, 9)
	grid(340, 360, 18, solution) // yesterday's, which is left out
	readings, err := scan.ReadImage(t.Context(), testpicture.Camera{Turn: 180}.Photograph(page.RGBA))
	if err != nil || len(readings) != 3 {
		t.Fatalf("got %d readings and the error %v, want 3", len(readings), err)
	}
	wantPuzzle(t, readings[0], puzzle)
	wantPuzzle(t, readings[1], other)
	if _, err := readings[2].Grid(); !errors.Is(err, scan.ErrOtherGrid) {
		t.Errorf("the grid with a diagonal gave %v", err)
	}
}

func TestSaysWhatKindOfGridItIs(t *testing.T) {
	const regions = "111222333111222233114253333144255666444555566444557766888889766889999777889999777"
	grey := color.Gray{Y: 220}
	classic := func(p testpicture.Page) { p.Rule(9, testpicture.Boxes(9, 3, 3)) }
	// Each 9x9 grid has the puzzle's digits, so only its drawing can tell.
	for want, decorate := range map[string]func(testpicture.Page){
		"not those of 3x3 boxes": func(p testpicture.Page) { p.Rule(9, func(c int) int { return int(regions[c]) }) },
		"X Sudoku": func(p testpicture.Page) {
			for i := range 9 {
				p.In(grey).Shade(8 + 8*i)
			}
			classic(p)
		},
		"windoku": func(p testpicture.Page) {
			for c := range 81 {
				if c/9%4 != 0 && c%9%4 != 0 {
					p.In(grey).Shade(c)
				}
			}
			classic(p)
		},
		"killer": func(p testpicture.Page) {
			classic(p)
			for y := range 9 {
				p.Cage(0, float64(y), 2, float64(y+1), "11")
				p.Cage(2, float64(y), 5, float64(y+1), "17")
			}
		},
		"crossword": func(p testpicture.Page) {
			classic(p)
			for i := range 10 {
				p.Shade(blanks()[5*i])
			}
		},
		"dots": func(p testpicture.Page) {
			classic(p)
			for i := range 6 {
				p.Disc(float64(i+1), float64(i)+2.5, 0.12)
			}
		},
	} {
		t.Run(want, func(t *testing.T) {
			if want != "not those of 3x3 boxes" {
				testkit.SkipUnlessLong(t)
			}
			page := testpicture.NewPage(9, 36, color.White, color.Black)
			decorate(page)
			page.Print(puzzle)
			wantError(t, page, scan.ErrOtherGrid, want)
		})
	}
	for size, box := range map[int][2]int{6: {3, 2}, 16: {4, 4}} {
		page := testpicture.NewPage(size, 24, color.White, color.Black)
		page.Rule(size, testpicture.Boxes(size, box[0], box[1]))
		page.Print(strings.Repeat(".1..", size*size/4))
		wantError(t, page, scan.ErrOtherGrid, fmt.Sprintf("%d by %d cells", size, size))
	}
}

func TestSaysThatThereIsNoGrid(t *testing.T) {
	text := testpicture.NewPage(9, 30, color.White, color.Black)
	for y := range 18 {
		text.Text("HELLO 1234 5678, and all the other news of the day", 4.5, float64(y)/2, 0.45)
	}
	wantError(t, text, scan.ErrNoGrid, "no Sudoku grid")
	wantError(t, nil, scan.ErrNoGrid, "no Sudoku grid")
	for _, size := range []image.Point{{}, {1, 1}, {3000, 2}, {40, 40}} {
		wantError(t, image.NewGray(image.Rectangle{Max: size}), scan.ErrNoGrid, "no Sudoku grid")
	}
	solved := testpicture.NewPage(28, 18, color.White, color.Black)
	solved.Rule(9, testpicture.Boxes(9, 3, 3))
	solved.Print(solution)
	wantError(t, solved, scan.ErrNoGrid, "only a small one that is filled in")
	wantError(t, newspaper().SubImage(image.Rect(0, 0, 360, 484)), scan.ErrNoGrid, "the whole grid must be in view")
}

func TestLaysATransparentPictureOnWhite(t *testing.T) {
	testkit.SkipUnlessLong(t)
	page := testpicture.NewPage(9, 30, color.Transparent, color.Black)
	page.Rule(9, testpicture.Boxes(9, 3, 3))
	page.Print(puzzle)
	img := image.NewNRGBA(page.Rect)
	draw.Draw(img, img.Rect, page, image.Point{}, draw.Src)
	wantPuzzle(t, readOne(t, img), puzzle)
}

func TestStopsWhenTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := scan.ReadImage(ctx, newspaper()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func wantError(t *testing.T, img image.Image, kind error, words string) {
	t.Helper()
	if _, err := scan.ReadImage(t.Context(), img); !errors.Is(err, kind) || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want %q with %q", err, kind, words)
	}
}
