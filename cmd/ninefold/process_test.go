package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/testkit"
)

// BenchmarkProcess times whole commands on long lists, by the wall clock. In
// each round the contenders take turns, so that a busy machine slows them alike,
// and each one's median round counts. "x-name" is the time of that contender
// over the time of ninefold on one thread.
//
// NINEFOLD_PEERS adds other solvers, as "name=command" separated by ";". A
// command runs in a shell, on one thread. $1 is the list's path, and $2 the
// number of solutions at which to stop, which is 2 to prove uniqueness. For another
// build of ninefold, $3 is the command with its flags.
func BenchmarkProcess(b *testing.B) {
	program := filepath.Join(b.TempDir(), "ninefold")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	for _, set := range []struct {
		name, command, limit string
		list                 func(*testing.B) []byte
	}{
		// The copies make about a second's work for the go kernel.
		{"17clue", "solve", "2", corpus("17clue", 16)},
		{"top1465", "solve", "2", corpus("top1465", 160)},
		{"hardest11", "solve", "2", corpus("hardest11", 4)},
		{"hardest1106", "solve", "2", corpus("hardest1106", 64)},
		{"x", "solve", "2", minimal(program, "x", 10)},
		{"windoku", "solve", "2", minimal(program, "windoku", 10)},
		{"jigsaw", "solve", "2", minimal(program, "jigsaw", 2)},
		{"serg-count", "count --limit 2", "2", corpus("serg-multi", 40)},
		{"serg-first", "solve --first", "1", corpus("serg-multi", 20)},
		{"one-grid", "count --limit 1000000000", "1000000000", func(*testing.B) []byte { return []byte(manySolutions) }},
	} {
		b.Run(set.name, func(b *testing.B) {
			list, path := set.list(b), filepath.Join(b.TempDir(), "list.txt")
			if err := os.WriteFile(path, list, 0o600); err != nil {
				b.Fatal(err)
			}
			all := contenders(`"$0" $3 "$1"`)
			for b.Loop() {
				for _, c := range all {
					c.run(b, program, path, set.limit, set.command)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(all[0].median()/float64(bytes.Count(list, []byte("\n"))), "ns/puzzle")
			for _, c := range all[1:] {
				b.ReportMetric(c.median()/all[0].median(), "x-"+c.name)
			}
		})
	}
}

// manySolutions has 21,249,120.
const manySolutions = "4.1..8..96.....3.7.8769.....5.7...4.....4.8....9.................................\n"

// corpus returns a function that reads copies of an optional data file.
func corpus(name string, copies int) func(*testing.B) []byte {
	return func(b *testing.B) []byte {
		text, err := os.ReadFile(testkit.Shared(b, "corpus/"+name+".txt"))
		if err != nil {
			b.Fatal(err)
		}
		return bytes.Repeat(text, copies)
	}
}

// minimal returns a function that makes copies of 3,000 minimal puzzles of a variant.
func minimal(program, variant string, copies int) func(*testing.B) []byte {
	return func(b *testing.B) []byte {
		text, err := exec.Command(program, "generate", "-n", "3000", "--seed", "1",
			"--minimal", "--symmetry", "none", "--variant", variant).Output()
		if err != nil {
			b.Fatal(err)
		}
		return bytes.Repeat(text, copies)
	}
}

type contender struct {
	name, command string
	times         []time.Duration
}

// contenders returns the ways to run our own command, and then the peers.
func contenders(ours string) []*contender {
	all := []*contender{
		{name: "ninefold", command: ours + " --threads 1"},
		{name: "2-threads", command: ours + " --threads 2"},
		{name: "plain-go", command: "NINEFOLD_KERNEL=go " + ours + " --threads 1"},
	}
	for peer := range strings.SplitSeq(os.Getenv("NINEFOLD_PEERS"), ";") {
		if name, command, ok := strings.Cut(peer, "="); ok {
			all = append(all, &contender{name: strings.TrimSpace(name), command: command})
		}
	}
	return all
}

func (c *contender) run(b *testing.B, args ...string) {
	var messages bytes.Buffer
	cmd := exec.Command("sh", append([]string{"-c", c.command}, args...)...)
	cmd.Stderr = &messages
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%s: %v\n%s", c.name, err, &messages)
	}
	c.times = append(c.times, time.Since(start))
}

func (c *contender) median() float64 {
	slices.Sort(c.times)
	return float64(c.times[len(c.times)/2])
}
