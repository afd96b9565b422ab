// Package code reads what stands in brackets, anywhere in a text: JSON, and the
// arrays and objects of any programming language.
package code

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/lines"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/format/internal/tree"
)

// Reader reads one bracketed value after another. encoding/json reads each as far
// as it is JSON, and from there on it is only tokens between brackets.
type Reader struct {
	lines *lines.Reader
	src   *text.Source
	tree  tree.Builder
	json  *jsonInput // nil once the value has proved not to be JSON

	closers    []byte   // for each open bracket
	calls      []string // and the name before it
	previous   byte     // the kind of the latest token
	lastLine   int      // and its line, or -1 after a fault that ends the file
	sinceComma int      // the items since the latest comma or bracket
	broken     bool     // a line end or a bar has come since the latest item

	afterLineEnd bool

	variable    string // the end of what stands before the value on its line, in lower case
	sawVector   bool   // the value has R's c(...) in it
	inStatement bool   // something stands before the value on its line
	incidental  bool   // the value is some program's own, so a fault in it is not ours to report
	oneALine    bool   // an earlier value filled one line, as in JSON Lines
	damaged     bool   // the rest of a broken value is being skipped
}

// New returns a Reader that gives rows, and the text between values, to l. It gives
// the text of a notebook to readText, unless that is nil.
func New(l *lines.Reader, readText func(text string, line int)) *Reader {
	return &Reader{lines: l, src: l.Src, tree: tree.Builder{Out: l.Out, ReadText: readText}}
}

// Starts reports whether a value starts in the source's next line.
func (r *Reader) Starts(l text.Line) bool {
	line := text.Trim(l.Text)
	if !strings.ContainsAny(line, "[{(［") || hasOwnBrackets(line) {
		return false
	}
	at, like := find(r.src)
	const longestWithRemark = 4 << 10
	if like == likeProse {
		return false
	}
	// After a puzzle on its line, brackets are a remark.
	if d, err := oneline.Read(string(r.src.Unread()[:at])); len(l.Text) <= longestWithRemark && (d != nil || err != nil) {
		return false
	}
	r.begin(at, like)
	return true
}

// hasOwnBrackets reports whether a line's brackets are no list: it is a comment,
// starts a wiki's table, is a row in LaTeX, or has a terminal's colours.
func hasOwnBrackets(line string) bool {
	isComment := strings.HasPrefix(line, "//") || strings.HasPrefix(line, "%")
	isLaTeX := strings.HasPrefix(line, `\`) && table.IsLaTeXRow(line)
	return isComment || isLaTeX || strings.HasPrefix(line, "{|") || strings.Contains(line, "\x1b[")
}

func (r *Reader) begin(at int, like likeness) {
	before := text.Line{Number: r.src.Line, Text: text.Clean(string(r.src.Unread()[:at]))}
	if at > 0 && !r.lines.ReadPuzzleLine(before) {
		r.lines.NoteRule(before)
	}
	r.src.Skip(at)
	r.inStatement = strings.Trim(before.Text, " \t,") != ""
	r.incidental = r.inStatement && like == likeData
	r.lines.Prose = true
	r.variable = strings.ToLower(before.Text[max(len(before.Text)-40, 0):])
	r.calls = r.calls[:0]
	r.sawVector = false
	r.closers, r.previous, r.json = r.closers[:0], 0, nil
	// In JSON Lines, a line without escapes gives the same tokens to scan, in half the time.
	if head := r.src.Unread(); !r.oneALine || !isPlainLine(head[:min(len(head), 4<<10)]) {
		r.json = newJSONInput(r.src)
	}
}

// Step reads up to the end of a line or a record, and reports whether there is more.
func (r *Reader) Step() bool {
	if r.damaged {
		r.src.SkipLine()
		next := r.src.From(0)
		r.damaged = len(next) > 0 && (r.lastLine < 0 || next[0] != '[' && next[0] != '{' && !r.tree.Out.InProgram)
		return r.damaged
	}
	for line, count := r.src.Line, r.tree.Out.Count; line == r.src.Line && count == r.tree.Out.Count; {
		t, unindented := r.next()
		if t.kind == end && r.src.Failed() {
			return false
		}
		if unindented && r.startsNextRecord(t.kind) {
			r.breakOff(r.lastLine, draft.SyntaxFault("the list breaks off at the end of the line"))
			r.json = nil
		}
		if err := r.take(t); err != nil {
			return r.fail(t, err)
		}
		if len(r.closers) == 0 {
			return r.finishLine()
		}
	}
	return true
}

// next returns the next token, and whether it starts a line.
func (r *Reader) next() (t token, unindented bool) {
	size := 0
	if r.json != nil {
		t, size = r.json.token()
		if t.kind == fault {
			r.json = nil
		} else if t.kind == quoted && r.expectsKey() && !r.json.hasColonAt(size) {
			r.json = nil // a set of strings, or an array in C
		}
	}
	if r.json == nil {
		t, size = scan(r.src, 0)
		unindented = r.afterLineEnd
	} else {
		unindented = size > 1 && text.IsLineEnd(r.src.Unread()[size-2])
	}
	line := r.src.Line
	r.src.Skip(size)
	r.afterLineEnd = t.kind == '\n'
	r.broken = r.broken || r.src.Line > line || t.kind == '|' || t.kind == ';'
	return t, unindented
}

func (r *Reader) expectsKey() bool { return r.closers[len(r.closers)-1] == '}' && !r.tree.WantsValue() }

func (r *Reader) take(t token) (err error) {
	switch t.kind {
	case nothing, '\n':
		return nil
	case end:
		return draft.SyntaxFault("the list breaks off: the bracket on line %d is never closed", r.tree.At(r.tree.Depth()-1).Line)
	case fault:
		return t.err
	case '[', '{', '(':
		err = r.open(t.kind)
	case ']', '}', ')':
		err = r.close(t.kind)
	case ':':
		r.takeKey()
		r.sinceComma = 0
	case ',', ';', '|':
		if t.kind == ',' && r.previous == ',' { // a hole, which is no cell
			err = r.tree.Add(tree.Node{Line: r.src.Line, Text: ","})
		}
		r.sinceComma = 0
	case quoted:
		if r.json != nil && r.expectsKey() {
			r.tree.Name(cmp.Or(t.text, " "))
			break
		}
		r.dropPrefix(func(n *tree.Node) bool {
			return n.Kind == tree.Bare && len(n.Text) == 1 && text.IsLetter(rune(n.Text[0]))
		}) // b'5'
		err = r.add(tree.Node{Kind: tree.String, Line: r.src.Line, Text: t.text})
	case word:
		err = r.add(tree.Node{Kind: tree.Bare, Line: r.src.Line, Text: t.text})
	}
	r.previous, r.lastLine = t.kind, r.src.Line
	return err
}

// takeKey makes a key of the latest item, if that is a name, or a pair such as (0, 2).
func (r *Reader) takeKey() {
	key, ok := r.tree.TakeBack(func(n *tree.Node) bool {
		return n.Key == "" && (n.IsScalar() || n.Kind == tree.List && len(n.Items) == 2 && text.IsNumber(n.Items[0].Text) && text.IsNumber(n.Items[1].Text))
	})
	if ok && key.IsScalar() {
		r.tree.Name(key.Text)
	} else if ok {
		r.tree.Name(key.Items[0].Text + "," + key.Items[1].Text)
	}
}

func (r *Reader) add(n tree.Node) error {
	n.Break, r.broken = r.broken, false
	if r.json == nil { // JSON's commas are not seen
		r.sinceComma++
	}
	return r.tree.Add(n)
}

// dropPrefix drops what stands just before a value, with no comma between, if it passes the test.
func (r *Reader) dropPrefix(test func(*tree.Node) bool) {
	for r.sinceComma > 0 {
		r.sinceComma--
		if _, ok := r.tree.TakeBack(test); !ok {
			return
		}
	}
}

// isType reports whether a value is part of a type or a call, as in "[9]int{" or "listOf(".
func isType(n *tree.Node) bool {
	_, isCell := text.Cell(n.Text)
	isName := n.Kind == tree.Bare && (!isCell || n.Text == ".") && len(n.Text) < 40 // Zig writes ".{"
	isLength := n.Kind == tree.List && (len(n.Items) == 0 || len(n.Items) == 1 && n.Items[0].Kind == tree.Bare)
	return isName || isLength
}

func (r *Reader) open(bracket byte) error {
	if len(r.closers) == text.MaxDepth {
		return fmt.Errorf("lists are nested too deeply: the limit is %d", text.MaxDepth)
	}
	call := r.variable[strings.LastIndexAny(r.variable, " \t=-(")+1:]
	if len(r.closers) > 0 {
		call = ""
		r.dropPrefix(func(n *tree.Node) bool {
			call = cmp.Or(call, n.Text)
			return isType(n)
		})
	}
	r.calls = append(r.calls[:len(r.closers)], call)
	r.sawVector = r.sawVector || call == "c"
	r.tree.Open(r.src.Line)
	const openers, closers = "[{(", "]})"
	r.closers = append(r.closers, closers[strings.IndexByte(openers, bracket)])
	r.sinceComma = 0
	return nil
}

func (r *Reader) close(bracket byte) error {
	last := len(r.closers) - 1
	if bracket != r.closers[last] {
		return draft.SyntaxFault("found %q where the bracket on line %d needs %q", bracket, r.tree.At(last).Line, r.closers[last])
	}
	transposes := bracket == ')' && r.transposes(r.calls[last], r.tree.At(last))
	n := r.tree.Close(bracket == ')')
	n.Transposed = n.Transposed != transposes
	r.closers = r.closers[:last]
	if last > 0 {
		err := r.add(n)
		if r.json == nil {
			r.sinceComma = len(r.tree.At(last - 1).Items) // a type may have come before this part of it
		}
		return err
	}
	if n.Kind != tree.Object && (len(n.Items) <= 12 || !r.inStatement) {
		// A list of 16 is a 4x4, unless it is among rows or has a digit past 9.
		if row, ok := n.Row(); ok && (len(n.Items) <= 12 || r.lines.RowWidth() == row.Width() || table.HighestValue([]table.Row{row}) > 9) {
			r.lines.AddRow(row)
			return nil
		}
	}
	r.lines.Interrupt()
	count := r.tree.Out.Count
	if r.inStatement {
		after, _ := r.src.LineAt(0)
		n.Transposed = n.Transposed != (string(after) == ".T" || bytes.HasPrefix(after, []byte(".T ")) || bytes.HasPrefix(after, []byte(".transpose()")))
	}
	r.tree.Out.InStatement = r.inStatement
	r.tree.Search(&n, r.variable)
	r.tree.Out.InStatement = false
	r.oneALine = r.oneALine || r.tree.Out.Count > count && n.Line == r.src.Line
	return nil
}

// transposes reports whether a call makes columns of the cells in its arguments. R does so unless it is told not to.
func (r *Reader) transposes(call string, arguments *tree.Node) bool {
	switch call {
	case "t", "transpose", "np.transpose", "cbind":
		return true
	case "matrix", "array", "structure":
		isByRow := text.IsOneOf(arguments.Member("byrow").Joined(), "TRUE T 1") ||
			slices.ContainsFunc(arguments.Items, func(n tree.Node) bool { return n.Key == "" && text.IsOneOf(n.Text, "TRUE T") })
		return r.sawVector && !isByRow
	}
	return false
}

// finishLine goes on to the next value in the line, or else reads what is left of it.
func (r *Reader) finishLine() bool {
	if at, like := find(r.src); like != likeProse {
		r.begin(at, like)
		return true
	}
	if rest, _ := r.src.LineAt(0); len(rest) <= text.MaxLine && !text.IsComment(strings.TrimLeft(string(rest), " \t,;")) {
		r.lines.ReadPuzzleLine(text.Line{Number: r.src.Line, Text: text.Clean(string(rest))})
	}
	r.src.SkipLine()
	return false
}
