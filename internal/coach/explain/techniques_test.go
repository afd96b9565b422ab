package explain

import (
	"maps"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/logic"
)

func TestTheTableHasEveryTechniqueAndNoOther(t *testing.T) {
	got, want := slices.Sorted(maps.Keys(methods)), slices.Sorted(slices.Values(slices.Concat(logic.Techniques(logic.PlayerOrder), logic.RuleTechniques())))
	if !slices.Equal(got, want) {
		t.Errorf("the table has\n%v\nand package logic has\n%v", got, want)
	}
}

func TestTheSinglesOpenThePlayersOrder(t *testing.T) {
	order := logic.Techniques(logic.PlayerOrder)
	if first := order[:slices.Index(order, logic.NakedSingle)+1]; !slices.Equal(first, Singles) {
		t.Errorf("the order starts with %v", first)
	}
}
