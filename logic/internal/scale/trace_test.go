package scale_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/logic/internal/scale"
	"github.com/ninefold/ninefold/sudoku"
)

// traceLine writes a step as the recorded paths of Sudoku Explainer do.
func traceLine(step logic.Step) string {
	name := strings.NewReplacer(
		"triple", "triplet", "forcing-x-chain", "x-chain", "forcing-chain", "xy-chain",
		"-rectangle", "", "-loop", "", "dynamic-chain-plus", "plus", "nested-chain-", "nested",
		"dynamic-chain", "dynamic", "multiple-chain", "multiple",
	).Replace(string(step.Technique))
	switch {
	case strings.HasPrefix(name, "unique"):
		name += fmt.Sprintf("%.1s/%d", step.Form, len(step.Pattern[0].Cells))
	case step.Technique.Floor() >= logic.MultipleChain.Floor():
		name += fmt.Sprintf("-%s/%d", step.Form, step.Length)
	case step.Length > 0:
		name += fmt.Sprintf("/%d", step.Length)
	}
	line := step.Rating.String() + " " + name
	for _, p := range step.Placements {
		line += fmt.Sprintf(" %d%d=%d", p.Cell/9+1, p.Cell%9+1, p.Digit)
	}
	for i, e := range step.Eliminations {
		if i == 0 || step.Eliminations[i-1].Cell != e.Cell {
			line += fmt.Sprintf(" %d%d-", e.Cell/9+1, e.Cell%9+1)
		}
		line += strconv.Itoa(int(e.Digit))
	}
	return line
}

// tracePosition reads a classic grid followed by eliminations such as "45-78".
func tracePosition(t testing.TB, text string) *logic.Position {
	t.Helper()
	fields := strings.Fields(text)
	p := logic.NewPosition(testkit.Grid(t, fields[0]))
	p.AssumeUnique()
	for _, field := range fields[1:] {
		for _, d := range field[3:] {
			p.Eliminate(p.Layout().At(int(field[0]-'1'), int(field[1]-'1')), sudoku.DigitsOf(sudoku.Digit(d-'0')))
		}
	}
	return p
}

// traceBlocks returns the lines of each block of the traces that starts with a word.
func traceBlocks(t *testing.T, word string) (blocks [][]string) {
	t.Helper()
	text, err := os.ReadFile(testkit.Shared(t, "rating/traces.txt"))
	if err != nil {
		t.Fatal(err)
	}
	var block []string
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		if rest, starts := strings.CutPrefix(line, word+" "); starts {
			block = []string{rest}
		} else if block != nil && line != "" && line[0] != '#' {
			block = append(block, line)
			if line == "end" || strings.HasPrefix(line, "rating ") {
				blocks, block = append(blocks, block), nil
			}
		}
	}
	return blocks
}

func checkTrace(t *testing.T, steps []logic.Step, want []string) {
	t.Helper()
	for i := range min(len(steps), len(want)) {
		if got := traceLine(steps[i]); got != want[i] {
			t.Fatalf("step %d is %q, want %q", i+1, got, want[i])
		}
	}
	if len(steps) != len(want) {
		t.Fatalf("%d steps, want %d", len(steps), len(want))
	}
}

func TestPathsAreThoseOfSudokuExplainer(t *testing.T) {
	testkit.SkipIfShort(t)
	for i, block := range traceBlocks(t, "puzzle") {
		er := strings.Fields(block[len(block)-1])[1]
		t.Run(fmt.Sprintf("%s_%d", er, i), func(t *testing.T) {
			steps, err := tracePosition(t, block[0]).Path(t.Context(), logic.Options{})
			if err != nil {
				t.Error(err)
			}
			checkTrace(t, steps, block[1:len(block)-1])
		})
	}
}

func TestEachChainFamilyRanksItsStepsAsSudokuExplainer(t *testing.T) {
	testkit.SkipUnlessLong(t)
	for i, block := range traceBlocks(t, "position") {
		number, _ := strconv.Atoi(strings.TrimPrefix(block[1], "family "))
		t.Run(fmt.Sprintf("family%d_%d", number, i), func(t *testing.T) {
			opts := logic.Options{Techniques: techniquesOf(&scale.Families[number-1])}
			p := tracePosition(t, block[0])
			steps, err := p.Steps(t.Context(), opts)
			if err != nil {
				t.Fatal(err)
			}
			checkTrace(t, steps, block[2:len(block)-1])
			first, err := p.Next(t.Context(), opts)
			if err != nil {
				t.Fatal(err)
			}
			checkTrace(t, []logic.Step{first}, block[2:3])
		})
	}
}
