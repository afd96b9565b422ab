package words

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/sudoku"
)

var (
	houseKinds = []string{"row", "column", "box", "region", "window", "group", "diagonal"}
	genders    = []string{"masculine", "feminine", "neuter", "common"}
	categories = []string{"zero", "one", "two", "few", "many", tagOther}
	// modes are the tags that a reader's settings bring.
	modes = []string{tagSpoken, string(draw.Digits), string(draw.Letters), string(draw.Shapes)}
)

// mostCounted is enough to reach every plural category that whole numbers below a million have.
const mostCounted = 25

func ruleNames() (names []string) {
	for _, rule := range sudoku.Rules() {
		names = append(names, string(rule))
	}
	return names
}

func isNumber(tag string) bool {
	_, err := strconv.Atoi(tag)
	return err == nil
}

func tagsOf(wordings ...wording) (tags []string) {
	for _, v := range wordings {
		tags = append(tags, v.tags...)
	}
	return tags
}

func overlap(a, b []string) bool { return len(without(a, b)) < len(a) }

// audit holds a translation against the English, and collects its faults.
type audit struct {
	english, translated *Catalogue
	// passed has the arguments that the code gives each message, shown in English or not.
	passed map[string][]string
	faults map[string]bool
}

func (a *audit) fault(format string, args ...any) { a.faults[fmt.Sprintf(format, args...)] = true }

// faultsOf returns all that is wrong with the file of a language.
func faultsOf(t *testing.T, tag string, file []byte, calls []call) []string {
	t.Helper()
	a := &audit{
		english: withPage(t, englishTag, englishFile), translated: withPage(t, tag, string(file)),
		passed: map[string][]string{}, faults: map[string]bool{},
	}
	for _, c := range calls {
		if before, seen := a.passed[c.id]; seen {
			c.names = without(before, without(before, c.names))
		}
		a.passed[c.id] = without(c.names, []string{"rule"}) // which only chooses a wording
	}
	for _, id := range a.sharedIDs() {
		a.checkSituations(id)
		a.checkModes(id)
		a.checkPlurals(id)
	}
	a.checkTagsAndForms()
	a.checkGenders()
	return slices.Sorted(maps.Keys(a.faults))
}

// withPage returns a catalogue that has the page's messages too, which follow the same grammar.
func withPage(t *testing.T, tag, file string) *Catalogue {
	t.Helper()
	var groups struct{ Page map[string]any }
	c := translation(t, tag, file)
	if err := json.Unmarshal([]byte(file), &groups); err != nil {
		t.Fatal(err)
	}
	if err := c.add(pageGroup+".", groups.Page); err != nil {
		t.Fatal(err)
	}
	return c
}

// sharedIDs returns the messages that both catalogues have, and finds fault with the others.
func (a *audit) sharedIDs() (shared []string) {
	for id := range a.english.wordings {
		switch _, translated := a.translated.wordings[id]; {
		case strings.HasSuffix(id, termsSuffix) && !strings.HasPrefix(id, pageGroup+"."):
			if translated && a.translated.tag != englishTag {
				a.fault("%s belongs in en.json alone", id)
			}
		case translated:
			shared = append(shared, id)
		default:
			a.fault("%s is missing", id)
		}
	}
	for id := range a.translated.wordings {
		if _, ok := a.english.wordings[id]; !ok {
			a.fault("%s is unused", id)
		}
	}
	return shared
}

// situationsFor returns every situation that some tags can tell apart, apart from forms.
func situationsFor(tags []string) (all []situation) {
	kinds, rules, numbers := []string{""}, []string{""}, []int{2}
	if overlap(tags, houseKinds) || overlap(tags, genders) {
		kinds = append(kinds, houseKinds...)
	}
	if overlap(tags, ruleNames()) || overlap(tags, genders) {
		rules = append(rules, ruleNames()...)
	}
	if overlap(tags, categories) || slices.ContainsFunc(tags, isNumber) {
		numbers = nil
		for number := range mostCounted + 1 {
			numbers = append(numbers, number)
		}
	}
	for _, number := range numbers {
		for _, kind := range kinds {
			all = append(all, situation{kind: sudoku.HouseKind(kind), number: number})
		}
		for _, rule := range rules[1:] {
			all = append(all, situation{rule: sudoku.Rule(rule), number: number})
		}
	}
	return all
}

// checkSituations wants a wording wherever the English has one, with its arguments.
func (a *audit) checkSituations(id string) {
	english, translated := a.english.wordings[id], a.translated.wordings[id]
	reached := map[*wording]bool{}
	for _, s := range situationsFor(tagsOf(slices.Concat(english, translated)...)) {
		want, got := a.english.best(id, s), a.translated.best(id, s)
		switch {
		case want == nil:
		case got == nil:
			a.fault("%s has no text for some of what the English %s says", id, keyOf(id, *want))
		default:
			reached[got] = true
			a.checkArguments(id, *want, *got)
		}
	}
	for i, v := range translated {
		for _, name := range without(gapNames(v), gapNames(english...), a.passed[id]) {
			a.fault("%s has no argument %s", keyOf(id, v), name)
		}
		// A wording for a form or a mode needs the arguments that the English always shows.
		for _, name := range without(gapNames(english...), gapNames(v), selectors) {
			isOptional := slices.ContainsFunc(english, func(e wording) bool { return !slices.Contains(gapNames(e), name) })
			if !reached[&translated[i]] && !isOptional {
				a.fault("%s loses %s", keyOf(id, v), name)
			}
		}
	}
}

func keyOf(id string, v wording) string { return strings.Join(append([]string{id}, v.tags...), "_") }

func (a *audit) checkArguments(id string, want, got wording) {
	for _, name := range without(gapNames(want), gapNames(got), selectors) {
		a.fault("%s loses %s", keyOf(id, got), name)
	}
	// Without its form, "1 or 2" and "1 + 2" would both read "1 and 2".
	for _, wanted := range want.gaps {
		isJoined := func(g gap) bool { return g.name == wanted.name && overlap(g.forms, joiners(a.translated)) }
		if overlap(wanted.forms, joiners(a.english)) && slices.Contains(gapNames(got), wanted.name) && !slices.ContainsFunc(got.gaps, isJoined) {
			a.fault("%s does not say how to join %s: the English has %s", keyOf(id, got), wanted.name, strings.Join(wanted.forms, ", "))
		}
	}
}

// joiners returns the forms that say how a list is joined.
func joiners(c *Catalogue) []string { return tagsOf(c.wordings["list.end"]...) }

func (a *audit) checkModes(id string) {
	for _, mode := range without(modes, tagsOf(a.translated.wordings[id]...)) {
		if slices.Contains(tagsOf(a.english.wordings[id]...), mode) {
			a.fault("%s_%s is missing", id, mode)
		}
	}
}

// lackedCategories returns the plural categories of whole numbers that none of the tags names.
func (a *audit) lackedCategories(tags []string) (lacked []string) {
	for number := range mostCounted + 1 {
		category := strings.ToLower(a.translated.pluralOf(number))
		if !slices.Contains(tags, category) && !slices.Contains(lacked, category) {
			lacked = append(lacked, category)
		}
	}
	return lacked
}

// checkPlurals lets the general wording of a message that shows a number serve only one category.
func (a *audit) checkPlurals(id string) {
	translated := a.translated.wordings[id]
	tags := without(tagsOf(translated...), []string{tagOther})
	showsCount := slices.Contains(gapNames(translated...), "count")
	if lacked := a.lackedCategories(tags); showsCount && overlap(tags, categories) && len(lacked) > 1 {
		a.fault("%s has one text for the plural categories %s", id, strings.Join(lacked, " and "))
	}
}

// checkTagsAndForms finds typing errors: a form that no key has, and a tag that nothing brings.
func (a *audit) checkTagsAndForms() {
	isTag := map[string]bool{formInherit: true, formNumber: true, formCapital: true}
	isBrought := map[string]bool{}
	for _, tag := range slices.Concat(houseKinds, ruleNames(), categories, modes, slices.Collect(maps.Values(a.translated.genders))) {
		isBrought[tag] = true
	}
	for _, wordings := range a.translated.wordings {
		for _, v := range wordings {
			for _, tag := range v.tags {
				isTag[tag] = true
			}
			for _, g := range v.gaps {
				for _, form := range g.forms {
					isBrought[form] = true
				}
			}
		}
	}
	for id, wordings := range a.translated.wordings {
		for _, v := range wordings {
			for _, tag := range v.tags {
				if !isBrought[tag] && !isNumber(tag) && !isLetter(tag) {
					a.fault("the tag %s is no kind, rule, gender or plural category, and no gap asks for it", tag)
				}
			}
			for _, g := range v.gaps {
				for _, form := range g.forms {
					if !isTag[form] {
						a.fault("%s asks for the form %s, which no key has", keyOf(id, v), form)
					}
				}
			}
		}
	}
}

func (a *audit) checkGenders() {
	for name, gender := range a.translated.genders {
		if !slices.Contains(slices.Concat(houseKinds, ruleNames()), name) {
			a.fault("gender.%s is no kind of house and no rule", name)
		}
		if !slices.Contains(genders, gender) {
			a.fault("gender.%s is none of %s", name, strings.Join(genders, ", "))
		}
	}
}

func TestEveryLanguageHasEveryMessageAndArgument(t *testing.T) {
	names, err := fs.Glob(translationFiles, "*.json")
	if err != nil || len(names) != len(languages) {
		t.Fatalf("the files %q are not those of the table's %d languages: %v", names, len(languages), err)
	}
	calls := callsInSource(t)
	for _, tag := range Tags() {
		t.Run(tag, func(t *testing.T) {
			file, err := File(tag)
			if err != nil {
				t.Fatal(err)
			}
			if faults := faultsOf(t, tag, file, calls); len(faults) > 0 {
				t.Errorf("%s.json has %d faults:\n%s", tag, len(faults), strings.Join(faults, "\n"))
			}
		})
	}
}

func TestAFaultyTranslationIsNoticed(t *testing.T) {
	faults := faultsOf(t, "pl", []byte(`{
		"gender": {"rwo": "masculine", "box": "male"},
		"cell": "w{{row}}k{{column}}",
		"kind_row": "wiersz", "kind_row_locatve": "wierszu",
		"cellWithDigits": "{{cell, locative}} ({{digits}})",
		"do": {"place": "Wpisz {{cyfra}} w {{cell}}.", "dance": "Tańcz."},
		"chain": {"off_one": "{{cells}} {{digit}}"},
		"walkthrough": {"solved_one": "{{count}} krok", "solved_other": "{{count}} kroków"},
		"page": {"dance": "Tańcz."}
	}`), nil)
	want := []string{
		"do.erase is missing",
		"do.dance is unused",
		"page.dance is unused",
		"cell_spoken is missing",
		"do.place loses digit",
		"do.place has no argument cyfra",
		"chain.off has no text for some of what the English chain.off_other says",
		"kind has no text for some of what the English kind_box says",
		"walkthrough.solved has one text for the plural categories many and few",
		"cellWithDigits asks for the form locative, which no key has",
		"cellWithDigits does not say how to join digits: the English has or",
		"the tag locatve is no kind, rule, gender or plural category, and no gap asks for it",
		"gender.rwo is no kind of house and no rule",
		"gender.box is none of masculine, feminine, neuter, common",
	}
	if unnoticed := without(want, faults); len(unnoticed) > 0 {
		t.Errorf("unnoticed: %q", unnoticed)
	}
}
