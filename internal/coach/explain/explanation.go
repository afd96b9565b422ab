// Package explain puts one step into words and marks on the board.
//
// Call [Describe]. To explain something that is not a step, or to add to one that
// is, build a [Draft] of messages and render it last. The table in techniques.go says
// how each technique is explained, and the wording is in package words.
//
// A technique is one method of [Draft], in a file of its family:
//
//	houses alone    singles, subsets, wings, sets, uniqueness
//	suppositions    chains, narration, contradiction
//	sums            sums, equation, cages, ruleof45, combinedsums, combinations,
//	                sumbounds, outsidesums, outsidecases
//	lines and dots  sources, pairs, runs, kinds, bounds, lines, marked, sight
//
// All of them read the step through pattern, position and eliminations, and draw it
// through look and marks. The table also gives what each proof rests on, as [Premise]
// values, from which package hint learns the earlier steps that a step needs.
package explain

import (
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Explanation is one step, or one fault in the player's work, in the four
// stages in which a hint gives it away.
type Explanation struct {
	// Technique and Rating are set for a step.
	Technique logic.Technique `json:"technique,omitempty"`
	Rating    logic.Rating    `json:"rating,omitempty"`

	// Look says where to look, and Focus shows it.
	Look  string `json:"look"`
	Focus Marks  `json:"focus"`

	// Title names the technique, and Reminder gives it in one line.
	Title    string `json:"title"`
	Reminder string `json:"reminder"`
	// Glossary is a sentence on each term of the reminder that a beginner may not know.
	Glossary []string `json:"glossary,omitempty"`

	// Reasoning is the proof, a sentence or two a line, and Marks draws it. A
	// line of an inner proof starts with one [Nesting] for each level.
	Reasoning []string `json:"reasoning"`
	Marks     Marks    `json:"marks"`

	// Conclusion says what to do, and Effect is the same as data.
	Conclusion string `json:"conclusion"`
	Effect     Effect `json:"effect"`

	// Lines has Look, Reasoning and Conclusion again, with what a page needs to show them.
	Lines Lines `json:"lines"`

	// RuledOut is candidates whose loss, before this hint, the step rests on.
	// hint.Recall gives the reasons again.
	RuledOut []logic.Candidate `json:"ruledOut,omitempty"`
}

// Prose is the part of an [Explanation] that stands without a picture.
type Prose struct {
	Title      string   `json:"title"`
	Reasoning  []string `json:"reasoning"`
	Conclusion string   `json:"conclusion"`
}

// Lines is the sentences of an explanation.
type Lines struct {
	Look       Sentence   `json:"look"`
	Reasoning  []Sentence `json:"reasoning"`
	Conclusion Sentence   `json:"conclusion"`
}

// Sentence is a line of an explanation.
type Sentence struct {
	words.Line
	// Depth counts the inner proofs that it lies in.
	Depth int `json:"depth,omitempty"`
	// Inner is set on the line that opens an inner proof, and draws that proof.
	Inner *Marks `json:"inner,omitempty"`
}

// Nesting sets off a line of reasoning that belongs to an inner proof.
const Nesting = "› "

// Effect is a change to the board, to be made in the order of its fields.
type Effect struct {
	// Erase is entries to take out.
	Erase []sudoku.Cell `json:"erase,omitempty"`
	// Restore is notes to write.
	Restore []logic.Candidate `json:"restore,omitempty"`
	// Remove is candidates to take from the notes and add to those that hints have eliminated.
	Remove []logic.Candidate `json:"remove,omitempty"`
	// Place is digits to enter.
	Place []logic.Candidate `json:"place,omitempty"`
}
