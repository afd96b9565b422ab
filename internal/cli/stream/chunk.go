package stream

import (
	"slices"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/span"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// chunk is a run of records. Those that were refused are not in the batch.
type chunk struct {
	milestones
	span    *span.Span // the records, if they are still to be parsed
	batch   *solve.Batch
	refused []refusedRecord
	room    int // for puzzles, unless it has only been small
	// jigsaws counts the named ones. customs counts the custom puzzles, and customText
	// the length of their lines, which the memory that they take goes by.
	jigsaws, customs, customText int
	// captions are kept only if they are to be written.
	captions    Captions
	keepsTitles bool

	// text holds the span, and then the answers.
	text        []byte
	answerBytes int // the room that is made for each
	failures    []error
	postponed   []postponedAnswer
}

type refusedRecord struct {
	before int // the number in the batch of the next puzzle
	err    error
}

func (c *chunk) len() int { return c.batch.Len() + len(c.refused) }

func (c *chunk) reset() {
	c.batch.Reset()
	c.span, c.text = nil, c.text[:0]
	c.refused, c.captions = c.refused[:0], c.captions[:0]
	c.failures, c.postponed = c.failures[:0], c.postponed[:0]
	c.jigsaws, c.customs, c.customText = 0, 0, 0
}

// makeRoom prepares an empty chunk for size puzzles and their lines. Sizes creep,
// so any but a small one gets the room of the largest.
func (c *chunk) makeRoom(size, largest int) {
	if size > recordsPerRead {
		c.room = max(c.room, largest)
	}
	c.batch.Grow(max(c.room, size))
	c.text = slices.Grow(c.text, max(c.room, size)*max(c.answerBytes, lineBytes))
}

// parse adds the puzzles of the chunk's span, if it has one.
func (c *chunk) parse() {
	if c.span == nil {
		return
	}
	c.text = c.span.Parse(func(puzzles []span.Puzzle) {
		for i := range puzzles {
			if c.keepsTitles && puzzles[i].Title != "" {
				c.addCaption(Caption{Title: puzzles[i].Title})
			}
			c.batch.Add(puzzles[i].Givens)
		}
	}, c.reset)[:0]
}

// add takes records until the chunk has size of them or maxCustoms custom puzzles, and returns the rest.
func (c *chunk) add(records []format.Record, size, maxCustoms int) (rest []format.Record) {
	for i := range records {
		if c.len() >= size {
			return records[i:]
		}
		record := &records[i]
		if record.Err != nil {
			c.refused = append(c.refused, refusedRecord{c.batch.Len(), record.Err})
			continue
		}
		switch layout := record.Givens.Layout(); {
		case layout == sudoku.Classic():
		case layout.Variant() == sudoku.VariantJigsaw:
			c.jigsaws++
		case layout.Variant() == sudoku.VariantCustom:
			if c.customs >= maxCustoms {
				return records[i:]
			}
			c.customs++
			c.customText += layout.NumCells() + len(layout.Fields())
		}
		if c.keepsTitles && CaptionOf(record) != (Caption{}) {
			c.addCaption(CaptionOf(record))
		}
		c.batch.Add(record.Givens)
	}
	return nil
}

// addCaption gives a caption to the puzzle that is added next.
func (c *chunk) addCaption(caption Caption) {
	untitled := make([]Caption, c.batch.Len()-len(c.captions))
	c.captions = append(append(c.captions, untitled...), caption)
}

// appendText makes the chunk's text the lines of all its records. It calls answer for
// each run of puzzles, and invalid for the refused records between them.
func (c *chunk) appendText(invalid func(text []byte, err error) []byte, answer func(text []byte, from, to int) []byte) {
	from := 0
	for _, refused := range c.refused {
		c.text = answer(c.text, from, refused.before)
		c.text = invalid(c.text, refused.err)
		from = refused.before
	}
	c.text = answer(c.text, from, c.batch.Len())
}

// appendAnswers appends the lines of a run of puzzles, and keeps any failure for tellFailures.
func (c *chunk) appendAnswers(w BatchWriter, text []byte, from, to int) []byte {
	text, failure := w.AppendAnswers(text, c.batch, from, to, c.captions)
	if failure != nil {
		c.failures = append(c.failures, failure)
	}
	return text
}

func (c *chunk) tellFailures(w BatchWriter) {
	for _, failure := range c.failures {
		w.Failed(failure)
	}
}
