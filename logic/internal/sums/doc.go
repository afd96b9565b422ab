// Package sums finds the steps of the rules about sums: cages, arrows, little killers,
// sandwiches and their kin.
//
// Most of these rules are equations: a cage's cells add up to its total, and an arrow's
// shaft less its circle to 0. The rule of 45 makes more equations out of those and the
// houses. So most techniques are a [Source] of equations, joined by [Find] to the
// [Deduction] that is tried on each:
//
//	sums.Find(sums.Cages, sums.LastCell)
//	sums.Find(sums.Innies(sums.OneHouse, 3), sums.Plain)
//
// A deduction splits an equation's empty cells into groups, whose cells all see each
// other. A cage is one group, and a little killer has one for each box that it crosses.
// Package digitsum does the arithmetic of a group.
//
// Sandwiches and X-sums do not say which cells they add up, so they go case by case.
package sums
