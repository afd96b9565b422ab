package oneline

import (
	"errors"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/foreign"
	"github.com/ninefold/ninefold/format/internal/text"
)

// readForeign reads a line whose puzzle is in another program's form. After a line's
// own cells, or in its title, such a form only says where the puzzle came from.
func readForeign(line string) (*draft.Draft, error) {
	if !foreign.MayBeIn(line) {
		return nil, nil
	}
	body, title := cutTitle(line)
	fields := strings.FieldsFunc(body, IsSeparator)
	ownCells := ""
	if i := slices.IndexFunc(fields, isCellsField); i >= 0 {
		ownCells = fields[i]
		body, _, _ = strings.Cut(body, ownCells)
	}
	p, err := foreign.Read(body)
	if p == nil || err != nil {
		return nil, err
	}
	d := p.Draft()
	if own := ReadCells(ownCells); own != nil && isOtherPuzzle(own, d) {
		return nil, errOtherCells
	}
	_, stated := SplitRules(fields)
	d.Rules.Append(stated)
	if title != "" {
		d.Title = title
	}
	return d, nil
}

var errOtherCells = errors.New("the line has a puzzle in another program's form, and then the cells of another: keep one of them")

// isOtherPuzzle reports whether the 81 cells after a puzzle are neither its givens, its progress nor its solution.
func isOtherPuzzle(cells, puzzle *draft.Draft) bool {
	if cells.Size != 9 || cells.IsFull() || cells.NumGivens() == 0 {
		return false
	}
	return puzzle.NumGivens() == 0 || !cells.Keeps(puzzle.Cells())
}

// cutTitle parts a line at the first "#" that starts a field. A link may have one within.
func cutTitle(line string) (body, title string) {
	for i := range len(line) {
		if line[i] == '#' && (i == 0 || IsSeparator(rune(line[i-1]))) {
			return line[:i], text.Trim(line[i+1:])
		}
	}
	return line, ""
}

// isCellsField reports whether a field is plainly the cells of a grid, of any size.
func isCellsField(field string) bool {
	n := text.Length(field)
	return draft.SizeOf(n) > 0 && text.All(field, IsSymbol) && (text.All(field, text.IsCell) || strings.Count(field, ".") > n/4)
}

// noteForeignRules tells of rules in another program's form that stand after a line's own cells.
func noteForeignRules(line string, d *draft.Draft) {
	if d.Rules.AreStated() || !foreign.MayBeIn(line) {
		return
	}
	body, _ := cutTitle(line)
	if p, err := foreign.Read(body); err != nil || p != nil && (len(p.Constraints) > 0 || p.Regions != "") {
		d.Notices = append(d.Notices, "the line's own cells were read, without the rules of the link or text after them: for those, leave the cells out")
	}
}
