package fullgrid_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/generate/internal/fullgrid"
	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/sudoku"
)

func fill(t *testing.T, size int, fields string, seed uint64) ([]sudoku.Digit, error) {
	t.Helper()
	layout := testkit.Layout(t, size, fields)
	var r random.Source
	r.Seed(seed, 0)
	digits, err := fullgrid.Fill(t.Context(), &r, layout)
	if err == nil && !ruletest.Holds(layout, digits) {
		t.Errorf("%v breaks %s", digits, fields)
	}
	return digits, err
}

func TestAGridKeepsItsRulesAndFollowsItsSeed(t *testing.T) {
	for fields, size := range map[string]int{
		"": 25, "rule=anti-knight": 16, "rule=non-consecutive": 9, "rule=no-xv": 8, "rule=no-doubles": 8,
		"rule=disjoint": 12, "cage=3@r1c1r1c2 thermo=r2c1-r2c5": 9,
	} {
		first, err1 := fill(t, size, fields, 1)
		again, err2 := fill(t, size, fields, 1)
		other, err3 := fill(t, size, fields, 2)
		if err := errors.Join(err1, err2, err3); err != nil || !slices.Equal(first, again) || slices.Equal(first, other) {
			t.Errorf("%q gave %v, %v and, for another seed, %v: %v", fields, first, again, other, err)
		}
	}
}

func TestASearchEndsWhereThereIsNoGrid(t *testing.T) {
	if _, err := fill(t, 4, "rule=anti-king", 1); !errors.Is(err, fullgrid.ErrNone) {
		t.Errorf("a small search ended with %v", err)
	}
	if _, err := fill(t, 9, "variant=windoku rule=anti-king rule=non-consecutive", 1); !errors.Is(err, fullgrid.ErrGaveUp) {
		t.Errorf("a large search ended with %v", err)
	}
}
