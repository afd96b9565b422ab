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
	About  *About
	Play   *Play
	Fault  *Fault

	full *Draft // set while the grid may prove to be the solution of a later puzzle
}

// Collector turns a file's drafts into results, in order.
type Collector struct {
	Notices
	Variant  sudoku.Variant // for puzzles that state none
	Alphabet Alphabet       // of large grids, or "" to tell from their symbols
	Marks    bool           // pencil marks are rules
	Count    int            // of all results so far
	Hint     error          // a better cause than "no puzzle found"
	Previous sudoku.Grid    // the latest puzzle, or an empty grid after a refusal
	// In a page, or a program's statement, an empty grid is only there to be filled.
	InPage, InStatement bool
	// InProgram says that the file is source code, where most faulty numbers are no damaged puzzle.
	InProgram bool

	queue    []Result
	held     bool // the queue's last result waits for lines that may add a player's progress
	finished bool
	doubts   []Fault
	mask     *Mask // it waits for its board

	// What tells a solution from a puzzle: see solutions.go.
	recent    []*Draft
	damaged   string // the digits of the latest refusal
	damagedAt int    // and Count just after it
	undecided int

	// The puzzles of a list tend to share their rules, and a layout is slow to make.
	layoutFields string
	layout       *sudoku.Layout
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
	if !d.OneLine && !d.Named && d.isPattern() {
		c.PutMask(d.asMask(line))
		return
	}
	if (c.InPage || c.InStatement) && !d.Pencilled && d.NumGivens() == 0 && !d.Rules.goBeyondHouses() {
		c.Doubt(line, errors.New("the grid is empty: a program or a page may fill it only when it runs"))
		return
	}
	if err := c.settleAlphabet(line, d); err != nil {
		c.Refuse(line, err)
		return
	}
	d = c.withMask(d)
	if c.skipsState(line, d) {
		return
	}
	layout, err := c.Layout(d.Rules, d.Size)
	if err == nil && (d.Pencilled || c.Marks && d.Play != nil) {
		layout, err = c.settleMarks(line, d, layout)
	}
	var givens sudoku.Grid
	if err == nil {
		givens, err = sudoku.FromDigits(layout, d.Cells())
	}
	if err != nil {
		c.refuseDraft(line, d, layout, err)
		return
	}
	result := Result{Givens: givens, Line: line, Title: text.Title(d.Title), About: d.About.Cleaned(), Play: d.Play}
	if strings.ContainsRune(result.Title, utf8.RuneError) {
		c.Notice(line, "a title has bytes that are not UTF-8: "+saveAsUTF8)
	}
	for _, notice := range slices.Concat(d.Notices, d.Rules.notices()) {
		c.Notice(line, notice)
	}
	c.Release()
	result.full = c.remember(d)
	c.queue = append(c.queue, result)
	c.held = true
	c.Previous = givens
	c.Count++
}

const saveAsUTF8 = "save the file as UTF-8"

func (c *Collector) refuseDraft(line int, d *Draft, layout *sudoku.Layout, err error) {
	var cells []byte
	for _, digit := range d.Cells() {
		cells = append(cells, '0'+byte(digit))
	}
	_, clashes := errors.AsType[*sudoku.ClashError](err)
	// If the layout is sound, any other fault is that of a rule that the givens break.
	breaksRule := !clashes && layout != nil
	if clashes && IsRegions(string(cells), d.Size) {
		err, clashes = errRegionMap, false
	}
	if clashes && d.isPattern() {
		err, clashes = errPattern, false
	}
	if clashes && d.LikelierCause != nil {
		err, clashes = d.LikelierCause, false
	}
	count := c.Count
	c.Refuse(line, &Fault{Shown: string(cells), Cause: err, sure: d.Named || d.Rules.AreStated()})
	if (clashes || breaksRule) && c.Count > count && int(slices.Max(d.Cells())) <= d.Size {
		refused := &c.queue[len(c.queue)-1]
		refused.Play = &Play{Clashing: layout, Entries: d.Givens}
		refused.Title = text.Title(d.Title)
		refused.About = d.About.Cleaned()
	}
}

// Release lets go of the result that is held.
func (c *Collector) Release() {
	if c.held {
		last := &c.queue[len(c.queue)-1]
		last.Play = last.Play.Beside(last.Givens)
		c.held = false
		if c.Marks && last.Play != nil { // marks that came below the puzzle
			last.takeMarksAsRules()
		}
	}
}

func (r *Result) takeMarksAsRules() {
	digits := r.Givens.Digits()
	layout, err := r.Play.asRules(r.Givens.Layout(), digits)
	if err == nil {
		r.Givens, err = sudoku.FromDigits(layout, digits)
	}
	if r.Play = r.Play.Beside(r.Givens); err != nil {
		*r = Result{Line: r.Line, Fault: &Fault{Line: r.Line, Cause: err}, full: r.full}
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
	fault := Fault{Cause: cause}
	if known, ok := errors.AsType[*Fault](cause); ok {
		fault = *known
	}
	if (c.InStatement || c.InProgram) && !fault.sure && !resemblesPuzzle(fault.Shown) {
		c.Doubt(cmp.Or(fault.Line, line), fault.Cause)
		return
	}
	c.Release()
	if strings.ContainsRune(fault.Shown+fault.Error(), utf8.RuneError) {
		fault.Cause = fmt.Errorf("%w; it has bytes that are not UTF-8: %s", fault.Cause, saveAsUTF8)
	}
	c.damaged = text.Only(fault.Shown[:min(len(fault.Shown), 1<<10)], text.IsDigit)
	fault.Line = cmp.Or(fault.Line, line)
	fault.Shown = ""
	c.queue = append(c.queue, Result{Line: line, Fault: &fault})
	c.Previous = sudoku.Grid{}
	c.Count++
	c.damagedAt = c.Count
}

// resemblesPuzzle tells a damaged puzzle from a program's other numbers: it is most of a
// 9x9, a quarter of it is blank, and it has several digits, none much too often.
func resemblesPuzzle(shown string) bool {
	digits := text.Only(shown, text.IsDigit)
	for _, digit := range "123456789" {
		if strings.Count(digits, string(digit)) > 12 {
			return false
		}
	}
	blanks := len(text.Only(shown, text.IsBlankMark)) + strings.Count(shown, " ")
	return len(shown) >= 60 && len(shown) <= 100 && 4*blanks >= len(shown) && text.DigitsIn(digits).Len() >= 7
}

// Doubt tells of something that may have been meant as a puzzle. It gets a notice,
// but the first is the refusal of a file that has no record.
func (c *Collector) Doubt(line int, cause error) {
	const most = 20
	if len(c.doubts) < most {
		c.doubts = append(c.doubts, Fault{Line: line, Cause: cause, sure: true})
	}
}

// Finish lets go of every result. A file that was read to its end has at least one.
func (c *Collector) Finish(readToEnd bool) {
	c.Release()
	c.dropMask()
	c.finished = true
	if c.Count == 0 && readToEnd {
		if c.doubts == nil {
			c.Doubt(1, cmp.Or(c.Hint, errors.New("no puzzle found")))
		}
		c.Refuse(c.doubts[0].Line, &c.doubts[0])
		c.doubts = c.doubts[1:]
	}
	for _, doubt := range c.doubts {
		c.Notice(doubt.Line, "skipped: "+doubt.Error())
	}
}
