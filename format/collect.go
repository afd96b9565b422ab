package format

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

var (
	errSixteen = errors.New("a 16x16 grid is not supported")
	errKiller  = errors.New("a killer sudoku (it has cages) is not supported")
)

// draft is a puzzle as a file spells it, not yet checked against its rules.
type draft struct {
	line   int
	size   int
	givens [maxCells]sudoku.Digit
	play   *play
	rules  rules
	title  string
	barred bool // drawn with bars
	// pencilled says that givens holds every lone digit of a pencil-mark grid,
	// last candidates among them.
	pencilled bool
}

// draftOf makes a draft from one character a cell, all but 1-9 being blanks.
func draftOf(cells string) *draft {
	d := &draft{size: sizeOf(length(cells))}
	c := 0
	for _, char := range cells {
		d.givens[c] = digitOf(char)
		c++
	}
	return d
}

func (d *draft) cells() []sudoku.Digit { return d.givens[:d.size*d.size] }

func (d *draft) isFull() bool { return !slices.Contains(d.cells(), sudoku.Blank) }

// progress returns the draft's play, to be added to.
func (d *draft) progress() *play {
	if d.play == nil {
		d.play = new(play)
	}
	return d.play
}

// keeps reports whether the draft shows each of the givens in its cell.
func (d *draft) keeps(givens []sudoku.Digit) bool {
	if len(givens) != d.size*d.size {
		return false
	}
	for c, given := range givens {
		if given != sudoku.Blank && given != d.givens[c] {
			return false
		}
	}
	return true
}

// rules are what a file states about a puzzle's layout.
type rules struct {
	variant, regions       string
	hasVariant, hasRegions bool
	hasCages               bool
}

// collector turns drafts into records by the rules that hold in every format.
type collector struct {
	variant sudoku.Variant // for puzzles that state none
	queue   []Record
	taken   int
	count   int // of all records so far

	// held is the latest record, while the lines after it may add a player's progress.
	held *Record
	// previous is the latest puzzle, or an empty grid after a refusal.
	previous sudoku.Grid

	notices notices
	// Lists of jigsaws tend to share their regions, and a layout is slow to make.
	jigsawRegions string
	jigsaw        *sudoku.Layout
}

// take moves waiting records to dst, and returns how many.
func (c *collector) take(dst []Record) int {
	n := copy(dst, c.queue[c.taken:])
	if c.taken += n; c.taken == len(c.queue) {
		c.queue, c.taken = c.queue[:0], 0
	}
	return n
}

// put adds a draft, or refuses the record at line if there is an error.
func (c *collector) put(line int, d *draft, err error) {
	if err != nil {
		c.refuse(line, err)
		return
	}
	d.line = line
	c.hold(d)
	c.release()
}

// hold adds a draft, and keeps its record back until the next one or a release.
func (c *collector) hold(d *draft) {
	if d.showsStateOf(c.previous) {
		c.skipState(d)
		return
	}
	record, err := c.check(d)
	if err != nil {
		c.refuse(d.line, err)
		if _, clashes := errors.AsType[*sudoku.ClashError](err); clashes && int(slices.Max(d.cells())) <= d.size {
			c.queue[len(c.queue)-1].play = &play{clashing: record.Givens.Layout(), refused: d.givens}
		}
		return
	}
	c.release()
	c.held, c.previous = &record, record.Givens
	c.count++
}

func (c *collector) release() {
	if c.held != nil {
		c.held.play = c.held.play.settled(c.held.Givens)
		c.queue, c.held = append(c.queue, *c.held), nil
	}
}

// progress returns the held record's play, to be added to. With no record held,
// what is added goes nowhere.
func (c *collector) progress() *play {
	if c.held == nil {
		return new(play)
	}
	if c.held.play == nil {
		c.held.play = new(play)
	}
	return c.held.play
}

// refuse adds a refused record. A cause that is an [*Error] has a line of its own.
func (c *collector) refuse(line int, cause error) {
	c.release()
	refusal, ok := errors.AsType[*Error](cause)
	if !ok {
		refusal = &Error{Line: line, Cause: cause}
	}
	c.queue = append(c.queue, Record{Line: line, Err: refusal})
	c.previous = sudoku.Grid{}
	c.count++
}

// faultAt makes the error for a fault on another line than its record's first.
func faultAt(line int, layout string, values ...any) error {
	return &Error{Line: line, Cause: fmt.Errorf(layout, values...)}
}

func (c *collector) notice(line int, text string) { c.notices.add(line, text) }

// showsStateOf reports whether the draft is the solution of a puzzle, or the
// same puzzle further on, rather than a new one.
func (d *draft) showsStateOf(puzzle sudoku.Grid) bool {
	return (d.pencilled || d.barred || d.isFull()) &&
		d.keeps(puzzle.Digits()) && !puzzle.Filled().IsEmpty() && !puzzle.IsFull()
}

// skipState keeps the progress that a state shows. A solution is not progress:
// nobody wants to open a puzzle and find it done.
func (c *collector) skipState(d *draft) {
	c.notice(d.line, "skipped a grid that is the solution or a later state of the puzzle before it")
	if d.isFull() {
		return
	}
	p := c.progress()
	if d.pencilled {
		d.markLastCandidates(c.previous.Layout())
		*p = *d.play
	}
	for cell, digit := range d.cells() {
		if digit != sudoku.Blank {
			p.entries[cell] = digit
		}
	}
}

func (c *collector) check(d *draft) (Record, error) {
	layout, err := c.layout(d.rules, d.size)
	if err != nil {
		return Record{}, err
	}
	if d.pencilled {
		if d.markLastCandidates(layout); d.isSukaku() {
			return Record{}, errSukaku
		}
		c.notice(d.line, "a pencil-mark grid does not tell givens from entries: lone digits were read as givens")
	}
	givens, err := sudoku.FromDigits(layout, d.cells())
	return Record{Givens: givens, Line: d.line, title: cleanTitle(d.title), play: d.play}, err
}

func (c *collector) layout(r rules, size int) (*sudoku.Layout, error) {
	variant := c.variant
	if r.hasVariant {
		var err error
		if variant, err = sudoku.ParseVariant(r.variant); err != nil && !r.hasCages {
			return nil, err
		}
	}
	switch {
	case r.hasCages:
		return nil, errKiller
	case !r.hasRegions:
		return sudoku.Standard(variant, size)
	case r.hasVariant && variant != sudoku.VariantJigsaw:
		return nil, fmt.Errorf("regions belong to variant=jigsaw, not variant=%s", variant)
	case length(r.regions) != size*size:
		return nil, fmt.Errorf("regions has %s, not %d", counted(length(r.regions), "label"), size*size)
	case r.regions != c.jigsawRegions:
		layout, err := sudoku.Jigsaw(r.regions)
		if err != nil {
			return nil, err
		}
		c.jigsawRegions, c.jigsaw = r.regions, layout
	}
	return c.jigsaw, nil
}
