package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/paper"
	"github.com/ninefold/ninefold/internal/words"
)

// Options are the choices for a document. The zero value gives a booklet of four
// classic puzzles to an A4 page, with solutions.
type Options struct {
	Title            string // the heading of every page, if not empty
	Subtitle, Author string // for the title page
	Imprint          string // lines for the back of a book's title page, such as its copyright

	Paper   string // as [paper.ParseSize] reads it; empty means A4
	Margin  string // as [paper.ParseLength] reads it; empty means one that suits the paper
	PerPage int    // 1, 2, 4 or 6; 0 means as many as are legible, up to 4, or 1 in large print

	Book  bool // make the interior of a bound book
	Cover bool // begin a booklet with a title page that states the rules

	FirstNumber int    // 0 means 1
	Caption     string // some of [CaptionParts] with commas between them, or "none"; empty means all
	Link        string // the address of a site: each puzzle gets a QR code that opens it there
	Symbols     draw.Symbols
	Language    string // a tag, as [words.Of] takes it

	Candidates    bool // print the candidates of each empty cell
	NameAndDate   bool // give each page of puzzles lines for those
	LargePrint    bool
	NoSolutions   bool
	SolutionsOnly bool
	NoBookmarks   bool
}

func (o Options) showsShapes() bool { return o.Symbols == draw.Shapes }

// Check says what is wrong with the options, so that a caller can learn it
// before preparing any puzzle.
func (o Options) Check() error {
	_, err := o.design()
	return err
}

// design is the options, checked and turned into measurements.
type design struct {
	Options
	style
	words                   *words.Catalogue
	paper                   paper.Size
	margins                 margins
	caption                 captionChoice
	title, subtitle, author canvas.Phrase
	imprint                 []canvas.Phrase
}

func (o Options) design() (d design, err error) {
	catalogue, err := words.Of(o.Language)
	if err != nil {
		return d, err
	}
	d = design{Options: o, words: catalogue.WithSymbols(o.Symbols)}
	d.FirstNumber = cmp.Or(o.FirstNumber, 1)
	if err := o.checkValues(); err != nil {
		return d, err
	}
	if d.paper, err = paper.ParseSize(cmp.Or(o.Paper, "a4")); err != nil {
		return d, err
	}
	d.style = o.styleOn(d.paper)
	if d.margins, err = d.chooseMargins(); err != nil {
		return d, err
	}
	if d.caption, err = o.chooseCaption(); err != nil {
		return d, err
	}
	if d.Link, err = prepareSite(o.Link); err != nil {
		return d, err
	}
	return d, d.prepareTitles()
}

// mostFirstNumber keeps a number short enough to stand under a solution.
const mostFirstNumber = 999_999

func (o Options) checkValues() error {
	switch {
	case !slices.Contains([]int{0, 1, 2, 4, 6}, o.PerPage):
		return fmt.Errorf("a page takes 1, 2, 4 or 6 puzzles, not %d", o.PerPage)
	case o.FirstNumber < 0 || o.FirstNumber > mostFirstNumber:
		return fmt.Errorf("the first number takes from 1 to %d, not %d", mostFirstNumber, o.FirstNumber)
	case o.SolutionsOnly && o.NoSolutions:
		return errors.New("only solutions and no solutions leave nothing to print")
	case o.SolutionsOnly && o.NameAndDate:
		return errors.New("lines for a name and a date stand above puzzles, and only solutions were asked for")
	case o.Imprint != "" && !o.Book:
		return errors.New("an imprint stands behind the title page of a book: add --book")
	case o.Subtitle+o.Author != "" && !o.Book && !o.Cover:
		return errors.New("a subtitle or an author stands on the title page: add --book or --cover")
	}
	return nil
}

func (d *design) prepareTitles() (err error) {
	if d.title, err = prepareTitle("title", d.Title, canvas.Bold); err != nil {
		return err
	}
	if d.subtitle, err = prepareTitle("subtitle", d.Subtitle, canvas.Regular); err != nil {
		return err
	}
	if d.author, err = prepareTitle("author", d.Author, canvas.Regular); err != nil {
		return err
	}
	for line := range strings.Lines(d.Imprint) {
		phrase, err := preparePhrase("imprint", line, canvas.Regular)
		if err != nil {
			return err
		}
		d.imprint = append(d.imprint, phrase)
	}
	return nil
}

// prepareTitle is preparePhrase for text that has to fit a heading.
func prepareTitle(what, text string, face canvas.Typeface) (canvas.Phrase, error) {
	const longest = 120
	phrase, err := preparePhrase(what, text, face)
	if n := utf8.RuneCountInString(phrase.Text); err == nil && n > longest {
		err = fmt.Errorf("the %s has %d characters, and a heading holds %d", what, n, longest)
	}
	return phrase, err
}

// preparePhrase refuses text that cannot be printed whole.
func preparePhrase(what, text string, face canvas.Typeface) (canvas.Phrase, error) {
	if !utf8.ValidString(text) {
		return canvas.Phrase{}, fmt.Errorf("the %s is not valid UTF-8", what)
	}
	phrase, err := canvas.NewPhrase(text, face)
	if err != nil {
		return phrase, fmt.Errorf("the %s cannot be printed: %w", what, err)
	}
	return phrase, nil
}

// captionChoice is what stands under a puzzle.
type captionChoice struct{ number, level, rating, title, kind, rules, solution bool }

// CaptionParts returns what [Options.Caption] can list.
func CaptionParts() []string {
	return []string{"number", "level", "rating", "title", "kind", "rules", "solution"}
}

func (o Options) chooseCaption() (c captionChoice, err error) {
	list := strings.ToLower(strings.TrimSpace(o.Caption))
	switch list {
	case "":
		return captionChoice{true, true, true, true, true, true, o.Book && !o.NoSolutions}, nil
	case "none":
		return c, nil
	}
	parts := map[string]*bool{
		"number": &c.number, "level": &c.level, "rating": &c.rating, "title": &c.title,
		"kind": &c.kind, "rules": &c.rules, "solution": &c.solution,
	}
	for name := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		part, known := parts[name]
		if !known {
			return c, fmt.Errorf("a caption has no part %.40q: list some of %s, or say none", name, strings.Join(CaptionParts(), ", "))
		}
		*part = true
	}
	if c.solution && o.NoSolutions {
		return c, errors.New("a caption cannot give the page of a solution that is left out")
	}
	return c, nil
}
