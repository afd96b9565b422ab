package scan_test

import (
	"errors"
	"image/color"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomediumitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testpicture"
	"github.com/ninefold/ninefold/scan"
	"github.com/ninefold/ninefold/scan/internal/picture"
	"github.com/ninefold/ninefold/solve"
)

// The entries in these tests are correct, so the rules have nothing against them.

func TestHandwritingIsDoubtfulAndNoGiven(t *testing.T) {
	for name, test := range map[string]struct {
		ink   color.Color
		cells []int
	}{
		"a few in the print's own ink": {color.Gray{Y: 35}, []int{2, 40, 74}},
		"most in pencil":               {pencil, blanks()[:40]},
	} {
		t.Run(name, func(t *testing.T) {
			page, rng := newspaper(), rand.New(rand.NewPCG(1, 1))
			for _, c := range test.cells {
				page.In(test.ink).Write(rng, c, int(solution[c]-'0'), 0.05)
			}
			r := readOne(t, testpicture.Camera{Turn: 92, Shadow: 0.3, Noise: 3}.Photograph(page.RGBA))
			wantDoubts(t, r, scan.ReasonHandwritten, test.cells...)
			if got := lineOf(r.Digits); got != puzzle {
				t.Errorf("the digits are %s", got)
			}
		})
	}
}

func TestEntriesInAnotherColourOrTypeAreDoubtful(t *testing.T) {
	testkit.SkipUnlessLong(t)
	t.Run("all in blue", func(t *testing.T) {
		page := testpicture.Classic(puzzle)
		page.In(bluePen).Print(only(blanks()...))
		wantDoubts(t, readOne(t, page), scan.ReasonHandwritten, blanks()...)
	})
	t.Run("pairs in a like font", func(t *testing.T) {
		page := testpicture.Classic("")
		page.Font = goregular.TTF
		page.Print(puzzle)
		page.Font = gomono.TTF
		page.Print(only(blanks()[:24]...))
		if _, err := readOne(t, page).Grid(); err == nil || !strings.Contains(err.Error(), "a player's entry") {
			t.Errorf("the error is %v", err)
		}
	})
	t.Run("one in italics", func(t *testing.T) {
		page := testpicture.Classic(puzzle)
		page.Font = gomediumitalic.TTF
		page.Print(only(3))
		wantDoubts(t, readOne(t, page), scan.ReasonHandwritten, 3)
	})
}

func TestEntriesInALighterTypeAreKeptApart(t *testing.T) {
	page := testpicture.Classic("")
	page.Font = gobold.TTF
	page.Print(puzzle)
	page.Font = goregular.TTF
	entries := only(blanks()[:35]...)
	page.In(bluePen).Print(entries)
	r := readOne(t, page)
	wantPuzzle(t, r, puzzle)
	if got := lineOf(r.Entries); got != entries {
		t.Errorf("the entries are %s, want %s", got, entries)
	}
}

func TestPencilMarksAreIgnored(t *testing.T) {
	page := newspaper()
	for i, c := range blanks() {
		for d := range 9 {
			if (i+d*d)%3 == 0 {
				page.Text(strconv.Itoa(d+1), float64(c%9)+0.22+0.28*float64(d%3), float64(c/9)+0.22+0.28*float64(d/3), 0.25)
			}
		}
	}
	wantPuzzle(t, readOne(t, page), puzzle)
}

func TestPrintFromOverleafAndACreaseAreIgnored(t *testing.T) {
	testkit.SkipUnlessLong(t)
	overleaf := testpicture.NewPage(9, 44, newsprint, color.RGBA{R: 190, G: 185, B: 172, A: 255})
	overleaf.Print(only(blanks()[10:40]...))
	page := overleaf.In(color.Gray{Y: 35})
	page.RGBA = picture.Orient(overleaf.RGBA, 2)
	page.In(color.Gray{Y: 150}).Stroke(0.05, -1, 4.48, 10, 4.55)
	page.Rule(9, testpicture.Boxes(9, 3, 3))
	page.Print(puzzle)
	wantPuzzle(t, readOne(t, page), puzzle)
}

func TestAHiddenGivenIsDoubtfulThoughThePuzzleCanSpareIt(t *testing.T) {
	for name, hide := range map[string]func(testpicture.Page){
		"a blot":      func(p testpicture.Page) { p.In(pencil).Disc(0.5, 0.5, 0.44) },
		"white paint": func(p testpicture.Page) { p.In(color.White).Disc(0.5, 0.5, 0.36) },
		"fading": func(p testpicture.Page) {
			p.In(newsprint).Disc(0.5, 0.5, 0.36)
			p.In(color.RGBA{R: 185, G: 180, B: 168, A: 255}).Print(only(0))
		},
		"a black cell": func(p testpicture.Page) { p.Shade(0) },
	} {
		t.Run(name, func(t *testing.T) {
			if name != "a blot" {
				testkit.SkipUnlessLong(t)
			}
			page := newspaper()
			hide(page)
			wantDoubts(t, readOne(t, page), scan.ReasonUnclear, 0)
		})
	}
}

func TestAClashIsShownAndNamed(t *testing.T) {
	clashing := "535" + puzzle[3:]
	r := readOne(t, testpicture.Classic(clashing))
	wantDoubts(t, r, scan.ReasonClash, 0, 2)
	if got := lineOf(r.Digits); got != clashing {
		t.Errorf("the digits are %s", got)
	}
	const want = "the picture leaves doubt: clashing digits in r1c1, r1c3"
	if _, err := r.Grid(); err == nil || err.Error() != want {
		t.Errorf("the error is %v, want %s", err, want)
	}
}

func TestAPuzzleWithSeveralSolutionsIsRefused(t *testing.T) {
	r := readOne(t, testpicture.Classic(puzzle[:54]+only()[54:]))
	if _, err := r.Grid(); !errors.Is(err, solve.ErrManySolutions) || len(r.Doubts) > 0 {
		t.Errorf("got the error %v and the doubts %v", err, r.Doubts)
	}
}
