//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// The avx512 kernel is opt-in. On Zen 4 it is faster than avx2 on long lists, but
// slower on the small batches of the generator; see docs/solver.md.
func vectorKernels() []*Kernel {
	return []*Kernel{{
		Name: "avx512", needs: needsAVX512, optIn: true, words: 8,
		supported: cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ,
		planes: planeRoutines{
			planeSweepAVX512, planeCountAVX512,
			planeScoreRowsAVX512, planeScoreColumnsAVX512, planeRankAVX512, planeLeadAVX512,
			planePickAVX512, planeTurnAVX512, planeShiftAVX512, planeApplyAVX512,
			planeUnloadAVX512, planeLoadAVX512,
		},
		lanes: laneRoutines{lanePassAVX512, laneGuessAVX512, lanePopAVX512},
	}, {
		Name: "avx2", needs: needsAVX2, words: 4,
		supported: cpu.X86.HasAVX2,
		planes: planeRoutines{
			planeSweepAVX2, planeCountAVX2,
			planeScoreRowsAVX2, planeScoreColumnsAVX2, planeRankAVX2, planeLeadAVX2,
			planePickAVX2, planeTurnAVX2, planeShiftAVX2, planeApplyAVX2,
			planeUnloadAVX2, planeLoadAVX2,
		},
		lanes: laneRoutines{lanePassAVX2, laneGuessAVX2, lanePopAVX2},
	}}
}
