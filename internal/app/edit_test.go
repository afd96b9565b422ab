package app

import (
	"context"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/supply/editor"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

func TestADraftIsOpenedJudgedAndShared(t *testing.T) {
	p := playing(t, tiny)
	p.set(`{"siteAddress":"https://example.org/"}`)
	sketch := p.do(sketchCommand{editor.Draft{Text: smallKiller}}).Sketch
	draft := editor.Draft{Size: sketch.Layout.Size, Digits: sketch.Digits, Rules: sketch.Rules}

	verdict := p.do(editCommand{draft}).Editor
	expect.Equal(t, "verdict", []any{verdict.Solutions, verdict.Level != "", verdict.Rating > 0}, []any{supply.SolutionsOne, true, true})
	link := p.do(shareDraftCommand{Draft: draft}).DraftLinks.Link
	expect.Equal(t, "the shared puzzle", playing(t, link).state.Game.Puzzle, verdict.Puzzle)

	p.refused(sketchCommand{editor.Draft{Text: "1" + strings.Repeat(".", 624) + " variant=custom"}}, message.CodeGridTooLarge)
	p.refused(paletteCommand{Size: 25}, message.CodeGridTooLarge)
}

func TestASketchIsDrawnEvenIfTheSearchRunsOutOfTime(t *testing.T) {
	p := playing(t, tiny)
	p.app.options.Worker = func(context.Context, []byte) ([]byte, error) { return nil, context.DeadlineExceeded }
	expect.Equal(t, "sketched", p.do(sketchCommand{editor.Draft{Size: 16}}).Sketch.Sound, true)
	for patient, seconds := range map[bool]int{false: 30, true: 240} {
		expect.Equal(t, "the limit", *p.refused(editCommand{editor.Draft{Size: 16, Patient: patient}}, message.CodeTooHard).Count, seconds)
	}
}
