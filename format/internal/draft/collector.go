package draft

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// Result is a puzzle that has been checked, or its refusal.
type Result struct {
	Givens sudoku.Grid
	Line   int
	Title  string
	Play   *Play
	Fault  *Fault

	full *Draft // set while the grid may prove to be the solution of a later puzzle
}

// Collector turns a file's drafts into results, in order.
type Collector struct {
	Notices
	Variant  sudoku.Variant // for puzzles that state none
	Count    int            // of all results so far
	Hint     error          // a better cause than "no puzzle found"
	Previous sudoku.Grid    // the latest puzzle, or an empty grid after a refusal
	// In a page, or a program's statement, an empty grid is only there to be filled.
	InPage, InStatement bool

	queue    []Result
	held     bool // the queue's last result waits for lines that may add a player's progress
	finished bool
	doubt    *Fault

	// What tells a solution from a puzzle: see solutions.go.
	recent    []*Draft
	damaged   string // the digits of the latest refusal
	damagedAt int    // and Count just after it
	undecided int

	// Lists of jigsaws tend to share their regions, and a layout is slow to make.
	jigsawRegions string
	jigsaw        *sudoku.Layout
}

// Notices passes on the first notice of each kind.
type Notices struct {
	Notify func(line int, text string)
	given  []string
}

// Notice tells of something that was assumed or skipped.
func (n *Notices) Notice(line int, text string) {
	const most = 100 // some quote the file, so there is no end of kinds
	if n.Notify != nil && len(n.given) < most && !slices.Contains(n.given, text) {
		n.given = append(n.given, text)
		n.Notify(line, text)
	}
}

// IsEmpty reports whether no result waits to be taken.
func (c *Collector) IsEmpty() bool { return len(c.queue) == 0 }

// Take returns the next result that nothing can change any more, or nil.
func (c *Collector) Take() *Result {
	if len(c.queue) == 0 || len(c.queue) == 1 && c.held {
		return nil
	}
	next := &c.queue[0]
	if next.full != nil {
		if !c.finished && len(c.queue) < farthestSolution {
			return nil
		}
		c.undecided--
	}
	c.queue = c.queue[1:]
	return next
}

// Put adds the draft that starts on a line, or refuses it if there is an error.
func (c *Collector) Put(line int, d *Draft, err error) {
	c.Hold(line, d, err)
	c.Release()
}

// Hold is Put, but keeps the result back until the next one or a Release.
func (c *Collector) Hold(line int, d *Draft, err error) {
	if err != nil {
		c.Refuse(line, err)
		return
	}
	if (c.InPage || c.InStatement) && !d.Pencilled && d.NumGivens() == 0 && d.Rules.Lacking() == nil {
		c.Doubt(line, errors.New("the grid is empty: a program or a page may fill it only when it runs"))
		return
	}
	if c.skipsState(line, d) {
		return
	}
	layout, err := c.Layout(d.Rules, d.Size)
	if err == nil && d.Pencilled {
		if d.markLastCandidates(layout); d.NumGivens() < fewestGivens {
			err = ErrSukaku
		} else {
			c.Notice(line, "a pencil-mark grid does not tell givens from entries: lone digits were read as givens")
		}
	}
	var givens sudoku.Grid
	if err == nil {
		givens, err = sudoku.FromDigits(layout, d.Cells())
	}
	if err != nil {
		c.refuseDraft(line, d, layout, err)
		return
	}
	result := Result{Givens: givens, Line: line, Title: text.Title(d.Title), Play: d.Play}
	if strings.ContainsRune(result.Title, utf8.RuneError) {
		c.Notice(line, "a title has bytes that are not UTF-8: "+saveAsUTF8)
	}
	c.Release()
	result.full = c.remember(d)
	c.queue, c.held, c.Previous = append(c.queue, result), true, givens
	c.Count++
}

const saveAsUTF8 = "save the file as UTF-8"

func (c *Collector) refuseDraft(line int, d *Draft, layout *sudoku.Layout, err error) {
	var cells []byte
	for _, digit := range d.Cells() {
		cells = append(cells, '0'+byte(digit))
	}
	_, clashes := errors.AsType[*sudoku.ClashError](err)
	if clashes && IsRegions(string(cells), d.Size) {
		err, clashes = errRegionMap, false
	}
	if clashes && slices.Max(d.Cells()) == 1 && d.NumGivens() > d.Size {
		err, clashes = errors.New("the grid has only ones and zeros: it is a pattern of cells, not a puzzle"), false
	}
	c.Refuse(line, Showing(string(cells), err))
	if clashes && int(slices.Max(d.Cells())) <= d.Size {
		c.queue[len(c.queue)-1].Play = &Play{Clashing: layout, Entries: d.Givens}
	}
}

// Release lets go of the result that is held.
func (c *Collector) Release() {
	if c.held {
		last := &c.queue[len(c.queue)-1]
		last.Play, c.held = last.Play.Beside(last.Givens), false
	}
}

// Progress returns the held result's Play, to be added to. With none held, what is added goes nowhere.
func (c *Collector) Progress() *Play {
	if !c.held {
		return new(Play)
	}
	last := &c.queue[len(c.queue)-1]
	last.Play = cmp.Or(last.Play, new(Play))
	return last.Play
}

// Refuse adds the refusal of the record that starts on a line.
func (c *Collector) Refuse(line int, cause error) {
	c.Release()
	fault := Fault{Cause: cause}
	if known, ok := errors.AsType[*Fault](cause); ok {
		fault = *known
	}
	if strings.ContainsRune(fault.Shown+fault.Error(), utf8.RuneError) {
		fault.Cause = fmt.Errorf("%w; it has bytes that are not UTF-8: %s", fault.Cause, saveAsUTF8)
	}
	c.damaged = text.Only(fault.Shown[:min(len(fault.Shown), 1<<10)], text.IsDigit)
	fault.Line, fault.Shown = cmp.Or(fault.Line, line), ""
	c.queue, c.Previous = append(c.queue, Result{Line: line, Fault: &fault}), sudoku.Grid{}
	c.Count++
	c.damagedAt = c.Count
}

// Doubt tells of something that may have been meant as a puzzle. It is the
// file's refusal if the file has no record, and otherwise a notice.
func (c *Collector) Doubt(line int, cause error) {
	c.doubt = cmp.Or(c.doubt, &Fault{Line: line, Cause: cause})
}

// Finish lets go of every result. A file that was read to its end has at least one.
func (c *Collector) Finish(readToEnd bool) {
	c.Release()
	c.finished = true
	switch {
	case c.Count == 0 && readToEnd:
		doubt := cmp.Or(c.doubt, &Fault{Line: 1, Cause: cmp.Or(c.Hint, errors.New("no puzzle found"))})
		c.Refuse(doubt.Line, doubt)
	case c.doubt != nil:
		c.Notice(c.doubt.Line, "skipped: "+c.doubt.Error())
	}
}
