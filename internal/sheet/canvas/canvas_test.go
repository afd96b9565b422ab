package canvas

import (
	"bytes"
	"errors"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/sheet/paper"
	"github.com/ninefold/ninefold/internal/testkit"
)

func TestWrappingLosesNoLetterAndKeepsAccentsInTheirWords(t *testing.T) {
	f := Font{Face: Bold, Size: 46}
	for text, want := range map[string]string{
		"Судо\u0301ку для всей семьи": "Судо\u0301ку для|всей семьи",
		"mmmmmmmmm mm": "mmmmmm|mmm mm",
		"":             "",
	} {
		if got := strings.Join(f.Wrap(text, 100), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEachPageShowsItsOwnContents(t *testing.T) {
	d := NewDocument(Setup{Paper: paper.Size{Width: 60, Height: 80}})
	for _, text := range []string{"One", "Two", "Ժ"} {
		d.AddPage(func(on *Canvas) { on.Text(Font{Face: WideRange, Size: 30}, 5, 20, text) })
	}
	var pdf, complaints bytes.Buffer
	if err := errors.Join(d.Finish(), d.Write(&pdf)); err != nil {
		t.Fatal(err)
	}
	// A reader mends a wrong table in silence, so the offsets are checked here.
	entries := regexp.MustCompile(`(?m)^(\d+) 1\n(\d{10}) 00000 n $`).FindAllStringSubmatch(pdf.String(), -1)
	for _, entry := range entries {
		if offset, _ := strconv.Atoi(entry[2]); !strings.HasPrefix(pdf.String()[offset:], entry[1]+" 0 obj\n<</Filter") {
			t.Errorf("object %s is not at %d", entry[1], offset)
		}
	}
	command := exec.Command(testkit.NeedProgram(t, "pdftotext", "poppler-utils"), "-raw", "-enc", "UTF-8", "-eol", "unix", "-", "-")
	command.Stdin, command.Stderr = &pdf, &complaints
	text, err := command.Output()
	if got := strings.Fields(string(text)); err != nil || complaints.Len() > 0 || len(entries) != 3 || !slices.Equal(got, []string{"One", "Two", "Ժ"}) {
		t.Errorf("got %q and %d entries, %v %s", got, len(entries), err, &complaints)
	}
}

func TestALineIsNotBrokenAtANoBreakSpace(t *testing.T) {
	font := Font{Face: Regular, Size: 10}
	got := font.Wrap("Kropki w\u00a0polach lub\u202f: kolumnach", font.Width("Kropki w pol"))
	if want := []string{"Kropki", "w\u00a0polach", "lub\u202f:", "kolumnach"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSpacedPunctuationStaysWithItsWord(t *testing.T) {
	font := Font{Face: Regular, Size: 10}
	for text, want := range map[string]string{
		"un « grille » : facile ?": "un|« grille » :|facile ?",
		"die »Rätsel« dazu":        "die|»Rätsel«|dazu",
	} {
		if got := strings.Join(font.Wrap(text, font.Width("un « grille »")-0.1), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPhraseKeepsItsNoBreakSpaces(t *testing.T) {
	got, err := NewPhrase("\u00a0Tom\u00a01 \t fin\u202f!\n", Bold)
	if want := (Phrase{"Tom\u00a01 fin\u202f!", Bold}); got != want || err != nil {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}
