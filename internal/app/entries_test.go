package app

import (
	"testing"

	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

func TestAPuzzleCanBeginWithEntries(t *testing.T) {
	const puzzle = "423..1....1..342"
	p := newPage(t)
	entries := make([]int, 16)
	entries[0], entries[3] = 2, 1 // the first lies on a given
	p.do(playCommand{Puzzle: puzzle, Entries: entries})
	g := p.state.Game
	expect.Equal(t, "the given, the entry", []any{g.Cells[0].Digit, g.Cells[3].Digit, g.Cells[3].Given}, []any{4, 1, false})
	expect.Equal(t, "scored", g.Score.Scored, false)

	p.refusedFor(playCommand{Puzzle: puzzle, Entries: entries[1:]}, message.CodeBadRequest, "15 entries, not 16")
	entries[4] = 5
	p.refusedFor(playCommand{Puzzle: puzzle, Entries: entries}, message.CodeBadRequest, "no digit 5")
}
