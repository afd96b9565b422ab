package format

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/ninefold/ninefold/internal/testkit"
)

// typist is a pipe that has only the text typed so far. Reading past it would wait.
type typist struct {
	strings.Reader
	waited bool
}

func (t *typist) Read(p []byte) (int, error) {
	t.waited = t.waited || t.Len() == 0
	return t.Reader.Read(p)
}

func TestWhatIsTypedIsAnsweredWithoutWaitingForMore(t *testing.T) {
	for name, typed := range map[string][]string{
		"lines":      {one + "\n", two + "\r", "\n" + one + "\n" + two[:40], two[40:] + "\n", empty + "\n", one[1:] + "\n", four + "\n", six + "\n"},
		"a header":   {"# a list\n3\npuzzle,solution\n" + one + "," + solved + "\n", jigsawLine + "\n"},
		"a 4x4":      {four + "\n", solved + "\n"},
		"grids":      {gridOf(one) + "\n", spell(two, ".", barred, rule) + "\n", spell(one, ".", spaced, "") + "\n\n"},
		"JSON Lines": {`{"puzzle": "` + one + "\"}\n", flatList(two, "0") + "\n"},
		"XML":        {"<a>\n<game data='" + one + "'/>\n", "<game data='" + two + "'/>\n"},
	} {
		pipe := new(typist)
		r := NewReader(pipe, Options{})
		for _, text := range typed {
			pipe.Reset(text)
			if n, err := r.ReadBatch(make([]Record, 10)); n != 1 || err != nil || pipe.waited {
				t.Errorf("%s: %q gave %d records and %v, and waited: %t", name, text, n, err, pipe.waited)
			}
		}
	}
}

func TestAFailedReadComesAfterTheRecordsBeforeIt(t *testing.T) {
	broken := errors.New("broken")
	for _, text := range []string{one + "\n" + two[:50], `{"puzzle":"` + one + `"} [1,`, "<a><game data='" + one + "'/><ga"} {
		r := NewReader(io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken)), Options{})
		records, err := readAll(r)
		if _, again := r.Read(); !slices.Equal(summary(records), want(one)) || !errors.Is(err, broken) || !errors.Is(again, broken) {
			t.Errorf("%s gave %q, %v, then %v", text, summary(records), err, again)
		}
	}
}

// repeated reads as start, then middle so many times, then end, in constant memory.
func repeated(start, middle string, times int, end string) io.Reader {
	const inAChunk = 100
	readers, chunk := []io.Reader{strings.NewReader(start)}, strings.Repeat(middle, inAChunk)
	for range times / inAChunk {
		readers = append(readers, strings.NewReader(chunk))
	}
	return io.MultiReader(append(readers, strings.NewReader(end))...)
}

func heapInUse() uint64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func TestLongListsAreReadAsTheyCome(t *testing.T) {
	for name, test := range map[string]struct {
		start, middle, end string
		times              int
	}{
		"lines":        {"", one + "\n", "", 100_000},
		"one block":    {"", gridOf(one), "", 5000},
		"titled grids": {"", "1\n" + gridOf(one), "", 4000},
		"bands":        {"", spell(one, ".", compact, "") + "\n", "", 5000},
		"an array":     {"[\n", quoted(one) + ",", "]", 50_000},
		"in an object": {`{"variant": "classic", "solution": [], "all": [`, `{"grid":` + rowList(one, "0") + "},", "]}", 1000},
		"under a key":  {"{\"puzzle\": [\n", flatList(one, "0") + ",", `], "other": ["` + two + `"]}`, 1000},
		"members":      {"{", `"a": {"grid": "` + one + `"},`, "}", 30_000},
		"loose rows":   {"", spell(one, "0", "["+commas+"]", none), "", 5000},
		"XML":          {"<a>\n", "<game data='" + one + "'/>", "</a>", 5000},
	} {
		t.Run(name, func(t *testing.T) {
			rest := &countingReader{r: repeated(test.start, test.middle, test.times, test.end)}
			r, before, puzzle := NewReader(rest, Options{}), heapInUse(), testkit.Grid(t, one)
			for n := range test.times {
				if record, err := r.Read(); err != nil || !record.Givens.Equal(puzzle) {
					t.Fatalf("record %d is %v, %v", n, record.Givens, err)
				}
				if n == 0 && rest.n > len(test.middle)*test.times/2 {
					t.Errorf("the first record came after %d bytes", rest.n)
				}
				if n == test.times*9/10 && heapInUse() > before+16<<20 {
					t.Errorf("%d bytes are in use", heapInUse()-before)
				}
			}
			if _, err := r.Read(); !errors.Is(err, io.EOF) {
				t.Errorf("after the last record: %v", err)
			}
		})
	}
}

type countingReader struct {
	r io.Reader
	n int
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	c.n += n
	return n, err
}

func TestLimits(t *testing.T) {
	long := strings.Repeat("a", 2<<20)
	events := strings.Repeat(`{"type": "enter", "cells": [1, 2], "grid": "`+two+`"},`, 10_000)
	for name, test := range map[string]struct {
		text string
		want []string
	}{
		"a line":          {linesOf(one, long, two, one[1:]), want(one, "2: the line is too long", two, "4: the puzzle has 80")},
		"a first line":    {linesOf(long, two), want("1: the line is too long", two)},
		"a long header":   {strings.Repeat("# a comment\n", 100_000) + one, want(one)},
		"a string":        {`["` + long + `"]`, want("1: a string or word is too long")},
		"a word":          {`[1` + long + `]`, want("1: a string or word is too long")},
		"nested lists":    {strings.Repeat("[", 100_000), want("1: lists are nested too deeply")},
		"one huge grid":   {"[" + strings.Repeat("0,", 100_000) + "]", want("1: the document is too large for one puzzle")},
		"a long game":     {`{"givens": "` + one + `", "events": [` + events + "]}", want(one)},
		"long solutions":  {`{"solution": [` + events + `], "board": "` + one + `"}`, want(one)},
		"a tag":           {`<a b="` + long + `"/>`, want("1: an XML tag or text is too long")},
		"nested elements": {strings.Repeat("<a>", 100_000), want("1: XML elements are nested too deeply")},
	} {
		if got := summary(Parse(test.text, Options{})); !slices.EqualFunc(got, test.want, matches) {
			t.Errorf("%s: got %.200q, want %q", name, got[:min(len(got), 5)], test.want)
		}
	}
}

func TestAVariantAfterALongListLosesNoPuzzle(t *testing.T) {
	const puzzles = 21_000
	got := summary(Parse(`{"all": [`+strings.Repeat(quoted(diagonal)+",", puzzles-1)+quoted(diagonal)+`], "variant": "x"}`, Options{}))
	early := slices.IndexFunc(got, func(record string) bool { return record != diagonal })
	if len(got) != puzzles+1 || got[puzzles] != diagonal+" variant=x" ||
		!strings.Contains(got[early], fmt.Sprintf(`"variant" comes too late: the first %d puzzles`, early)) {
		t.Errorf("got %d records, and after %d of them %q", len(got), early, got[early])
	}
}

func TestSharedSamples(t *testing.T) {
	wants, err := filepath.Glob(filepath.Join(testkit.Shared(t, "formats/cases"), "*.want"))
	whys, _ := filepath.Glob(filepath.Join(testkit.Shared(t, "formats/refuse"), "*.why"))
	if err != nil || len(wants) == 0 {
		t.Fatalf("no samples: %v", err)
	}
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	for _, path := range wants {
		if got := linesOf(summary(Parse(read(strings.TrimSuffix(path, ".want")), Options{}))...); got != read(path) {
			t.Errorf("%s: got\n%s", path, got)
		}
	}
	isRefused := func(r Record) bool { return r.Err != nil }
	for _, path := range whys {
		if !slices.ContainsFunc(Parse(read(strings.TrimSuffix(path, ".why")), Options{}), isRefused) {
			t.Errorf("%s: nothing was refused", path)
		}
	}
	for name, count := range map[string]int{"exemplars-1.0.txt": 670, "reglib-1.4.txt": 1112} {
		records := Parse(read(testkit.Shared(t, "corpus/"+name)), Options{})
		if i := slices.IndexFunc(records, isRefused); i >= 0 || len(records) != count {
			t.Errorf("%s: %d records, not %d; refused: %q", name, len(records), count, summary(records[max(i, 0):i+1]))
		}
	}
}
