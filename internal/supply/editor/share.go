package editor

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// Program is another program that opens a puzzle from a link.
type Program string

// The programs. Their values are those of their formats.
const (
	ProgramSudokuPad Program = "sudokupad"
	ProgramFPuzzles  Program = "f-puzzles"
	ProgramISS       Program = "iss"
)

// DraftLinks is the ways to pass a draft on.
type DraftLinks struct {
	// Text is its puzzle line, and Link opens that on the site, if the site's address is known.
	Text   string        `json:"text"`
	Link   string        `json:"link,omitempty"`
	Others []ProgramLink `json:"others"`
}

// ProgramLink is the link that opens a draft in another program, or why there is none.
type ProgramLink struct {
	Program Program `json:"program"`
	Link    string  `json:"link,omitempty"`
	Refusal string  `json:"refusal,omitempty"`
}

// ShareJob makes the links of a sound draft.
type ShareJob struct {
	Draft Draft
	About About
	Site  string
}

// Run does the job.
func (j ShareJob) Run(ctx context.Context) (DraftLinks, error) {
	catalogue := words.FromContext(ctx)
	sketch, puzzle, err := j.Draft.sketch(catalogue)
	if err != nil {
		return DraftLinks{}, err
	}
	if !sketch.Sound {
		return DraftLinks{}, validate.Errorf("a draft with a clash or an unfinished rule cannot be shared")
	}
	links := DraftLinks{Text: puzzle.String()}
	if j.Site != "" {
		links.Link = j.About.Link(j.Site, puzzle)
	}
	record := format.Record{Givens: puzzle}.WithTitle(j.About.Title).WithSetter(j.About.Author, j.About.RulesText)
	for _, program := range []Program{ProgramSudokuPad, ProgramFPuzzles, ProgramISS} {
		other := ProgramLink{Program: program}
		if other.Link, err = record.LinkTo(format.Format(program)); err != nil {
			other.Refusal = catalogue.Sentence(puzzle.Layout(), refusal(puzzle.Layout(), program))
		}
		links.Others = append(links.Others, other)
	}
	return links, nil
}

// Link returns the address that opens a puzzle on the site, with what is said about it.
func (a About) Link(site string, puzzle sudoku.Grid) string {
	parts := []string{format.Link(site, puzzle)}
	for _, field := range [][2]string{{"title", a.Title}, {"author", a.Author}, {"rulesText", a.RulesText}} {
		if name, text := field[0], field[1]; text != "" {
			parts = append(parts, name+"="+linkEscapes.Replace(url.QueryEscape(text)))
		}
	}
	return strings.Join(parts, "&")
}

// linkEscapes hides dots, since chat and mail programs take a final one for the end of a sentence.
var linkEscapes = strings.NewReplacer("+", "%20", ".", "%2E")

// refusal names the rules that a program cannot take.
func refusal(l *sudoku.Layout, program Program) words.Message {
	var regions string
	if l.IsJigsaw() {
		regions = l.Regions()
	}
	takes := func(constraints []sudoku.Constraint) bool {
		part, err := sudoku.NewLayout(l.Size(), regions, constraints...)
		if err == nil {
			_, err = format.Record{Givens: sudoku.NewGrid(part)}.LinkTo(format.Format(program))
		}
		return err == nil
	}
	// Whether it takes one kind can depend on the others, as that of a sum does on the cages. So
	// they are added one by one, in the palette's order, which has the marks before their negatives.
	var taken []sudoku.Constraint
	var names []words.Message
	for _, tool := range tools {
		kind := slices.DeleteFunc(l.Constraints(), func(c sudoku.Constraint) bool { return c.Rule != tool.Rule })
		switch together := slices.Concat(taken, kind); {
		case len(kind) == 0:
		case takes(together):
			taken = together
		default:
			names = append(names, rulebook.RuleName(tool.Rule))
		}
	}
	if len(names) == 0 {
		return words.New("editor.tooLargeToShare")
	}
	return words.New("editor.notTaken", "names", names)
}
