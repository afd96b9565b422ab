package explain_test

import (
	"testing"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

func TestARoleMeansWhatTheRestOfItsDrawingMakesIt(t *testing.T) {
	candidates := func(roles ...explain.Role) (marks []explain.CandidateMark) {
		for i, role := range roles {
			marks = append(marks, explain.CandidateMark{Cell: sudoku.Cell(i), Digit: 1, Role: role})
		}
		return marks
	}
	coverOf := func(cell sudoku.Cell, links int) explain.Marks {
		return explain.Marks{
			Houses:     []explain.HouseMark{{Cells: []sudoku.Cell{cell}, Role: explain.RoleCover}},
			Candidates: candidates(explain.RoleRemove), Links: make([]explain.LinkMark, links),
		}
	}
	for _, c := range []struct {
		marks explain.Marks
		role  explain.Role
		want  string
	}{
		{explain.Marks{Candidates: candidates(explain.RoleFirst)}, explain.RoleFirst, "also involved"},
		{explain.Marks{Candidates: candidates(explain.RoleFirst, explain.RoleSecond)}, explain.RoleFirst, "first group"},
		{explain.Marks{Candidates: candidates(explain.RoleFirst), Cases: true}, explain.RoleFirst, "taken as true"},
		{explain.Marks{Candidates: candidates(explain.RoleFirst, explain.RoleSecond), Cases: true}, explain.RoleFirst, "true in one case"},
		{explain.Marks{Candidates: candidates(explain.RoleSecond), Cases: true}, explain.RoleSecond, "true in the other case"},
		{explain.Marks{Candidates: candidates(explain.RoleOff)}, explain.RoleOff, "ruled out"},
		{explain.Marks{Candidates: candidates(explain.RoleOff, explain.RoleOn)}, explain.RoleOff, "taken as false"},
		{coverOf(0, 1), explain.RoleCover, "where it has an effect"},
		{coverOf(9, 0), explain.RoleCover, "where it has an effect"},
		{coverOf(9, 1), explain.RoleCover, "joins the chain"},
	} {
		got := ""
		for _, entry := range c.marks.Legend() {
			if entry.Role == c.role {
				got = words.English().Text(entry.Meaning)
			}
		}
		expect.Equal(t, string(c.role), got, c.want)
	}
}
