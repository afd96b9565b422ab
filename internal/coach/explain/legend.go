package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/words"
)

// LegendEntry says what a role means in one drawing.
type LegendEntry struct {
	Role    Role
	Meaning words.Message
}

// Legend returns an entry for each role that the drawing uses, in the order in which they are listed.
func (m *Marks) Legend() []LegendEntry {
	first, second := m.groupMeanings()
	every := []LegendEntry{
		{RoleBase, words.New("marks.base")},
		{RoleCover, m.coverMeaning()},
		{RoleCore, words.New("marks.core")},
		{RoleExtra, words.New("marks.extra")},
		{RoleFirst, first},
		{RoleSecond, second},
		{RoleBlocker, words.New("marks.blocker")},
		{RoleKnown, words.New("marks.known")},
		{RoleOn, words.New("marks.on")},
		{RoleOff, m.offMeaning()},
		{RoleBoth, words.New("marks.both")},
		{RoleWrong, words.New("marks.wrong")},
		{RoleRemove, words.New("marks.remove")},
		{RolePlace, words.New("marks.place")},
	}
	return slices.DeleteFunc(every, func(entry LegendEntry) bool {
		return !m.hasHouse(entry.Role) && !m.hasCell(entry.Role) && !m.hasCandidate(entry.Role)
	})
}

// groupMeanings says what RoleFirst and RoleSecond are: two cases, two groups, or one of either alone.
func (m *Marks) groupMeanings() (first, second words.Message) {
	hasSecond := m.hasCandidate(RoleSecond) || m.hasCell(RoleSecond) && !m.Cases
	switch {
	case m.Cases && hasSecond:
		return words.New("marks.oneCase"), words.New("marks.otherCase")
	case m.Cases:
		return words.New("marks.on"), words.New("marks.otherCase")
	case hasSecond:
		return words.New("marks.first"), words.New("marks.second")
	}
	return words.New("marks.involved"), words.New("marks.second")
}

func (m *Marks) offMeaning() words.Message {
	if m.Cases || m.hasCandidate(RoleOn) {
		return words.New("marks.takenAsFalse")
	}
	return words.New("marks.off")
}

// coverMeaning tells houses that lose digits from those that a chain only passes through, as a kite does.
func (m *Marks) coverMeaning() words.Message {
	isRemovalInCover := func(c CandidateMark) bool {
		return c.Role == RoleRemove && slices.ContainsFunc(m.Houses, func(h HouseMark) bool {
			return h.Role == RoleCover && slices.Contains(h.Cells, c.Cell)
		})
	}
	if len(m.Links) > 0 && m.hasCandidate(RoleRemove) && !slices.ContainsFunc(m.Candidates, isRemovalInCover) {
		return words.New("marks.joinsChain")
	}
	return words.New("marks.cover")
}

func (m *Marks) hasHouse(role Role) bool {
	return slices.ContainsFunc(m.Houses, func(h HouseMark) bool { return h.Role == role })
}

func (m *Marks) hasCell(role Role) bool {
	return slices.ContainsFunc(m.Cells, func(c CellMark) bool { return c.Role == role })
}

func (m *Marks) hasCandidate(role Role) bool {
	return slices.ContainsFunc(m.Candidates, func(c CandidateMark) bool { return c.Role == role })
}
