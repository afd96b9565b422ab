package format

import (
	"bytes"
	"encoding/binary"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// This file is a short cut for the lines that long lists are made of. It works
// on the source's bytes, allocates next to nothing, and leaves any line that it
// is not sure of to the general rules, which give the same records.

// plainLines is the short cut's state.
type plainLines struct {
	layout      *sudoku.Layout // for lines that state no rules; nil if they must
	smallLayout *sudoku.Layout // the same for a 6x6
	titles      strings.Builder
	otherMarks  bool // some line had blanks other than dots and zeros
	dotted      [maxCells]byte
	harmlessKey []byte // the latest key that was no rule's
}

const (
	maxCells  = draft.ClassicCells
	smallSize = 6 // a line of a 4x4 may be a row of a 16x16, so it has no short cut
)

// longestPlain is the most bytes of a plain line.
const longestPlain = 4 << 10

// The classes of a byte in a plain line.
const (
	inField   = iota
	separator // between fields
	lineEnd
	hash   // starts the title
	equals // may follow the name of a rule
	unsure // may belong to a link, a tag or a rule, or needs decoding
)

var plainClass = func() (class [256]uint8) {
	for b := range class {
		switch char := rune(b); {
		case char == '\n' || char == '\r':
			class[b] = lineEnd
		case char == '#':
			class[b] = hash
		case char == '=':
			class[b] = equals
		case oneline.IsSeparator(char):
			class[b] = separator
		case char == '?' || char == '[' || char == '@' || char > '~' || char < ' ':
			class[b] = unsure
		}
	}
	return class
}()

// readPlain fills dst from the plain lines that come next, and returns how many.
func (r *Reader) readPlain(dst []Record) int {
	if !r.lines.IsIdle() || r.plain.layout == nil {
		return 0
	}
	p, src, n := r.plain, r.src, 0
	for line := src.WholeLines(); n < len(dst) && len(line) > 0; n++ {
		layout := p.layout
		start, end, title := 0, maxCells, []byte(nil)
		if len(line) <= maxCells || !text.IsLineEnd(line[maxCells]) {
			if start, end, title = p.split(line); end == 0 {
				layout, end = plainVariant(line)
			}
			if end == 0 || r.lines.Columns.Telling && (start > 0 || end > maxCells+1) {
				break
			}
		}
		cells := (*[maxCells]byte)(line[start:])
		if p.otherMarks {
			cells = withDots(&p.dotted, cells)
		}
		record := &dst[n]
		var err error
		if record.Givens, err = sudoku.ParseCells(layout, cells[:]); err != nil || !isPlainPuzzle(cells) {
			p.otherMarks = p.otherMarks || bytes.ContainsAny(cells[:], otherBlankMarks)
			break
		}
		record.Line, record.Err, record.title, record.about, record.play = src.Line, nil, "", nil, nil
		if len(title) > 0 {
			record.title = p.keepTitle(title)
		}
		line = line[src.EndLine(end):]
	}
	if n == 0 && r.out.Previous.Layout() == p.smallLayout {
		n = r.readSmall(dst)
	}
	if n > 0 {
		r.out.Previous = dst[n-1].Givens
		r.out.Count += n
	}
	return n
}

// readSmall goes on with a list of 6x6 puzzles, while its lines have just their cells.
func (r *Reader) readSmall(dst []Record) (n int) {
	const cells = smallSize * smallSize
	for line := r.src.WholeLines(); n < len(dst) && len(line) > cells && text.IsLineEnd(line[cells]); n++ {
		givens, err := sudoku.ParseCells(r.plain.smallLayout, line[:cells])
		if err != nil || givens.IsFull() { // a full one may be the solution of the line before
			break
		}
		dst[n] = Record{Givens: givens, Line: r.src.Line}
		line = line[r.src.EndLine(cells):]
	}
	return n
}

// otherBlankMarks are those that [sudoku.ParseCells] does not take.
const otherBlankMarks = "-_*xX?"

// withDots returns cells with a dot for each other blank mark, unless they have
// no digit and so may be a ruling.
func withDots(dotted, cells *[maxCells]byte) *[maxCells]byte {
	hasDigit := false
	for c, b := range cells {
		dotted[c] = asDot[b]
		hasDigit = hasDigit || text.IsDigit(rune(b))
	}
	if !hasDigit {
		return cells
	}
	return dotted
}

var asDot = func() (table [256]byte) {
	for b := range table {
		table[b] = byte(b)
	}
	for _, mark := range otherBlankMarks {
		table[mark] = '.'
	}
	return table
}()

// plainVariant returns the layout and the end of a line that has just cells and
// a variant, as Ninefold writes it. Otherwise the end is 0.
func plainVariant(line []byte) (*sudoku.Layout, int) {
	rest := line[min(maxCells, len(line)):]
	for _, layout := range [...]*sudoku.Layout{sudoku.X(), sudoku.Windoku()} {
		name, isVariant := bytes.CutPrefix(rest, []byte(" variant="))
		if end, isNamed := bytes.CutPrefix(name, []byte(layout.Variant())); isVariant && isNamed && text.IsLineEnd(end[0]) {
			return layout, len(line) - len(end)
		}
	}
	return nil, 0
}

// split finds the puzzle, the end and the title of the first line
// in some text. The end is 0 unless every other field is short or a solution. The text
// ends with a line end.
func (p *plainLines) split(line []byte) (start, end int, title []byte) {
	start = plainStart(line)
	if start < 0 || line[start+maxCells] == ':' { // HoDoKu's removals may follow
		return 0, 0, nil
	}
	titleAt, field := 0, start+maxCells
	for i := field; i < len(line); i++ {
		switch class := plainClass[line[i]]; class {
		case inField:
			continue
		case equals:
			if !p.isHarmless(line[field:i], line[i+1]) {
				return 0, 0, nil
			}
			continue
		case unsure:
			return 0, 0, nil
		case hash:
			if titleAt == 0 {
				titleAt = i + 1
			}
		}
		if i-field >= maxCells || i > longestPlain {
			return 0, 0, nil
		}
		if plainClass[line[i]] == lineEnd {
			if titleAt > 0 {
				title = line[titleAt:i]
			}
			return start, i, title
		}
		if field = i + 1; isSolutionField(line[field:]) {
			i, field = i+maxCells, field+maxCells
		}
	}
	return 0, 0, nil
}

// isHarmless reports whether a field "key=value" is surely no rule, from the first byte of its value.
func (p *plainLines) isHarmless(key []byte, first byte) bool {
	if len(key) == 0 || plainClass[first] != inField || first == 'r' || first == 'R' {
		return false
	}
	if !bytes.Equal(key, p.harmlessKey) {
		if draft.IsRule(string(key), "") {
			return false
		}
		p.harmlessKey = append(p.harmlessKey[:0], key...)
	}
	return true
}

// plainStart returns where the first field that may have 81 bytes starts, or -1
// if the line is a comment or may be more than short fields up to there.
func plainStart(line []byte) int {
	for start := 0; start < maxCells && start+maxCells < len(line); start++ {
		if endsField(line[start+maxCells]) {
			return start
		}
		for ; plainClass[line[start]] != separator; start++ {
			if plainClass[line[start]] != inField || line[start] == '/' || line[start] == '(' || line[start] == '{' || line[start] == '<' {
				return -1
			}
		}
		if line[start] == ':' {
			return -1
		}
	}
	return -1
}

func endsField(b byte) bool { return plainClass[b] >= separator && plainClass[b] <= hash }

const (
	eachByte = 0x0101010101010101
	topBits  = 0x80 * eachByte
)

// isSolutionField reports whether the rest of a line starts with a field of 81 digits that is
// not a jigsaw's regions, in which the first cell would have a like neighbour.
func isSolutionField(line []byte) bool {
	if len(line) <= maxCells || !endsField(line[maxCells]) || line[0] == line[1] || line[0] == line[9] {
		return false
	}
	// A top bit is left in a byte below '1' or above '9'. A carry between bytes
	// comes only from such a byte.
	var strays uint64
	for at := 0; at < maxCells-1; at += 8 {
		word := binary.LittleEndian.Uint64(line[at : at+8])
		strays |= (word - '1'*eachByte) | (word + (0x7f-'9')*eachByte)
	}
	return strays&topBits == 0 && text.IsDigit(rune(line[maxCells-1]))
}

// isPlainPuzzle reports whether sound cells have a blank, so are not the solution
// of the line before, and are not a row of pencil marks. Three rows nearly
// always settle both.
func isPlainPuzzle(cells *[maxCells]byte) bool {
	const inPlace = 0x3837363534333231 // "12345678"
	var blanks, misplaced uint64
	for _, row := range [...]int{4, 7, 8} {
		word := binary.LittleEndian.Uint64(cells[9*row:])
		digits := word + (0x80-'1')*eachByte
		blanks |= ^digits
		misplaced |= digits & ((word ^ inPlace) + 0x7f*eachByte)
		if blanks&topBits != 0 && misplaced&topBits != 0 {
			return true
		}
	}
	return !text.All(string(cells[:]), text.IsDigit) && !oneline.IsRowOfPlaces(string(cells[:]))
}

// keepTitle copies a title of printable ASCII and tabs. Many share one allocation.
func (p *plainLines) keepTitle(title []byte) string {
	for len(title) > 0 && title[0] == ' ' {
		title = title[1:]
	}
	needsCleaning := len(title) > text.MaxTitle || len(title) > 0 && title[len(title)-1] == ' '
	if needsCleaning || bytes.IndexByte(title, '\t') >= 0 {
		return text.Title(string(title))
	}
	room := &p.titles
	if room.Cap()-room.Len() < len(title) {
		room.Reset()
		room.Grow(16 * text.MaxTitle)
	}
	room.Write(title)
	return room.String()[room.Len()-len(title):]
}
