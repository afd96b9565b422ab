package lesson

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

var update = flag.Bool("update", false, "rewrite the lists in docs")

func TestEveryTechniqueHasALessonAndNoOther(t *testing.T) {
	techniques := slices.Concat(logic.Techniques(logic.PlayerOrder), variantCourse())
	for i, l := range All(words.English()) {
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
	if _, ok := For("guessing", words.English()); ok {
		t.Error("an unknown technique has a lesson")
	}
}

func TestEveryRuleHasATechniqueAndEveryTechniqueARule(t *testing.T) {
	served := OfAnyRule()
	for _, rule := range sudoku.Rules() {
		if len(OfRule(rule)) == 0 {
			t.Errorf("the rule %s has no technique", rule)
		}
		served = append(served, OfRule(rule)...)
	}
	slices.Sort(served)
	if want := slices.Sorted(slices.Values(logic.RuleTechniques())); !slices.Equal(slices.Compact(served), want) {
		t.Errorf("the rules have\n%v\nand package logic has\n%v", slices.Compact(served), want)
	}
}

func TestTheManualListsTheLessons(t *testing.T) {
	checkTable(t, "../../../docs/techniques.md", classicTable())
	checkTable(t, "../../../docs/variant-techniques.md", variantTables())
}

func checkTable(t *testing.T, path, table string) {
	t.Helper()
	const (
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
	switch want := before + start + "\n" + table + "\n" + end + after; {
	case page == want:
	case *update:
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	default:
		t.Errorf("%s differs from the lessons: run make generate", path)
	}
}

func classicTable() string {
	var rows strings.Builder
	rows.WriteString("| | Technique | Name | Rating | In one line |\n| ---: | --- | --- | ---: | --- |\n")
	for i, l := range All(words.English())[:len(logic.Techniques(logic.PlayerOrder))] {
		rating := l.Technique.Floor().String()
		if !slices.Contains(logic.Techniques(logic.ScaleOrder), l.Technique) {
			rating = "~" + rating
		}
		fmt.Fprintf(&rows, "| %d | %s | `%s` | %s | %s |\n", i+1, l.Title, l.Technique, rating, l.Reminder)
	}
	return rows.String()
}

func variantTables() string {
	var rows strings.Builder
	family := ""
	for _, l := range All(words.English())[len(logic.Techniques(logic.PlayerOrder)):] {
		if l.Family != family {
			family = l.Family
			fmt.Fprintf(&rows, "\n### %s\n\n| Technique | Name | From | In one line |\n| --- | --- | ---: | --- |\n", family)
		}
		fmt.Fprintf(&rows, "| %s | `%s` | %s | %s |\n", l.Title, l.Technique, l.Technique.Floor(), l.Reminder)
	}
	return strings.TrimPrefix(rows.String(), "\n")
}
