package stream

import (
	"strings"
	"testing"
)

// wholeLines fails the test at a write that ends within a line.
type wholeLines struct{ t *testing.T }

func (w wholeLines) Write(text []byte) (int, error) {
	if text[len(text)-1] != '\n' {
		w.t.Fatalf("a write of %d bytes ends within a line", len(text))
	}
	return len(text), nil
}

func TestAFullBufferDoesNotPartALine(t *testing.T) {
	out, line := NewOutput(wholeLines{t}), strings.Repeat("x", 700)
	for range 300 {
		out.Println(line)
		out.Printf("%s\n", line)
		out.PrintJSON(line)
	}
	if err := out.Flush(); err != nil {
		t.Fatal(err)
	}
}
