package celltext

import (
	"math/rand/v2"
	"testing"
)

var diagonals = []House{{0, 10, 20, 30, 40, 50, 60, 70, 80}, {8, 16, 24, 32, 40, 48, 56, 64, 72}}

// randomLine returns some cells of a solution, often with one character changed at random.
func randomLine(rng *rand.Rand) (text Line) {
	digits, share := rng.Perm(size), rng.IntN(12)
	for c := range text {
		text[c] = ".0"[rng.IntN(2)]
		if row := c / size; rng.IntN(10) < share {
			text[c] = '1' + byte(digits[(3*row+row/3+c)%size])
		}
	}
	switch rng.IntN(4) {
	case 0:
		text[rng.IntN(numCells)] = byte(rng.IntN(256))
	case 1, 2:
		text[rng.IntN(numCells)] = '1' + byte(rng.IntN(size))
	}
	return text
}

// naiveRead returns a line's digits and their number, or Unsound.
func naiveRead(text *Line, houses []House) (cells Line, givens uint8) {
	for c, char := range text {
		if char >= '1' && char <= '9' {
			cells[c] = char - '0'
			givens++
		} else if char != '.' && char != '0' {
			return cells, Unsound
		}
	}
	for _, house := range houses {
		var seen [size + 1]bool
		for _, c := range house {
			if cells[c] != 0 && seen[cells[c]] {
				return cells, Unsound
			}
			seen[cells[c]] = true
		}
	}
	return cells, givens
}

// The lines start or end at a page that faults when touched.
func TestVectorsAndPlainGoReadAndWriteAsANaiveReaderDoes(t *testing.T) {
	if !hasVectors {
		t.Log("this machine or build has no AVX2, so only plain Go is tested")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	var g Group
	var texts [GroupSize]*Line
	for i := range texts {
		texts[i], g.Cells[i] = guardedLine(t, i%2 == 0), guardedLine(t, i%4 < 2)
	}
	for round := range 2000 {
		rules, n := NewRules(diagonals[:round%3]...), min(GroupSize, 1+rng.IntN(2*GroupSize))
		for _, read := range []func(*Group, int){rules.ReadGroup, rules.readGroupGo} {
			g.Text = [GroupSize]*Line{}
			for i := range n {
				*texts[i], g.Text[i] = randomLine(rng), texts[i]
			}
			read(&g, n)
			for i, text := range texts[:n] {
				cells, givens := naiveRead(text, rules.houses)
				if g.Givens[i] != givens || givens != Unsound && *g.Cells[i] != cells {
					t.Fatalf("%q gave %d givens, not %d: %v", text, g.Givens[i], givens, g.Cells[i])
				}
				if givens != Unsound {
					checkWrite(t, text, g.Cells[i])
				}
			}
		}
	}
}

func checkWrite(t *testing.T, text, cells *Line) {
	var want Line
	for c, digit := range cells {
		want[c] = ".123456789"[digit]
	}
	for _, write := range []func(text, cells *Line){Write, writeGo} {
		*text = Line{}
		if write(text, cells); *text != want {
			t.Fatalf("wrote %q, not %q", text, want)
		}
	}
}

func TestEveryPairOfCellsClashesOnlyWithinAHouse(t *testing.T) {
	rules := NewRules()
	var g Group
	for i := range GroupSize {
		g.Text[i], g.Cells[i] = new(Line), new(Line)
	}
	for a := range numCells {
		for b := range a {
			for i, text := range g.Text {
				Write(text, new(Line))
				text[a], text[b] = '1'+byte(i%size), '1'+byte(i%size)
			}
			want := uint8(2)
			if a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3 {
				want = Unsound
			}
			rules.ReadGroup(&g, GroupSize)
			for i, givens := range g.Givens {
				if givens != want {
					t.Fatalf("%s gave %d", g.Text[i], givens)
				}
			}
		}
	}
}

func TestAJigsawIsReadAsANaiveReaderDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		houses := NewRules().houses
		blocks := houses[2*size:]
		for range rng.IntN(4) {
			a, b := &blocks[rng.IntN(size)][rng.IntN(size)], &blocks[rng.IntN(size)][rng.IntN(size)]
			*a, *b = *b, *a
		}
		var regions, got Line
		for region, block := range blocks {
			for _, c := range block {
				regions[c] = uint8(region)
			}
		}
		text := randomLine(rng)
		want, givens := naiveRead(&text, houses)
		if ok := ReadJigsaw(&got, &text, &regions); ok != (givens != Unsound) || ok && got != want {
			t.Fatalf("%q in %v gave %v, %v", text, regions, ok, got)
		}
	}
}

// BenchmarkReadGroup gives the time for one line.
func BenchmarkReadGroup(b *testing.B) {
	rng, rules := rand.New(rand.NewPCG(1, 2)), NewRules()
	var g Group
	for i := range GroupSize {
		g.Text[i], g.Cells[i] = new(randomLine(rng)), new(Line)
	}
	for i := 0; i < b.N; i += GroupSize {
		rules.ReadGroup(&g, GroupSize)
	}
}
