package languagetest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/draw/picture"
	"github.com/ninefold/ninefold/hint"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/words"
)

// pseudoTag is the language whose catalogue [usePseudoLanguage] replaces.
const pseudoTag = "sv"

// usePseudoLanguage loads the English catalogue in Cyrillic letters, which the fonts
// have. Any Latin word that a reader then meets has bypassed the catalogue.
func usePseudoLanguage(t *testing.T) *words.Catalogue {
	t.Helper()
	english, err := words.File("en")
	expect.NoError(t, err)
	var groups map[string]any
	expect.NoError(t, json.Unmarshal(english, &groups))
	disguise(groups)
	pseudo, err := json.Marshal(groups)
	expect.NoError(t, err)
	c, err := words.Load(pseudoTag, pseudo)
	expect.NoError(t, err)
	t.Cleanup(func() {
		file, err := words.File(pseudoTag)
		expect.NoError(t, err)
		_, err = words.Load(pseudoTag, file)
		expect.NoError(t, err)
	})
	return c
}

var gapOrLetter = regexp.MustCompile(`\{\{.*?\}\}|[A-Za-z]`)

func disguise(group map[string]any) {
	for key, value := range group {
		switch value := value.(type) {
		case map[string]any:
			disguise(value)
		case string:
			group[key] = gapOrLetter.ReplaceAllStringFunc(value, func(found string) string {
				if len(found) > 1 {
					return found
				}
				return string('А' + rune(found[0]-'A')) // both alphabets have their small letters 32 places on
			})
		}
	}
}

var latinWord = regexp.MustCompile(`[A-Za-z][a-z]+`)

func expectNoLatin(t *testing.T, what, text string) {
	t.Helper()
	if strings.TrimSpace(text) == "" {
		t.Errorf("%s has no text", what)
	}
	for line := range strings.Lines(text) {
		if latinWord.MatchString(line) {
			t.Errorf("%s bypasses the catalogue: %.200q", what, line)
			return
		}
	}
}

func TestTheCoachLessonsAndRulesSpeakOnlyFromTheCatalogue(t *testing.T) {
	expectNoLatin(t, "the sample", strings.Join(wholeSample(t, usePseudoLanguage(t)), "\n"))
}

func TestThePublicHintAndPictureSpeakOnlyFromTheCatalogue(t *testing.T) {
	usePseudoLanguage(t)
	puzzle := testkit.Grid(t, killer)
	h, err := hint.Next(t.Context(), hint.Board{Givens: puzzle}, hint.Options{Language: pseudoTag})
	expect.NoError(t, err)
	step := h.Steps[0]
	expectNoLatin(t, "the hint", fmt.Sprint(step.Look, step.Title, step.Reminder, step.Reasoning, step.Conclusion))

	var svg strings.Builder
	expect.NoError(t, picture.SVG(&svg, draw.Board{Givens: puzzle}, picture.Options{Language: pseudoTag, Legend: true}))
	expectNoLatin(t, "the SVG", markup.ReplaceAllString(svg.String(), ""))
	// A drawn letter is an outline, whose id has the letter's number.
	expect.Equal(t, "draws a Latin e, and states its language",
		[]bool{strings.Contains(svg.String(), `id="r101"`), strings.Contains(svg.String(), `xml:lang="sv"`)}, []bool{false, true})
}

func TestTheLibraryRefusesAnUnknownLanguage(t *testing.T) {
	puzzle := testkit.Grid(t, killer)
	_, hintErr := hint.Next(t.Context(), hint.Board{Givens: puzzle}, hint.Options{Language: "tlh"})
	for _, err := range []error{hintErr, picture.PNG(&bytes.Buffer{}, draw.Board{Givens: puzzle}, picture.Options{Language: "tlh"})} {
		expect.Equal(t, "error", fmt.Sprint(err), `unknown language "tlh": the languages are `+strings.Join(words.Tags(), ", "))
	}
}

var markup = regexp.MustCompile(`(?s)<style>.*?</style>|<[^>]*>|&\w+;`)

func TestExplainSpeaksOnlyFromTheCatalogue(t *testing.T) {
	usePseudoLanguage(t)
	puzzles := strings.Join([]string{classic, killer, windoku}, "\n")
	fields := regexp.MustCompile(` \w+=.*`) // of a puzzle line
	expectNoLatin(t, "the text", fields.ReplaceAllString(run(t, puzzles, "explain", "--lang", pseudoTag), ""))

	page := run(t, puzzles, "explain", "--lang", pseudoTag, "-o", "-")
	expectNoLatin(t, "the page", markup.ReplaceAllString(page, ""))
	expectNoLatin(t, "its labels", strings.ReplaceAll(strings.Join(regexp.MustCompile(`aria-label="[^"]*`).FindAllString(page, -1), "\n"), "aria-label", ""))
	expect.Equal(t, "states its language", strings.Contains(page, `<html lang="sv">`), true)

	var walkthrough struct {
		Status string
		Steps  []struct {
			Technique, Title, Conclusion string
			Reasoning                    []string
		}
	}
	expect.NoError(t, json.Unmarshal([]byte(run(t, killer, "explain", "--lang", pseudoTag, "--json")), &walkthrough))
	expect.Equal(t, "status", walkthrough.Status, "solved")
	for _, step := range walkthrough.Steps {
		expectNoLatin(t, step.Technique, fmt.Sprint(step.Title, step.Reasoning, step.Conclusion))
		expect.Equal(t, "the technique's name is English", latinWord.MatchString(step.Technique), true)
	}
}

func TestPrintedPagesSpeakOnlyFromTheCatalogue(t *testing.T) {
	usePseudoLanguage(t)
	for _, order := range []struct{ puzzles, flags string }{
		{strings.Join([]string{classic, killer, windoku}, "\n"), "--book --link https://example.org/"},
		{classic + "\n" + windoku, "--cover --name-and-date --symbols shapes --large-print"},
	} {
		pdf := run(t, order.puzzles, strings.Fields("print -o - --title Судоку --lang "+pseudoTag+" "+order.flags)...)
		expect.Equal(t, "states its language", strings.Contains(pdf, "/Lang (sv)"), true)
		expectNoLatin(t, order.flags, textOf(t, pdf))
	}
}
