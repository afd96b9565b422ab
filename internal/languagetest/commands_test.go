package languagetest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/words"
)

func TestTheCommandsRefuseAnUnknownLanguageAndListTheKnown(t *testing.T) {
	for _, command := range []string{"explain", "print", "draw"} {
		_, err := tryToRun(t, classic, command, "--lang", "tlh", "-o", "-")
		if !strings.Contains(fmt.Sprint(err), strings.Join(words.Tags(), ", ")) {
			t.Errorf("%s: got %v", command, err)
		}
	}
}

func TestTheCommandsNeverFollowTheEnvironment(t *testing.T) {
	english := run(t, killer, "explain", "--lang", "en")
	for _, name := range []string{"LANG", "LANGUAGE", "LC_ALL"} {
		t.Setenv(name, "pl_PL.UTF-8")
	}
	expect.Equal(t, "the walkthrough", run(t, killer, "explain"), english)
}
