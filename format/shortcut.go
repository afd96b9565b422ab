package format

import (
	"bytes"
	"strings"
	"sync"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/celltext"
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/internal/span"
	"github.com/ninefold/ninefold/sudoku"
)

// This file is a short cut for the lines that long lists are made of. It works
// on the source's bytes, allocates next to nothing, and leaves any line that it
// is not sure of to the general rules, which give the same records.

const smallSize = 6 // a line of a 4x4 may be a row of a 16x16, so it has no short cut

// listState is all that the meaning of a plain line depends on. No plain line changes it.
type listState struct {
	layout *sudoku.Layout // for lines that state no rules; nil if they must
	// hasColumns says that a header gave a meaning to the fields beside the puzzle.
	hasColumns bool
	// fullGrids says that a full grid is a record of its own: it follows another, and no header
	// makes it a solution. So a run of plain lines is all full grids or all puzzles.
	fullGrids bool
}

// plainLines reads plain lines, a group at a time.
type plainLines struct {
	listState
	smallLayout *sudoku.Layout // for a 6x6; nil if it must state its rules
	// run counts the plain lines since the last other one.
	run int

	group   celltext.Group
	puzzles [celltext.GroupSize]span.Puzzle // the group's cells are theirs
	ends    [celltext.GroupSize]int         // the offset after each line
	dotted  [celltext.GroupSize]celltext.Line

	// bareLayout, unless nil, is that of all puzzles, and none has a title.
	bareLayout *sudoku.Layout

	titles      strings.Builder
	otherMarks  bool   // some line had blanks other than dots and zeros
	harmlessKey []byte // the latest key that was no rule's
	// The latest regions, and their layout.
	regions celltext.Line
	jigsaw  *sudoku.Layout
}

func newPlainLines() *plainLines {
	p := new(plainLines)
	for i := range p.puzzles {
		p.group.Cells[i] = rawgrid.Of(&p.puzzles[i].Givens)
	}
	return p
}

// readPlain fills dst from the plain lines that come next, and returns how many.
func (r *Reader) readPlain(dst []Record) (n int) {
	if !r.lines.IsIdle() || r.out.HasMask() || r.generalOnly || len(r.src.WholeLines()) == 0 {
		return 0
	}
	if r.plain == nil {
		r.plain = newPlainLines()
		// An option that gives no layout is reported with each record it fails.
		r.plain.layout, _ = r.out.Layout(draft.Rules{}, 9)
		r.plain.smallLayout, _ = r.out.Layout(draft.Rules{}, smallSize)
	}
	p := r.plain
	p.hasColumns = r.lines.Columns.AffectPuzzles
	p.fullGrids = r.out.Previous.IsFull() && !r.lines.Columns.AreNamed()
	for n < len(dst) {
		most := len(dst) - n
		if p.run == 0 { // among other lines, a whole group would often be read in vain
			most = 1
		}
		puzzles, length := p.readGroup(r.src.WholeLines(), most)
		if len(puzzles) == 0 {
			break
		}
		for i := range puzzles {
			record := &dst[n+i]
			record.Givens, record.Line, record.title = puzzles[i].Givens, r.src.Line+i, puzzles[i].Title
			record.Err, record.about, record.play = nil, nil, nil
		}
		r.src.PassLines(length, len(puzzles))
		n += len(puzzles)
		p.run += len(puzzles)
	}
	if n == 0 && r.out.Previous.Layout() == p.smallLayout {
		n = r.readSmall(dst)
	}
	if n > 0 {
		r.out.Previous = dst[n-1].Givens
		r.out.Count += n
	}
	return n
}

// readSmall goes on with a list of 6x6 puzzles, while its lines have just their cells.
func (r *Reader) readSmall(dst []Record) (n int) {
	const cells = smallSize * smallSize
	for line := r.src.WholeLines(); n < len(dst) && len(line) > cells && text.IsLineEnd(line[cells]); n++ {
		givens, err := sudoku.ParseCells(r.plain.smallLayout, line[:cells])
		if err != nil || givens.IsFull() { // a full one may be the solution of the line before
			break
		}
		dst[n] = Record{Givens: givens, Line: r.src.Line}
		line = line[r.src.EndLine(cells):]
	}
	return n
}

// readGroup returns the puzzles of the plain lines at the start of some whole lines, up to most
// of them, and the length of their text. They are valid until the next call. There
// are none only if the text is empty or its first line is not plain.
func (p *plainLines) readGroup(lines []byte, most int) (puzzles []span.Puzzle, length int) {
	layout, found := p.layout, celltext.GroupSize
	if most < celltext.GroupSize || !p.findBareGroup(lines) {
		layout, found = p.findGroup(lines, min(most, celltext.GroupSize))
	}
	if found == 0 {
		return nil, 0
	}
	if layout.IsJigsaw() {
		p.readJigsaws(found)
	} else {
		housesOf()[layout].ReadGroup(&p.group, found)
	}
	n := 0
	for n < found && p.isPlain(n) {
		n++
	}
	if n > 0 {
		return p.puzzles[:n], p.ends[n-1]
	}
	if !p.otherMarks && bytes.ContainsAny(p.group.Text[0][:], otherBlankMarks) {
		p.otherMarks = true
		return p.readGroup(lines, most)
	}
	return nil, 0
}

// findBareGroup is findGroup for a whole group of lines that have just their cells and end
// alike. It reports whether they do.
func (p *plainLines) findBareGroup(lines []byte) bool {
	if p.layout == nil || p.otherMarks || len(lines) < celltext.GroupSize*(classicCells+len("\r\n")) {
		return false
	}
	endStart, length := lines[classicCells], classicCells+1
	if endStart == '\r' {
		length++
	} else if endStart != '\n' {
		return false
	}
	for i := range celltext.GroupSize {
		if lines[classicCells] != endStart || lines[length-1] != '\n' {
			return false
		}
		p.group.Text[i] = (*celltext.Line)(lines)
		p.ends[i] = (i + 1) * length
		lines = lines[length:]
	}
	if p.bareLayout != p.layout {
		for i := range p.puzzles {
			p.puzzles[i] = span.Puzzle{Givens: sudoku.NewGrid(p.layout)}
		}
		p.bareLayout = p.layout
	}
	return true
}

// findGroup finds the cells, layouts and titles of lines that look plain, while they
// have one variant. It returns the first layout.
func (p *plainLines) findGroup(lines []byte, most int) (first *sudoku.Layout, n int) {
	p.bareLayout = nil
	for at := 0; n < most && at < len(lines); n++ {
		line := lines[at:]
		layout, start, end, title := p.layout, 0, classicCells, []byte(nil)
		if len(line) <= classicCells || !text.IsLineEnd(line[classicCells]) {
			layout, start, end, title = p.findParts(line)
		}
		if n == 0 {
			first = layout
		}
		if layout == nil || layout != first && layout.Variant() != first.Variant() {
			break
		}
		cells := (*celltext.Line)(line[start:])
		if p.otherMarks {
			cells = withDots(&p.dotted[n], cells)
		}
		puzzle := &p.puzzles[n]
		if rawgrid.LayoutOf(&puzzle.Givens) != layout {
			puzzle.Givens = sudoku.NewGrid(layout)
		}
		puzzle.Title = ""
		if len(title) > 0 {
			puzzle.Title = p.keepTitle(title)
		}
		if line[end] == '\r' && end+1 < len(line) && line[end+1] == '\n' {
			end++
		}
		at += end + 1
		p.group.Text[n], p.ends[n] = cells, at
	}
	return first, n
}

// findParts serves a line that has more than its cells. The layout is nil unless the line looks plain.
func (p *plainLines) findParts(line []byte) (layout *sudoku.Layout, start, end int, title []byte) {
	layout, end, title = p.plainRules(line)
	if end == 0 {
		layout = p.layout
		start, end, title = p.split(line)
	}
	// Beside a full grid, another field may be the puzzle.
	if end == 0 || (p.hasColumns || p.fullGrids) && (start > 0 || end > classicCells+1) {
		return nil, 0, 0, nil
	}
	return layout, start, end, title
}

// readJigsaws does for the first n lines of the group what [celltext.Rules.ReadGroup] does.
func (p *plainLines) readJigsaws(n int) {
	for i := range n {
		givens, err := sudoku.ParseCells(p.puzzles[i].Givens.Layout(), p.group.Text[i][:])
		p.puzzles[i].Givens, p.group.Givens[i] = givens, celltext.Unsound
		if err == nil {
			p.group.Givens[i] = uint8(classicCells - bytes.Count(p.group.Cells[i][:], []byte{0}))
		}
	}
}

// isPlain reports whether line i of the group is sound, and can be nothing but a new record.
func (p *plainLines) isPlain(i int) bool {
	// A row of pencil marks has a digit in each of nine cells. Each digit keeps to one column, so more would clash.
	const givensOfMarks = 9
	switch givens := p.group.Givens[i]; {
	case p.fullGrids:
		return givens == classicCells
	case givens == givensOfMarks:
		return !oneline.IsRowOfPlaces(string(p.group.Text[i][:]))
	default:
		return givens < classicCells
	}
}

// housesOf has the houses of each named 9x9 layout that has boxes.
var housesOf = sync.OnceValue(func() map[*sudoku.Layout]*celltext.Rules {
	rules := map[*sudoku.Layout]*celltext.Rules{}
	for _, variant := range sudoku.Variants() {
		layout, err := sudoku.Standard(variant, 9)
		if err != nil {
			continue // a jigsaw
		}
		var further []celltext.House
		for _, house := range layout.Houses()[3*9:] {
			var cells []uint8
			for c := range house.Cells().All() {
				cells = append(cells, uint8(c))
			}
			further = append(further, celltext.House(cells))
		}
		rules[layout] = celltext.NewRules(further...)
	}
	return rules
})
