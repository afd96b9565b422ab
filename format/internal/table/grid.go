package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/cause"
	"github.com/ninefold/ninefold/internal/gridsize"
)

// widthCounts counts the rows of each width.
type widthCounts [2 * draft.ClassicCells]int32

func (w *widthCounts) add(width int) { w[min(width, len(w)-1)]++ }

// commonest breaks a tie in favour of a grid's size, and then of the wider.
func (w *widthCounts) commonest() (best int) {
	for width, n := range w {
		if n > w[best] || n == w[best] && n > 0 && (draft.IsSize(width) || !draft.IsSize(best)) {
			best = width
		}
	}
	return best
}

// CommonWidth returns the width of most rows.
func CommonWidth(rows []Row) int {
	var widths widthCounts
	for i := range rows {
		widths.add(rows[i].Width())
	}
	return widths.commonest()
}

// Read reads rows that must be one grid, or says what is wrong with them.
func Read(rows []Row) (*draft.Draft, error) {
	d, err := read(rows)
	if err != nil {
		return nil, draft.Showing(joined(rows), err)
	}
	return d, nil
}

func read(rows []Row) (*draft.Draft, error) {
	n := len(rows)
	width := CommonWidth(rows)
	if draft.IsLarge(n) && width == n {
		return readLarge(rows)
	}
	if width == 3 && n >= draft.FewestGivens && n <= draft.ClassicCells {
		return readTriples(rows)
	}
	if width != n && draft.IsSize(width) && !isRagged(rows, width) || !draft.IsSize(n) || width > 2*n {
		return nil, shapeFault(rows, width)
	}
	if isPencilGrid(rows) {
		return readPencilGrid(rows)
	}
	d := &draft.Draft{Size: n}
	for i, r := range rows {
		if j := slices.IndexFunc(r.Cells, isStray); j >= 0 && (len(r.Cells) == n || !r.Listed && (j > 0 || !text.All(r.Cells[j], text.IsLetter))) {
			stray := fmt.Sprintf("%.20q", r.Cells[j])
			if char, _ := utf8.DecodeRuneInString(r.Cells[j]); !r.delimited && !r.Listed {
				stray = fmt.Sprintf("%q", char)
			}
			return nil, draft.StrayFault(r.Number, stray, i+1, j+1)
		}
		if len(r.Cells) != n {
			return nil, widthFault(r, i, len(r.Cells), n)
		}
		for j, cell := range r.Cells {
			if cell != "" {
				d.Givens[i*n+j] = text.DigitOf(rune(cell[0]))
			}
		}
		d.Barred = d.Barred || r.barred
	}
	if d.NumGivens() == 0 {
		return d, draft.PatternFault(joined(rows))
	}
	if rows[0].assumed != nil {
		d.LikelierCause = rows[0].assumed
		d.Notices = []string{rows[0].assumed.Error() + ": it was taken to reach the table's edge"}
	}
	return withoutSolution(d, rows), checkWalls(rows)
}

// withoutSolution returns the puzzle of a solved table that sets its givens, or the other digits, in bold.
func withoutSolution(d *draft.Draft, rows []Row) *draft.Draft {
	if !d.IsFull() {
		return d
	}
	bold := draft.Mask{Line: rows[0].Number, Name: "bold"}
	for _, r := range rows {
		if fields := pencilFields(r.Text); r.delimited && len(fields) >= d.Size && strings.Contains(r.Text, "|") {
			for _, field := range fields[len(fields)-d.Size:] {
				bold.Flags = append(bold.Flags, strings.HasPrefix(field, "*"))
			}
		}
	}
	if puzzle := d.Masked(bold); puzzle != nil && 5*puzzle.NumGivens() >= len(bold.Flags) {
		return puzzle
	}
	return d
}

func joined(rows []Row) (cells string) {
	for _, r := range rows[:min(len(rows), 12)] {
		for _, cell := range r.Cells {
			cells += cmp.Or(cell, " ")
		}
	}
	return cells
}

// isRagged tells nine rows of many widths from a title and two 4x4s.
func isRagged(rows []Row, width int) bool {
	return len(rows) == 9 && text.Count(rows, func(r Row) bool { return r.Width() != width }) > 1
}

// IsWhole reports whether rows of that width, with the titles among them, can be whole grids.
func IsWhole(rows []Row, width int) bool {
	return draft.IsSize(width) && (width == 9 || !isRagged(rows, width))
}

// readTriples reads rows that are each a row, a column and a digit.
func readTriples(rows []Row) (*draft.Draft, error) {
	var cells []draft.Placed
	for i, r := range rows {
		if len(r.Cells) != 3 {
			return nil, widthFault(r, i, len(r.Cells), 3)
		}
		cells = append(cells, draft.Placed{Line: r.Number, Row: ordinal(r.Cells[0]), Column: ordinal(r.Cells[1]), Cell: r.Cells[2]})
	}
	d, err := draft.OfPlaced(cells)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errTriples, err)
	}
	d.LikelierCause = fmt.Errorf("%w: they clash", errTriples)
	return d, nil
}

var errTriples = errors.New("the rows have three numbers each, but cannot be read as a row, a column and a digit")

// shapeFault says why rows of that width are not a grid.
func shapeFault(rows []Row, width int) error {
	n := len(rows)
	hasEmpty := slices.ContainsFunc(rows, func(r Row) bool { return !r.HasContent() })
	switch {
	case draft.IsLarge(width) && width > 11 && n > width/2 && n < 2*width && !hasEmpty:
		return rowCountFault(n, width)
	case n == width && !hasEmpty || n == len(pencilFields(rows[0].Text)) && n > 9 && !draft.IsLarge(n):
		return draft.SizeFault(n)
	case hasEmpty && n > 9 && width >= 9:
		return fmt.Errorf("the table has %d rows of %d cells, and its empty ones leave open where the grid lies: "+
			"delete the empty rows and columns around it, or put 0 in its blank cells", n, width)
	case draft.IsSize(width) && n < 2*width:
		return rowCountFault(n, width)
	case draft.IsSize(width):
		return fmt.Errorf("%d rows follow one another, not a multiple of %d: one is missing or extra", n, width)
	}
	i := slices.IndexFunc(rows, func(r Row) bool { return r.Width() != 9 })
	return widthFault(rows[i], i, rows[i].Width(), 9)
}

func widthFault(r Row, i, width, want int) error {
	err := fmt.Errorf("row %d has %s, not %d", i+1, text.Counted(width, "cell"), want)
	return &draft.Fault{Line: r.Number, Cause: cause.Mark(err, "cause.rowLength", "row", i+1, "count", width, "wanted", want)}
}

func rowCountFault(rows, want int) error {
	err := fmt.Errorf("the grid has %s, not %d", text.Counted(rows, "row"), want)
	return cause.Mark(err, "cause.rowCount", "count", rows, "wanted", want)
}

// LoneRowFault says why a row that has no others is not a puzzle.
func LoneRowFault(r *Row) error {
	switch stray := slices.IndexFunc(r.Cells, isStray); {
	case draft.IsSize(r.Width()):
		return rowCountFault(1, r.Width())
	case r.sheet && stray >= 0 && len(r.Cells) != 16*16:
		return fmt.Errorf("the line holds no puzzle: %.20q is neither a cell nor 81 cells", r.Cells[stray])
	case len(r.Text) > oneline.WiderThanAnyRow && len(r.Text) != draft.ClassicCells && text.All(r.Text, oneline.IsDigitOrSpace) && strings.Contains(r.Text, "  "):
		return fmt.Errorf("the line has %d digits and spaces, not 81", len(r.Text))
	case r.sheet:
		return draft.CountFault(r.Width())
	}
	return oneline.FieldFault(strings.ReplaceAll(strings.Join(r.Cells, ""), "/", ""))
}

// checkWalls refuses a drawing whose houses are not the ones we would solve by.
func checkWalls(rows []Row) error {
	n := len(rows)
	inner := uint16(1<<n - 2)
	var patterns []uint16
	var rules, gaps uint16
	pairs, ruledInBand := n == 6, false
	band, _ := gridsize.Box(n)
	for i, r := range rows {
		if !slices.Contains(patterns, r.walls&inner) {
			patterns = append(patterns, r.walls&inner)
		}
		if r.ruled {
			rules |= 1 << i
			ruledInBand = ruledInBand || i%band != 0
		}
		if r.Gap > 0 {
			gaps |= 1 << i
		}
		pairs = pairs && len(strings.Fields(r.Text)) == 3 && text.Length(strings.Fields(r.Text)[0]) == 2 && !r.delimited
	}
	const twoWide, threeHigh = 1<<2 | 1<<4, 1 << 3
	switch {
	case n == 6 && (pairs || patterns[0] == twoWide || rules&inner == threeHigh || gaps&inner == threeHigh):
		return errors.New("a 6x6 with boxes three high is not supported: its boxes must be two rows high and three wide")
	case len(patterns) > 2 && ruledInBand: // two patterns may be a typing slip
		return errors.New("the bars do not follow the boxes: give a jigsaw as a puzzle line with regions=")
	}
	return nil
}
