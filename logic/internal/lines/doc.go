// Package lines finds the deductions of every rule that is not about sums: chess
// moves, dots and other marks, lines, quadruples and skyscraper clues. A file is a
// family. logic/lines.go names the techniques and says how their proofs are set out.
//
// Many techniques have an easy form, which reads only the placed digits, and a
// harder one, which reads candidates.
package lines
