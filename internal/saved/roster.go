package saved

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/validate"
)

// FirstPlayer is the id of the player whom every store begins with.
const FirstPlayer = "first"

// MaxPlayers is the most players in a household.
const MaxPlayers = 30

// The reasons for which a [Roster] refuses a request.
var (
	ErrNoPlayer       = errors.New("no such player")
	ErrNoName         = errors.New("the name is empty")
	ErrNameTaken      = errors.New("another player has that name")
	ErrTooManyPlayers = fmt.Errorf("there may be at most %d players", MaxPlayers)
)

// Player is one member of a household.
type Player struct {
	// ID holds in one store alone, and is never given to another player.
	ID string `json:"id"`
	gamefile.Identity
	// AddedBy is the id of the request that added the player, by which a retry is known.
	AddedBy string `json:"addedBy,omitempty"`
}

// Roster is the players, oldest first. There is always one at least.
type Roster struct {
	Players []Player `json:"players"`
	// Removed has the ids of removed players whose games have yet to be erased.
	Removed []string `json:"removed,omitempty"`
}

// Several reports whether there is more than one player.
func (r Roster) Several() bool { return len(r.Players) > 1 }

// Find returns the player of an id, or the oldest if it is empty.
func (r Roster) Find(id string) (*Player, error) {
	i := slices.IndexFunc(r.Players, func(p Player) bool { return p.ID == id || id == "" })
	if i < 0 {
		return nil, ErrNoPlayer
	}
	return &r.Players[i], nil
}

// Named returns the player of a name, or nil.
func (r Roster) Named(name string) *Player {
	i := slices.IndexFunc(r.Players, func(p Player) bool { return sameName(p.Name, name) })
	if i < 0 {
		return nil
	}
	return &r.Players[i]
}

// Add adds a player, once however often the request is made.
func (r *Roster) Add(name, request string) (Player, error) {
	if earlier := r.Named(tidyName(name)); earlier != nil && earlier.AddedBy == request {
		return *earlier, nil
	}
	added, err := r.addUnnamed()
	if err != nil {
		return Player{}, err
	}
	added.AddedBy = request
	err = r.Rename(added.ID, name)
	return *added, err
}

func (r *Roster) addUnnamed() (*Player, error) {
	if len(r.Players) >= MaxPlayers {
		return nil, ErrTooManyPlayers
	}
	r.Players = append(r.Players, Player{ID: "p-" + NewID()})
	return &r.Players[len(r.Players)-1], nil
}

// Rename gives a player a name that nobody else has.
func (r *Roster) Rename(id, name string) error {
	player, err := r.Find(id)
	if err != nil {
		return err
	}
	if utf8.RuneCountInString(strings.TrimSpace(name)) > validate.MaxName {
		return validate.Errorf("a name may have at most %d characters", validate.MaxName)
	}
	name = tidyName(name)
	if visible(name) == "" {
		return ErrNoName
	}
	if namesake := r.Named(name); namesake != nil && namesake != player {
		return ErrNameTaken
	}
	if player.Name != name {
		player.FormerNames = joined(player.FormerNames, player.Name)
	}
	player.Name = name
	return nil
}

// remove takes a player off the roster, if they are on it.
func (r *Roster) remove(id string) error {
	i := slices.IndexFunc(r.Players, func(p Player) bool { return p.ID == id })
	if i < 0 {
		return nil
	}
	if !r.Several() {
		return validate.Errorf("the only player cannot be removed")
	}
	r.Players = slices.Delete(r.Players, i, i+1)
	r.Removed = append(r.Removed, id)
	return nil
}

// scorer returns the name to show for a game of owner's that is signed with a name, or not at all.
// The name may be another's: a game can come in a file, or from when all shared one set of games.
func (r Roster) scorer(owner Player, signed string) string {
	if signed == "" || slices.Contains(owner.FormerNames, signed) {
		return cmp.Or(owner.Name, signed)
	}
	if r.Named(signed) != nil {
		return signed
	}
	for _, other := range r.Players {
		if slices.Contains(other.FormerNames, signed) {
			return cmp.Or(other.Name, signed)
		}
	}
	return signed
}

// tidyName makes one line of a name, without the marks that would turn round the text beside it.
func tidyName(name string) string {
	return validate.OneLine(without(unicode.Bidi_Control, name), validate.MaxName)
}

// visible returns a name without the characters that take no room, such as a zero-width space.
func visible(name string) string { return strings.TrimSpace(without(unicode.Cf, name)) }

func without(characters *unicode.RangeTable, text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.Is(characters, r) }), "")
}

// sameName reports whether two names read alike. Players without a name are all different.
func sameName(a, b string) bool {
	return visible(a) != "" && strings.EqualFold(visible(a), visible(b))
}

// maxRemembered bounds a player's keys and former names, since every request reads the roster.
const maxRemembered = 20

// joined adds to a list the items that it lacks, while there is room.
func joined(list []string, items ...string) []string {
	for _, item := range items {
		if item != "" && !slices.Contains(list, item) && len(list) < maxRemembered {
			list = append(list, item)
		}
	}
	return list
}
