package languagetest

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/sudoku"
)

// page stands in for a browser tab in some language.
type page struct {
	t        *testing.T
	app      *app.App
	language string
	game     app.GameView
}

func newPage(t *testing.T, language string) *page {
	return &page{t: t, app: app.New(app.Options{Store: saved.NewMemoryStore()}), language: language}
}

// send takes a command's JSON without its braces.
func (p *page) send(command string, args ...any) app.Reply {
	p.t.Helper()
	request, err := json.Marshal(app.Request{
		ID: saved.NewID(), Language: p.language, Game: p.game.ID, Revision: p.game.Revision, LayoutKey: p.game.LayoutKey,
		Command: json.RawMessage("{" + fmt.Sprintf(command, args...) + "}"),
	})
	expect.NoError(p.t, err)
	reply := p.app.Do(p.t.Context(), request)
	if reply.State != nil {
		p.game = reply.State.Game
	}
	return reply
}

func (p *page) open(text string) app.Reply {
	p.t.Helper()
	quoted, err := json.Marshal(text)
	expect.NoError(p.t, err)
	return p.send(`"type":"open","text":%s`, quoted)
}

// notForReading has the members of a reply that hold Latin words for a program.
var notForReading = []string{"detail", "puzzle", "key", "position", "link"}

// A machine-readable name is in small letters and has no space.
var readsAsEnglish = regexp.MustCompile(`[a-z]{2} [A-Za-z]|^[A-Z][a-z]{2}|\p{Cyrillic}.*[a-z]{2}|[a-z]{2}.*\p{Cyrillic}`)

func findEnglish(path string, value any) (found []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			isKey := key == "title" && value["shownTitle"] != nil
			if !isKey && !slices.Contains(notForReading, key) {
				found = append(found, findEnglish(path+"."+key, member)...)
			}
		}
	case []any:
		for _, item := range value {
			found = append(found, findEnglish(path, item)...)
		}
	case string:
		if _, err := sudoku.Parse(value); err != nil && readsAsEnglish.MatchString(value) {
			found = append(found, path+": "+value)
		}
	}
	return found
}

func (p *page) expectNoEnglish(what string, reply app.Reply) app.Reply {
	p.t.Helper()
	var tree any
	expect.NoError(p.t, json.Unmarshal(reply.JSON(), &tree))
	if found := findEnglish(what, tree); len(found) > 0 {
		p.t.Errorf("%d texts bypass the catalogue, such as %.300s", len(found), found[0])
	}
	return reply
}

func TestTheGamesRepliesSpeakOnlyFromTheCatalogue(t *testing.T) {
	usePseudoLanguage(t)
	p := newPage(t, pseudoTag)
	do := func(command string, args ...any) app.Reply {
		t.Helper()
		reply := p.expectNoEnglish(command, p.send(command, args...))
		if reply.Error != nil {
			t.Fatalf("%s: %v", command, reply.Error)
		}
		return reply
	}
	do(`"type":"settings","change":{"onClash":"mark"}`)
	do(`"type":"play","puzzle":%q`, killer)
	do(`"type":"enter","cells":[1],"digit":1`)
	expect.Equal(t, "clashes", len(do(`"type":"enter","cells":[2],"digit":2`).State.Game.Clashes), 1)
	do(`"type":"why","cell":2`)
	for _, name := range strings.Fields("hint steps check makeSolvable walkthrough games solve review scores statistics choices share collection") {
		do(`"type":%q`, name)
	}
	do(`"type":"lessons","variants":true`)
	exercise := do(`"type":"exercise","technique":"pointing"`).Exercise
	right := exercise.Step.Effect.Remove[0]
	for _, mark := range []string{"remove", "place"} {
		do(`"type":"mark","position":%q,%q:[{"cell":%d,"digit":%d}]`, exercise.Position, mark, right.Cell, right.Digit)
	}
	do(`"type":"shareDraft","size":4,"rules":[{"rule":"zipper","cells":[0,1,2]},{"rule":"no-doubles","cells":[]}]`)
	do(`"type":"palette","size":4`)
	do(`"type":"edit","text":%q`, killer)
	do(`"type":"sketch","size":4,"digits":[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"rules":[{"rule":"cage","cells":[4,5]},{"rule":"windoku","cells":[]}]`)
}

func rowsOf(cells string) (rows []string) {
	for row := range slices.Chunk([]byte(cells), 9) {
		rows = append(rows, string(row))
	}
	return rows
}

func TestTheCommonRefusalsOfAFileAreTranslatedWhole(t *testing.T) {
	usePseudoLanguage(t)
	p := newPage(t, pseudoTag)
	grid := strings.Join(rowsOf(classic), "\n")
	for what, text := range map[string]string{
		"prose":           "Dear Sir,\nthere is no puzzle here.",
		"a cell missing":  classic[1:],
		"a stray mark":    classic[:40] + "§" + classic[41:],
		"a clash":         "88" + classic[2:],
		"a row missing":   grid[10:],
		"a short row":     grid[:14] + grid[15:],
		"a stray in rows": "Title\n" + grid[:14] + "k" + grid[15:],
		"too high":        "5..............." + " variant=x",
		"a new rule":      classic + " rule=ж",
		"a picture":       "GIF89a....",
		"a spreadsheet":   "8.04090600050400E+80",
		"a link":          "https://sudokupad.app/abcdef",
		"a cut link":      "https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54",
		"a cut game":      `{"format":"ninefold-game","version":1,"id":`,
		"a bad backup":    `{"format":"ninefold-backup","version":1,"settings":{},"games":[{"game":{}}]}`,
		"bad settings":    `{"format":"ninefold-backup","version":1,"settings":{"theme":7},"games":[]}`,
		"a full grid":     "1234341221434321",
	} {
		refusal := p.expectNoEnglish(what, p.open(text)).Error
		if refusal == nil || refusal.Code != message.CodeBadFile || refusal.Text == "" {
			t.Errorf("%s: got %+v", what, refusal)
		}
	}
	list := p.expectNoEnglish("a list", p.open(classic+"\n"+classic[1:]+"\n"+killer)).Puzzles
	expect.Equal(t, "the second has a problem", list.Items[1].Problem != "", true)
}

func TestGivensThatBreakARuleAreRefusedInThePlayersLanguage(t *testing.T) {
	const text = "21.............. thermo=r1c1r1c2"
	refusal := newPage(t, "de").open(text).Error
	const want = "Das lässt sich nicht als Rätsel lesen: Zeile 1: Die Regel „Thermo“ ist in r1c1 und r1c2 verletzt."
	expect.Equal(t, "text and aside", []string{refusal.Text, refusal.Aside}, []string{want, ""})

	usePseudoLanguage(t)
	p := newPage(t, pseudoTag)
	for _, rule := range []string{"cage=4@r1c1r1c2", "odd=r1c1", "rule=non-consecutive", "v=r1c1r1c2"} {
		list := p.expectNoEnglish(rule, p.open(classic+"\n21.............. "+rule)).Puzzles
		expectNoLatin(t, rule, list.Items[1].Problem)
		expect.Equal(t, rule+" has a problem", list.Items[1].Problem != "", true)
	}
}

func TestARareCauseInAListIsMarkedAsEnglish(t *testing.T) {
	problem := newPage(t, "de").open(classic + "\n" + classic + " variant=wavy").Puzzles.Items[1].Problem
	expect.Equal(t, problem, regexp.MustCompile("\u2066unknown variant.*jigsaw\u2069").MatchString(problem), true)
}

func TestARareCauseIsSetApartInEnglish(t *testing.T) {
	const cause = `unknown variant "wavy": use classic, x, windoku or jigsaw`
	text := "\n" + classic + " variant=wavy"
	english := newPage(t, "").open(text).Error
	expect.Equal(t, "in English", []string{english.Text, english.Aside}, []string{"That cannot be read as a puzzle: line 2: " + cause + ".", ""})

	usePseudoLanguage(t)
	translated := newPage(t, pseudoTag).open(text).Error
	expectNoLatin(t, "the text", translated.Text)
	expect.Equal(t, "has its line, and the aside", []any{strings.Contains(translated.Text, " 2 "), translated.Aside}, []any{true, cause})
}

func TestAnotherLanguageBringsTheLayoutAgainAndAnUnknownOneIsRefused(t *testing.T) {
	usePseudoLanguage(t)
	p := newPage(t, "")
	expect.Equal(t, "title", p.open(killer).State.Game.Layout.Title, "Killer 4×4")
	p.language = pseudoTag
	expectNoLatin(t, "the title", p.send(`"type":"state"`).State.Game.Layout.Title)
	p.language = "tlh"
	expect.Equal(t, "code", p.send(`"type":"state"`).Error.Code, message.CodeBadRequest)
}

func TestHintsAndMessagesNameCellsInWordsIfThePlayerAsks(t *testing.T) {
	p := newPage(t, "")
	p.open(killer)
	p.send(`"type":"settings","change":{"cellsInWords":true,"onClash":"mark"}`)
	p.send(`"type":"enter","cells":[1],"digit":1`)
	notice := p.send(`"type":"enter","cells":[2],"digit":2`).Notice
	const want = "The cage at row 1, column 2 must add up to 5, but has 3: the 1 at row 1, column 2 and the 2 at row 1, column 3."
	expect.Equal(t, "the clash", []string{notice.Text, p.game.Clashes[0].Text}, []string{want, want})

	step := p.send(`"type":"hint"`).Hint.Steps[0]
	said := fmt.Sprint(step.Look, step.Reasoning, step.Conclusion)
	expect.Equal(t, said, []bool{strings.Contains(said, ", column "), regexp.MustCompile(`r\dc\d`).MatchString(said)}, []bool{true, false})
}
