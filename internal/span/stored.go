package span

import (
	"bytes"
	"io"
)

// Merely copying a file from the system's cache takes a twentieth of the time that the quickest
// puzzles do. So only the end of a span is read to cut it, and the rest when it is parsed.

// RandomFile is an open file that can be read anywhere, as a regular one can.
type RandomFile interface {
	io.Seeker
	io.ReaderAt
}

// Stored is a RandomFile that a [File] reads through other readers.
type Stored struct {
	file RandomFile
	// offset is that of the next byte that the File will get. The file's own is
	// larger while the readers between them hold some text.
	offset int64
}

// NewStored must be called before the file is read. It returns nil if the file cannot tell its offset.
func NewStored(file RandomFile) *Stored {
	offset, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil
	}
	return &Stored{file, offset}
}

func (s *Stored) advance(n int) {
	if s != nil {
		s.offset += int64(n)
	}
}

// gap is a part of a span's text that is still to be read.
type gap struct {
	text   []byte
	start  int // in the span's text
	file   io.ReaderAt
	offset int64
}

// readEnd passes as much of the file as fits in a buffer, but reads only the last of it, which has a
// line end. It returns the gap before that. If it cannot do so, it passes nothing and the gap is empty.
func (s *Stored) readEnd(buffer []byte) gap {
	const endBytes = 4 << 10
	length := len(buffer) - endBytes
	if s == nil || length <= 0 {
		return gap{}
	}
	if offset, err := s.file.Seek(0, io.SeekCurrent); err != nil || offset != s.offset {
		return gap{}
	}
	end := buffer[length:]
	if n, _ := s.file.ReadAt(end, s.offset+int64(length)); n < len(end) || !bytes.ContainsAny(end, "\r\n") {
		return gap{}
	}
	if _, err := s.file.Seek(int64(len(buffer)), io.SeekCurrent); err != nil {
		return gap{}
	}
	passed := gap{text: buffer[:length], file: s.file, offset: s.offset}
	s.advance(len(buffer))
	return passed
}

// fillGap completes the span's text. If the file fails, or has become shorter, the text ends there.
func (s *Span) fillGap() {
	if s.gap.text == nil {
		return
	}
	if n, err := s.gap.file.ReadAt(s.gap.text, s.gap.offset); n < len(s.gap.text) {
		s.text, s.err = s.text[:s.gap.start+n], err
	}
}
