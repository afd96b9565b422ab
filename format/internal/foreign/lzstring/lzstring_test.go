package lzstring

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
)

// What lz-string 1.5.0's compressToBase64 gives.
var known = map[string]string{
	"a":             "IZA=",
	"aaaaaaaaaa":    "IY1o",
	"{\"size\":4}":  "N4IgzglgXgpiBcAWAvkA",
	"abababab abab": "IYI15ACCg===",
	"é数🙂 数":         "JeB1NLwbhCewBCQ=",
}

func TestKnownTexts(t *testing.T) {
	for text, packed := range known {
		if got := Pack(text); got != packed {
			t.Errorf("Pack(%q) = %q, want %q", text, got, packed)
		}
		if got, err := Unpack(packed+" and more", 100); got != text || err != nil {
			t.Errorf("Unpack(%q) = %q, %v, want %q", packed, got, err, text)
		}
	}
}

func TestRandomTextsComeBack(t *testing.T) {
	rng, chars := rand.New(rand.NewPCG(1, 0)), []rune("ab{\"é数🙂\x00")
	for range 200 {
		runes, kinds := make([]rune, rng.IntN(600)), 1+rng.IntN(len(chars))
		for i := range runes {
			runes[i] = chars[rng.IntN(kinds)]
		}
		if got, err := Unpack(Pack(string(runes)), 2*len(runes)); got != string(runes) || err != nil {
			t.Fatalf("%q comes back as %q, %v", string(runes), got, err)
		}
	}
}

func TestEveryShortenedTextIsCutShort(t *testing.T) {
	packed := strings.TrimRight(Pack("a text that repeats, a text that repeats"), "=A")
	for n := range len(packed) {
		if _, err := Unpack(packed[:n], 100); !errors.Is(err, ErrCutShort) {
			t.Errorf("%q gives %v", packed[:n], err)
		}
	}
}

// bomb returns a text of which each code stands for one character more than the code before.
func bomb(codes int) string {
	w := codeWriter{known: firstPhrase, unsent: map[int]uint16{firstPhrase: 'a'}}
	for phrase := range codes {
		w.writePhrase(firstPhrase + phrase)
	}
	return w.finish()
}

func TestTheLimitHoldsBeforeMemoryIsSpent(t *testing.T) {
	if got, err := Unpack(bomb(4), 10); got != "aaaaaaaaaa" || err != nil {
		t.Errorf("at the limit: %q, %v", got, err)
	}
	if _, err := Unpack(bomb(4), 9); !errors.Is(err, ErrTooLong) {
		t.Errorf("past the limit: %v", err)
	}
	const limit = 1 << 20
	fiveBillion := bomb(100_000)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Unpack(fiveBillion, limit)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, ErrTooLong) || used > limit {
		t.Errorf("%v, after %d bytes", err, used)
	}
}
