package players_test

import (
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

// leftOut has the library's other cases, by the start of their codes, and why no
// technique of ours is meant to find them.
var leftOut = []struct {
	codes []string
	cases int
	why   string
}{
	{[]string{"033", "034", "036"}, 41, "franken and mutant fish: boxes as lines make the search far slower, and few players look for them"},
	{[]string{"0502", "0503"}, 4, "multi-colouring: x-chain makes the same eliminations"},
	{[]string{"0709", "0710", "0711"}, 46, "chains with almost locked sets as nodes: those multiply the links, and the time of a hint"},
	{[]string{"0903", "0904"}, 32, "ALS-XY-Chain and Death Blossom: for the same reason we stop at three sets"},
	{[]string{"1201", "1202"}, 18, "templates: a computer's enumeration, which teaches nothing"},
}

// leftOutAs returns the index in leftOut of a case's code, or -1.
func leftOutAs(code string) int {
	for i, group := range leftOut {
		if slices.ContainsFunc(group.codes, func(start string) bool { return strings.HasPrefix(code, start) }) {
			return i
		}
	}
	return -1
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

// Every case must be found, or be left out for a reason. One case may take us
// several steps: a dual kite, a Siamese fish or a continuous loop. Run with -v,
// this prints the counts for each technique.
func TestTechniquesFindTheRegressionLibrarysCases(t *testing.T) {
	testkit.SkipIfShort(t)
	text, err := os.ReadFile(testkit.Shared(t, "corpus/reglib-1.4.txt"))
	if err != nil {
		t.Fatal(err)
	}
	type score struct{ cases, found, inOneStep int }
	scores, numLeftOut := map[logic.Technique]score{}, make([]int, len(leftOut))
	for _, c := range sample.Parse(t, string(text)) {
		base, variant, _ := strings.Cut(c.Name, "-")
		technique, offered := libraryCodes[base]
		if !offered {
			technique, offered = libraryCodes[c.Name]
		}
		if !offered {
			group := leftOutAs(base)
			if group < 0 {
				t.Fatalf("line %d: code %s has neither a technique nor a reason to be left out", c.Line, c.Name)
			}
			numLeftOut[group]++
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
			t.Errorf("missed line %d (%s, %s)", c.Line, c.Name, technique)
		}
		if slices.ContainsFunc(steps, func(step logic.Step) bool { return isMetBy(c, step) }) {
			s.inOneStep++
		}
		scores[technique] = s
	}
	for _, technique := range logic.Techniques(logic.PlayerOrder) {
		if s, ok := scores[technique]; ok {
			t.Logf("%s: %d cases, %d found, %d in one step", technique, s.cases, s.found, s.inOneStep)
		}
	}
	for i, group := range leftOut {
		if numLeftOut[i] != group.cases {
			t.Errorf("%d cases are left out, not %d, as %s", numLeftOut[i], group.cases, group.why)
		}
	}
}
