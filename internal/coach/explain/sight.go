package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

func (w *Draft) chessMoves() {
	move, d := w.step.Constraints[0].Rule, w.step.Digits.Min()
	w.Look = words.New("move.look", "rule", move, "digit", d)
	w.Focus.AddCell(RoleCore, w.part(logic.RolePivot).Cells...)
	w.drawSources()
	reached := w.parts(logic.RoleExcluded)
	for i, pivot := range w.parts(logic.RolePivot) {
		w.Say("move.rulesOut", "rule", move, "digit", d, "cell", pivot.Cells[0], "cells", reached[i].Cells)
	}
}

// citedRule is a constraint of the step, with what it means for pairs of cells.
type citedRule struct {
	sudoku.Constraint
	*rule.Primitives
}

func (w *Draft) citedRules() (cited []citedRule) {
	for constraint, primitives := range rule.Each(w.layout) {
		if isAmong(constraint, w.step.Constraints) {
			cited = append(cited, citedRule{constraint, primitives})
		}
	}
	return cited
}

// clash returns a number that tells the reasons apart, and why two candidates cannot both be true.
func (w *Draft) clash(cited []citedRule, a, b logic.Candidate) (key int, reason words.Message) {
	if a.Cell == b.Cell {
		return -1, words.New("sight.sameCell")
	}
	if house, ok := w.layout.SharedHouse(a.Cell, b.Cell); ok && a.Digit == b.Digit {
		return len(cited) + slices.Index(w.layout.Houses(), house), words.New("sight.byHouse", "house", house)
	}
	i := slices.IndexFunc(cited, func(c citedRule) bool { return c.Forbids(a.Cell, a.Digit, b.Cell, b.Digit) })
	return i, words.New("sight.byRule", "constraint", cited[i].Constraint)
}

// ruleJoining names what limits a cell once a candidate in its neighbour is true.
func (w *Draft) ruleJoining(cited []citedRule, from logic.Candidate, to sudoku.Cell) words.Message {
	barred := from.Digit
	for d := range w.layout.Digits().Without(from.Digit).All() {
		if slices.ContainsFunc(cited, func(c citedRule) bool { return c.Forbids(from.Cell, from.Digit, to, d) }) {
			barred = d
		}
	}
	for _, c := range cited {
		if c.Forbids(from.Cell, from.Digit, to, barred) {
			return words.New("sight.byRule", "constraint", c.Constraint)
		}
	}
	return words.New("sight.byCandidates")
}

// byReason gathers the items that have the same reason, in the order in which the reasons first occur.
func byReason[T any](items []T, reasonOf func(T) (int, words.Message), say func([]T, words.Message) words.Message) (phrases []words.Message) {
	for rest := slices.Clone(items); len(rest) > 0; {
		key, reason := reasonOf(rest[0])
		var same []T
		rest = slices.DeleteFunc(rest, func(item T) bool {
			other, _ := reasonOf(item)
			if other == key {
				same = append(same, item)
			}
			return other == key
		})
		phrases = append(phrases, say(same, reason))
	}
	return phrases
}

// startFromPlaces opens a proof that tries each place of a digit in a house.
func (w *Draft) startFromPlaces() (places []sudoku.Cell, d sudoku.Digit) {
	house, locked := w.step.Base[0], w.part(logic.RoleLocked)
	d = locked.Digits.Min()
	w.lookForDigit(d, house)
	w.drawBlockers(house, d, nil)
	w.draw(RoleCore, locked)
	w.sayPlaces(house, d)
	return locked.Cells, d
}

func (w *Draft) commonPeer() {
	places, d := w.startFromPlaces()
	cited := w.citedRules()
	for target := range w.narrowedCells().All() {
		sights := byReason(places,
			func(place sudoku.Cell) (int, words.Message) {
				return w.clash(cited, logic.Candidate{Cell: place, Digit: d}, logic.Candidate{Cell: target, Digit: d})
			},
			func(cells []sudoku.Cell, reason words.Message) words.Message {
				return words.New("sight.cells", "cells", cells, "reason", reason)
			})
		w.Say("sight.sees", "cell", target, "sights", sights)
		if len(places)*w.narrowedCells().Len() <= maxSights {
			for _, place := range places {
				w.Marks.Sights = append(w.Marks.Sights, LinkMark{From: endAt(place, d), To: endAt(target, d)})
			}
		}
	}
	w.Say("sight.wherever", "digit", d, "cells", w.narrowedCells())
}

func (w *Draft) everyPlace() {
	places, d := w.startFromPlaces()
	cited := w.citedRules()
	for _, place := range places {
		var losses []words.Message
		for target := range w.narrowedCells().All() {
			losses = append(losses, byReason(slices.Collect(w.lostBy(target).All()),
				func(lost sudoku.Digit) (int, words.Message) {
					return w.clash(cited, logic.Candidate{Cell: place, Digit: d}, logic.Candidate{Cell: target, Digit: lost})
				},
				func(digits []sudoku.Digit, reason words.Message) words.Message {
					return words.New("sight.loss", "digits", digits, "cell", target, "reason", reason)
				})...)
		}
		w.Say("sight.placeRulesOut", "digit", d, "cell", place, "losses", losses)
	}
	w.Say("sight.sameEachTime", "count", len(places))
}

func (w *Draft) tiedDigits() {
	places, d := w.startFromPlaces()
	cited, tied := w.citedRules(), w.removedDigits().Min()
	for _, place := range places {
		unexplained := w.narrowedCells()
		for _, way := range w.parts(logic.RoleWay) {
			partner, reached := way.Cells[1], unexplained.Intersect(sudoku.CellsOf(way.Cells[2:]...))
			if way.Cells[0] == place && !reached.IsEmpty() {
				w.Marks.AddCell(RoleSecond, partner)
				w.Marks.AddCandidate(RoleCore, tied, partner)
				w.Say("sight.forces", "digit", d, "cell", place, "partner", partner, "tied", tied,
					"reason", w.ruleJoining(cited, logic.Candidate{Cell: place, Digit: d}, partner), "cells", reached)
				unexplained = unexplained.Minus(reached)
			}
		}
		losses := byReason(listOf(unexplained),
			func(target sudoku.Cell) (int, words.Message) {
				return w.clash(cited, logic.Candidate{Cell: place, Digit: d}, logic.Candidate{Cell: target, Digit: tied})
			},
			func(cells []sudoku.Cell, reason words.Message) words.Message {
				return words.New("sight.loss", "digits", tied, "cell", cells, "reason", reason)
			})
		if len(losses) > 0 {
			w.Say("sight.placeRulesOut", "digit", d, "cell", place, "losses", losses)
		}
	}
	w.Say("sight.sameEachTime", "count", len(places))
}

func (w *Draft) palindromeTwins() {
	_, d := w.startFromPlaces()
	twins, seen := listOf(w.narrowedCells()), w.parts(logic.RoleExcluded)
	w.Marks.AddCell(RoleSecond, twins...)
	w.Say("sight.twins", "cells", twins, "constraint", w.step.Constraints[0])
	for i, twin := range twins {
		if len(seen[i].Cells) > 0 {
			w.Say("sight.sees", "cell", twin, "sights", seen[i].Cells)
		}
	}
	w.Say("sight.twinsLeaveNone", "digit", d, "house", w.step.Base[0])
}
