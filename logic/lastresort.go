package logic

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/chains"
)

const contradictionRating, caseAnalysisRating Rating = 80, 95

// lastResorts follow a supposition, through ever more cases. Past the last of these a
// proof is too long for anybody to read, and reasoning is stuck.
var lastResorts = []techniqueRow{
	{Contradiction, contradictionRating, trials.Contradictions(200)},
	{CaseAnalysis, caseAnalysisRating, trials.Cases(6, 8)},
	{Contradiction, 85, trials.Contradictions(1000)},
	{CaseAnalysis, 100, trials.Cases(20, 5)},
	{CaseAnalysis, 110, trials.Cases(64, 16)},
}

var trials = newTrials()

// newTrials chooses the steps that may follow from a supposition.
func newTrials() *chains.Trials {
	const hardestConsequence Rating = 34
	// Of the techniques that need only houses, all but these four seldom help.
	useful := append(namesOf(ruleTable), Pointing, Claiming, NakedPair, HiddenPair)
	// The rule of 45 would make proofs shorter, but takes too long to apply afresh in each case.
	leftOut := []Technique{Innie, Outie, MultipleInnies, MultipleOuties}
	t := &chains.Trials{
		Plain:   techniqueRow{name: Contradiction, floor: contradictionRating}.stage(0),
		ByCases: techniqueRow{name: CaseAnalysis, floor: caseAnalysisRating}.stage(0),
	}
	for i, row := range byRating(standIns, techniqueTable, ruleTable) {
		switch {
		case row.isSingle():
			t.Singles = append(t.Singles, row.stage(i))
		case row.name == CombinedSums: // hard to find, but quick to try
			t.Others = append(t.Others, row.stage(i))
		case row.floor <= hardestConsequence && slices.Contains(useful, row.name) && !slices.Contains(leftOut, row.name):
			t.Others = append(t.Others, row.stage(i))
		}
	}
	return t
}
