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
