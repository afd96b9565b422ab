// Package words turns messages into sentences. Code says what is meant, as a tree of
// [Message] values, and a [Catalogue] says how one language puts it:
//
//	m := words.New("single.houseNeeds", "house", box, "digit", sudoku.Digit(8))
//	words.English().Line(layout, m).Text // "Box 1 needs an 8."
//
// # Catalogues
//
// A catalogue is one file in i18next's JSON v4 format, which translators' tools
// such as Weblate open. A text has a gap, {{house}}, for each argument, in any order.
// A key can have wordings, key_tag or key_tag_tag, of which the one that fits best is
// used. The tags, from the weightiest:
//
//	a form    what the gap asks for: {{digit, a}} takes digit_a, and {{house, locative}}
//	          would take house_row_locative. A language makes up the forms that it needs.
//	          A list hands them on to its items, and joins those as "or" and
//	          "semicolon" say. A screen reader's text has the form "spoken" throughout,
//	          and so with "digits", "letters" and "shapes" after [Catalogue.WithSymbols].
//	          English has the forms a, the, bare and plural for a digit, which may be "the star".
//	          {{noun, inherit}} hands on the forms that its own message was asked for,
//	          {{count, number}} groups a number's thousands, and {{house, capital}} starts with a capital.
//	a kind    of the message's first house: row, column, box, region, window, group
//	          or diagonal. By this a sentence agrees with the house's gender. The rule
//	          of its first constraint, such as thermo, is a tag in the same way.
//	a gender  of that rule, or without one of that kind: masculine, feminine, neuter or
//	          common, as the catalogue's group "gender" says: {"row": "masculine"}.
//	a number  the argument "count", or else the length of the first list: digit_a_8.
//	          For list.end it is the number that the last item starts with, or its
//	          letter if that is a symbol: end_or_8, end_or_O.
//	a plural  that number's CLDR category: one, few, many. "other" fits any number.
//
// Cells, digits, counts, houses, constraints and lists are themselves put into words by messages,
// which the catalogue begins with.
//
// The group "page" has the page's messages, which the page renders itself. What a translation
// lacks is said in English, and a test names it. docs/languages.md says how to add a language.
package words

// Message is something to say, in no language yet. Its zero value says nothing.
type Message struct {
	id string
	// args is names and values in turn.
	args []any
}

// New returns the message of an id, with the names and values of its arguments in
// turn, as in log/slog. A value is a Message, a [Count], an int, a logic.Candidate or Rating,
// or package sudoku's Cell, Digit, House, HouseKind or Constraint; or a slice or set of
// cells, digits, houses, constraints, candidates or messages. Text is only ever [Verbatim].
// A sudoku.Rule is not shown, and only chooses a wording.
//
// Write the id and the names as literals: a test reads them from the source.
func New(id string, args ...any) Message { return Message{id, args} }

// Count is a number of things. It is spelt out, so that nobody takes it for a digit.
type Count int

// Verbatim is text that no catalogue changes, such as a user's title.
type Verbatim string

// Message returns the message that says the text in every language.
func (text Verbatim) Message() Message { return Message{verbatimID, []any{"text", text}} }

// verbatimID is that of no message in a catalogue.
const verbatimID = "="

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.id == "" }

func (m Message) arg(name string) any {
	for i := 0; i < len(m.args); i += 2 {
		if m.args[i] == name {
			return m.args[i+1]
		}
	}
	return nil
}
