package game

import (
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

func TestTakingAnEntryOutGivesBackTheNotesThatItKeptOut(t *testing.T) {
	here := sudoku.CellsOf(r1c2)
	ways := map[string]func(p *table){
		"erase":      func(p *table) { p.must(p.Erase(here, p.rules)) },
		"same digit": func(p *table) { p.enter(2, r1c2) },
		"overwrite":  func(p *table) { p.enter(3, r1c2) },
		"hint":       func(p *table) { p.must(p.ApplyHint(Hint{Key: "k"}, Effect{Erase: []sudoku.Cell{r1c2}}, p.rules)) },
	}
	for name, takeOut := range ways {
		for _, fillFirst := range []bool{true, false} {
			p := sit(t, proper, Rules{TidyNotes: true})
			if fillFirst {
				p.must(p.FillNotes(p.Board().Empty(), Centre, p.rules))
			}
			p.enter(2, r1c2)
			if !fillFirst {
				p.must(p.FillNotes(p.Board().Empty(), Centre, p.rules))
			}
			takeOut(p)
			for c := range p.Board().Empty().Minus(here).All() {
				equal(t, name+": notes", p.square(c), Square{Centre: p.Board().Candidates(c)})
			}
		}
	}
}

func TestNotesThatThePlayerRemovedStayRemoved(t *testing.T) {
	p := sit(t, proper, Rules{TidyNotes: true})
	p.must(p.FillNotes(p.Board().Empty(), Corner, p.rules))
	p.note(2, r1c4)
	p.enter(2, r1c2)
	p.must(p.Erase(sudoku.CellsOf(r1c5), p.rules))
	p.must(p.Erase(sudoku.CellsOf(r1c2), p.rules))
	equal(t, "struck out before", p.square(r1c4).Corner.Has(2), false)
	equal(t, "wiped since", p.square(r1c5).Corner, 0)
	equal(t, "tidied away", p.square(r2c2).Corner.Has(2), true)
}

func TestANoteComesBackOnlyWithTheLastEntryThatRulesItOut(t *testing.T) {
	const r2c4 = 12
	p := sit(t, proper, Rules{TidyNotes: true})
	p.note(2, r1c5)
	p.enter(2, r1c2)
	p.enter(2, r2c4)
	p.enter(2, r1c2)
	equal(t, "with one entry left", p.square(r1c5).Corner, 0)
	p.enter(2, r2c4)
	equal(t, "with none", p.square(r1c5).Corner, sudoku.DigitsOf(2))
}
