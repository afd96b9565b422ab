package learn

import (
	"testing"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/logic"
)

func TestAnEffectFromThePageMustFitTheBoard(t *testing.T) {
	board := game.NewBoard(testkit.Grid(t, "1.3..4.22.4..3.1"))
	effect, err := EffectOn(board, explain.Effect{Place: []logic.Candidate{{Cell: 1, Digit: 2}}})
	expect.NoError(t, err)
	expect.Equal(t, "placed", effect.Place, []logic.Candidate{{Cell: 1, Digit: 2}})
	for _, bad := range []logic.Candidate{{Cell: 0, Digit: 2}, {Cell: 16, Digit: 2}, {Cell: 1, Digit: 5}} {
		_, err := EffectOn(board, explain.Effect{Remove: []logic.Candidate{bad}})
		expect.Equal(t, "error", err, validate.Errorf("a hint cannot change digit %d in cell %d", bad.Digit, bad.Cell))
	}
}
