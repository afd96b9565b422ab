package tree

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
)

const (
	// maxOpen is the most memory for the values that are still open. Past it they
	// cannot be one puzzle, and are searched as they come.
	maxOpen = 4 << 20
	// nodeSize is the bytes of a node, with the room that a slice keeps spare.
	nodeSize = 128
)

var errLongDocument = fmt.Errorf("the document is too large for one puzzle: the limit is about %d values", maxOpen/nodeSize/1000*1000)

// Builder builds a value. It is searched only once it is complete, since its
// last member may change what the others mean.
type Builder struct {
	Out *draft.Collector
	// ReadText, if set, reads a text that a value holds, which starts on a line of the file.
	ReadText func(text string, line int)
	open     []frame
	memory   int // of everything in open
}

// frame is a list or an object that is still open.
type frame struct {
	Node
	nextKey string
	kept    int // the bytes that must stay until its end
	yielded int // the records that have been found in it early
}

// Depth counts the values that are open.
func (b *Builder) Depth() int { return len(b.open) }

// At returns the open value at a depth, from 0.
func (b *Builder) At(depth int) *Node { return &b.open[depth].Node }

func (b *Builder) top() *frame { return &b.open[len(b.open)-1] }

// Open starts a list.
func (b *Builder) Open(line int) { b.open = append(b.open, frame{Node: Node{Kind: List, Line: line}}) }

// Name gives a key to the next item, which makes the list an object.
func (b *Builder) Name(key string) {
	const longest = 32 // longer than any that has a meaning
	f := b.top()
	f.Kind, f.nextKey = Object, strings.ToLower(key)
	if len(key) > longest {
		f.nextKey = strings.Clone(f.nextKey[:min(longest, len(f.nextKey))])
	}
}

// WantsValue reports whether a key waits for its value.
func (b *Builder) WantsValue() bool { return b.top().nextKey != "" }

// Add adds an item to the innermost open value.
func (b *Builder) Add(n Node) error {
	f := b.top()
	n.Key, f.nextKey = f.nextKey, ""
	n.memory += nodeSize + len(n.Text)
	if f.yielded > 0 && draft.IsRuleKey(n.Key) && isSet(&n) && n.Text != "classic" {
		b.Out.Refuse(n.Line, fmt.Errorf("%q comes too late: the first %d puzzles of the list were read without it, and are wrong. "+
			"Put it before so long a list", n.Key, f.yielded))
	}
	if f.Items == nil {
		f.Items = make([]Node, 0, 9) // a row
	}
	f.Items = append(f.Items, n)
	f.memory += n.memory
	b.memory += n.memory
	if b.memory > maxOpen {
		return b.searchEarly()
	}
	return nil
}

// TakeBack removes the latest item, if it passes the test. Its key waits for another.
func (b *Builder) TakeBack(test func(*Node) bool) (Node, bool) {
	f := b.top()
	if len(f.Items) == 0 || !test(&f.Items[len(f.Items)-1]) {
		return Node{}, false
	}
	last := f.Items[len(f.Items)-1]
	f.Items = f.Items[:len(f.Items)-1]
	f.nextKey = last.Key
	f.memory -= last.memory
	b.memory -= last.memory
	return last, true
}

// Close ends the innermost value, and returns it to be added or searched. If it
// only wraps one item, as a call does, that item may stand for it.
func (b *Builder) Close(unwrap bool) Node {
	n := b.top().Node
	*b.top() = frame{}
	b.open = b.open[:len(b.open)-1]
	b.memory -= n.memory
	if unwrap && n.Kind == List && len(n.Items) == 1 && !n.searchedEarly {
		return n.Items[0]
	}
	return n
}

// Shown returns the text of the open values, run together.
func (b *Builder) Shown() (shown string) {
	for i := range b.open {
		shown += b.open[i].Joined()
	}
	return shown
}

// BreakOff drops the open values after a fault, but first searches the items that are complete in a list.
func (b *Builder) BreakOff() {
	var sc scope
	for i := range b.open {
		f := &b.open[i]
		sc = sc.within(&f.Node)
		if f.Kind == List && !isOnePuzzle(f.Items) {
			b.searchEach(f.Items, sc)
		}
		if f.Kind == Object && (isAsideKey(f.nextKey) || puzzleMember(&f.Node) != nil) {
			break
		}
	}
	b.open, b.memory = nil, 0
}

// searchEarly frees memory by taking the largest open value for a collection. What is
// complete in it, and before it, is searched now and dropped.
func (b *Builder) searchEarly() error {
	largest, kept := 0, 0
	for i, f := range b.open {
		if most := &b.open[largest]; f.memory-f.kept > most.memory-most.kept {
			largest = i
		}
	}
	var sc scope
	for i := range b.open[:largest+1] {
		f, count := &b.open[i], b.Out.Count
		if i == largest && f.Kind == List && !sc.ignored && isOnePuzzle(f.Items) {
			return errLongDocument
		}
		b.memory -= f.memory
		sc = b.dropItems(f, sc.within(&f.Node))
		b.memory += f.memory
		for j := range b.open[:i+1] {
			b.open[j].yielded += b.Out.Count - count
		}
	}
	for _, f := range b.open {
		kept += f.kept
	}
	if kept > maxOpen*3/4 {
		return errLongDocument
	}
	return nil
}

// dropItems searches and drops the items of f, but for those that its end will need.
// It returns the scope of the item that is still open.
func (b *Builder) dropItems(f *frame, sc scope) scope {
	var kept []Node
	others, hasPuzzle := sc, puzzleMember(&f.Node) != nil
	others.ignored = sc.ignored || hasPuzzle || isPuzzleKey(f.nextKey)
	f.memory = 0
	for i, item := range f.Items {
		mayBeKey := i == len(f.Items)-1 && item.IsScalar() && item.Key == ""
		affectsPuzzles := item.Key != "" && (isPuzzleKey(item.Key) || draft.IsRuleKey(item.Key) || item.Key == "title" || item.Key == "name")
		if mayBeKey || affectsPuzzles && !slices.ContainsFunc(kept, func(n Node) bool { return n.Key == item.Key }) {
			kept = append(kept, item)
			f.memory += item.memory
		} else {
			b.searchEach(f.Items[i:i+1], others)
		}
	}
	f.Items, f.searchedEarly, f.kept = kept, true, f.memory
	sc.ignored = sc.ignored || hasPuzzle || isAsideKey(f.nextKey)
	return sc
}
