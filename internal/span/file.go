package span

import (
	"bytes"
	"context"
	"io"
	"slices"
	"time"

	"github.com/ninefold/ninefold/sudoku"
)

// Reader is what a [File] needs of the format.Reader that reads it.
type Reader interface {
	// Suspend gives up the text that the reader has not yet read. It reports false, and
	// does nothing, unless the latest lines were at least that many plain ones.
	Suspend(plainLines int) (Suspension, bool)
	// Resume tells the reader of the lines that were read without it.
	Resume(Passed)
}

// Suspension is where a [Reader] stands.
type Suspension struct {
	Unread []byte
	// AfterCR says that the line before ended in a CR, so an LF that comes next belongs to it.
	AfterCR bool
	// NewParser may be called on any goroutine.
	NewParser func() Parser
}

// Passed is some plain lines that have been read.
type Passed struct {
	Lines   int
	Last    sudoku.Grid // if there are any lines
	AfterCR bool
}

// File is a stream that either its [Reader] reads or [File.Cut] does, one goroutine at a time.
type File struct {
	// Reader is set by format.NewReader.
	Reader Reader

	source io.Reader
	stored *Stored // nil unless the source is that
	waits  bool
	unread [][]byte // comes before the rest of the source, the last piece first
	err    error    // of the source
	// A source that may wait is read into inbox by another goroutine. arrival is nil unless that is under way.
	inbox   []byte
	arrival chan arrival

	// These hold while the reader is suspended.
	guess      *guess
	spans      []*Span // not yet counted in passed
	passed     Passed
	cutAfterCR bool
}

type arrival struct {
	text []byte
	err  error
}

// NewFile returns a File of a source. waits says that reading it may block.
// stored is nil unless the source yields such a file, whose spans then read their own text.
func NewFile(source io.Reader, waits bool, stored *Stored) *File {
	return &File{source: source, waits: waits, stored: stored}
}

// Read serves the file's Reader.
func (f *File) Read(p []byte) (n int, err error) {
	if len(f.unread) == 0 && f.arrival != nil {
		f.receive(<-f.arrival)
	}
	if last := len(f.unread) - 1; last >= 0 {
		n = copy(p, f.unread[last])
		f.unread[last] = f.unread[last][n:]
		if len(f.unread[last]) == 0 {
			f.unread = slices.Delete(f.unread, last, last+1)
		}
		return n, nil
	}
	if f.err == nil {
		n, f.err = f.source.Read(p)
		f.stored.advance(n)
	}
	return n, f.err
}

func (f *File) receive(a arrival) {
	f.putBack(a.text)
	f.err, f.arrival = a.err, nil
}

func (f *File) putBack(text []byte) {
	if len(text) > 0 {
		f.unread = append(f.unread, text)
	}
}

// Suspend stops the reader if its latest lines were at least that many plain ones, and reports
// whether it did. Call [File.Cut] then for as long as it serves, and last [File.Resume].
//
// A line does not count as plain if refuses, which may be nil, has an error for its layout.
func (f *File) Suspend(plainLines int, refuses func(*sudoku.Layout) error) bool {
	if f.Reader == nil {
		return false
	}
	at, ok := f.Reader.Suspend(plainLines)
	if ok {
		f.putBack(bytes.Clone(at.Unread))
		f.guess = &guess{at.NewParser, refuses, make(chan struct{})}
		f.passed, f.cutAfterCR = Passed{AfterCR: at.AfterCR}, at.AfterCR
	}
	return ok
}

// Patience says how long a span waits for more of a pipe.
type Patience struct {
	// Linger is how long a span of at least From bytes waits. A shorter one does not.
	Linger time.Duration
	From   int
}

// Cut returns the next span, with as many lines as fit in the buffer. It returns nil if the
// reader is needed: for a line that is not plain, or because the file or the context has ended.
func (f *File) Cut(ctx context.Context, buffer []byte, patience Patience) *Span {
	for len(f.spans) > 0 && f.spans[0].isParsed() && !f.spans[0].isLast {
		f.count(f.spans[0])
		f.spans = slices.Delete(f.spans, 0, 1)
	}
	select {
	case <-f.guess.wrong:
		return nil
	default:
	}
	text, later := f.take(ctx, buffer, patience)
	end := bytes.LastIndexAny(text, "\r\n") + 1
	f.putBack(bytes.Clone(text[end:]))
	if end == 0 {
		return nil
	}
	s := &Span{text: text[:end], gap: later, guess: f.guess, parsed: make(chan struct{})}
	s.afterCR = f.cutAfterCR
	f.cutAfterCR = text[end-1] == '\r'
	if len(f.spans) > 0 {
		s.before = f.spans[len(f.spans)-1]
	}
	f.spans = append(f.spans, s)
	return s
}

// take returns the next text, in a buffer, and the gap that is left in it.
func (f *File) take(ctx context.Context, buffer []byte, patience Patience) ([]byte, gap) {
	n := 0
	for len(f.unread) > 0 && n < len(buffer) {
		more, _ := f.Read(buffer[n:])
		n += more
	}
	if f.err == nil && ctx.Err() == nil {
		if later := f.stored.readEnd(buffer[n:]); later.text != nil {
			later.start = n
			return buffer, later
		}
	}
	return f.fill(ctx, buffer, n, patience), gap{}
}

// fill reads into a buffer that has n bytes already, and returns the part that is filled.
func (f *File) fill(ctx context.Context, buffer []byte, n int, patience Patience) []byte {
	var lingered <-chan time.Time
	for n < len(buffer) && ctx.Err() == nil {
		if len(f.unread) > 0 || !f.waits || f.err != nil {
			more, err := f.Read(buffer[n:])
			if n += more; err != nil {
				break
			}
			continue
		}
		if lingered == nil && bytes.ContainsAny(buffer[:n], "\r\n") {
			if n < patience.From {
				break
			}
			lingered = time.After(patience.Linger)
		}
		select {
		case a := <-f.awaitText():
			f.receive(a)
		case <-lingered:
			return buffer[:n]
		case <-f.guess.wrong:
			return buffer[:n]
		case <-ctx.Done():
		}
	}
	return buffer[:n]
}

// awaitText starts a read of the source, unless one is under way.
func (f *File) awaitText() <-chan arrival {
	const pipeSize = 64 << 10
	if f.inbox == nil {
		f.inbox = make([]byte, pipeSize)
	}
	if f.arrival == nil {
		f.arrival = make(chan arrival, 1)
		go func(to chan<- arrival) {
			n, err := f.source.Read(f.inbox)
			to <- arrival{f.inbox[:n], err}
		}(f.arrival)
	}
	return f.arrival
}

func (f *File) count(s *Span) {
	if s.passed.Lines > 0 {
		f.passed.Lines += s.passed.Lines
		f.passed.Last = s.passed.Last
	}
	if s.end > 0 {
		f.passed.AfterCR = s.passed.AfterCR
	}
}

// Resume waits until every span is parsed, and has the reader go on after the last line that counts.
// It returns how many lines the spans have spared the reader.
func (f *File) Resume() (lines int) {
	for _, s := range f.spans {
		<-s.parsed
		f.count(s)
	}
	for _, s := range slices.Backward(f.spans) {
		if s.err != nil {
			f.unread, f.err = nil, s.err
		}
		f.putBack(s.text[s.end:])
	}
	f.spans = nil
	f.Reader.Resume(f.passed)
	return f.passed.Lines
}
