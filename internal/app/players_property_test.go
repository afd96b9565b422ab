package app

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// puzzlesByPerson has the puzzles that each person has begun, sorted. A person is
// the first word of a name, which a change of name leaves as it is.
type puzzlesByPerson map[string][]string

func personOf(player PlayerView) string { return strings.Fields(player.Name)[0] }

func (p puzzlesByPerson) add(person string, puzzles ...string) {
	p[person] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(p[person], puzzles))))
}

// storedPuzzles returns what the household's players find under My games.
func (p *page) storedPuzzles() puzzlesByPerson {
	stored := puzzlesByPerson{}
	for _, player := range p.do(playersCommand{}).Players {
		var puzzles []string
		for _, item := range p.tabOf(player.ID).do(gamesCommand{}).Games.Items {
			puzzles = append(puzzles, item.Puzzle)
		}
		if _, twice := stored[personOf(player)]; twice {
			p.t.Fatalf("%s is there twice", player.Name)
		}
		stored[personOf(player)] = slices.Sorted(slices.Values(puzzles))
	}
	return stored
}

// oneOfFewPuzzles returns a puzzle that someone else is likely to play too.
func oneOfFewPuzzles(random *rand.Rand) string {
	puzzle := []byte("1234341221434321")
	puzzle[random.IntN(len(puzzle))] = '.'
	return string(puzzle)
}

func TestEveryoneKeepsTheirOwnGamesOnTwoDevicesInAnyOrderOfChanges(t *testing.T) {
	type backup struct {
		text    string
		puzzles puzzlesByPerson
	}
	for seed := range uint64(testkit.Rounds(1, 2, 40)) {
		random := rand.New(rand.NewPCG(seed, 0))
		devices := []*page{newHousehold(t, "Ann", "Bo")["Ann"], newHousehold(t, "Cy", "Di")["Cy"]}
		expected := []puzzlesByPerson{{"Ann": nil, "Bo": nil}, {"Cy": nil, "Di": nil}}
		var backups []backup
		for step := range 60 {
			device := random.IntN(len(devices))
			want, players := expected[device], devices[device].do(playersCommand{}).Players
			player := players[random.IntN(len(players))]
			p, person := devices[device].tabOf(player.ID), personOf(player)
			p.wait(1e9)
			switch action := random.IntN(9); {
			case action == 0:
				newcomer := fmt.Sprint("Guest", step)
				p.add(newcomer)
				want.add(newcomer)
			case action == 1:
				p.do(renamePlayerCommand{Name: fmt.Sprint(person, " ", step)})
			case action == 2 && len(players) > 1:
				p.do(removePlayerCommand{Player: player.ID})
				delete(want, person)
			case action == 3 && len(players) > 1:
				backups = append(backups, backup{p.backupText(), maps.Clone(want)})
			case action <= 5 && len(backups) > 0:
				restored := backups[random.IntN(len(backups))]
				p.do(openCommand{Text: restored.text})
				for owner, puzzles := range restored.puzzles {
					want.add(owner, puzzles...)
				}
			default:
				puzzle := oneOfFewPuzzles(random)
				p.do(playCommand{Puzzle: puzzle})
				want.add(person, puzzle)
			}
		}
		for i, device := range devices {
			expect.Equal(t, fmt.Sprintf("seed %d: the games on device %d", seed, i), device.storedPuzzles(), expected[i])
		}
	}
}
