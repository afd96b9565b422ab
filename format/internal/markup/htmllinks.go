package markup

import (
	"encoding/xml"

	"github.com/ninefold/ninefold/format/internal/foreign"
	"github.com/ninefold/ninefold/format/internal/text"
)

// keepLink keeps the address of an anchor, if that holds a puzzle in another program's form.
func (h *HTML) keepLink(rawTag string, line int) {
	const mostLinks = 1000
	tag, _ := looseToken(rawTag).(xml.StartElement)
	address := attribute(tag, "href")
	if p, err := foreign.Read(address); p == nil && err == nil || len(address) > text.MaxLine {
		return
	}
	if len(h.links) == mostLinks {
		h.lines.Out.Notice(line, "skipped the page's links to puzzles after the first 1,000")
		return
	}
	h.links = append(h.links, text.Line{Number: line, Text: address})
}

// readLinks reads the links of a page that has shown no puzzle.
func (h *HTML) readLinks() {
	h.lines.Flush()
	if h.lines.Out.Count == 0 {
		for _, link := range h.links {
			h.lines.Interrupt()
			h.lines.ReadPuzzleLine(link)
		}
	}
	h.links = nil
}
