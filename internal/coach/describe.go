package coach

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Describe explains a step that package logic found in the position, before the
// step is applied.
func Describe(position *logic.Position, step logic.Step) Explanation {
	return describe(position, step).Explanation
}

func describe(position *logic.Position, step logic.Step) *writer {
	w := newWriter(position)
	w.step = step
	lesson, _ := LessonFor(step.Technique)
	w.Technique, w.Rating, w.Title, w.Reminder = step.Technique, step.Rating, lesson.Title, lesson.Reminder
	w.Reminder = strings.ReplaceAll(w.Reminder, string(sudoku.Box), string(blockKind(w.layout, step)))
	w.Marks.house(RoleCover, step.Cover...)
	if len(step.Chains) == 0 {
		w.Marks.house(RoleBase, step.Base...)
	}
	w.reason()
	w.conclude()
	return w
}

// writer builds one explanation.
type writer struct {
	Explanation
	voice
	position *logic.Position
	grid     sudoku.Grid
	step     logic.Step
}

func newWriter(position *logic.Position) *writer {
	w := &writer{voice: voice{position.Layout()}, position: position, grid: position.Grid()}
	w.Reasoning = []string{}
	return w
}

// reason writes where to look and the reasoning, and draws the pattern.
func (w *writer) reason() {
	switch w.step.Technique {
	case logic.FullHouse:
		w.fullHouse()
	case logic.HiddenSingle:
		w.hiddenSingle()
	case logic.NakedSingle:
		w.nakedSingle()
	case logic.Pointing, logic.Claiming, logic.DirectPointing, logic.DirectClaiming:
		w.lockedCandidates()
	case logic.NakedPair, logic.NakedTriple, logic.NakedQuad:
		w.nakedSubset()
	case logic.HiddenPair, logic.HiddenTriple, logic.HiddenQuad, logic.DirectHiddenPair, logic.DirectHiddenTriple:
		w.hiddenSubset()
	case logic.XWing, logic.Swordfish, logic.Jellyfish, logic.FinnedXWing, logic.FinnedSwordfish, logic.FinnedJellyfish,
		logic.SashimiXWing, logic.SashimiSwordfish, logic.SashimiJellyfish:
		w.fish()
	case logic.Skyscraper, logic.TwoStringKite, logic.TurbotFish, logic.EmptyRectangle:
		w.turbot()
	case logic.SimpleColouring:
		w.colouring()
	case logic.XYWing, logic.XYZWing:
		w.pivotWing()
	case logic.WWing:
		w.wWing()
	case logic.RemotePair:
		w.remotePair()
	case logic.UniqueRectangle1, logic.UniqueRectangle2, logic.UniqueRectangle3, logic.UniqueRectangle4,
		logic.UniqueRectangle5, logic.UniqueRectangle6, logic.HiddenRectangle, logic.AvoidableRectangle,
		logic.UniqueLoop1, logic.UniqueLoop2, logic.UniqueLoop3, logic.UniqueLoop4:
		w.deadlyPattern()
	case logic.BUG1, logic.BUG2, logic.BUG3, logic.BUG4:
		w.bug()
	case logic.AlignedPair, logic.AlignedTriple:
		w.alignedExclusion()
	case logic.SueDeCoq:
		w.sueDeCoq()
	case logic.ALSXZ, logic.ALSXYWing:
		w.almostLockedSets()
	default:
		w.chains()
	}
}

// conclude writes and draws what the step does, over any other marks.
func (w *writer) conclude() {
	w.Effect = Effect{Remove: w.step.Eliminations, Place: w.step.Placements}
	for _, e := range w.step.Eliminations {
		w.Marks.candidate(RoleRemove, e.Digit, e.Cell)
	}
	for _, p := range w.step.Placements {
		w.Marks.cell(RolePlace, p.Cell)
		w.Marks.candidate(RolePlace, p.Digit, p.Cell)
		w.Conclusion = w.sentence(doPlace, p.Digit, p.Cell)
	}
	if len(w.step.Eliminations) > 0 {
		w.Conclusion = w.sentence(doRemove, w.removals(removal))
	}
}

// removals lists the eliminations, with the digits that leave the same cells together.
func (w *writer) removals(item phrase) string {
	var items []string
	for rest := w.removedDigits(); rest != 0; {
		cells := w.victims(rest.Min())
		var digits sudoku.DigitSet
		for d := range rest.All() {
			if w.victims(d) == cells {
				digits = digits.With(d)
			}
		}
		items, rest = append(items, w.fill(item, digits, cells)), rest&^digits
	}
	return w.joinLists(items)
}

func (w *writer) removedDigits() (digits sudoku.DigitSet) {
	for _, e := range w.step.Eliminations {
		digits = digits.With(e.Digit)
	}
	return digits
}

// victims returns the cells that the step takes d from.
func (w *writer) victims(d sudoku.Digit) (cells sudoku.CellSet) {
	for _, e := range w.step.Eliminations {
		if e.Digit == d {
			cells = cells.With(e.Cell)
		}
	}
	return cells
}

// say adds a line to the reasoning.
func (w *writer) say(p phrase, values ...any) {
	w.Reasoning = append(w.Reasoning, w.sentence(p, values...))
}

// sayInner adds the whole proof of a step that holds in the position to which a
// supposition has led. It ends in no order to the player, who must not make it.
func (w *writer) sayInner(supposed string, position *logic.Position, step logic.Step) {
	inner := describe(position, step)
	switch form := step.Form; {
	case len(step.Chains) > 0 && form != logic.FormCycle && form != logic.FormAlternating && step.Technique != logic.SimpleColouring:
		// Its last line is its conclusion.
	case len(step.Placements) > 0:
		inner.say(innerPlaces, w.fill(factOn, step.Placements[0].Cell, step.Placements[0].Digit))
	default:
		inner.say(innerRemoves, inner.removals(digitsIn))
	}
	if supposed == "" {
		w.say(innerAnyway, inner.Title)
	} else {
		w.say(innerStep, supposed, inner.Title)
	}
	for _, line := range inner.Reasoning {
		w.Reasoning = append(w.Reasoning, Nesting+line)
	}
}

// sayOneOf says that one of the cells holds d, and what follows for their peers.
func (w *writer) sayOneOf(cells sudoku.CellSet, d sudoku.Digit) {
	w.say(oneOfThem, cells, d)
	w.saySeers(cells, d)
}

// maxSights is the most lines of sight that help more than they clutter.
const maxSights = 8

// drawSights joins each cell that loses d to the cells of which one holds it.
func (w *writer) drawSights(holders sudoku.CellSet, d sudoku.Digit) {
	victims := w.victims(d)
	if len(w.Marks.Sights)+holders.Len()*victims.Len() > maxSights {
		return
	}
	for victim := range victims.All() {
		for holder := range holders.Intersect(w.layout.Peers(victim)).All() {
			w.Marks.Sights = append(w.Marks.Sights, LinkMark{From: endAt(holder, d), To: endAt(victim, d)})
		}
	}
}

func (w *writer) saySeers(cells sudoku.CellSet, d sudoku.Digit) {
	w.drawSights(cells, d)
	switch cells.Len() {
	case 1:
		w.say(seesIt, d)
	case 2:
		w.say(seesBoth, d)
	default:
		w.say(seesAll, d)
	}
}

func (w *writer) look(p phrase, values ...any) { w.Look = w.sentence(p, values...) }

func (w *writer) lookForDigit(d sudoku.Digit, houses ...sudoku.House) {
	w.look(lookAtDigitIn, d, houses)
	w.Focus.house(RoleBase, houses...)
}

func (w *writer) lookAtCells(cells ...sudoku.Cell) {
	w.look(lookAtNotes, cells)
	w.Focus.cell(RoleCore, cells...)
}

// draw marks a part's cells, and those of its digits that they have.
func (w *writer) draw(role Role, parts ...logic.Part) {
	for _, part := range parts {
		w.Marks.cell(role, part.Cells...)
		w.drawCandidates(role, part)
	}
}

func (w *writer) drawCandidates(role Role, parts ...logic.Part) {
	for _, part := range parts {
		for _, c := range part.Cells {
			for d := range (part.Digits & w.position.Candidates(c)).All() {
				w.Marks.candidate(role, d, c)
			}
		}
	}
}

// parts returns the parts of the step's pattern that have a role.
func (w *writer) parts(role logic.Role) []logic.Part {
	return slices.DeleteFunc(slices.Clone(w.step.Pattern), func(p logic.Part) bool { return p.Role != role })
}

// part returns all the parts that have a role as one, which is empty if there is none.
func (w *writer) part(role logic.Role) logic.Part {
	all := logic.Part{Role: role}
	for _, p := range w.parts(role) {
		all.Cells, all.Digits = append(all.Cells, p.Cells...), all.Digits|p.Digits
	}
	return all
}

// placesOf returns those of the cells that have d as a candidate.
func placesOf(position *logic.Position, d sudoku.Digit, among sudoku.CellSet) (places sudoku.CellSet) {
	for c := range among.All() {
		if position.Candidates(c).Has(d) {
			places = places.With(c)
		}
	}
	return places
}

// holdersOf returns those of the cells that are filled with d.
func holdersOf(grid *sudoku.Grid, d sudoku.Digit, among sudoku.CellSet) (holders sudoku.CellSet) {
	for c := range among.All() {
		if grid.Get(c) == d {
			holders = holders.With(c)
		}
	}
	return holders
}

// blockKind returns what stands in a step where a classic grid has a box.
func blockKind(layout *sudoku.Layout, step logic.Step) sudoku.HouseKind {
	for _, house := range slices.Concat(step.Base, step.Cover) {
		if kind := house.Kind(); kind == sudoku.Box || kind == sudoku.Window {
			return kind
		}
	}
	return boxOf(layout, 0).Kind()
}

// boxOf returns the box, or jigsaw region, of a cell.
func boxOf(layout *sudoku.Layout, c sudoku.Cell) sudoku.House { return layout.HousesOf(c)[0] }
