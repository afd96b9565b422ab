// Package explainhtml writes walkthroughs with their pictures as one web page, which
// needs no other file and no script. Make a [Page], and for each puzzle call
// [Page.Begin], [Page.Step] for each step and [Page.End]; then call [Page.Close].
package explainhtml

import (
	"cmp"
	_ "embed" // the page's template
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Signature starts every page, and tells it from a web page that someone else wrote.
const Signature = "<!DOCTYPE html>\n<!-- A walkthrough by Ninefold -->"

//go:embed page.tmpl
var pageText string

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Parse(pageText))
})

// Page is a page that is being written. It keeps its first error.
type Page struct {
	out       io.Writer
	err       error
	catalogue *words.Catalogue
	pictures  *pictures
	isOpen    bool

	// Of the puzzle in hand:
	givens sudoku.Grid
	steps  int
	// met has the techniques whose idea has been given.
	met map[logic.Technique]bool
}

// New returns a page that is written to out as it grows.
func New(out io.Writer, catalogue *words.Catalogue) *Page {
	return &Page{out: out, catalogue: catalogue, pictures: newPictures()}
}

// Puzzle is what stands before the steps.
type Puzzle struct {
	Givens sudoku.Grid
	// Title, Author and RulesText are the file's own words, and may be empty.
	Title, Author, RulesText string
	// Start is the givens, with any entries that the steps go on from.
	Start sudoku.Grid
	// HasEliminations says that the file's pencil marks have ruled some candidates out.
	HasEliminations bool
}

// entry is a line of a legend: a small picture, if there is one, and what it means.
type entry struct {
	Picture template.HTML
	Text    string
}

func (p *Page) write(part string, data any) {
	if p.err == nil {
		p.err = templates().ExecuteTemplate(p.out, part, data)
	}
}

func (p *Page) say(m words.Message) string { return p.catalogue.Sentence(p.givens.Layout(), m) }

// Begin starts a puzzle's walkthrough. The first gives the page its title.
func (p *Page) Begin(puzzle Puzzle) {
	p.givens, p.steps, p.met = puzzle.Givens, 0, map[logic.Technique]bool{}
	layout := p.givens.Layout()
	title := cmp.Or(puzzle.Title, p.say(rulebook.FullTitle(layout)))
	if !p.isOpen {
		p.isOpen = true
		_, p.err = io.WriteString(p.out, Signature)
		p.write("head", map[string]string{"Title": title, "Language": p.catalogue.Tag()})
	}
	var rules []entry
	for _, statement := range rulebook.Statements(layout) {
		rules = append(rules, entry{p.pictures.sample(statement.Rule), p.say(statement.Text)})
	}
	notes := []string{
		p.say(words.New("walkthrough.cells", "cell", layout.At(1, 2))), p.say(rulebook.Numbering(layout)),
		p.say(words.New("glossary.house")), p.say(words.New("glossary.see")), p.say(words.New("glossary.candidate")),
	}
	if !puzzle.Start.Equal(puzzle.Givens) {
		notes = append(notes, p.say(words.New("walkthrough.fromEntries")))
	}
	if puzzle.HasEliminations {
		notes = append(notes, p.say(words.New("walkthrough.fromMarks")))
	}
	var setterSays []string
	if puzzle.RulesText != "" {
		setterSays = strings.Split(puzzle.RulesText, "\n")
	}
	p.write("begin", map[string]any{
		"Title": title, "Author": puzzle.Author, "IsLarge": layout.Size() > 9,
		"Picture": p.picture(puzzle.Start, nil, draw.Marks{}, words.New("walkthrough.puzzle")),
		"Heading": p.say(words.New("walkthrough.puzzle")), "Rules": rules,
		"SetterHeading": p.say(words.New("walkthrough.setterSays")), "SetterSays": setterSays,
		"Notes": strings.Join(notes, " "),
	})
}

func (p *Page) picture(filled sudoku.Grid, notes []sudoku.DigitSet, marks draw.Marks, label words.Message) template.HTML {
	return p.pictures.board(draw.Board{Givens: p.givens, Entries: filled.Digits(), Notes: notes, Marks: marks}, p.say(label))
}

// proofLine is a sentence of a step's reasoning.
type proofLine struct {
	Text  string
	Depth int
	// Inner is the picture of the inner proof that the line opens.
	Inner template.HTML
}

// Step adds a step, which has not yet been applied to the position. It returns the
// page's error, so that a long walk can stop.
func (p *Page) Step(position *logic.Position, step logic.Step) error {
	p.steps++
	e := explain.DraftOf(position, step).Render(p.catalogue)
	var notes []sudoku.DigitSet
	if needsCandidates(position, step) {
		notes = explain.NotesOf(position)
	}
	label := words.New("walkthrough.picture", "number", p.steps)
	main := p.picture(position.Grid(), notes, e.Marks.Drawn(), label)
	var lines []proofLine
	for _, sentence := range e.Lines.Reasoning {
		line := proofLine{Text: sentence.Text, Depth: sentence.Depth}
		if sentence.Inner != nil {
			line.Inner = p.picture(position.Grid(), notes, sentence.Inner.Drawn(), label)
		}
		lines = append(lines, line)
	}
	reminder := ""
	if !p.met[step.Technique] {
		p.met[step.Technique], reminder = true, e.Reminder
	}
	p.write("step", map[string]any{
		"Number": p.steps, "Title": e.Title, "Rating": p.catalogue.Rating(step.Rating), "Reminder": reminder,
		"Picture": main, "Legend": p.legend(e.Marks), "Lines": lines, "Conclusion": e.Conclusion,
		"ShowInner": p.say(words.New("walkthrough.showInner")), "HasNotes": notes != nil,
	})
	return p.err
}

// needsCandidates is false for a single that the filled cells alone show.
func needsCandidates(position *logic.Position, step logic.Step) bool {
	return !explain.IsSingle(step.Technique) || len(explain.Needs(step, logic.NewPosition(position.Grid()), position)) > 0
}

// Outcome is how a walkthrough ends. Its value is the word that the command prints.
type Outcome string

// The outcomes that have words of their own.
const (
	Solved        Outcome = "solved"
	NoSolution    Outcome = "no-solution"
	ManySolutions Outcome = "many-solutions"
	Stuck         Outcome = "stuck"
)

// Count is how many steps used a technique.
type Count struct {
	Technique logic.Technique
	Steps     int
}

// End closes a puzzle's walkthrough. The position is nil if there was none to start from.
func (p *Page) End(outcome Outcome, position *logic.Position, tally []Count) {
	heading, why := words.New("walkthrough.unfinished"), words.New("walkthrough.gaveUp")
	switch outcome {
	case Solved:
		heading, why = words.New("walkthrough.solution"), words.New("walkthrough.solved", "count", p.steps)
	case NoSolution:
		why = words.New("walkthrough.noSolution")
	case ManySolutions:
		why = words.New("walkthrough.manySolutions")
	case Stuck:
		why = words.New("walkthrough.stuck")
	}
	var picture template.HTML
	if position != nil {
		picture = p.picture(position.Grid(), explain.NotesOf(position), draw.Marks{}, heading)
	}
	type row struct {
		Title string
		Steps int
	}
	var rows []row
	for _, count := range tally {
		rows = append(rows, row{p.say(lesson.Title(count.Technique)), count.Steps})
	}
	p.write("end", map[string]any{"Heading": p.say(heading), "Why": p.say(why), "Picture": picture, "Tally": rows})
}

// IsEmpty reports whether no puzzle has begun.
func (p *Page) IsEmpty() bool { return !p.isOpen }

// Close ends the page, and returns its first error.
func (p *Page) Close() error {
	if p.isOpen {
		p.write("foot", nil)
	}
	return p.err
}
