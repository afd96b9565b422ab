package input

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/span"
	"github.com/ninefold/ninefold/scan"
	"github.com/ninefold/ninefold/sudoku"
)

// PictureHead is how many bytes it takes to tell a picture.
const PictureHead = 12

// RefuseHEIC refuses, by its first bytes, a file in the format that many phones save photographs in.
func RefuseHEIC(head []byte) error {
	if len(head) >= PictureHead && string(head[4:8]) == "ftyp" && head[0] == 0 {
		return errors.New("this is a HEIC or AVIF picture, or a video: save it as a JPEG or PNG")
	}
	return nil
}

// recordReader is a [format.Reader] or a pictureReader.
type recordReader interface {
	ReadBatch(dst []format.Record) (int, error)
}

// newRecordReader chooses by a file's first bytes. The second result is nil for a picture.
func newRecordReader(ctx context.Context, r io.Reader, waits bool, stored *span.Stored, options format.Options,
) (recordReader, *span.File) {
	file := &recorder{r: r}
	// A short line typed into a pipe is answered at once, so more is awaited
	// only after a byte that starts a JPEG, PNG, WebP or HEIC.
	_, _ = io.CopyN(io.Discard, file, 1)
	if len(file.seen) == 1 && slices.Contains([]byte("\xff\x89R\x00"), file.seen[0]) {
		_, _ = io.CopyN(io.Discard, file, PictureHead-1)
	}
	if scan.IsPicture(file.seen) {
		return &pictureReader{ctx: ctx, file: file.again()}, nil
	}
	if cause := RefuseHEIC(file.seen); cause != nil {
		return &pictureReader{records: []format.Record{refusedGrid(1, cause)}, end: io.EOF}, nil
	}
	text := span.NewFile(file.again(), waits, stored)
	return format.NewReader(text, options), text
}

// pictureReader gives a record for each grid of a picture. A record's line is its grid's number.
type pictureReader struct {
	ctx     context.Context
	file    io.Reader // nil once it has been read
	records []format.Record
	end     error
}

func (p *pictureReader) ReadBatch(dst []format.Record) (int, error) {
	if p.file != nil {
		p.records, p.end = readPicture(p.ctx, p.file)
		p.file = nil
	}
	if len(p.records) == 0 {
		return 0, p.end
	}
	n := copy(dst, p.records)
	p.records = p.records[n:]
	return n, nil
}

// readPicture returns the records, and io.EOF or the reason why the file could not be read.
func readPicture(ctx context.Context, file io.Reader) (records []format.Record, end error) {
	readings, err := scan.Read(ctx, file)
	for _, refusal := range []error{scan.ErrFormat, scan.ErrDamaged, scan.ErrTooLarge, scan.ErrNoGrid, scan.ErrOtherGrid} {
		if errors.Is(err, refusal) {
			return []format.Record{refusedGrid(1, err)}, io.EOF
		}
	}
	if err != nil {
		return nil, err
	}
	for i, reading := range readings {
		puzzle, err := reading.Grid()
		if err != nil {
			records = append(records, refusedGrid(i+1, err))
			continue
		}
		record := format.Record{Givens: puzzle, Line: i + 1}
		if reading.Entries != [81]sudoku.Digit{} {
			record = record.WithProgress(reading.Entries[:], nil)
		}
		records = append(records, record)
	}
	return records, io.EOF
}

func refusedGrid(number int, cause error) format.Record {
	return format.Record{Line: number, Err: &format.Error{Line: number, Cause: cause}}
}
