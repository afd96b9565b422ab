package players_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/logic"
)

// libraryCodes gives our techniques for the codes of HoDoKu's regression
// library. A code without its variant stands for every variant.
var libraryCodes = map[string]logic.Technique{
	"0000": logic.FullHouse, "0002": logic.HiddenSingle, "0003": logic.NakedSingle,
	"0100": logic.Pointing, "0101": logic.Claiming,
	"0110": logic.NakedPair, "0111": logic.NakedTriple, // locked: in two houses at once
	"0200": logic.NakedPair, "0201": logic.NakedTriple, "0202": logic.NakedQuad,
	"0210": logic.HiddenPair, "0211": logic.HiddenTriple, "0212": logic.HiddenQuad,
	"0300": logic.XWing, "0301": logic.Swordfish, "0302": logic.Jellyfish,
	"0310": logic.FinnedXWing, "0311": logic.FinnedSwordfish, "0312": logic.FinnedJellyfish,
	"0320": logic.SashimiXWing, "0321": logic.SashimiSwordfish, "0322": logic.SashimiJellyfish,
	"03111": logic.FinnedSwordfish, "03121": logic.FinnedJellyfish, // Siamese: two at once
	"03211": logic.SashimiSwordfish, "03221": logic.SashimiJellyfish,
	"0400": logic.Skyscraper, "0401": logic.TwoStringKite, "0402": logic.EmptyRectangle, "0403": logic.TurbotFish,
	"0404": logic.TwoStringKite, "0405": logic.EmptyRectangle, // dual: two at once
	"0500": logic.SimpleColouring, "0501": logic.SimpleColouring,
	"0600": logic.UniqueRectangle1, "0601": logic.UniqueRectangle2, "0602": logic.UniqueRectangle3,
	"0603": logic.UniqueRectangle4, "0604": logic.UniqueRectangle5, "0605": logic.UniqueRectangle6,
	"0606": logic.HiddenRectangle, "0607": logic.AvoidableRectangle, "0608": logic.AvoidableRectangle,
	"0610": logic.BUG1,
	"0701": logic.XChain, "0702": logic.XYChain, "0703": logic.RemotePair,
	"0706": logic.AIC, "0707": logic.AIC, "0708": logic.AIC, // nice loops are chains too
	"0709-1": logic.GroupedAIC, "0710-1": logic.GroupedAIC, "0710-2": logic.GroupedAIC,
	"0711-1": logic.GroupedAIC, "0711-2": logic.GroupedAIC,
	"0800": logic.XYWing, "0801": logic.XYZWing, "0803": logic.WWing,
	"0901": logic.ALSXZ, "0902": logic.ALSXYWing, "1101": logic.SueDeCoq,
}

// siameseTwins gives the other half of a Siamese finned fish, which may be sashimi.
var siameseTwins = map[string]logic.Technique{"03111": logic.SashimiSwordfish, "03121": logic.SashimiJellyfish}

// isMetBy reports whether the steps between them do all that the case records.
// Placing a digit counts as eliminating the others of its cell.
func isMetBy(c sample.Case, steps ...logic.Step) bool {
	var placed, ruledOut []logic.Candidate
	for _, step := range steps {
		placed, ruledOut = append(placed, step.Placements...), append(ruledOut, step.Eliminations...)
	}
	for _, p := range placed {
		for d := range c.Position.Candidates(p.Cell).Without(p.Digit).All() {
			ruledOut = append(ruledOut, logic.Candidate{Cell: p.Cell, Digit: d})
		}
	}
	return includes(placed, c.Placements) && includes(ruledOut, c.Eliminations)
}

func includes(all, some []logic.Candidate) bool {
	return !slices.ContainsFunc(some, func(c logic.Candidate) bool { return !slices.Contains(all, c) })
}

func stepsOf(t *testing.T, p *logic.Position, technique logic.Technique) []logic.Step {
	t.Helper()
	steps, err := p.Steps(t.Context(), sample.Only(technique))
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

// Run with -v, this prints the table of docs/techniques.md.
func TestTechniquesFindTheRegressionLibrarysCases(t *testing.T) {
	testkit.SkipIfShort(t)
	text, err := os.ReadFile(testkit.Shared(t, "corpus/reglib-1.4.txt"))
	if err != nil {
		t.Fatal(err)
	}
	type score struct{ cases, found, inOneStep int }
	scores, leftOut := map[logic.Technique]score{}, map[string]int{}
	for _, c := range sample.Parse(t, string(text)) {
		base, variant, _ := strings.Cut(c.Name, "-")
		technique, offered := libraryCodes[base]
		if !offered {
			technique, offered = libraryCodes[c.Name]
		}
		if !offered {
			leftOut[base]++
			continue
		}
		steps := stepsOf(t, c.Position, technique)
		if twin, ok := siameseTwins[base]; ok {
			steps = append(steps, stepsOf(t, c.Position, twin)...)
		}
		if variant == "x" {
			if len(steps) > 0 {
				t.Errorf("line %d has no %s, but we find %v", c.Line, technique, steps[0].Eliminations)
			}
			continue
		}
		s := scores[technique]
		s.cases++
		if isMetBy(c, steps...) {
			s.found++
		} else {
			t.Logf("missed line %d (%s, %s)", c.Line, c.Name, technique)
		}
		if slices.ContainsFunc(steps, func(step logic.Step) bool { return isMetBy(c, step) }) {
			s.inOneStep++
		}
		scores[technique] = s
	}
	for _, technique := range logic.Techniques(logic.PlayerOrder) {
		s, ok := scores[technique]
		if ok {
			t.Logf("| `%s` | %d | %d | %d |", technique, s.cases, s.found, s.inOneStep)
		}
		if 100*s.found < 98*s.cases {
			t.Errorf("%s finds %d of %d cases, under 98%%", technique, s.found, s.cases)
		}
	}
	for _, code := range slices.Sorted(maps.Keys(leftOut)) {
		t.Logf("left out: %d of code %s", leftOut[code], code)
	}
}
