// Package lines reads the text that no other reader claims, a line at a time:
// lists with a puzzle on each line, and grids with a row on each.
//
// Start at [Reader.Read]. A puzzle line goes straight to the collector. Rows wait
// in a block until it is known where their grids end.
package lines

import (
	"cmp"
	"errors"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
)

// Reader reads lines into a collector.
type Reader struct {
	Src *text.Source
	Out *draft.Collector
	// Columns is what the header of a CSV list said.
	Columns oneline.Columns
	// Prose says that the file has shown code or markup, among which a few stray
	// numbers are no damaged puzzle.
	Prose bool
	// HasText and HasComments say that such lines have been read.
	HasText, HasComments bool

	sadman     sadman
	block      block
	titles     titles
	statements statements
	inRun      int // the last line of a run that looked like one grid, and was not

	notLarge int // the same for a large grid

	commentedRows, lastCommentedRow int

	afterGrid bool // the latest record had one row a line
	sawLines  bool // some record had one puzzle a line
}

// IsIdle reports whether the next line of a list means the same as it would on its own.
func (r *Reader) IsIdle() bool {
	return r.sawLines && !r.afterGrid && r.Out.IsEmpty() && r.sadman.section == "" &&
		r.titles.lines == 0 && r.block.title == "" && len(r.block.rows) == 0
}

// BeforeWaiting lets go of the latest record unless the file is plainly still
// speaking of it: a grid is answered after an empty line, a puzzle line at once.
func (r *Reader) BeforeWaiting() {
	paused := r.block.gap > 0 && len(r.Src.Unread()) == 0 && !r.sadman.seen
	if len(r.block.rows) == 0 && (paused || !r.afterGrid) {
		r.Out.Release()
	}
}

// Flush reads the rows that wait, since no more belong with them.
func (r *Reader) Flush() { r.closeBlockAbove(0) }

// Finish reads what had to wait for the end of the file.
func (r *Reader) Finish() {
	r.Flush()
	r.statements.read(r.Out)
}

// Interrupt is Flush where another reader has read something, so the text above is no title any more.
func (r *Reader) Interrupt() {
	r.Flush()
	r.titles, r.block.title, r.HasText = titles{}, "", true
}

// Read reads a line that has just been taken from the source.
func (r *Reader) Read(l text.Line) {
	if err := draft.ControlFault(l.Text); err != nil {
		r.Flush()
		r.Out.Refuse(l.Number, err)
		return
	}
	if r.readSection(l) {
		return
	}
	if len(r.block.rows) == 0 && strings.HasPrefix(text.Trim(l.Text), `\setrow{1}{`) {
		r.Out.Notice(l.Number, "the rows were read from the top as they are written, though LaTeX's logicpuzzle draws row 1 at the bottom")
	}
	if rows := table.LaTeXRows(l.Text); rows != nil {
		r.Flush()
		for _, row := range rows {
			r.readLine(text.Line{Number: l.Number, Text: row})
		}
		return
	}
	r.readLine(l)
}

func (r *Reader) readLine(l text.Line) {
	l.Text = withoutCodeTags(l.Text)
	trimmed := text.Trim(l.Text)
	r.HasText = r.HasText || trimmed != "" && !text.IsComment(trimmed)
	r.HasComments = r.HasComments || text.IsComment(trimmed)
	switch {
	case trimmed == "" && !table.IsEmptySheetRow(l.Text):
		r.titles.inParagraph = false
		r.addBreak(false)
	case text.IsComment(trimmed):
		// A spreadsheet's "#DIV/0!" may start a row.
		if first := text.Fields(trimmed)[0]; first != strings.ToUpper(first) || strings.Contains(first, " ") || !r.readRowWithin(l) {
			r.titles.addComment(trimmed)
			r.addBreak(true)
			r.countCommentedRow(l)
		}
	case isProgramComment(trimmed):
		r.titles.addText(trimmed)
		r.addBreak(true)
		r.countCommentedRow(l)
	case oneline.IsTotalRow(trimmed):
		r.Out.Doubt(l.Number, errors.New("the row is labelled as the totals of its columns, so it is no puzzle"))
	case r.ReadPuzzleLine(l), r.readMove(trimmed):
	default:
		row, isRow := table.ReadRow(l)
		switch {
		case (!isRow || !row.IsBorder() && !row.IsClean()) && r.readRowWithin(l):
		case isRow:
			r.AddRow(row)
		default:
			r.readText(l)
		}
	}
}

// ReadPuzzleLine reads a line that holds a whole puzzle, sound or not, and reports whether it does.
func (r *Reader) ReadPuzzleLine(l text.Line) bool {
	d, err := oneline.Read(r.Columns.Cells(l.Text))
	if d == nil && err == nil {
		// In a sentence or beside a grid, such a link may only say where a puzzle came from.
		err = oneline.UnreadableLink(l.Text)
		if err != nil && (strings.Contains(text.Trim(l.Text), " ") || r.isBesideGrid()) {
			r.Out.Doubt(l.Number, err)
			err = nil
		}
	}
	if d != nil || err != nil {
		r.addPuzzleLine(l, d, err)
	}
	return d != nil || err != nil
}

// isBesideGrid reports whether the line that is being read follows a grid, or
// stands above one with at most a title between them.
func (r *Reader) isBesideGrid() bool {
	if len(r.block.rows) > 0 || r.afterGrid {
		return true
	}
	if r.sawLines { // the line of a list is answered at once
		return false
	}
	const farthest = 4
	lines := 0
	for line := range r.Src.Ahead() {
		lines++
		if lines > farthest || strings.Contains(line, "://") {
			break
		}
		if row, isRow := table.ReadRow(text.Line{Text: withoutCodeTags(line)}); isRow && draft.IsSize(row.Width()) {
			return true
		}
	}
	return false
}

// NoteProgram finds out from its lines whether the file is source code.
func (r *Reader) NoteProgram(line string) {
	line = text.Trim(line)
	word, rest, _ := strings.Cut(line, " ")
	isDeclaration := len(word) <= len("#include") && text.IsOneOf(word, "#include #define import package def func fn const") && rest != ""
	if isDeclaration || word == "from" && strings.Contains(rest, " import ") || strings.HasPrefix(rest, "= [") || strings.HasSuffix(line, ") {") {
		r.Out.InProgram = true
	}
}

func (r *Reader) addPuzzleLine(l text.Line, d *draft.Draft, err error) {
	r.Flush()
	above, first := r.titles.take(), r.Out.Count == 0
	r.block.title, r.afterGrid, r.sawLines = "", false, true
	if err == nil {
		err = r.Columns.Apply(l.Text, d)
		d.Title = cmp.Or(text.Trim(d.Title), above)
		d.OneLine = true
	}
	// A post gives its puzzle as a line and then its pencil marks. A list does not.
	r.Out.Hold(l.Number, d, err)
	if !first {
		r.Out.Release()
	}
}

// readText takes in a line that holds no cells. It may be a title, a header or a rule.
func (r *Reader) readText(l text.Line) {
	trimmed := text.Trim(l.Text)
	r.block.lacking = ruleIn(l.Text)
	key, value, _ := cutKey(l.Text)
	if len(r.block.rows) == 0 || r.block.gap > 0 || draft.IsDoubtful(key, value) {
		r.block.lacking = nil
		r.NoteRule(l)
	}
	r.Flush()
	r.block.lacking = nil
	r.titles.addText(trimmed)
	r.Columns.ReadHeader(trimmed)
	r.Prose = r.Prose || strings.HasSuffix(trimmed, "{") || strings.HasSuffix(trimmed, ");") || strings.HasPrefix(trimmed, "|")
	if strings.HasPrefix(trimmed, "variant=") {
		r.Out.Notice(l.Number, "variant= counts only on a puzzle's own line: for a grid, set the variant with --variant")
	}
	r.statements.add(l)
	if strings.Contains(trimmed, "://") && !strings.Contains(trimmed, " ") && r.Out.Count == 0 {
		r.Out.Hint = errors.New("no puzzle found: the link holds no cells, and links are never fetched")
	}
}

var codeTags = strings.NewReplacer("[code]", "", "[/code]", "", "[CODE]", "", "[/CODE]", "", "[Code]", "", "[/Code]", "",
	"<pre>", "", "</pre>", "", "<code>", "", "</code>", "", "<br>", "", "&nbsp;", " ",
	"[tr][td]", "| ", "[/td][td]", " | ", "[/td][/tr]", " |",
	".000000000000000000e+00", "") // as NumPy saves each digit

// withoutCodeTags drops the tags that forums put around a grid, and draws their tables in bars.
func withoutCodeTags(line string) string {
	if !strings.Contains(line, "[") && !strings.Contains(line, "<") && !strings.Contains(line, "&") && !strings.Contains(line, "+00") {
		return line
	}
	return codeTags.Replace(line)
}
