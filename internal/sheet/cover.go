package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/sudoku"
)

// drawCover draws the title page: an emblem and the title above, and below them
// how many puzzles there are of each level and how to play.
func (b *booklet) drawCover() {
	b.pdf.AddPage()
	const sideMargin = 30.0
	centre, width := b.paper.width/2, b.paper.width-2*sideMargin

	emblem := square(centre-27, b.paper.height*0.11, 54)
	b.drawEmblem(emblem)
	y := b.drawCoverTitle(emblem.bottom()+16, width)

	count := strconv.Itoa(len(b.items)) + " puzzles"
	if len(b.items) == 1 {
		count = "1 puzzle"
	}
	if b.LargePrint {
		count += " in large print"
	}
	if !b.NoSolutions {
		count += ", with solutions"
	}
	b.textCentred(font{regular, b.headingSize * 0.9, b.noteInk}, centre, y+12, count)
	b.drawLevelCounts(y + 28)
	b.drawRules(sideMargin, width)
	b.pdf.Bookmark("Title page", 0, 0)
}

// drawEmblem draws one box of a grid, its digits a magic square.
func (b *booklet) drawEmblem(frame rect) {
	const gap = 1.6
	side := (frame.width - 2*gap) / 3
	for i, digit := range "492357816" {
		tile := square(frame.x+float64(i%3)*(side+gap), frame.y+float64(i/3)*(side+gap), side)
		inside, figure := shade, black
		if i%2 == 0 {
			inside, figure = black, white
		}
		b.fill(inside, tile)
		b.textAt(font{bold, 0.62 * side / millimetresPerPoint, figure}, point{tile.x + side/2, tile.y + side/2}, string(digit))
	}
}

// drawCoverTitle draws the title in the largest type that keeps it to a block,
// and returns its last baseline.
func (b *booklet) drawCoverTitle(top, width float64) float64 {
	const highest = 34.0
	f := font{b.titleFace, 46, black}
	// Smaller type is better than a broken word, as long as it still looks like a title.
	for word := range strings.FieldsSeq(b.Title) {
		for f.size > b.headingSize && b.width(f, word) > width {
			f.size--
		}
	}
	leading := func() float64 { return 1.2 * f.size * millimetresPerPoint }
	lines := b.wrap(f, b.Title, width)
	for float64(len(lines))*leading() > highest {
		f.size--
		lines = b.wrap(f, b.Title, width)
	}
	baseline := top + capHeight(f.size) - leading()
	for _, line := range lines {
		baseline += leading()
		b.textCentred(f, b.paper.width/2, baseline, line)
	}
	return baseline
}

// drawLevelCounts draws a column for each level that the booklet has.
func (b *booklet) drawLevelCounts(top float64) {
	counts := map[level]int{}
	var present []level
	for _, it := range b.items {
		counts[it.level]++
		if counts[it.level] == 1 && it.level.rank > 0 {
			present = append(present, it.level)
		}
	}
	slices.SortFunc(present, func(a, b level) int { return a.rank - b.rank })
	pitch := 14 + 1.3*b.textSize
	for i, l := range present {
		x := b.paper.width/2 + pitch*(float64(i)-float64(len(present)-1)/2)
		baseline := top + capHeight(b.numberSize)
		b.textCentred(font{bold, b.numberSize, black}, x, baseline, strconv.Itoa(counts[l]))
		b.textCentred(font{regular, b.textSize, black}, x, baseline+1.2*b.lineHeight(), l.name)
		b.drawPips(point{x - b.pipsWidth()/2, baseline + 2.3*b.lineHeight()}, l.rank)
	}
}

// drawRules states, at the foot of the page, the rules of the layouts in the booklet.
func (b *booklet) drawRules(left, width float64) {
	body := font{regular, min(b.textSize*1.15, 15), black}
	leading := 1.35 * body.size * millimetresPerPoint
	lines := b.wrap(body, b.rules(), width)
	baseline := b.paper.height - 22 - float64(len(lines))*leading
	b.text(font{bold, body.size, black}, left, baseline-2.5, "How to play")
	b.line(pen{0.35, black}, point{left, baseline}, point{left + width, baseline})
	for _, line := range lines {
		baseline += leading
		b.text(body, left, baseline+1, line)
	}
}

func (b *booklet) rules() string {
	variants, sizes := map[sudoku.Variant]bool{}, map[int]bool{}
	proper := true
	for _, it := range b.items {
		variants[it.givens.Layout().Variant()], sizes[it.givens.Layout().Size()] = true, true
		proper = proper && it.fault == nil
	}
	digits := "each digit, from 1 to the width of the grid,"
	if len(sizes) == 1 {
		digits = fmt.Sprintf("each digit from 1 to %d", b.items[0].givens.Layout().Size())
	}
	rules := "Fill the empty cells so that every row, column and heavily outlined region holds " + digits + " exactly once."
	for _, variant := range sudoku.Variants() {
		if rule := variantWords[variant].coverRule; variants[variant] && rule != "" {
			rules += " " + rule
		}
	}
	for _, more := range []struct {
		applies  bool
		sentence string
	}{
		{proper, "Every puzzle has one solution."},
		{b.Candidates, "The small digits are those that a cell may still take."},
		{b.Link != "", "Stuck? Scan a puzzle's code with a phone for a hint."},
	} {
		if more.applies {
			rules += " " + more.sentence
		}
	}
	return rules
}
