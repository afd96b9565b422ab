package golden

import (
	"bytes"
	"strings"
	"testing"
)

// lists are the files of testdata/puzzles: 3,000 proper puzzles from our
// generator, and some that have a given too few or a wrong one too many.
var lists = []string{"classic", "x", "windoku", "jigsaw", "6x6", "4x4", "small-jigsaw", "improper"}

// onWholeLists run on every puzzle.
var onWholeLists = []string{
	"solve", "solve --json", "solve --first",
	"count", "count --limit 2 --json",
	"rate",
	"convert", "convert --to grid", "convert --to drawn", "convert --to pencil",
	"convert --to csv", "convert --to json", "convert --to jsonl",
	"convert --to sdk", "convert --to ss", "convert --to opensudoku",
}

// onSamples are slow or write much, so "make test" gives them every tenth puzzle.
// "make test-long" gives them all.
var onSamples = []string{
	"explain --json", "explain --json --strict", "rate --json", "convert --to dimacs",
	"solve --algorithm mrv", "solve --algorithm dlx", "solve --algorithm basic",
}

const sampleStep = 10

var withoutInput = []string{
	"techniques",
	"generate --seed 1 -n 200",
	"generate --seed 2 -n 20 --json",
	"generate --seed 3 -n 50 --level easy",
	"generate --seed 4 -n 50 --level normal",
	"generate --seed 5 -n 30 --level hard",
	"generate --seed 6 -n 20 --level very-hard",
	"generate --seed 7 -n 10 --level master",
	"generate --seed 8 -n 10 --rating 7.0-7.5",
	"generate --seed 9 -n 5 --needs x-wing",
	"generate --seed 10 -n 5 --needs skyscraper",
	"generate --seed 11 -n 200 --minimal --symmetry none",
	"generate --seed 12 -n 50 --symmetry rotate90,orthogonal,diagonal,full",
	"generate --seed 13 -n 20 --clues 24",
	"generate --seed 14 -n 20 --variant x",
	"generate --seed 15 -n 10 --variant x --level hard --json",
	"generate --seed 16 -n 20 --variant windoku",
	"generate --seed 17 -n 10 --variant windoku --level normal",
	"generate --seed 18 -n 20 --variant jigsaw",
	"generate --seed 19 -n 10 --variant jigsaw --level hard --json",
	"generate --seed 20 -n 50 --size 6",
	"generate --seed 21 -n 20 --size 6 --level normal",
	"generate --seed 22 -n 20 --size 6 --variant jigsaw",
	"generate --seed 23 -n 50 --size 4",
	"generate --seed 24 -n 20 --size 4 --variant jigsaw",
}

// invocation is one run of the program.
type invocation struct {
	command string
	list    string // what it reads, if anything
	sampled bool
	long    bool
}

func invocations() (all []invocation) {
	for _, list := range lists {
		for _, command := range onWholeLists {
			all = append(all, invocation{command: command, list: list})
		}
		for _, command := range onSamples {
			all = append(all,
				invocation{command: command, list: list, sampled: true},
				invocation{command: command, list: list, long: true})
		}
	}
	for _, command := range withoutInput {
		all = append(all, invocation{command: command})
	}
	return all
}

func (in invocation) String() string {
	switch {
	case in.sampled:
		return in.command + " < a tenth of " + in.list
	case in.list != "":
		return in.command + " < " + in.list
	}
	return in.command
}

func (in invocation) input(t *testing.T) []byte {
	t.Helper()
	if in.list == "" {
		return nil
	}
	list := readFile(t, "testdata/puzzles/"+in.list+".txt")
	if !in.sampled {
		return list
	}
	var sample []byte
	for i, line := range bytes.SplitAfter(list, []byte("\n")) {
		if i%sampleStep == 0 {
			sample = append(sample, line...)
		}
	}
	return sample
}

func (in invocation) args() []string { return strings.Fields(in.command) }

func (in invocation) printsJSONLines() bool {
	return strings.Contains(in.command, "--json") || strings.HasSuffix(in.command, "jsonl")
}
