package words

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestAReminderListsJustTheTermsThatItUses(t *testing.T) {
	terms := []struct {
		id    string
		forms *regexp.Regexp
	}{
		{"glossary.house", regexp.MustCompile(`\bhouses?\b`)},
		{"glossary.candidate", regexp.MustCompile(`\bcandidates?\b`)},
		{"glossary.see", regexp.MustCompile(`\bsee(s|ing)?\b`)},
	}
	c := English()
	explained := 0
	for id, wordings := range c.wordings {
		if !strings.HasSuffix(id, ".reminder") {
			continue
		}
		var want []string
		for _, term := range terms {
			if slices.ContainsFunc(wordings[0].parts, term.forms.MatchString) {
				want = append(want, c.Text(Message{id: term.id}))
			}
		}
		if got := c.Glossary(Message{id: id}); !slices.Equal(got, want) {
			t.Errorf("%s%s gives %q, want %q", id, termsSuffix, got, want)
		}
		explained += len(want)
	}
	if explained == 0 {
		t.Error("no reminder uses a term")
	}
}
