// Package lesson teaches the techniques. [For] returns one lesson and [All] the course.
//
// The text is in the catalogue of package words, under lesson.FAMILY.TECHNIQUE.
package lesson

//go:generate go test -run TestTheManualListsTheLessons -update

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Lesson teaches one technique.
type Lesson struct {
	Technique logic.Technique `json:"technique"`
	Title     string          `json:"title"`
	// Family is the heading under which related lessons stand.
	Family string `json:"family"`
	// ForVariants says that only a puzzle with further rules, or of another size, can need it.
	ForVariants bool `json:"forVariants,omitempty"`
	// Reminder is the technique in one line.
	Reminder string `json:"reminder"`
	// Glossary is a sentence on each term of the reminder that a beginner may not know.
	Glossary []string `json:"glossary,omitempty"`
	// Idea is the paragraphs on why it works.
	Idea []string `json:"idea"`
	// Spotting is a paragraph on how to find it.
	Spotting string `json:"spotting"`
}

// families gives the group of the catalogue in which each technique's lesson stands.
var families = sync.OnceValue(func() map[logic.Technique]string {
	all := map[logic.Technique]string{}
	for _, id := range words.English().IDs() {
		if path := strings.Split(id, "."); path[0] == "lesson" && len(path) == 4 {
			all[logic.Technique(path[2])] = "lesson." + path[1]
		}
	}
	return all
})

func part(t logic.Technique, name string, args ...any) words.Message {
	return words.New(families()[t]+"."+string(t)+"."+name, args...)
}

// Title names a technique.
func Title(t logic.Technique) words.Message { return part(t, "title") }

// Reminder gives a technique in one line. Block is what stands in place of a box.
func Reminder(t logic.Technique, block sudoku.HouseKind) words.Message {
	return part(t, "reminder", "kind", block)
}

// For returns the lesson of a technique, as on a classic grid. Every technique has one.
func For(t logic.Technique, c *words.Catalogue) (Lesson, bool) {
	family, ok := families()[t]
	if !ok {
		return Lesson{}, false
	}
	text := c.Text
	reminder := Reminder(t, sudoku.Box)
	return Lesson{
		Technique: t, Title: text(Title(t)), Family: text(words.New(family + ".family")),
		ForVariants: IsForVariants(t), Reminder: text(reminder), Glossary: c.Glossary(reminder),
		Idea: strings.Split(text(part(t, "idea")), "\n\n"), Spotting: text(part(t, "spotting")),
	}, true
}

// All returns every lesson: the classic ones, easiest first, and then those for
// variants, family by family.
func All(c *words.Catalogue) []Lesson {
	var all []Lesson
	for _, t := range slices.Concat(logic.Techniques(logic.PlayerOrder), variantCourse()) {
		lesson, _ := For(t, c)
		all = append(all, lesson)
	}
	return all
}

// variantCourse keeps each family together.
func variantCourse() []logic.Technique {
	course := logic.RuleTechniques()
	starts := map[string]int{}
	for i, t := range slices.Backward(course) {
		starts[families()[t]] = i
	}
	slices.SortStableFunc(course, func(a, b logic.Technique) int { return cmp.Compare(starts[families()[a]], starts[families()[b]]) })
	return course
}
