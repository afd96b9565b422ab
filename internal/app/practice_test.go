package app

import (
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/learn/practice"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/logic"
)

// rightAnswer returns the answer to a new exercise.
func (p *page) rightAnswer(technique logic.Technique) markCommand {
	exercise := p.do(exerciseCommand{Technique: technique}).Exercise
	effect := exercise.Step.Effect
	return markCommand{practice.Answer{Position: exercise.Position, Remove: effect.Remove, Place: effect.Place}}
}

func (p *page) practice() gamefile.Practice { return p.do(lessonsCommand{}).Practice }

func TestARightAnswerCountsOnceAndForItsPlayerAlone(t *testing.T) {
	ann := newPage(t)
	bo := ann.add("Bo")
	right := bo.rightAnswer(logic.NakedSingle)
	wrong := right
	wrong.Remove, wrong.Place = right.Place, nil
	expect.Equal(t, "after a wrong answer", len(bo.do(wrong).Practice), 0)
	bo.do(right)
	expect.Equal(t, "after the right one twice", bo.do(right).Practice, gamefile.Practice{"naked-single": 1})
	bo.do(bo.rightAnswer(logic.NakedSingle))

	restarted := ann.secondProgram()
	expect.Equal(t, "Ann's", len(restarted.practice()), 0)
	expect.Equal(t, "Bo's", restarted.tabOf(bo.state.Player).do(exerciseCommand{Technique: logic.FullHouse}).Practice, gamefile.Practice{"naked-single": 2})

	ann.do(removePlayerCommand{bo.state.Player})
	left, err := ann.app.household.Library(bo.state.Player).Practice(t.Context())
	expect.NoError(t, err)
	expect.Equal(t, "once he is removed", len(left), 0)
}

func TestARestoreKeepsTheHigherCountOfPractice(t *testing.T) {
	const lone = `{"format":"ninefold-backup","version":1,"settings":{},"practice":{"full-house":1,"x-wing":3},"games":[]}`
	ann := newPage(t)
	for range 2 {
		ann.do(ann.rightAnswer(logic.FullHouse))
	}
	ann.restoreTwice(lone)
	want := gamefile.Practice{"full-house": 2, "x-wing": 3}
	expect.Equal(t, "merged", ann.practice(), want)
	ann.refusedFor(openCommand{Text: strings.Replace(lone, ":3", ":-3", 1)}, message.CodeBadFile, "x-wing")

	alone := newPage(t)
	alone.open(ann.backup())
	expect.Equal(t, "from her own backup", alone.practice(), want)

	bo := ann.add("Bo")
	bo.do(bo.rightAnswer(logic.FullHouse))
	both := newPage(t)
	both.open(ann.backup())
	expect.Equal(t, "hers from a backup of both", both.practice(), want)
	expect.Equal(t, "his", both.tabOf(both.state.Players[1].ID).practice(), gamefile.Practice{"full-house": 1})
}

func TestAStoredPracticeRecordOpens(t *testing.T) {
	store := saved.NewMemoryStore()
	p := pageOn(t, Options{Store: store})
	for stored, want := range map[string]int{`{"found":{"x-wing":3},"last":"a position"}`: 3, `{"found":null}`: 0, `{"found":{"x-wi`: 0} {
		expect.NoError(t, store.SetValue(t.Context(), "practice", []byte(stored)))
		expect.Equal(t, stored, p.do(p.rightAnswer(logic.FullHouse)).Practice["x-wing"], want)
	}
}

func TestNoCountOfPracticeSpoilsABackup(t *testing.T) {
	store := saved.NewMemoryStore()
	p := pageOn(t, Options{Store: store})
	const lone = `{"format":"ninefold-backup","version":1,"settings":{},"practice":{"full-house":9223372036854775807},"games":[]}`
	p.refusedFor(openCommand{Text: lone}, message.CodeBadFile, "practice")

	expect.NoError(t, store.SetValue(t.Context(), "practice", []byte(`{"found":{"full-house":1000000000,"x-wing":-1,"no name":2}}`)))
	p.do(p.rightAnswer(logic.FullHouse))
	other := newPage(t)
	other.open(p.backup())
	expect.Equal(t, "restored", other.practice(), gamefile.Practice{"full-house": gamefile.MaxPractice})
}
