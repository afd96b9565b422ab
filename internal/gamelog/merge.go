package gamelog

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/ninefold/ninefold/internal/game"
)

// Merge returns the log and clock of two stages of one game: the plays of the
// one that is further on, with the annotations of both. The log does not depend
// on which is a, and merging either again adds nothing, so devices that exchange
// files come to agree.
//
// A score is fixed by its win, so a won game takes no aid from the other log.
func Merge(a, b *game.Game) ([]game.Event, game.Clock) {
	byPlays := cmp.Compare(countPlays(a.Log()), countPlays(b.Log()))
	order := cmp.Or(byPlays, cmp.Compare(a.Revision(), b.Revision()))
	if order == 0 {
		// Either would do, but every device must choose the same.
		order = slices.CompareFunc(b.Log(), a.Log(), compareEvents)
	}
	if order < 0 {
		a, b = b, a
	}
	clock := a.Clock()
	if byPlays == 0 && !a.Over() && b.Clock().Elapsed > clock.Elapsed {
		clock = b.Clock()
	}
	return interleave(a, lacking(a, annotationsOf(b.Log())), clock), clock
}

// HasPrefix reports whether log begins with exactly the events of prefix, which is not empty.
func HasPrefix(log, prefix []game.Event) bool {
	if len(prefix) > len(log) {
		return false
	}
	// Merge often returns one of its logs as it is.
	return &log[0] == &prefix[0] || slices.CompareFunc(log[:len(prefix)], prefix, compareEvents) == 0
}

// compareEvents orders events by their stored form.
func compareEvents(a, b game.Event) int {
	// An event is plain data, which always has a JSON form.
	first, _ := json.Marshal(a)
	second, _ := json.Marshal(b)
	return bytes.Compare(first, second)
}

func countPlays(log []game.Event) (plays int) {
	for _, e := range log {
		if isPlay(e.Kind) {
			plays++
		}
	}
	return plays
}

// annotation is an event that is no play, and its place in the line.
type annotation struct {
	game.Event
	plays int // how many came before it
	id    annotationID
}

// annotationID is the same for one annotation in any log, though its clock and
// the numbers of checkpoints may differ.
type annotationID struct {
	kind   game.Kind
	plays  int
	name   string
	repeat int // counts those before it that agree in all else
}

// annotationsOf lists the annotations of a log. The dropping of a checkpoint is
// identified by that checkpoint, wherever it happened.
func annotationsOf(log []game.Event) (annotations []annotation) {
	var checkpoints []annotationID
	repeats, plays := map[annotationID]int{}, 0
	for _, e := range log[1:] {
		if isPlay(e.Kind) {
			plays++
			continue
		}
		first := annotationID{kind: e.Kind, plays: plays, name: e.Name}
		id := first
		id.repeat = repeats[first]
		repeats[first]++
		switch e.Kind {
		case game.KindCheckpoint:
			checkpoints = append(checkpoints, id)
		case game.KindDropCheckpoint:
			id = checkpoints[e.Checkpoint-1]
			id.kind = e.Kind
		}
		annotations = append(annotations, annotation{e, plays, id})
	}
	return annotations
}

// lacking returns those of another log's annotations that g should take over.
func lacking(g *game.Game, others []annotation) (lacked []annotation) {
	has := map[annotationID]bool{}
	for _, a := range annotationsOf(g.Log()) {
		has[a.id] = true
	}
	renamed := false
	for _, a := range others {
		known := has[a.id]
		if a.Kind == game.KindSign {
			// A name is signed as it is typed, so it must not end at a half-typed one.
			renamed = renamed || !known
			known = !renamed
		}
		if a.Kind.IsAid() && a.Key != "" {
			// An aid with a key is charged once, wherever it was taken.
			stage, taken := g.HintStage(a.Key)
			known = taken && stage >= a.Stage
			a.Charged = a.Charged && !taken
		}
		if known || a.Kind.IsAid() && g.Won() {
			continue
		}
		lacked = append(lacked, a)
	}
	return lacked
}
