// Package tree finds the puzzles in nested values: JSON, the literals of a
// program, or the elements of XML. Those readers feed a [Builder], and then call
// [Builder.Search].
package tree

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
)

// Kind is the shape of a value.
type Kind uint8

// The kinds of value. An object is a list in which some item has a key.
const (
	Bare Kind = iota // a number or a name
	String
	List
	Object
)

// Node is one value.
type Node struct {
	Kind       Kind
	Break      bool // a line end or a bar stands before it, as before the first cell of a row
	Transposed bool // the program turns its rows into columns
	Line       int
	Key        string // its name in an object, in lower case
	Text       string
	Items      []Node

	searchedEarly bool // its earlier items have been searched and dropped
	memory        int  // roughly the bytes that it takes up
}

// IsScalar reports whether the value has no items.
func (n *Node) IsScalar() bool { return n.Kind <= String }

// Member returns an object's member, or nil if it has none. The object may be nil.
func (n *Node) Member(key string) *Node {
	if n != nil {
		for i := range n.Items {
			if n.Items[i].Key == key {
				return &n.Items[i]
			}
		}
	}
	return nil
}

// Joined returns the text of every scalar in the value, run together. The value may be nil.
func (n *Node) Joined() string {
	switch {
	case n == nil || n.isNull():
		return ""
	case n.IsScalar():
		return n.Text
	}
	var joined strings.Builder
	for i := range n.Items {
		joined.WriteString(n.Items[i].Joined())
	}
	return joined.String()
}

func (n *Node) isNull() bool {
	return n.Kind == Bare && text.IsOneOf(n.Text, "null None nil NULL undefined")
}

// scalar returns the text of a value that has no items, or else "". The value may be nil.
func scalar(n *Node) string {
	if n == nil || !n.IsScalar() {
		return ""
	}
	return n.Joined()
}

// isSet reports whether a value is more than empty, null or false.
func isSet(n *Node) bool {
	return n.searchedEarly || len(n.Items) > 0 || n.IsScalar() && n.Text != "" && !n.isNull() && !strings.EqualFold(n.Text, "false")
}

// first returns the object's member with the first of the names that it has, or nil.
func first(object *Node, names string) *Node {
	for name := range strings.SplitSeq(names, " ") {
		if m := object.Member(name); m != nil {
			return m
		}
	}
	return nil
}
