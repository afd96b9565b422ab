package logic

import (
	"strconv"
	"strings"
	"testing"
)

func TestRatingsAreReadAndWrittenInTenths(t *testing.T) {
	for text, want := range map[string]Rating{"0.0": 0, "1.2": 12, "11.9": 119, "20.0": MaxRating} {
		if got, err := ParseRating(text); got != want || err != nil || got.String() != text {
			t.Errorf("%q parses as %v, %v", text, got, err)
		}
	}
	if got, err := ParseRating("7"); got != 70 || err != nil {
		t.Errorf("7 parses as %v, %v", got, err)
	}
	for _, text := range []string{"", ".5", "4.", "4.55", "-1", "+1", "20.1", "hard", "1e1", "99999999999"} {
		if got, err := ParseRating(text); err == nil || !strings.Contains(err.Error(), strconv.Quote(text)+" is not a rating") {
			t.Errorf("%q parses as %v, %v", text, got, err)
		}
	}
}

func TestLevelsDivideTheRatings(t *testing.T) {
	for rating, want := range map[Rating]Level{
		0: Easy, 14: Easy, 15: Normal, 24: Normal, 25: Hard, 40: Hard, 41: VeryHard, 61: VeryHard, 62: Master, 119: Master,
	} {
		if got := rating.Level(); got != want {
			t.Errorf("%v is %s, want %s", rating, got, want)
		}
	}
	next := Rating(10)
	for _, level := range Levels() {
		low, high := level.Band()
		if parsed, err := ParseLevel(string(level)); low != next || parsed != level || err != nil {
			t.Errorf("%s starts at %v and parses as %q, %v", level, low, parsed, err)
		}
		next = high + 1
	}
	if level, err := ParseLevel("Very Hard"); level != VeryHard || err != nil {
		t.Errorf("Very Hard parses as %q, %v", level, err)
	}
	if level, err := ParseLevel("fiendish"); err == nil || !strings.Contains(err.Error(), `unknown level "fiendish"`) {
		t.Errorf("fiendish parses as %q, %v", level, err)
	}
}
