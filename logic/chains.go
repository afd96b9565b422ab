package logic

// The techniques that follow a supposition through the rules of any layout.
//
// Their proofs are set out so:
//
//	rule chain     FormChain. Some of its weak links have a Constraint.
//	contradiction  Core: the supposed candidate. Consequences: the steps that follow
//	               once it is placed. They leave a cell with no candidate, which is
//	               Emptied; or no place in Base for the digit in Digits; or else the
//	               last digit placed breaks a constraint.
//	case analysis  the same, but some of the Consequences are of these two techniques.
const (
	RuleChain     Technique = "rule-chain"
	Contradiction Technique = "contradiction"
	CaseAnalysis  Technique = "case-analysis"
)

// RoleEmptied is the cell that a [Contradiction] leaves without a candidate.
const RoleEmptied Role = "emptied"
