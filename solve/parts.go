package solve

import (
	"context"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/solve/internal/kernel"
	"github.com/ninefold/ninefold/sudoku"
)

// A long count splits its puzzle into limit/solutionsPerPart parts: about 3,900
// for a limit of a million. That is capped at partsPerThread for each thread, and
// at mostParts to bound the memory.
const (
	solutionsPerPart = 256
	partsPerThread   = 2048
	mostParts        = 8192
)

// countInParts counts one puzzle with many solutions as a batch of its parts,
// which are the puzzle with more givens.
func (p *workerPool) countInParts(ctx context.Context, job *kernel.Job, limit int64) {
	ctx, cancel := withTimeout(ctx, p.task.timeout)
	defer cancel()
	p.task = task{Queue: kernel.Queue{Limit: limit, Stop: ctx.Done(), Parts: true}, ctx: ctx, timeout: p.task.timeout}
	wanted := int(min(limit/solutionsPerPart, int64(partsPerThread*p.maxThreads()), mostParts))
	wholes := []*kernel.Job{job}
	if job.Givens.Layout() == sudoku.Classic() {
		p.countClassic(wholes, wanted)
	} else {
		p.runStage(p.split(wholes, wanted), 1, (*worker).searchParts)
	}
	job.Count, job.Done = p.task.Total(), p.task.Reached() || ctx.Err() == nil
}

// countClassic adds the jobs' solutions to the task's total. The plane engine
// counts fastest, so large parts that it gives up are split again.
func (p *workerPool) countClassic(wholes []*kernel.Job, wanted int) {
	parts, before := p.split(wholes, wanted), p.task.Total()
	left := p.runPlanes(parts)
	// The engine failed on most parts, so each is split on its own.
	tooDeep := len(parts) >= p.own.kernel.Slots() && len(left) > len(parts)/2
	// It left a few, and the others were large, so those few are split together.
	fewButLarge := len(left) <= len(parts)/16 && p.task.Total()-before > int64(solutionsPerPart*len(parts))
	switch {
	case len(left) == 0:
	case tooDeep:
		for i := 0; i < len(left) && !p.task.isOver(); i++ {
			p.countClassic(left[i:i+1], wanted)
		}
	case fewButLarge:
		p.countClassic(left, wanted)
	default:
		p.runStage(p.runLanes(left), 1, (*worker).searchParts)
	}
}

// split divides the jobs into parts, about wanted of them in all.
func (p *workerPool) split(wholes []*kernel.Job, wanted int) (parts []*kernel.Job) {
	for _, whole := range wholes {
		// The caller sees in the context whether this was cut short.
		_ = p.own.portable.Split(p.task.ctx, puzzleOf(whole), wanted/len(wholes), func(givens *rawgrid.Cells) {
			part := *whole
			*rawgrid.Of(&part.Givens) = *givens
			part.Done = false
			parts = append(parts, &part)
		})
	}
	return parts
}
