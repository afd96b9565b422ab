// Package storetest checks that a [saved.Store] keeps its promises.
package storetest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/ninefold/ninefold/internal/saved"
)

// Run runs every check, each on an empty store that open returns.
func Run(t *testing.T, open func(t *testing.T) saved.Store) {
	for _, check := range []struct {
		name string
		run  func(probe)
	}{
		{"an unknown game is not found", unknownGame},
		{"events come back in order", eventsInOrder},
		{"a record can be replaced without events", recordAlone},
		{"a wrong revision changes nothing", wrongRevision},
		{"one of several racing appends wins", racingAppends},
		{"a shelf lists the last played first", shelves},
		{"deleting leaves other games alone", deleting},
		{"values are kept by key", values},
		{"a value is swapped only from the one expected", swapping},
		{"values are deleted by the beginning of their keys", deletingValues},
		{"an upgrade keeps everything", upgrade},
	} {
		t.Run(check.name, func(t *testing.T) { check.run(probe{t, open(t)}) })
	}
}

type probe struct {
	*testing.T
	store saved.Store
}

func (p probe) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func record(id string, revision int) saved.Record {
	return saved.Record{ID: id, Revision: revision, Shelf: "a", Played: 1_800_000_000_000, Summary: fmt.Appendf(nil, `{"é":%d}`, revision)}
}

// events returns those that take a game from one revision to another.
func events(from, to int) (list [][]byte) {
	for n := from; n < to; n++ {
		list = append(list, fmt.Appendf(nil, `{"九":%d}`, n))
	}
	return list
}

// holds checks that the store has exactly the record and the events of its revision.
func (p probe) holds(want saved.Record) {
	p.Helper()
	got, err := p.store.Record(p.Context(), want.ID)
	if err != nil || !reflect.DeepEqual(got, want) {
		p.Errorf("record = %+v, %v; want %+v", got, err, want)
	}
	for _, skip := range []int{0, 1, want.Revision, want.Revision + 5} {
		got, err := p.store.Events(p.Context(), want.ID, skip)
		if want := events(skip, want.Revision); err != nil || !slices.EqualFunc(got, want, slices.Equal) {
			p.Errorf("events after %d = %s, %v; want %s", skip, got, err, want)
		}
	}
}

func (p probe) lacks(id string) {
	p.Helper()
	if _, err := p.store.Record(p.Context(), id); !errors.Is(err, saved.ErrNotFound) {
		p.Errorf("record of %q: %v, want ErrNotFound", id, err)
	}
	if got, err := p.store.Events(p.Context(), id, 0); err != nil || len(got) != 0 {
		p.Errorf("events of %q = %s, %v; want none", id, got, err)
	}
}

func (p probe) lists(shelf string, limit int, want ...string) {
	p.Helper()
	records, err := p.store.List(p.Context(), shelf, limit)
	p.must(err)
	var got []string
	for _, r := range records {
		got = append(got, r.ID)
		p.holds(r)
	}
	if !slices.Equal(got, want) {
		p.Errorf("shelf %q with limit %d = %q, want %q", shelf, limit, got, want)
	}
}

func unknownGame(p probe) {
	p.lacks("g")
	p.lists("a", 0)
	p.must(p.store.Delete(p.Context(), "g"))
}

func eventsInOrder(p probe) {
	// Past 9 and 99, keys that sort as text would go wrong.
	for _, span := range [][2]int{{0, 1}, {1, 2}, {2, 12}, {12, 105}} {
		p.must(p.store.Append(p.Context(), record("g", span[1]), events(span[0], span[1])))
		p.holds(record("g", span[1]))
	}
}

func recordAlone(p probe) {
	p.must(p.store.Append(p.Context(), record("g", 2), events(0, 2)))
	later := saved.Record{ID: "g", Revision: 2, Shelf: "b", Played: 5, Summary: []byte(`"later"`)}
	p.must(p.store.Append(p.Context(), later, nil))
	p.holds(later)
	p.lists("a", 0)
	p.lists("b", 0, "g")
}

func wrongRevision(p probe) {
	p.must(p.store.Append(p.Context(), record("g", 3), events(0, 3)))
	for _, wrong := range []struct {
		id       string
		from, to int
	}{{"g", 0, 1}, {"g", 2, 3}, {"g", 2, 4}, {"g", 4, 5}, {"g", 2, 2}, {"h", 1, 2}, {"h", 1, 1}} {
		err := p.store.Append(p.Context(), record(wrong.id, wrong.to), events(wrong.from, wrong.to))
		if !errors.Is(err, saved.ErrConflict) {
			p.Errorf("append %+v: %v, want ErrConflict", wrong, err)
		}
	}
	p.holds(record("g", 3))
	p.lacks("h")
}

func racingAppends(p probe) {
	for revision := range 3 {
		results := make([]error, 4)
		var racers sync.WaitGroup
		for i := range results {
			racers.Go(func() {
				results[i] = p.store.Append(p.Context(), record("g", revision+1), events(revision, revision+1))
			})
		}
		racers.Wait()
		rest := slices.DeleteFunc(results, func(err error) bool { return errors.Is(err, saved.ErrConflict) })
		if len(rest) != 1 || rest[0] != nil {
			p.Fatalf("beside conflicts the results are %v, want one nil", rest)
		}
		p.holds(record("g", revision+1))
	}
}

func shelves(p probe) {
	for _, r := range []saved.Record{
		{ID: "old", Shelf: "a", Played: 9},
		{ID: "tie1", Shelf: "a", Played: 10},
		{ID: "new", Shelf: "a", Played: 1_800_000_000_000},
		{ID: "tie2", Shelf: "a", Played: 10},
		{ID: "other", Shelf: "ab", Played: 11},
	} {
		r.Revision, r.Summary = 1, []byte("{}")
		p.must(p.store.Append(p.Context(), r, events(0, 1)))
	}
	p.lists("a", 0, "new", "tie2", "tie1", "old")
	p.lists("a", 2, "new", "tie2")
	p.lists("ab", 5, "other")
}

func deleting(p probe) {
	for _, id := range []string{"g", "g1"} {
		p.must(p.store.Append(p.Context(), record(id, 3), events(0, 3)))
	}
	p.must(p.store.Delete(p.Context(), "g"))
	p.lacks("g")
	p.lists("a", 0, "g1")
	p.must(p.store.Append(p.Context(), record("g", 1), events(0, 1)))
	p.holds(record("g", 1))

	if err := p.store.DeleteAt(p.Context(), "g1", 2); !errors.Is(err, saved.ErrConflict) {
		p.Errorf("deleting at an earlier revision: error = %v, want %v", err, saved.ErrConflict)
	}
	p.holds(record("g1", 3))
	p.must(p.store.DeleteAt(p.Context(), "g1", 3))
	p.lacks("g1")
}

func values(p probe) {
	p.must(p.store.SetValue(p.Context(), "k", []byte(`"first"`)))
	p.must(p.store.SetValue(p.Context(), "k", []byte(`"é'; --"`)))
	if got, err := p.store.Value(p.Context(), "k"); err != nil || string(got) != `"é'; --"` {
		p.Errorf("value = %s, %v", got, err)
	}
	if got, err := p.store.Value(p.Context(), "other"); err != nil || got != nil {
		p.Errorf("unset value = %q, %v; want nil", got, err)
	}
}

func (p probe) hasValue(key, want string) {
	p.Helper()
	if got, err := p.store.Value(p.Context(), key); err != nil || string(got) != want {
		p.Errorf("value of %q = %s, %v; want %s", key, got, err, want)
	}
}

func swapping(p probe) {
	p.must(p.store.SwapValue(p.Context(), "k", nil, []byte("1")))
	for _, old := range [][]byte{nil, []byte("2")} {
		if err := p.store.SwapValue(p.Context(), "k", old, []byte("3")); !errors.Is(err, saved.ErrConflict) {
			p.Errorf("swapping from %q: %v, want ErrConflict", old, err)
		}
	}
	p.hasValue("k", "1")
	for range 2 {
		p.must(p.store.SwapValue(p.Context(), "k", []byte("1"), []byte("2")))
		p.hasValue("k", "2")
	}
}

func deletingValues(p probe) {
	after := map[string]string{"a_": "", "a_b": "", "a": "1", "ab": "1", "A_b": "1", "ba_": "1"}
	for key := range after {
		p.must(p.store.SetValue(p.Context(), key, []byte("1")))
	}
	p.must(p.store.DeleteValues(p.Context(), "a_"))
	for key, want := range after {
		p.hasValue(key, want)
	}
}

func upgrade(p probe) {
	p.must(p.store.Append(p.Context(), record("g", 2), events(0, 2)))
	for _, version := range []int{2, 2, 1, 3} {
		p.must(p.store.Upgrade(p.Context(), version))
		p.holds(record("g", 2))
	}
	p.must(p.store.Append(p.Context(), record("g", 3), events(2, 3)))
	p.holds(record("g", 3))
}
