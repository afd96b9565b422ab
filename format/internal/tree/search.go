package tree

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/text"
)

func isPuzzleKey(key string) bool { return text.IsOneOf(key, oneline.PuzzleNames) }

// isAsideKey reports whether a member is about a puzzle, and is never one itself.
func isAsideKey(key string) bool {
	return text.IsOneOf(key, "solution solutions entries notes candidates") || draft.IsRuleKey(key)
}

// puzzleMember returns the member that names the object's puzzle. One that is a
// count, as in "givens": 26, does not; one that is null does if no other does.
func puzzleMember(object *Node) (found *Node) {
	for key := range strings.SplitSeq(oneline.PuzzleNames, " ") {
		switch m := object.Member(key); {
		case m == nil || m.IsScalar() && len(m.Text) <= 2 && (m.Kind == Bare || text.IsNumber(m.Text)):
		case m.isNull() || maskOf(m) != nil || listedCells(m, 9) != nil:
			found = cmp.Or(found, m)
		default:
			return m
		}
	}
	return found
}

// Search adds the puzzles of a complete value, which a program may have given a name.
func (b *Builder) Search(n *Node, name string) {
	if flags := maskOf(n); flags != nil && !n.IsScalar() {
		b.Out.PutMask(draft.Mask{Line: n.Line, Name: name, Flags: flags})
	} else if !b.search(n, scope{}) && n.Kind == Object {
		for _, m := range masksIn(n, 0) {
			b.Out.PutMask(draft.Mask{Line: m.Line, Name: m.Key, Flags: maskOf(&m)})
		}
	}
}

// search reports whether the value had any record.
func (b *Builder) search(n *Node, sc scope) bool {
	if sc.ignored {
		return false
	}
	if n.Kind == Object && n.Member("cell_type") != nil && b.ReadText != nil {
		return b.searchNotebookCell(n)
	}
	if d, err := readFPuzzles(n); d != nil || err != nil {
		b.put(n, scope{rules: sc.rules}, d, err)
		return true
	}
	sc = sc.within(n)
	if d, err := b.read(n, false); d != nil || err != nil {
		b.put(n, sc, d, err)
		return true
	}
	if n.Kind != Object {
		if len(n.Items) > 1 {
			sc.masks = nil // one mask is not for a whole collection
		}
		found := b.searchEach(n.Items, sc) || n.searchedEarly
		if !found {
			b.doubt(n)
		}
		return found
	}
	named := puzzleMember(n)
	if named == nil || listedCells(named, 9) != nil {
		found := b.searchMembers(n, sc) || n.searchedEarly
		if !found {
			b.doubt(n)
		}
		return found
	}
	d, err := b.read(named, false)
	if d == nil && err == nil {
		// The name may be that of a collection, or of something else, such as a title.
		if !named.IsScalar() && b.search(named, sc) || b.searchMembers(n, sc) {
			return true
		}
		d, err = b.read(named, true)
		if d == nil && err == nil {
			err = fmt.Errorf("%q holds no puzzle", named.Key)
		}
	}
	if err == nil {
		d, _, err = b.givensOf(d, named, sc.beside(n), true)
	}
	if err == nil {
		d.Named = true
		readProgress(n, d)
		readAbout(n, d)
	}
	b.put(named, sc.within(named), d, err)
	return true
}

// doubt tells of a small value that gave no puzzle, but has the shape of one.
func (b *Builder) doubt(n *Node) {
	if len(n.Items) != 3 && len(n.Items) != 9 || n.memory > 1024*nodeSize {
		return
	}
	cells := n.Joined()
	everyItem := func(test func(*Node) bool) bool {
		return len(n.Items) == 9 && text.Every(n.Items, func(item Node) bool { return test(&item) })
	}
	switch {
	case len(text.Only(cells, text.IsDigit)) < draft.FewestGivens:
	case everyItem(func(item *Node) bool { return text.IsNumber(item.Key) && item.Kind == Object }):
		b.Out.Doubt(n.Line, errors.New("the cells are numbered at two levels, and either may be the rows: give them as a list of rows"))
	case len(cells) == draft.ClassicCells && text.All(cells, text.IsCell):
		b.Out.Doubt(n.Line, errors.New("the 81 cells are not in nine rows, but perhaps in boxes: give them row by row"))
	case everyItem(func(item *Node) bool { return len(item.content().Items) == 9 }):
		b.Out.Doubt(n.Line, errors.New("there are nine rows of nine values, but these are not digits and blank marks"))
	}
}

// searchNotebookCell reads the text of a cell of a Jupyter notebook. What it printed counts
// only if nothing else has held a puzzle, since it tends to show the puzzle again.
func (b *Builder) searchNotebookCell(cell *Node) bool {
	count := b.Out.Count
	read := func(lines *Node) {
		if lines != nil && len(lines.Items) > 0 {
			b.ReadText(lines.Joined(), lines.Items[0].Line)
		} else if lines != nil {
			b.ReadText(lines.Joined(), lines.Line)
		}
	}
	read(cell.Member("source"))
	for i := 0; b.Out.Count == 0 && cell.Member("outputs") != nil && i < len(cell.Member("outputs").Items); i++ {
		output := &cell.Member("outputs").Items[i]
		read(cmp.Or(output.Member("text"), output.Member("data").Member("text/plain")))
	}
	return b.Out.Count != count
}

// searchMembers searches an object that names no puzzle.
func (b *Builder) searchMembers(object *Node, sc scope) bool {
	const most = 32 // an object with more members is a collection
	members := object.Items
	for i := 0; i < len(members) && len(members) <= most; i++ {
		m := &members[i]
		if !text.HasAny(m.Key, stateNames) && sc.masks == nil && !slices.ContainsFunc(members, func(n Node) bool { return maskOf(&n) != nil }) {
			continue
		}
		if d, err := b.read(m, false); d != nil && err == nil && maskOf(m) == nil && (m.Key == "solution" || !isAsideKey(m.Key)) {
			if d, source, err := b.givensOf(d, m, sc.beside(object), false); source != nil {
				b.put(m, sc, d, err)
				sc.masks = nil
				others := slices.DeleteFunc(slices.Clone(members), func(n Node) bool { return n.Key == m.Key || n.Key == source.Key })
				b.searchEach(others, sc)
				return true
			}
		}
	}
	if b.searchEach(members, sc) {
		return true
	}
	// A killer sudoku needs no givens.
	if err := sc.rules.Lacking(); err != nil && slices.ContainsFunc(members, func(m Node) bool { return draft.NamesRule(m.Key) && len(m.Items) > 0 }) {
		b.Out.Refuse(object.Line, err)
		return true
	}
	return false
}

// searchEach searches the items of a collection.
func (b *Builder) searchEach(items []Node, sc scope) (found bool) {
	for i := range items {
		item := &items[i]
		if item.IsScalar() && len(item.Text) < 16 || item.Key != "" && (isAsideKey(item.Key) || maskOf(item) != nil) {
			continue
		}
		if item.Key != "" && item.IsScalar() && !looksLikePuzzle(item.Text) {
			continue
		}
		found = b.search(item, sc) || found
	}
	return found
}

// looksLikePuzzle tells a puzzle from the ids, times and remarks that objects also hold.
func looksLikePuzzle(s string) bool {
	if len(s) < oneline.WiderThanAnyRow {
		d := oneline.ReadCells(s)
		return d != nil && !d.IsFull() && d.NumGivens() > 0 && int(slices.Max(d.Cells())) <= d.Size
	}
	return len(text.Only(s, text.IsCell)) >= oneline.WiderThanAnyRow || !text.HasWord(s) || !strings.Contains(s, " ")
}

// put gives a draft what its scope says, and adds it.
func (b *Builder) put(n *Node, sc scope, d *draft.Draft, err error) {
	if err == nil {
		if sc.transposed {
			d.Transpose()
			d.Notices = append(d.Notices, "the lists of cells were read as columns, as the program takes them")
		}
		d.Rules.Append(sc.rules)
		d.Title = cmp.Or(sc.title, d.Title)
	}
	b.Out.Put(n.Line, d, err)
}
