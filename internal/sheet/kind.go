package sheet

import (
	"fmt"

	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/sheet/figure"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// kind is what is said of all the puzzles that have the same size and rules.
type kind struct {
	size    int
	variant sudoku.Variant
	name    string
	// basic is the rule of rows, columns and boxes, and rules are the others.
	basic string
	rules []rule
	// brief is the rule in a few words, if the grid's lines alone do not make it plain.
	// A named variant's caption needs no more.
	brief string
}

func (k *kind) isNamed() bool { return k.variant != sudoku.VariantCustom }

// rule is a rule in words, and the mark that goes with it, if any.
type rule struct {
	name, text string
	mark       sudoku.Rule
	unmarked   bool // only its words tell a reader of it
}

// variantWords has what is said of each named variant but the classic one.
var variantWords = map[sudoku.Variant]struct {
	name  words.Message
	brief func(last sudoku.Digit) words.Message
	// onCover follows the cover's sentence on rows, columns and regions, if there are more houses.
	onCover words.Message
}{
	sudoku.VariantX: {
		words.New("print.variant.x"),
		func(last sudoku.Digit) words.Message {
			return words.New("print.brief.x", "first", sudoku.Digit(1), "last", last)
		},
		words.New("print.cover.x"),
	},
	sudoku.VariantWindoku: {
		words.New("print.variant.windoku"),
		func(last sudoku.Digit) words.Message {
			return words.New("print.brief.windoku", "first", sudoku.Digit(1), "last", last)
		},
		words.New("print.cover.windoku"),
	},
	sudoku.VariantJigsaw: {
		words.New("print.variant.jigsaw"),
		func(last sudoku.Digit) words.Message {
			return words.New("print.brief.jigsaw", "first", sudoku.Digit(1), "last", last)
		},
		words.Message{},
	},
}

// kindOf returns the kind of a layout, which is one of those known if its words are the same.
func (c *composer) kindOf(l *sudoku.Layout, known map[string]*kind) *kind {
	say := func(m words.Message) string { return c.words.Sentence(l, m) }
	statements := rulebook.Statements(l)
	k := &kind{size: l.Size(), variant: l.Variant(), name: say(rulebook.Title(l)), basic: say(statements[0].Text)}
	for _, s := range statements[1:] {
		r := rule{name: say(s.Name), text: say(s.Text), unmarked: s.Unmarked}
		if figure.HasSample(s.Rule) {
			r.mark = s.Rule
		}
		k.rules = append(k.rules, r)
	}
	last, block := sudoku.Digit(l.Size()), sudoku.Box
	if l.IsJigsaw() {
		block = sudoku.Region
	}
	if named, has := variantWords[k.variant]; has {
		k.name, k.brief = say(named.name), c.words.Text(named.brief(last))
	} else if !k.isNamed() {
		k.brief = c.words.Text(words.New("print.brief.basic", "kind", block, "first", sudoku.Digit(1), "last", last))
	}
	key := fmt.Sprint(*k)
	if known[key] == nil {
		known[key] = k
		c.kinds = append(c.kinds, k)
	}
	return known[key]
}

// nameAndBrief returns a kind's name and its brief rule as one line.
func (c *composer) nameAndBrief(k *kind) string {
	return c.words.Text(words.New("print.nameAndBrief", "name", words.Verbatim(k.name), "brief", words.Verbatim(k.brief)))
}
