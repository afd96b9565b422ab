package markup

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/ninefold/ninefold/format/internal/lines"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/text"
)

// HTML turns a page into the text that a reader would see, with its scripts, and
// with its tables drawn in bars. That is then read like any other text.
type HTML struct {
	lines     *lines.Reader
	readText  func(passage string, line int)
	tokenizer *html.Tokenizer
	line      int  // of the next token
	embedded  bool // in other text, so it ends with its first table

	passage   []byte // the text that has not been read yet, or that of the open cell
	startLine int
	tables    []htmlTable
	inStyle   bool
	atBreak   bool        // a tag has just ended a line
	latest    string      // the latest puzzle in an attribute, which pages repeat
	links     []text.Line // to puzzles in other programs, which count if the page shows none

	// A grid that is no table has an element for each cell.
	loose   []htmlCell
	cellTag string // of the open one
	role    role   // of the open cell, in a table or not
}

const blockTags = "br p div li pre h1 h2 h3 h4 h5 h6 hr script textarea title section article blockquote ul ol center form caption tr"

func isHTML(tag string) bool {
	name := tagName(tag)
	return text.IsOneOf(name, blockTags+" html head body meta style table tbody b i em strong span code img main figure details input") ||
		name == "a" && strings.Contains(tag, "href")
}

// NewHTML returns a reader of the HTML in l's source, which gives its text to readText.
func NewHTML(l *lines.Reader, readText func(passage string, line int)) *HTML {
	return &HTML{lines: l, readText: readText}
}

// Starts reports whether a page, or a table in other text, starts at the source's next line.
func (h *HTML) Starts(l text.Line) bool {
	tag := firstTag(h.lines, l)
	h.embedded = h.lines.HasText || h.lines.HasComments
	if tag == "" || !isHTML(tag) || h.embedded && !strings.Contains(strings.ToLower(l.Text), "<table") {
		return false
	}
	h.tokenizer = html.NewTokenizer(tagReader{h.lines.Src})
	h.line = l.Number
	h.startLine = l.Number
	h.lines.Prose = true
	h.tokenizer.SetMaxBuf(16 * text.MaxLine) // scripts and pictures are long
	return true
}

// tagReader never reads past a tag, so that the text after a table is left in the source.
type tagReader struct{ src *text.Source }

func (r tagReader) Read(p []byte) (int, error) {
	if len(r.src.Unread()) == 0 && !r.src.Fill() {
		return 0, io.EOF
	}
	rest := r.src.Unread()
	if end := bytes.IndexByte(rest[:min(len(rest), len(p))], '>'); end >= 0 {
		rest = rest[:end+1]
	}
	n := copy(p, rest)
	r.src.Skip(n)
	return n, nil
}

// Step reads a token, and reports whether there is more.
func (h *HTML) Step() bool {
	h.lines.Out.InPage = true
	more := h.readToken()
	h.lines.Out.InPage = false
	return more
}

func (h *HTML) readToken() bool {
	kind := h.tokenizer.Next()
	raw, line := string(h.tokenizer.Raw()), h.line
	h.line += strings.Count(raw, "\n")
	name, _ := h.tokenizer.TagName()
	switch tag := string(name); {
	case kind == html.ErrorToken || len(h.tables) > text.MaxDepth:
		for len(h.tables) > 0 {
			h.endTable()
		}
		h.flush()
		h.readLinks()
		if !errors.Is(h.tokenizer.Err(), io.EOF) {
			h.lines.Out.Refuse(line, fmt.Errorf("the page passes a limit: 16 MiB for a tag or a text, and %d tables within one another", text.MaxDepth))
		}
		return false
	case kind == html.TextToken && !h.inStyle, strings.HasPrefix(tag, "http"): // mail programs bracket a link
		h.addText(unescaped(raw))
	case kind == html.EndTagToken:
		h.end(tag)
		return !h.embedded || tag != "table" || len(h.tables) > 0
	case kind == html.StartTagToken || kind == html.SelfClosingTagToken:
		h.start(tag, raw, line)
	}
	return true
}

// looseToken decodes a tag or a text with encoding/xml. The tokenizer could, but its
// table of 2,000 entities would add 30 KB to the site.
func looseToken(raw string) xml.Token {
	decoder := xml.NewDecoder(strings.NewReader(strings.ToValidUTF8(raw, "\ufffd")))
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	token, _ := decoder.RawToken() // nil if it is too loose even for this
	return token
}

func unescaped(raw string) string {
	if strings.Contains(raw, "&") {
		if decoded, ok := looseToken(strings.ReplaceAll(raw, "<", "&lt;")).(xml.CharData); ok {
			return string(decoded)
		}
	}
	return raw
}

func (h *HTML) addText(s string) {
	if h.atBreak { // a line end in the source only repeats that of the tag
		if rest := strings.TrimLeft(s, " \t\r"); strings.HasPrefix(rest, "\n") {
			s = rest[1:]
		}
	}
	h.passage = append(h.passage, s...)
	h.atBreak = s == "" && h.atBreak
	if len(h.passage) > text.MaxLine {
		h.flush()
	}
}

func (h *HTML) endLine(always bool) {
	h.passage = bytes.TrimRight(h.passage, "\t")
	if last := bytes.LastIndexByte(h.passage, '\n'); always || len(bytes.TrimSpace(h.passage[last+1:])) > 0 {
		h.passage = append(h.passage, '\n')
	} else {
		h.passage = h.passage[:last+1]
	}
	h.atBreak = true
}

// flush reads the text so far.
func (h *HTML) flush() {
	if h.cellTag == "" {
		h.readLooseCells()
	}
	if len(bytes.TrimSpace(h.passage)) > 0 {
		h.readText(string(h.passage), h.startLine)
	}
	h.passage, h.startLine = h.passage[:0], h.line
}

func (h *HTML) start(name, raw string, line int) {
	h.inStyle = name == "style"
	var tag xml.StartElement
	if name == "input" || oneline.HasCellRun(raw) {
		tag, _ = looseToken(raw).(xml.StartElement)
	}
	for _, a := range tag.Attr {
		if d, _ := oneline.Read(a.Value); d != nil && d.Size == 9 && slices.Max(d.Cells()) > 1 && !strings.Contains(a.Name.Local, "solution") && a.Value != h.latest {
			h.readText(a.Value, line)
			h.latest = a.Value
		}
	}
	if name == "a" {
		h.keepLink(raw, line)
	}
	if name != "td" && name != "th" && name != "tr" {
		h.role = max(h.role, roleOf(name, raw))
	}
	switch {
	case name == "table":
		h.flush()
		h.tables = append(h.tables, htmlTable{})
	case name == "input" && len(h.tables) == 0 && h.cellTag == "" && isCellInput(tag):
		h.startLooseCell(name, raw)
		h.addText(attribute(tag, "value"))
		h.endLooseCell()
	case name == "input" && len(attribute(tag, "value")) == 1 && !text.IsOneOf(attribute(tag, "type"), "hidden button submit"):
		h.addText(attribute(tag, "value"))
	case len(h.tables) > 0 && (name == "tr" || name == "td" || name == "th"):
		h.endCell()
		t := &h.tables[len(h.tables)-1]
		if name == "tr" || t.rows == nil {
			t.rows = append(t.rows, htmlRow{line: line})
		}
		t.inCell = name != "tr"
		h.role = roleOf(name, raw)
	case name == "pre" || name == "script":
		h.flush()
		h.atBreak = false
	case len(h.tables) == 0 && h.cellTag == "" && isCellTag(raw):
		h.startLooseCell(name, raw)
	case text.IsOneOf(name, blockTags):
		h.endLine(name == "br")
	}
}

func isCellInput(tag xml.StartElement) bool {
	return len(attribute(tag, "value")) <= 1 && text.IsOneOf(cmp.Or(attribute(tag, "type"), "text"), "text number tel")
}

func isCellTag(raw string) bool {
	_, class, _ := strings.Cut(raw, `class="`)
	class, _, _ = strings.Cut(class, `"`)
	return strings.Contains(" "+class+" ", " cell ") || text.HasAny(class, "sudoku-cell game-cell grid-cell")
}

func (h *HTML) end(name string) {
	h.inStyle = false
	switch {
	case name == h.cellTag:
		h.endLooseCell()
	case len(h.tables) > 0 && name == "table":
		h.endTable()
	case len(h.tables) > 0 && (name == "td" || name == "th"):
		h.endCell()
	case name == "pre" || name == "script":
		h.flush()
		h.lines.Flush()
	case text.IsOneOf(name, blockTags):
		h.endLine(false)
	}
}
