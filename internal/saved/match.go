package saved

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/validate"
)

// matcher finds out which of a household's players each player of a backup is.
// No two of the backup's become one.
type matcher struct {
	*Household
	ctx    context.Context
	backup CheckedBackup
	roster *Roster
	// owners has the id of each of the backup's players in the household, or "" until it is known.
	owners []string
}

// match returns the id of each of a backup's players, having added those who are new.
func (h *Household) match(ctx context.Context, backup CheckedBackup, askerID string) (owners []string, err error) {
	if len(backup.file.Players) == 1 {
		owner, err := h.ownerOfLoneBackup(ctx, backup, askerID)
		return []string{owner}, err
	}
	err = h.Change(ctx, func(roster *Roster) error {
		owners = make([]string, len(backup.file.Players))
		m := matcher{h, ctx, backup, roster, owners}
		m.matchBy(func(ours, theirs gamefile.Identity) bool {
			return slices.ContainsFunc(ours.Keys, func(key string) bool { return slices.Contains(theirs.Keys, key) })
		})
		m.matchBy(func(ours, theirs gamefile.Identity) bool { return sameName(ours.Name, tidyName(theirs.Name)) })
		if err := m.matchUnnamedFirstPlayer(); err != nil {
			return err
		}
		return m.enrol()
	})
	return owners, err
}

// ownerOfLoneBackup finds the player of a backup that names nobody: the one who asks,
// unless another has more than half of its games already, and more of them.
func (h *Household) ownerOfLoneBackup(ctx context.Context, backup CheckedBackup, askerID string) (string, error) {
	roster, err := h.Roster(ctx)
	if err != nil {
		return "", err
	}
	if _, err := roster.Find(askerID); err != nil || !roster.Several() {
		return askerID, err
	}
	owner, most := askerID, len(backup.gameIDs[0])/2
	for _, player := range roster.Players {
		shared, err := h.Library(player.ID).countStored(ctx, backup.gameIDs[0])
		if err != nil {
			return "", err
		}
		if shared > most || shared == most && player.ID == askerID {
			owner, most = player.ID, shared
		}
	}
	return owner, nil
}

func (m matcher) matchBy(same func(ours, theirs gamefile.Identity) bool) {
	for i, theirs := range m.backup.file.Players {
		for _, ours := range m.roster.Players {
			if m.owners[i] == "" && !slices.Contains(m.owners, ours.ID) && same(ours.Identity, theirs.Identity) {
				m.owners[i] = ours.ID
			}
		}
	}
}

// matchUnnamedFirstPlayer knows someone who has played alone by their games, or else by the name
// on their scores. One who has no games becomes the first of the backup's who is left.
func (m matcher) matchUnnamedFirstPlayer() error {
	first := m.roster.Players[0]
	if first.Name != "" || slices.Contains(m.owners, first.ID) {
		return nil
	}
	library := m.Library(first.ID)
	played, err := library.Records(m.ctx, 0, ShelfUnfinished, ShelfFinished)
	if err != nil {
		return err
	}
	chosen, err := library.Settings(m.ctx)
	if err != nil {
		return err
	}
	byGames, byName, mostShared := -1, -1, 0
	for i, theirs := range m.backup.file.Players {
		if m.owners[i] != "" {
			continue
		}
		shared, err := library.countStored(m.ctx, m.backup.gameIDs[i])
		if err != nil {
			return err
		}
		if shared > mostShared && samePersonsGames(shared, len(played), len(m.backup.gameIDs[i])) {
			byGames, mostShared = i, shared
		}
		if sameName(chosen.Player, theirs.Name) {
			byName = i
		}
	}
	switch left := slices.Index(m.owners, ""); {
	case byGames >= 0:
		m.owners[byGames] = first.ID
	case byName >= 0:
		m.owners[byName] = first.ID
	case len(played) == 0 && left >= 0:
		m.owners[left] = first.ID
	default:
		m.roster.Players[0].Name = m.freeName(chosen.Player)
	}
	return nil
}

// samePersonsGames reports whether two sets of games have enough in common to be one person's:
// over half of either. One game among several of ours proves nothing, since files are passed on.
func samePersonsGames(shared, ours, theirs int) bool {
	return shared > ours/2 || shared > max(1, theirs/2)
}

// enrol adds the players who are new, and gives all the keys by which the backup knows them.
func (m matcher) enrol() error {
	for i, theirs := range m.backup.file.Players {
		ours, err := m.ownerOf(i)
		if err != nil {
			return err
		}
		m.owners[i] = ours.ID
		ours.Name = cmp.Or(ours.Name, m.freeName(theirs.Name))
		ours.Keys = joined(ours.Keys, theirs.Keys...)
		for _, name := range append([]string{theirs.Name}, theirs.FormerNames...) {
			if name = tidyName(name); name != ours.Name {
				ours.FormerNames = joined(ours.FormerNames, name)
			}
		}
	}
	return nil
}

func (m matcher) ownerOf(i int) (*Player, error) {
	if m.owners[i] == "" {
		return m.roster.addUnnamed()
	}
	return m.roster.Find(m.owners[i])
}

// freeName returns a name as it is if nobody has it, and otherwise with a number after it.
func (m matcher) freeName(wanted string) string {
	wanted = tidyName(wanted)
	if visible(wanted) == "" {
		return ""
	}
	name := wanted
	for n := 2; m.roster.Named(name) != nil; n++ {
		number := " " + strconv.Itoa(n)
		name = validate.OneLine(wanted, validate.MaxName-len(number)) + number
	}
	return name
}
