package puzzle

import "github.com/ninefold/ninefold/format/internal/draft"

// Draft returns the puzzle as a collector takes it.
func (p *Puzzle) Draft() *draft.Draft {
	d := &draft.Draft{Size: p.Size, Title: p.Title, Notices: p.Notices, Named: true}
	d.About = &draft.About{Author: p.Author, RulesText: p.RulesText, FPuzzles: p.FPuzzles}
	copy(d.Givens[:], p.Givens)
	copy(d.Progress().Entries[:], p.Entries)
	copy(d.Play.Candidates[:], p.Notes)
	d.Rules.Add(p.Constraints...)
	if p.Regions != "" {
		d.Rules.State("regions", p.Regions)
	}
	return d
}
