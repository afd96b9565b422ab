package format

import (
	"bytes"
	"encoding/binary"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// This file finds the parts of a plain line: one of those that long lists are made of.
// shortcut.go reads them.

const classicCells = draft.ClassicCells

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

// otherBlankMarks are those that [sudoku.ParseCells] does not take.
const otherBlankMarks = "-_*xX?"

// withDots returns cells with a dot for each other blank mark, unless they have
// no digit and so may be a ruling.
func withDots(dotted, cells *[classicCells]byte) *[classicCells]byte {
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

// plainRules returns the layout, the end and the title of a line that has cells and then
// a variant or regions, as Ninefold writes them. Otherwise the end is 0.
func (p *plainLines) plainRules(line []byte) (layout *sudoku.Layout, end int, title []byte) {
	fields := line[min(classicCells, len(line)):]
	rest, isX := bytes.CutPrefix(fields, []byte(" variant=x"))
	if isX {
		layout = sudoku.X()
	} else if after, isWindoku := bytes.CutPrefix(fields, []byte(" variant=windoku")); isWindoku {
		layout, rest = sudoku.Windoku(), after
	} else if after, hasRegions := bytes.CutPrefix(bytes.TrimPrefix(fields, []byte(" variant=jigsaw")), []byte(" regions=")); hasRegions {
		if len(after) <= classicCells {
			return nil, 0, nil
		}
		layout = p.jigsawOf(after[:classicCells])
		rest = after[classicCells:]
	}
	end = len(line) - len(rest)
	switch {
	case layout == nil:
		return nil, 0, nil
	case text.IsLineEnd(rest[0]):
		return layout, end, nil
	case bytes.HasPrefix(rest, []byte(" #")):
		end, title = p.splitRest(line, end)
		return layout, end, title
	}
	return nil, 0, nil
}

// jigsawOf returns the layout of some regions, or nil if they are faulty.
func (p *plainLines) jigsawOf(regions []byte) *sudoku.Layout {
	if !bytes.Equal(regions, p.regions[:]) {
		copy(p.regions[:], regions)
		p.jigsaw, _ = sudoku.NewLayout(9, string(regions))
	}
	return p.jigsaw
}

// split finds the puzzle, the end and the title of the first line
// in some text. The end is 0 unless every other field is short or a solution. The text
// ends with a line end.
func (p *plainLines) split(line []byte) (start, end int, title []byte) {
	start = plainStart(line)
	if start < 0 || line[start+classicCells] == ':' { // HoDoKu's removals may follow
		return 0, 0, nil
	}
	end, title = p.splitRest(line, start+classicCells)
	return start, end, title
}

// splitRest is split for the fields from an offset on.
func (p *plainLines) splitRest(line []byte, field int) (end int, title []byte) {
	titleAt := 0
	for i := field; i < len(line); i++ {
		switch class := plainClass[line[i]]; class {
		case inField:
			continue
		case equals:
			if !p.isHarmless(line[field:i], line[i+1]) {
				return 0, nil
			}
			continue
		case unsure:
			return 0, nil
		case hash:
			if titleAt == 0 {
				titleAt = i + 1
			}
		}
		if i-field >= classicCells || i > longestPlain {
			return 0, nil
		}
		if (titleAt == 0 || field < titleAt) && mayBeRule(line[field:i+1]) {
			return 0, nil
		}
		if plainClass[line[i]] == lineEnd {
			if titleAt > 0 {
				title = line[titleAt:i]
			}
			return i, title
		}
		field = i + 1
		if isSolutionField(line[field:]) {
			i, field = i+classicCells, field+classicCells
		}
	}
	return 0, nil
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

// mayBeRule reports whether a field, with the byte that ends it, starts as one that the general rules
// read or tell of: a stray "anti-knight" or "r1c1r1c2", or a puzzle in another program's form.
// This part is inlined, and turns away nearly every field.
func mayBeRule(field []byte) bool {
	return (canStartRule[field[0]] || field[len(field)-1] == ':') && startsAsRule(field)
}

var canStartRule = [256]bool{'a': true, 'A': true, 'n': true, 'N': true, 'r': true, 'R': true, '.': true, '%': true}

func startsAsRule(field []byte) bool {
	if len(field) < len("9j:") {
		return false
	}
	switch field[0] {
	case 'a', 'A', 'n', 'N':
		isFPuzzles := bytes.HasPrefix(field, []byte("N4Ig"))
		return isFPuzzles || bytes.IndexByte(field, '-') >= 0 && oneline.IsGridRule(string(field[:len(field)-1]))
	case 'r', 'R':
		return text.StartsWithCellName(string(field))
	case '.': // an item of ISS
		return !text.IsNumeral(rune(field[1]))
	case '%': // any of those, percent-encoded
		return true
	default: // the "3x3:" or "9j:" of Solo and JSudoku
		return field[len(field)-1] == ':' && bytes.ContainsAny(field, "xj")
	}
}

// plainStart returns where the first field that may have 81 bytes starts, or -1
// if the line is a comment or may be more than short fields up to there.
func plainStart(line []byte) int {
	for start := 0; start < classicCells && start+classicCells < len(line); start++ {
		if endsField(line[start+classicCells]) {
			return start
		}
		field := start
		for ; plainClass[line[start]] != separator; start++ {
			if plainClass[line[start]] != inField || line[start] == '/' || line[start] == '(' || line[start] == '{' || line[start] == '<' {
				return -1
			}
		}
		if line[start] == ':' || mayBeRule(line[field:start+1]) {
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
	if len(line) <= classicCells || !endsField(line[classicCells]) || line[0] == line[1] || line[0] == line[9] {
		return false
	}
	// A top bit is left in a byte below '1' or above '9'. A carry between bytes
	// comes only from such a byte.
	var strays uint64
	for at := 0; at < classicCells-1; at += 8 {
		word := binary.LittleEndian.Uint64(line[at : at+8])
		strays |= (word - '1'*eachByte) | (word + (0x7f-'9')*eachByte)
	}
	return strays&topBits == 0 && text.IsDigit(rune(line[classicCells-1]))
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
