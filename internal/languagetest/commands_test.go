package languagetest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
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

func TestNoLanguagesTextIsCutShortOnACrowdedPage(t *testing.T) {
	testkit.SkipUnlessLong(t)
	puzzles := classic + "\n" + windoku + "\n"
	for _, level := range []string{"normal", "very-hard", "master"} {
		for _, variant := range []string{"x", "jigsaw"} {
			puzzles += run(t, "", "generate", "--seed", "1", "--level", level, "--variant", variant)
		}
	}
	for _, tag := range words.Tags() {
		for _, flags := range []string{
			"--cover --per-page 6",
			"--paper a5 --per-page 6",
			"--cover --paper a5 --per-page 4 --link https://example.org/",
			"--book --paper 5x8in --per-page 2",
			"--book --large-print --paper 6x9in",
			"--name-and-date --symbols shapes --large-print --per-page 2",
			"--name-and-date --symbols shapes --per-page 4 --paper a5",
		} {
			for line := range strings.Lines(textOf(t, run(t, puzzles, strings.Fields("print -o - --lang "+tag+" "+flags)...))) {
				if strings.Contains(line, "…") {
					t.Errorf("--lang %s %s: %q", tag, flags, line)
				}
			}
		}
	}
}
