package stream

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/cli/input"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	puzzleLine = "37....4..2.1.6.8...5.....1....28...1.4...5.6....7...528...........4.......61.2..7"
	solvedLine = "378521496291364875654879213965283741742915368183746952829657134517438629436192587"
)

// echoWriter writes each puzzle and its title.
type echoWriter struct {
	titleWriter
	out *Output
}

func (echoWriter) AppendAnswer(text []byte, puzzle *sudoku.Grid, caption *Caption) []byte {
	text, _ = puzzle.AppendText(text)
	if caption != nil {
		text = append(text, caption.Title...)
	}
	return append(text, '\n')
}

func (w echoWriter) Write(text []byte) { _, _ = w.out.Write(text) }

func cutSpansFrom(t *testing.T, lines int) {
	usual := spansFrom
	spansFrom = lines
	t.Cleanup(func() { spansFrom = usual })
}

func refuseWindoku(layout *sudoku.Layout) error {
	if layout == sudoku.Windoku() {
		return errors.New("no windoku")
	}
	return nil
}

// mixedList returns long runs of plain lines of many kinds, and a few others between them.
func mixedList(rng *rand.Rand) string {
	sparse := "1..2" + strings.Repeat(".", 77)
	plain := []string{
		puzzleLine, puzzleLine, solvedLine, puzzleLine + " # a title", puzzleLine + "," + solvedLine,
		strings.ReplaceAll(puzzleLine, ".", "-"), sparse + " variant=x", sparse + " regions=" + sudoku.Classic().Regions(),
	}
	others := []string{
		"", "# a comment", solvedLine, "33" + puzzleLine[2:], puzzleLine[1:], smallLine + " odd=r1c1",
		sparse + " variant=windoku", "puzzle,title", `{"puzzle":"` + puzzleLine + `"}`, puzzleLine + " # é",
	}
	var list strings.Builder
	list.WriteString([]string{"", "\uFEFF"}[rng.IntN(2)])
	for range 5 {
		end := []string{"\n", "\r\n", "\r"}[rng.IntN(3)]
		list.WriteString(strings.Repeat(plain[rng.IntN(len(plain))]+end, 200+rng.IntN(1200)))
		for range rng.IntN(3) {
			list.WriteString(others[rng.IntN(len(others))] + end)
		}
	}
	list.WriteString([]string{"", puzzleLine, "\x00\n" + puzzleLine}[rng.IntN(3)])
	return list.String()
}

// unevenReader gives its text in pieces of random lengths, many of which end in a CR.
type unevenReader struct {
	text string
	rng  *rand.Rand
}

func (r *unevenReader) Read(p []byte) (int, error) {
	if r.text == "" {
		return 0, io.EOF
	}
	piece := r.text[:min(len(r.text), len(p), 1+r.rng.IntN(1<<r.rng.IntN(16)))]
	if cr := strings.LastIndexByte(piece, '\r'); cr >= 0 && r.rng.IntN(2) == 0 {
		piece = piece[:cr+1]
	}
	r.text = r.text[len(piece):]
	return copy(p, piece), nil
}

func openList(t *testing.T, stdin io.Reader, messages io.Writer) *input.List {
	in := &input.List{Messages: messages, Refuses: refuseWindoku}
	in.Open(t.Context(), []string{"-"}, stdin, "")
	return in
}

// echoInOrder returns the output and the messages that one goroutine gives a list.
func echoInOrder(t *testing.T, list string) (output, messages string) {
	var text []byte
	var said strings.Builder
	var w echoWriter
	for record := range openList(t, strings.NewReader(list), &said).Records(func() error { return nil }) {
		if record.Err != nil {
			text = w.AppendInvalid(text, record.Err)
		} else {
			text = w.AppendAnswer(text, &record.Givens, new(CaptionOf(&record)))
		}
	}
	return string(text), said.String()
}

func TestSpansGiveTheRecordsAndMessagesOfOneReader(t *testing.T) {
	for seed := range testkit.Rounds(4, 12, 600) {
		rng := rand.New(rand.NewPCG(uint64(seed), 1))
		list := mixedList(rng)
		wantOutput, wantMessages := echoInOrder(t, list)
		cutSpansFrom(t, 1+rng.IntN(100))
		for _, stdin := range []io.Reader{strings.NewReader(list), &unevenReader{list, rng}} {
			var output, messages strings.Builder
			p := NewPipeline(openList(t, stdin, &messages), &output, "testing", 0)
			p.threads = 1 + seed%5
			err := Quickly(p, echoWriter{out: p.Out})
			p.Close()
			if err != nil || output.String() != wantOutput || messages.String() != wantMessages {
				t.Fatalf("seed %d, from a %T: %v, %d bytes for %d, and\n%s\nnot\n%s",
					seed, stdin, err, output.Len(), len(wantOutput), &messages, wantMessages)
			}
		}
	}
}

func TestEveryKindOfLineIsAnsweredAtOnceAmongSpans(t *testing.T) {
	cutSpansFrom(t, 10)
	stdin, typing := io.Pipe()
	answers, stdout := io.Pipe()
	p := NewPipeline(openList(t, stdin, io.Discard), stdout, "testing", 0)
	defer p.Close()
	done := make(chan error)
	go func() { done <- Quickly(p, echoWriter{out: p.Out}) }()
	lines, number := bufio.NewScanner(answers), 0
	send := func(line, want string, copies int) {
		go func() { _, _ = io.WriteString(typing, strings.Repeat(line, copies)) }()
		for range copies {
			if number++; !lines.Scan() || !strings.HasPrefix(lines.Text(), want) {
				t.Fatalf("line %d got %q, not %q", number, lines.Text(), want)
			}
		}
	}
	for _, end := range []string{"\n", "\r", "\r\n"} {
		for _, copies := range []int{300, 300, 300, 1, 1} {
			send(puzzleLine+end, puzzleLine, copies)
		}
		send("33"+puzzleLine[2:]+end, fmt.Sprintf("line %d: two 3s", number+1), 1)
		send(smallLine+end, smallLine, 1)
	}
	if err := errors.Join(typing.Close(), <-done); err != nil {
		t.Error(err)
	}
}

func TestEachFileOfSeveralHasSpansAndLineNumbersOfItsOwn(t *testing.T) {
	cutSpansFrom(t, 10)
	const lines = 3000
	name := filepath.Join(t.TempDir(), "list.txt")
	if err := os.WriteFile(name, []byte(strings.Repeat(puzzleLine+"\n", lines)+"33"+puzzleLine[2:]), 0o600); err != nil {
		t.Fatal(err)
	}
	var output, messages strings.Builder
	in := &input.List{Messages: &messages}
	in.Open(t.Context(), []string{name, name}, nil, "")
	p := NewPipeline(in, &output, "testing", 0)
	defer p.Close()
	err := Quickly(p, echoWriter{out: p.Out})
	if err != nil || strings.Count(output.String(), puzzleLine) != 2*lines || strings.Count(messages.String(), name+":3001: two 3s") != 2 {
		t.Errorf("got %v, %d bytes and %s", err, output.Len(), &messages)
	}
}

// failingWriter takes some bytes, and then fails.
type failingWriter struct{ room int }

func (w *failingWriter) Write(p []byte) (int, error) {
	if w.room -= len(p); w.room < 0 {
		return 0, io.ErrShortWrite
	}
	return len(p), nil
}

func TestAFailedWriteEndsSpansThatWaitForInput(t *testing.T) {
	cutSpansFrom(t, 10)
	list := strings.Repeat(puzzleLine+"\n", 3000)
	silent, _ := io.Pipe()
	defer silent.Close()
	p := NewPipeline(openList(t, io.MultiReader(strings.NewReader(list), silent), io.Discard), &failingWriter{len(list) - 1}, "testing", 0)
	defer p.Close()
	p.threads = 2
	if err := Quickly(p, echoWriter{out: p.Out}); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
}
