// Package markup reads XML, among it the files of OpenSudoku and KSudoku, and web pages.
package markup

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/lines"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/format/internal/tree"
)

// XML builds a document's tree a token at a time. An element is an object with its
// attributes and children, and children of one name that follow one another are a
// list. It expands no entity that a document declares.
type XML struct {
	lines   *lines.Reader
	input   xmlInput
	decoder *xml.Decoder
	tree    tree.Builder
	path    []element
	text    []byte // since the latest tag

	embedded   bool   // in other text, so it ends with its root
	collection string // the name of the OpenSudoku folder
}

type element struct {
	name  string
	child string // the name of the run of children that is open in the tree
	taken bool   // it was read as it started, and is not in the tree
}

// NewXML returns a reader of the XML in l's source.
func NewXML(l *lines.Reader) *XML { return &XML{lines: l, tree: tree.Builder{Out: l.Out}} }

// firstTag returns the first tag in the lines ahead, from its name on and in lower
// case, if they start with markup.
func firstTag(r *lines.Reader, l text.Line) string {
	if !strings.HasPrefix(text.Trim(l.Text), "<") {
		return ""
	}
	if tag := tagIn(l.Text); tag != "" || !text.HasAny(l.Text, "<! <?xml") {
		return tag
	}
	left := 1000 // lines: a file may start with its licence
	if r.HasText {
		left = 3
	}
	for line := range r.Src.Ahead() {
		left--
		if left == 0 || tagIn(line) != "" {
			return tagIn(line)
		}
	}
	return ""
}

func tagIn(line string) string {
	for _, tag := range strings.Split(line[:min(len(line), 4<<10)], "<")[1:] {
		tag = strings.ToLower(tag)
		if tag != "" && text.IsLower(rune(tag[0])) {
			return tag
		}
	}
	return ""
}

// isPuzzleTag reports whether a line's first tag starts a document of OpenSudoku or KSudoku, or is one of
// OpenSudoku's games. A tag that a post only quotes never ends, and would take in the puzzles below it.
func isPuzzleTag(tag, line string) bool {
	switch tagName(tag) {
	case "opensudoku", "ksudoku":
		_, after, _ := strings.Cut(tag, ">")
		return text.Trim(after) == ""
	case "game", "sudoku":
		return strings.Contains(tag, "data=") && text.HasAny(line, "/> </")
	}
	return false
}

func tagName(tag string) string { return tag[:strings.IndexAny(tag+">", " \t/>")] }

// Starts reports whether a document starts at the source's next line.
func (x *XML) Starts(l text.Line) bool {
	tag := firstTag(x.lines, l)
	x.embedded = x.lines.HasText
	isLink := strings.HasPrefix(tag, "http") // as mail programs bracket one
	if tag == "" || isHTML(tag) || isLink {
		return false
	}
	if x.embedded && !strings.HasPrefix(l.Text, "<?xml") && !isPuzzleTag(tag, l.Text) {
		return false
	}
	x.lines.Interrupt()
	x.input = xmlInput{src: x.lines.Src}
	x.decoder = xml.NewDecoder(&x.input)
	x.path = []element{{}}
	// The input is UTF-8 by now, whatever the declaration says.
	x.decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	return true
}

// Step reads a token, and reports whether there is more.
func (x *XML) Step() bool {
	src := x.input.src
	if x.decoder == nil { // nothing can be trusted after a fault
		src.Skip(len(src.Unread()))
		return src.Fill()
	}
	line := src.Line
	x.input.taken = 0
	// RawToken keeps no stack of its own, which would have no limit.
	token, err := x.decoder.RawToken()
	switch token := token.(type) {
	case xml.StartElement:
		err = x.start(token, line)
	case xml.EndElement:
		err = x.end(token.Name.Local)
		if err == nil && len(x.path) == 1 && x.embedded {
			return false
		}
	case xml.CharData:
		x.text = append(x.text, token[:min(len(token), text.MaxLine-len(x.text))]...)
	}
	if err == nil {
		return true
	}
	if finished := errors.Is(err, io.EOF) && len(x.path) == 1; !finished && !src.Failed() {
		x.tree.BreakOff()
		x.tree.Out.Refuse(src.Line, x.fault(err))
	}
	x.decoder = nil
	return true
}

func (x *XML) fault(err error) error {
	syntax, isSyntax := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF):
		return draft.SyntaxFault("the XML breaks off inside <%.40s>", x.path[len(x.path)-1].name)
	case isSyntax && strings.Contains(syntax.Msg, "unexpected EOF"):
		return draft.SyntaxFault("the XML breaks off")
	case isSyntax:
		return draft.SyntaxFault("the XML is damaged, and breaks off here: %.80q", syntax.Msg)
	}
	return err
}

func (x *XML) start(tag xml.StartElement, line int) (err error) {
	const longestName = 256
	name, parent := tag.Name.Local, &x.path[len(x.path)-1]
	switch {
	case len(x.path) > text.MaxDepth:
		return fmt.Errorf("XML elements are nested too deeply: the limit is %d", text.MaxDepth)
	case len(name) > longestName:
		return fmt.Errorf("an XML element's name is too long: the limit is %d bytes", longestName)
	}
	taken := parent.taken || x.readOpenSudoku(tag, line)
	if !taken {
		if len(x.path) == 1 {
			x.tree.Open(line) // the document, so that the root has a name
		}
		if parent.child != name {
			err = x.endRun(parent)
			parent.child = name
			x.tree.Name(name)
			x.tree.Open(line)
		}
		x.tree.Open(line)
		for _, attribute := range tag.Attr {
			x.tree.Name(attribute.Name.Local)
			err = errors.Join(err, x.tree.Add(tree.Node{Kind: tree.String, Line: line, Text: attribute.Value}))
		}
	}
	x.path = append(x.path, element{name: name, taken: taken})
	x.text = x.text[:0]
	return err
}

// endRun closes the list of an element's latest children.
func (x *XML) endRun(e *element) error {
	if e.child == "" {
		return nil
	}
	e.child = ""
	return x.tree.Add(x.tree.Close(true))
}

func (x *XML) end(name string) error {
	e := x.path[len(x.path)-1]
	if e.name != name {
		return draft.SyntaxFault("the XML is damaged, and breaks off here: </%.40s> closes no open element", name)
	}
	x.path = x.path[:len(x.path)-1]
	if e.taken {
		return nil
	}
	content := string(x.text)
	if strings.ContainsAny(content, "\r\n") || !text.All(content, func(char rune) bool { return char == ' ' || text.IsDigit(char) }) {
		content = strings.TrimSpace(content) // elsewhere spaces may be blanks
	}
	x.text = x.text[:0]
	if name == "name" {
		x.collection = content
	}
	err := x.endRun(&e)
	n := x.tree.Close(false)
	switch value := (tree.Node{Kind: tree.String, Line: n.Line, Text: content}); {
	case n.Kind != tree.Object:
		n = value
	case strings.TrimSpace(content) != "":
		value.Key = "text"
		n.Items = append(n.Items, value)
	}
	if !x.readKSudoku(&n) {
		err = errors.Join(err, x.tree.Add(n))
	}
	if len(x.path) == 1 {
		err = errors.Join(err, x.endRun(&x.path[0]))
		if document := x.tree.Close(false); !x.readKSudoku(&document) {
			x.tree.Search(&document, "")
		}
	}
	return err
}

// xmlInput feeds the decoder UTF-8, and stops a token that is too long.
type xmlInput struct {
	src     *text.Source
	taken   int    // for the current token
	pending string // the rest of a character
}

func (in *xmlInput) ReadByte() (byte, error) {
	if in.pending == "" {
		rest := in.src.Unread()
		for !utf8.FullRune(rest) && in.src.Fill() {
			rest = in.src.Unread()
		}
		char, size := utf8.DecodeRune(rest)
		in.src.Skip(size)
		in.taken += size
		switch {
		case size == 0 || char == '\x1a':
			return 0, io.EOF
		case text.IsControl(char):
			return 0, draft.ControlFault(string(char))
		case in.taken > text.MaxLine:
			return 0, fmt.Errorf("an XML tag or text is too long: the limit is %d MiB", text.MaxLine>>20)
		case char < utf8.RuneSelf:
			return byte(char), nil
		}
		in.pending = string(char)
	}
	b := in.pending[0]
	in.pending = in.pending[1:]
	return b, nil
}

// Read makes xmlInput an io.Reader. The decoder itself calls only ReadByte.
func (in *xmlInput) Read([]byte) (int, error) { return 0, errors.ErrUnsupported }
