package lesson

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/logic"
)

var update = flag.Bool("update", false, "rewrite the list in docs/techniques.md")

func TestEveryTechniqueHasALessonAndNoOther(t *testing.T) {
	techniques := logic.Techniques(logic.PlayerOrder)
	for i, l := range All() {
		if l.Technique != techniques[i] || l.Title == "" || l.Family == "" || l.Idea[0] == "" || l.Spotting == "" {
			t.Errorf("the lesson for %s is incomplete: %+v", techniques[i], l)
		}
		if len(l.Reminder) > 120 || strings.Contains(l.Reminder, "\n") {
			t.Errorf("the reminder for %s is more than a line: %q", l.Technique, l.Reminder)
		}
	}
	if len(families()) != len(techniques) {
		t.Errorf("there are %d lessons for %d techniques", len(families()), len(techniques))
	}
	if _, ok := For("guessing"); ok {
		t.Error("an unknown technique has a lesson")
	}
}

func TestTheManualListsTheLessons(t *testing.T) {
	const (
		path  = "../../../docs/techniques.md"
		start = "<!-- Written from the lessons by go generate. -->\n"
		end   = "<!-- End of the lessons. -->\n"
	)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(data), "\r\n", "\n")
	before, rest, _ := strings.Cut(page, start)
	_, after, found := strings.Cut(rest, end)
	if !found {
		t.Fatalf("%s lacks the lines\n%s%s", path, start, end)
	}
	switch want := before + start + "\n" + table() + "\n" + end + after; {
	case page == want:
	case *update:
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	default:
		t.Errorf("%s differs from the lessons: run make generate", path)
	}
}

func table() string {
	var rows strings.Builder
	rows.WriteString("| | Technique | Name | Rating | In one line |\n| ---: | --- | --- | ---: | --- |\n")
	for i, l := range All() {
		rating := l.Technique.Floor().String()
		if !slices.Contains(logic.Techniques(logic.ScaleOrder), l.Technique) {
			rating = "~" + rating
		}
		fmt.Fprintf(&rows, "| %d | %s | `%s` | %s | %s |\n", i+1, l.Title, l.Technique, rating, l.Reminder)
	}
	return rows.String()
}
