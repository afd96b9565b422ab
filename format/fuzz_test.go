package format

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"

	"github.com/ninefold/ninefold/internal/testkit"
)

// checkAnyText holds of any text that it gives records without a panic; the same
// ones however it is cut up, and without the short cut; and ones that can be
// written and read back.
func checkAnyText(t *testing.T, text string, format uint8) {
	t.Helper()
	records := Parse(text, Options{})
	if len(records) == 0 {
		t.Fatal("no record, not even a refusal")
	}
	for _, r := range records {
		if r.Line < 1 || !utf8.ValidString(r.title) || strings.ContainsFunc(r.title, unicode.IsControl) ||
			r.Err != nil && strings.ContainsFunc(r.Err.Error(), unicode.IsControl) {
			t.Fatalf("unfit for a terminal: %+v", r)
		}
	}
	checkShortCut(t, text, Options{})
	// Whether a file is binary is judged from as much as has arrived.
	if !strings.ContainsFunc(text, unicode.IsControl) {
		trickled, _ := readAll(NewReader(iotest.OneByteReader(strings.NewReader(text)), Options{}))
		if !slices.Equal(summary(trickled), summary(records)) {
			t.Fatalf("a byte at a time gives %q, not %q", summary(trickled), summary(records))
		}
	}
	checkRoundTrip(t, Formats()[int(format)%len(Formats())], records)
}

// The fuzzer changes bytes. This joins whole pieces of different files, which
// reaches the rules about what follows what much sooner.
func TestPiecesOfFilesCanBeJoinedInAnyWay(t *testing.T) {
	examples := allExamples(t)
	rng, text := rand.New(rand.NewPCG(3, 0)), ""
	defer func() { t.Logf("the last text was %q", text) }()
	for range testkit.Rounds(100, 400, 100_000) {
		text = ""
		for range 2 + rng.IntN(3) {
			pieces := strings.SplitAfter(examples[rng.IntN(len(examples))].text, []string{"\n", "\n", ",", ""}[rng.IntN(4)])
			from, to := rng.IntN(2)*rng.IntN(len(pieces)+1), len(pieces)
			text += strings.Join(pieces[from:to-rng.IntN(2)*rng.IntN(to-from+1)], "") + []string{"", "\n"}[rng.IntN(2)]
		}
		checkAnyText(t, text, uint8(rng.Uint32()))
	}
}

// FuzzReader covers the whole reader. The fuzzer itself reports an input that takes over ten seconds.
func FuzzReader(f *testing.F) {
	f.Add(linesOf(one, one, one+","+solved, "7,"+two+" #a"), uint8(0))
	for _, e := range allExamples(f) {
		f.Add(e.text, uint8(len(e.text)))
	}
	f.Fuzz(func(t *testing.T, text string, format uint8) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		Parse(text, Options{})
		runtime.ReadMemStats(&after)
		// Work that grows faster than the text shows here long before it is a hang.
		if used := after.TotalAlloc - before.TotalAlloc; used > uint64(1<<20+20_000*len(text)) {
			t.Fatalf("%d bytes of text took %d bytes of memory", len(text), used)
		}
		checkAnyText(t, text, format)
	})
}

func allExamples(t testing.TB) []example {
	return slices.Concat(encodingExamples, lineExamples, lookAlikeExamples, stateExamples, linkExamples,
		wholeFileExamples, rowExamples, pencilExamples, programExamples, listExamples, xmlExamples, fPuzzlesExamples, pastedExamples, issExamples, idExamples, ruleExamples, largeExamples, sukakuExamples, kinds(t))
}
