package text

import (
	"slices"
	"strings"
)

// This file has the tests of strings and lists that packages strings and slices lack.

// All reports whether every character of s passes the test.
func All(s string, test func(rune) bool) bool {
	for _, char := range s {
		if !test(char) {
			return false
		}
	}
	return true
}

// Only returns the characters of s that pass the test.
func Only(s string, test func(rune) bool) string {
	return string(slices.DeleteFunc([]rune(s), func(char rune) bool { return !test(char) }))
}

// Count returns how many of the items pass the test.
func Count[Item any](items []Item, test func(Item) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// Every reports whether all the items pass the test.
func Every[Item any](items []Item, test func(Item) bool) bool {
	for _, item := range items {
		if !test(item) {
			return false
		}
	}
	return true
}

// HasAny reports whether s holds one of the words, which spaces part.
func HasAny(s, words string) bool {
	for word := range strings.SplitSeq(words, " ") {
		if strings.Contains(s, word) {
			return true
		}
	}
	return false
}

// IsOneOf reports whether s is one of the words, which spaces part.
func IsOneOf(s, words string) bool {
	for at := 0; s != "" && !strings.Contains(s, " "); at++ {
		i := strings.Index(words[at:], s)
		if i < 0 {
			break
		}
		at += i
		if (at == 0 || words[at-1] == ' ') && (at+len(s) == len(words) || words[at+len(s)] == ' ') {
			return true
		}
	}
	return false
}
