package cdcl

import "math/bits"

// An optional propagator only draws consequences sooner than the search would. Whether that
// pays depends on the puzzle, so each is judged by how often it has a part in a conflict for
// the time that it takes. One that does not pay is put to sleep, and is tried again later.

const (
	// worthOfUse is the work that a task may cost for each part that it has in an analysed conflict.
	worthOfUse = 10_000
	// trialCost is what a task must have cost before it is judged.
	trialCost = 3 * worthOfUse
	// firstSleep is in conflicts.
	firstSleep            = 200
	conflictsPerJudgement = 16
)

// account is an optional task's record since it was last judged.
type account struct {
	spent, uses int64
	// While it is asleep, wakeAt is the conflict at which to try it again. Each sleep in a row is twice as long.
	wakeAt, sleep int64
}

// runOptional runs the optional tasks that wait, until one of them makes an event.
func (s *Search) runOptional() bool {
	waiting, tasks := s.waiting[optional], s.problem.tasks[optional]
	for word := range waiting {
		for waiting[word] &^= s.asleep[word]; waiting[word] != 0; {
			index := 64*word + bits.TrailingZeros64(waiting[word])
			waiting[word] &= waiting[word] - 1
			t := &tasks[index]
			before := s.work
			s.work += int64(t.cost)
			s.running = byTask(optional, index)
			ok := t.propagator.Propagate(s)
			s.accounts[index].spent += s.work - before
			if !ok {
				return false
			}
			if s.followed < len(s.trail) {
				return true
			}
		}
	}
	return true
}

func (s *Search) judgeOptionalTasks() {
	for index := range s.accounts {
		a, asleep, bit := &s.accounts[index], &s.asleep[index/64], uint64(1)<<(index%64)
		switch {
		case *asleep&bit != 0:
			if s.conflicts >= a.wakeAt {
				*asleep &^= bit
			}
		case a.spent < trialCost:
		case a.uses*worthOfUse >= a.spent:
			*a = account{}
		default:
			sleep := max(2*a.sleep, firstSleep)
			*a = account{wakeAt: s.conflicts + sleep, sleep: sleep}
			*asleep |= bit
		}
	}
}
