package explain

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Draft is an [Explanation] in messages, before they are put into any language.
type Draft struct {
	Look, Title, Reminder, Conclusion words.Message
	Reasoning                         []DraftLine
	Focus, Marks                      Marks
	Effect                            Effect
	RuledOut                          []logic.Candidate

	position *logic.Position
	layout   *sudoku.Layout
	grid     sudoku.Grid
	step     logic.Step
	// addsUp says that the reasoning adds digits. Even with letters or shapes it may, since a
	// cage that holds every digit has a known total.
	addsUp bool
}

// DraftLine is a [Sentence] as a message.
type DraftLine struct {
	message words.Message
	depth   int
	inner   *Marks
	// isCaption says that the line only tells what is drawn, so that [Prose] leaves it out.
	isCaption bool
}

func (line DraftLine) indented(text string) string { return strings.Repeat(Nesting, line.depth) + text }

// Describe explains a step that package logic found in the position, before the
// step is applied.
func Describe(position *logic.Position, step logic.Step, c *words.Catalogue) Explanation {
	return DraftOf(position, step).Render(c)
}

// NewDraft starts an explanation that is about a position.
func NewDraft(position *logic.Position) *Draft {
	return &Draft{position: position, layout: position.Layout(), grid: position.Grid()}
}

// DraftOf is [Describe] without the rendering.
func DraftOf(position *logic.Position, step logic.Step) *Draft {
	w := proofOf(position, step)
	w.Conclude(step)
	return w
}

// proofOf drafts all of a step's explanation but its conclusion.
func proofOf(position *logic.Position, step logic.Step) *Draft {
	w := NewDraft(position)
	w.step, w.addsUp = step, len(step.Sums) > 0
	w.Title, w.Reminder = lesson.Title(step.Technique), lesson.Reminder(step.Technique, blockKind(w.layout, step))
	w.Marks.AddHouse(RoleCover, step.Cover...)
	if len(step.Chains) == 0 && !isRefutation(step) {
		w.Marks.AddHouse(RoleBase, step.Base...)
	}
	methodOf(step.Technique).tell(w)
	for _, placed := range step.Placements {
		w.Marks.dropRivals(placed)
	}
	w.Marks.addRules(w.layout, step.Constraints)
	if len(step.Constraints) == 1 && len(w.Focus.Houses) == 0 {
		w.Focus.Rules = w.Marks.Rules
	}
	return w
}

// blockKind returns what stands in a step where a classic grid has a box.
func blockKind(layout *sudoku.Layout, step logic.Step) sudoku.HouseKind {
	for _, house := range slices.Concat(step.Base, step.Cover) {
		if kind := house.Kind(); kind == sudoku.Box || kind == sudoku.Window {
			return kind
		}
	}
	return BoxOf(layout, 0).Kind()
}

// Render puts the draft into a language.
func (w *Draft) Render(c *words.Catalogue) Explanation {
	lines := Lines{
		Look:       Sentence{Line: c.Line(w.layout, w.Look)},
		Reasoning:  []Sentence{},
		Conclusion: Sentence{Line: c.Line(w.layout, w.Conclusion)},
	}
	drafted := w.Reasoning
	if w.addsUp && c.HidesValues() {
		values := DraftLine{message: words.New("sum.values", "first", sudoku.Digit(1), "second", sudoku.Digit(2))}
		drafted = slices.Concat([]DraftLine{values}, drafted)
	}
	reasoning := []string{}
	for _, line := range drafted {
		sentence := Sentence{Line: c.Line(w.layout, line.message), Depth: line.depth}
		if line.inner != nil {
			sentence.Inner = new(line.inner.Named(c))
		}
		lines.Reasoning = append(lines.Reasoning, sentence)
		reasoning = append(reasoning, line.indented(sentence.Text))
	}
	return Explanation{
		Technique: w.step.Technique, Rating: w.step.Rating,
		Look: lines.Look.Text, Focus: w.Focus.Named(c),
		Title: c.Sentence(w.layout, w.Title), Reminder: c.Text(w.Reminder), Glossary: c.Glossary(w.Reminder),
		Reasoning: reasoning, Marks: w.Marks.Named(c),
		Conclusion: lines.Conclusion.Text, Effect: w.Effect,
		Lines: lines, RuledOut: w.RuledOut,
	}
}

// RenderProse is [Draft.Render] for a reader who has no board to draw on.
func (w *Draft) RenderProse(c *words.Catalogue) Prose {
	reasoning := []string{}
	for _, line := range w.Reasoning {
		if !line.isCaption {
			reasoning = append(reasoning, line.indented(c.Sentence(w.layout, line.message)))
		}
	}
	return Prose{Title: c.Sentence(w.layout, w.Title), Reasoning: reasoning, Conclusion: c.Sentence(w.layout, w.Conclusion)}
}

// Say adds a line to the reasoning. Its arguments are those of [words.New].
func (w *Draft) Say(id string, args ...any) {
	w.Reasoning = append(w.Reasoning, DraftLine{message: words.New(id, args...)})
}

// caption adds a line that the proof can do without, but that gives the colours of its picture their meaning.
func (w *Draft) caption(m words.Message) {
	w.Reasoning = append(w.Reasoning, DraftLine{message: m, isCaption: true})
}

// SayInner adds the whole proof of a step that holds in a later position, to which
// the supposition, if there is one, has led. It ends in no order to the player, who
// must not make it.
func (w *Draft) SayInner(supposed *words.Message, position *logic.Position, step logic.Step) {
	inner := proofOf(position, step)
	w.addsUp = w.addsUp || inner.addsUp
	switch {
	case IsForcing(step) || isRefutation(step):
		// Its last line is its conclusion.
	case len(step.Placements) > 0:
		inner.Say("inner.places", "fact", Is(step.Placements[0]))
	default:
		inner.Say("inner.removes", "removals", inner.removals(func(digits sudoku.DigitSet, cells sudoku.CellSet) words.Message {
			return words.New("digitsIn", "digits", digits, "place", cells)
		}))
	}
	if isRefutation(step) {
		inner.Marks.addFact(true, step.Eliminations[0].Digit, step.Eliminations[0].Cell)
	}
	// The board beneath still has the candidates that the outer proof has ruled out.
	for _, c := range append(Needs(step, w.position, position), step.Eliminations...) {
		inner.Marks.addFact(false, c.Digit, c.Cell)
	}
	for _, c := range step.Placements {
		inner.Marks.addFact(true, c.Digit, c.Cell)
	}
	opening := words.New("inner.anyway", "title", inner.Title)
	if supposed != nil {
		opening = words.New("inner.step", "supposed", *supposed, "title", inner.Title)
	}
	w.Reasoning = append(w.Reasoning, DraftLine{message: opening, inner: &inner.Marks})
	for _, line := range inner.Reasoning {
		line.depth++
		w.Reasoning = append(w.Reasoning, line)
	}
}

// IsForcing reports whether a step's proof follows assumptions to one conclusion.
func IsForcing(step logic.Step) bool {
	forms := []logic.Form{logic.FormChain, logic.FormContradiction, logic.FormDouble, logic.FormCell, logic.FormHouse}
	return slices.Contains(forms, step.Form)
}

// Conclude writes and draws what a step does, over any other marks.
func (w *Draft) Conclude(step logic.Step) {
	w.step = step
	w.Effect = Effect{Remove: step.Eliminations, Place: step.Placements}
	for _, e := range step.Eliminations {
		w.Marks.AddCandidate(RoleRemove, e.Digit, e.Cell)
	}
	for _, p := range step.Placements {
		w.Marks.AddCell(RolePlace, p.Cell)
		w.Marks.AddCandidate(RolePlace, p.Digit, p.Cell)
		w.Conclusion = words.New("do.place", "digit", p.Digit, "cell", p.Cell)
	}
	if len(step.Eliminations) > 0 {
		w.Conclusion = words.New("do.remove", "removals", w.removals(func(digits sudoku.DigitSet, cells sudoku.CellSet) words.Message {
			return words.New("do.removal", "digits", digits, "cells", cells)
		}))
	}
}

// Is says that a cell holds a digit.
func Is(c logic.Candidate) words.Message {
	return words.New("chain.on", "cells", c.Cell, "digit", c.Digit)
}

// isNot says that it does not.
func isNot(c logic.Candidate) words.Message {
	return words.New("chain.off", "cells", c.Cell, "digit", c.Digit)
}

// forced adds the reason to a fact that holds for want of any alternative, in a
// house or, if that is nil, in its cell.
func forced(fact words.Message, house *sudoku.House) words.Message {
	if house == nil {
		return words.New("chain.lastInCell", "fact", fact)
	}
	return words.New("chain.lastInHouse", "fact", fact, "house", *house)
}
