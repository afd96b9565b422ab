package saved

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/ninefold/ninefold/internal/gamefile"
)

// Household is the players in a [Store], each with a [Library]. It is safe for concurrent use.
type Household struct {
	store Store
	now   func() time.Time
	// merging is held while games from a file are stored, and while a player is removed.
	merging sync.Mutex
}

// NewHousehold returns the household in a store, whose clocks read as at now.
func NewHousehold(store Store, now func() time.Time) *Household {
	return &Household{store: store, now: now}
}

// keyRoster has the [Roster]. It is unset until there is a second player.
const keyRoster = "players"

// Library returns the games and settings of a player on the roster.
func (h *Household) Library(playerID string) *Library {
	return &Library{store: playerStore{h.store, prefixOf(playerID)}, now: h.now, merging: &h.merging}
}

// Roster returns the players.
func (h *Household) Roster(ctx context.Context) (Roster, error) {
	roster, _, err := h.readRoster(ctx)
	return roster, err
}

func (h *Household) readRoster(ctx context.Context) (roster Roster, stored []byte, err error) {
	stored, err = h.store.Value(context.WithoutCancel(ctx), keyRoster)
	if err != nil {
		return roster, nil, storeError(err)
	}
	if stored == nil {
		return Roster{Players: []Player{{ID: FirstPlayer}}}, nil, nil
	}
	err = json.Unmarshal(stored, &roster)
	lacksID := func(p Player) bool { return !gamefile.IsID(p.ID) }
	if err != nil || len(roster.Players) == 0 || slices.ContainsFunc(roster.Players, lacksID) {
		return roster, nil, fmt.Errorf("%w: the list of players cannot be read", ErrDamaged)
	}
	return roster, stored, nil
}

// Change stores what change makes of the roster, unless it fails. If another tab or
// program comes between, change is run again on the roster that they left.
func (h *Household) Change(ctx context.Context, change func(*Roster) error) error {
	for {
		roster, stored, err := h.readRoster(ctx)
		if err != nil {
			return err
		}
		if err := change(&roster); err != nil {
			return err
		}
		if stored == nil && !roster.Several() {
			return nil // whoever has always played alone needs no name, and no newer version
		}
		if err := h.writeRoster(ctx, roster, stored); !errors.Is(err, ErrConflict) {
			return err
		}
	}
}

func (h *Household) writeRoster(ctx context.Context, roster Roster, old []byte) error {
	ctx = context.WithoutCancel(ctx)
	for i, player := range roster.Players {
		if len(player.Keys) == 0 {
			roster.Players[i].Keys = []string{NewID()}
		}
	}
	if err := h.store.Upgrade(ctx, gamefile.PlayersVersion); err != nil {
		return storeError(err)
	}
	return storeError(h.store.SwapValue(ctx, keyRoster, old, marshal(roster)))
}

// Remove removes a player, if there is one, and erases all that was theirs.
// If the erasing is cut short, the next removal completes it.
func (h *Household) Remove(ctx context.Context, playerID string) error {
	h.merging.Lock()
	defer h.merging.Unlock()
	var removed []string
	err := h.Change(ctx, func(r *Roster) error {
		err := r.remove(playerID)
		removed = r.Removed
		return err
	})
	if err != nil {
		return err
	}
	for _, id := range removed {
		if err := h.Library(id).erase(ctx); err != nil {
			return err
		}
	}
	return h.Change(ctx, func(r *Roster) error {
		r.Removed = slices.DeleteFunc(r.Removed, func(id string) bool { return slices.Contains(removed, id) })
		return nil
	})
}

// Finished returns everyone's finished games, each with the name to show as its Player.
// Those of others than the viewer have ids that none of the viewer's has.
func (h *Household) Finished(ctx context.Context, viewerID string) (all []*Summary, err error) {
	roster, err := h.Roster(ctx)
	if err != nil {
		return nil, err
	}
	for _, player := range roster.Players {
		sums, err := h.Library(player.ID).Summaries(ctx, 0, ShelfFinished)
		if err != nil {
			return nil, err
		}
		for _, sum := range sums {
			sum.Player = roster.scorer(player, sum.Player)
			if player.ID != viewerID {
				sum.ID = player.ID + playerSeparator + sum.ID
			}
		}
		all = append(all, sums...)
	}
	return all, nil
}
