// Package chains finds the steps that follow a supposition through the rules of
// any layout.
//
// A rule chain is a single line of links (rulechain.go, links.go). The last resort is
// all that easier techniques make of a supposition, up to a dead end (trial.go). A
// scout finds out quickly which suppositions fail (scout.go), and only the chosen one
// is then followed step by step (follow.go), cut down (shorten.go) and written out (prove.go).
package chains
