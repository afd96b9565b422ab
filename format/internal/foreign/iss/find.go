package iss

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
)

// Find returns the ISS text in a line, or "". It may stand among other fields, or be the "q" of a link.
func Find(line string) string {
	for _, start := range [...]string{"?q=", "&q=", "&amp;q="} {
		if _, query, found := strings.Cut(line, start); found && Starts(query) {
			query, _, _ = strings.Cut(query, "&")
			query, _, _ = strings.Cut(query, "#")
			return leadingItems(strings.ReplaceAll(query, "+", " "))
		}
	}
	for at := 0; at < len(line); at++ {
		if line[at] == '.' && (at == 0 || isSeparator(rune(line[at-1]))) && Starts(line[at:]) {
			// In a sentence, ".Windoku" may be only a word.
			if items := leadingItems(line[at:]); at == 0 || strings.Contains(items, "~") {
				return items
			}
		}
	}
	return ""
}

// CountItems returns how many items start in a text.
func CountItems(s string) (n int) {
	for _, item := range strings.Split(s, ".")[1:] {
		if Starts("." + item) {
			n++
		}
	}
	return n
}

// Starts reports whether s starts with an item.
func Starts(s string) bool {
	item := strings.TrimLeft(s, ".")
	arguments := strings.TrimLeftFunc(item, text.IsASCIILetter)
	name := item[:len(item)-len(arguments)]
	switch {
	case item == s:
		return false
	case name == "":
		return strings.HasPrefix(arguments, "~R") || strings.HasPrefix(arguments, "~r")
	}
	if text.IsOneOf(name, groupKinds) && !strings.HasPrefix(arguments, "~") { // in source code, ".And(" is a call
		rest := text.Trim(arguments)
		return rest == "" || rest[0] == '.'
	}
	return name[0] <= 'Z' && strings.HasPrefix(arguments, "~") || IsBare(name)
}

func isSeparator(char rune) bool { return strings.ContainsRune(" \t,;:|\"'`()[]<>", char) }

// leadingItems returns the items at the start of s. ISS ignores spaces, so they
// reach to the last word that shows itself to be part of one.
func leadingItems(s string) string {
	if end := strings.IndexAny(s, ",;|\"`)]<>"); end >= 0 {
		s = s[:end]
	}
	words, kept := strings.Fields(strings.TrimSuffix(s, "'")), 1
	for i := 1; i < len(words); i++ {
		word := words[i]
		startsItem := len(word) > 1 && word[0] == '.' && text.IsASCIILetter(rune(word[1])) && word != strings.ToUpper(word)
		if startsItem || strings.Contains(word, "~") || word[0] == '_' || kept == i && strings.HasSuffix(words[i-1], "~") && len(word) <= len("R1C1_16") {
			kept = i + 1
		}
	}
	return strings.Join(words[:kept], "")
}

// IsSound reports whether a few items can be read, in a grid of some size.
func IsSound(items string) bool {
	if !strings.Contains(items, ".Shape~") {
		items += ".Shape~16x16"
	}
	_, err := Read(items)
	return err == nil
}

// IsBare reports whether an item is a rule of the whole grid that takes no argument.
func IsBare(item string) bool {
	return text.IsOneOf(item, bareKinds) && !text.IsOneOf(item, groupKinds)
}

// SaidOnce returns what a text says that one puzzle has no reason to say twice:
// its shape, its rules of the whole grid, and the cells of its givens.
func SaidOnce(items string) (things []string) {
	for item := range strings.SplitSeq(items, ".") {
		kind, arguments, _ := strings.Cut(item, "~")
		if kind == "Shape" || kind == "Jigsaw" || IsBare(kind) {
			things = append(things, kind)
		}
		for given := range strings.SplitSeq(arguments, "~") {
			if cell, digits, _ := strings.Cut(given, "_"); kind == "" && text.IsNumber(digits) {
				things = append(things, cell)
			}
		}
	}
	return things
}
