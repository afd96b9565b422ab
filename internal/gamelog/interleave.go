package gamelog

import (
	"github.com/ninefold/ninefold/internal/game"
)

// interleave returns the log of g with more annotations, each just before the
// play that followed it in its own log. So a checkpoint keeps its board.
func interleave(g *game.Game, more []annotation, clock game.Clock) []game.Event {
	log := g.Log()
	if len(more) == 0 {
		return log
	}
	merged, _ := game.Replay(log[:1:1]) // g has been replayed from the same start
	b := builder{merged, map[annotationID]int{}}
	// addMore adds those of more that followed this number of plays. The log's clock
	// may not fall, so their times are kept between its last one and latest.
	addMore := func(plays int, latest int64) {
		for ; len(more) > 0 && more[0].plays == plays; more = more[1:] {
			a := more[0]
			a.Elapsed = max(min(a.Elapsed, latest), merged.Clock().Elapsed)
			b.annotate(a)
		}
	}
	own, plays := annotationsOf(log), 0
	var checkpoints []annotationID // by their numbers in log
	for _, e := range log[1:] {
		if !isPlay(e.Kind) {
			if e.Kind == game.KindCheckpoint {
				checkpoints = append(checkpoints, own[0].id)
			}
			b.annotate(own[0])
			own = own[1:]
			continue
		}
		addMore(plays, e.Elapsed)
		if 0 < e.Checkpoint && e.Checkpoint <= len(checkpoints) {
			e.Checkpoint = b.numbers[checkpoints[e.Checkpoint-1]]
		}
		_ = merged.Apply(e) // it followed the same plays in log
		plays++
	}
	addMore(plays, clock.Elapsed)
	return merged.Log()
}

// builder is a log being put together, whose checkpoints are numbered afresh.
type builder struct {
	game    *game.Game
	numbers map[annotationID]int
}

// annotate applies an annotation. Each was valid in its own log, so only the
// limit on checkpoints can stand in its way.
func (b builder) annotate(a annotation) {
	if a.Kind == game.KindDropCheckpoint {
		checkpoint := a.id
		checkpoint.kind = game.KindCheckpoint
		a.Checkpoint = b.numbers[checkpoint]
	}
	// A checkpoint that cannot be dropped has made room for another already.
	err := b.game.Apply(a.Event)
	if a.Kind != game.KindCheckpoint {
		return
	}
	if err != nil {
		// The oldest makes room, as in play.
		_ = b.game.Apply(game.Event{Kind: game.KindDropCheckpoint, Elapsed: a.Elapsed, Checkpoint: b.game.Checkpoints()[0].ID})
		_ = b.game.Apply(a.Event)
	}
	b.numbers[a.id] = len(b.numbers) + 1
}
