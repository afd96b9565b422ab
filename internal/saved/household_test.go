package saved

import (
	"context"
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// add adds a player, and returns the device as they use it.
func (d device) add(name string) (device, Player) {
	var added Player
	expect.NoError(d.t, d.household.Change(d.t.Context(), func(r *Roster) (err error) {
		added, err = r.Add(name, NewID())
		return err
	}))
	return device{d.household.Library(added.ID), d.household, d.t}, added
}

func TestAChangeToTheRosterKeepsOneThatCameBetween(t *testing.T) {
	store := NewMemoryStore()
	home, otherTab := newDevice(t, store), newDevice(t, store)
	expect.NoError(t, home.household.Change(t.Context(), func(r *Roster) error {
		if !r.Several() {
			otherTab.add("Bo")
		}
		_, err := r.Add("Cy", NewID())
		return err
	}))
	roster, err := home.household.Roster(t.Context())
	expect.NoError(t, err)
	expect.Equal(t, "names", []string{roster.Players[1].Name, roster.Players[2].Name}, []string{"Bo", "Cy"})
}

// stubbornStore refuses to delete games while it is told to.
type stubbornStore struct {
	Store
	refusing bool
}

func (s *stubbornStore) Delete(ctx context.Context, id string) error {
	if s.refusing {
		return ErrLost
	}
	return s.Store.Delete(ctx, id)
}

func TestRemovingErasesAllOfAPlayerEvenIfItWasOnceCutShort(t *testing.T) {
	memory := NewMemoryStore().(*memoryStore)
	store := &stubbornStore{Store: memory, refusing: true}
	first := newDevice(t, store)
	second, bo := first.add("Bo")
	third, cy := first.add("Cy")
	for _, d := range []device{first, second, third} {
		s := d.play(game.Origin{Source: game.Imported}, game.Scoring{}, 2)
		expect.NoError(t, errors.Join(d.SetCurrent(t.Context(), s.ID), d.setValue(t.Context(), keySuccessor+"old", s.ID)))
		expect.NoError(t, d.restoreSettings(t.Context(), []byte("{}"), true))
	}
	if err := first.household.Remove(t.Context(), FirstPlayer); !errors.Is(err, ErrLost) {
		t.Fatalf("error = %v, want %v", err, ErrLost)
	}
	store.refusing = false
	expect.NoError(t, first.household.Remove(t.Context(), bo.ID))

	kept, err := third.Current(t.Context())
	expect.NoError(t, err)
	expect.Equal(t, "games", slices.Collect(maps.Keys(memory.events)), []string{cy.ID + "." + kept})
	expect.Equal(t, "keys", slices.Sorted(maps.Keys(memory.values)),
		[]string{cy.ID + ".current", cy.ID + ".settings", cy.ID + ".successor:old", "players"})
}

func TestADamagedRosterIsReportedAndNotTakenForALonePlayer(t *testing.T) {
	for _, stored := range []string{`{"players":`, `{"players":[]}`, `{"players":[{"name":"Bo"}]}`} {
		store := NewMemoryStore()
		expect.NoError(t, store.SetValue(t.Context(), keyRoster, []byte(stored)))
		if _, err := newDevice(t, store).household.Roster(t.Context()); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: error = %v, want %v", stored, err, ErrDamaged)
		}
	}
}
