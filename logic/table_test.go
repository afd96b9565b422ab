package logic

import (
	"slices"
	"strconv"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/scale"
)

func TestTheTableHasOneLineForEachTechnique(t *testing.T) {
	var listed []string
	for _, row := range techniqueTable {
		listed = append(listed, string(row.name))
		if row.finder == nil && scale.FamilyOf(proof.Technique(row.name)) == nil {
			t.Errorf("nothing finds %s", row.name)
		}
	}
	for _, technique := range RuleTechniques() {
		listed = append(listed, string(technique))
	}
	slices.Sort(listed)
	if declared := testkit.Constants(t, ".", "Technique"); !slices.Equal(listed, declared) {
		t.Errorf("the table has\n%q\nand the constants are\n%q", listed, declared)
	}
}

func TestEachFamilyOfTheScaleStartsAtTheLowestFloorOfItsTechniques(t *testing.T) {
	for _, family := range scale.Families {
		lowest := MaxRating
		for _, name := range family.Techniques {
			lowest = min(lowest, Technique(name).Floor()) // 0 if the table lacks it
		}
		if lowest != Rating(family.Floor) {
			t.Errorf("%v starts at %d, but the table says %d", family.Techniques, family.Floor, lowest)
		}
	}
}

func TestTechniquesAreParsedByTheirNames(t *testing.T) {
	for _, technique := range slices.Concat(Techniques(PlayerOrder), RuleTechniques()) {
		if got, err := ParseTechnique(string(technique)); got != technique || err != nil {
			t.Errorf("%s parses as %q, %v", technique, got, err)
		}
	}
	for name, want := range map[string]Technique{
		"X-Wing": XWing, "Naked triplet": NakedTriple, "simple coloring": SimpleColouring,
		"Two-String Kite": TwoStringKite, "color count": ColourCount, "whisper_neighbors": WhisperNeighbours,
	} {
		if got, err := ParseTechnique(name); got != want || err != nil {
			t.Errorf("%q parses as %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestAnUnknownTechniqueIsRefusedByName(t *testing.T) {
	for _, name := range []string{"wing", ""} {
		if _, err := ParseTechnique(name); err == nil || err.Error() != "unknown technique "+strconv.Quote(name) {
			t.Errorf("%q: got %v", name, err)
		}
	}
}
