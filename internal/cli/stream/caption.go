package stream

import "github.com/ninefold/ninefold/format"

// Caption is what a file says of a puzzle in words, as the members of a line of JSON.
type Caption struct {
	Title     string `json:"title,omitempty"`
	Author    string `json:"author,omitempty"`
	RulesText string `json:"rulesText,omitempty"`
}

// CaptionOf returns the caption of a record.
func CaptionOf(record *format.Record) Caption {
	return Caption{record.Title(), record.Author(), record.RulesText()}
}

// Captions go by a puzzle's number in its batch, up to the last puzzle that has one.
type Captions []Caption

// At returns the caption of puzzle i, which may be nil.
func (c Captions) At(i int) *Caption {
	if i < len(c) {
		return &c[i]
	}
	return nil
}
