package span_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/span"
)

// Package stream tests spans on every mixture of lines.

const line = "37....4..2.1.6.8...5.....1....28...1.4...5.6....7...528...........4.......61.2..7\n"

var errDisk = errors.New("the disk has failed")

// damagedFile fails where a read at an offset would pass its damage.
type damagedFile struct {
	*strings.Reader
	damage int64
}

func (f damagedFile) ReadAt(p []byte, offset int64) (int, error) {
	if offset > f.damage || offset+int64(len(p)) <= f.damage {
		return f.Reader.ReadAt(p, offset)
	}
	n, _ := f.Reader.ReadAt(p[:f.damage-offset], offset)
	return n, errDisk
}

func TestAFailedReadOfASpanComesAfterTheWholeLinesBeforeIt(t *testing.T) {
	const soundLines, spanBytes = 2000, 500 * len(line)
	source := damagedFile{strings.NewReader(strings.Repeat(line, 5000)), int64(soundLines*len(line) + 40)}
	file := span.NewFile(source, false, span.NewStored(source))
	reader, records := format.NewReader(file, format.Options{}), make([]format.Record, 100)
	read, err := reader.ReadBatch(records)
	if err != nil || !file.Suspend(10, nil) {
		t.Fatalf("the file was not suspended after %d lines: %v", read, err)
	}
	var spans []*span.Span
	for range 7 {
		spans = append(spans, file.Cut(t.Context(), make([]byte, spanBytes), span.Patience{}))
	}
	for _, s := range spans {
		before := read
		s.Parse(func(puzzles []span.Puzzle) { read += len(puzzles) }, func() { read = before })
	}
	if file.Cut(t.Context(), make([]byte, spanBytes), span.Patience{}) != nil {
		t.Error("a span was cut after the failure")
	}
	file.Resume()
	if n, err := reader.ReadBatch(records); read != soundLines || n != 0 || !errors.Is(err, errDisk) {
		t.Errorf("%d lines, then %d more and %v", read, n, err)
	}
}

func TestAFileIsLeftAtItsEndFromWhereverItStarted(t *testing.T) {
	const skipped, lines = 7, 3000
	source := strings.NewReader(strings.Repeat(line, skipped+lines))
	_, _ = source.Seek(int64(skipped*len(line)), io.SeekStart)
	file := span.NewFile(source, false, span.NewStored(source))
	reader := format.NewReader(file, format.Options{})
	read, _ := reader.ReadBatch(make([]format.Record, 100))
	for ok := file.Suspend(10, nil); ok; {
		s := file.Cut(t.Context(), make([]byte, 30_000), span.Patience{})
		if ok = s != nil; ok {
			s.Parse(func(puzzles []span.Puzzle) { read += len(puzzles) }, t.Fail)
		}
	}
	if file.Resume(); read != lines || source.Len() != 0 {
		t.Errorf("%d lines were read, and %d bytes left", read, source.Len())
	}
}
