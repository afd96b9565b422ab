package format

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"
)

func inUTF16(text string, order binary.AppendByteOrder) string {
	var raw []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		raw = order.AppendUint16(raw, unit)
	}
	return string(raw)
}

func fullWidth(text string) string {
	return strings.Map(func(char rune) rune {
		if char > ' ' {
			return char + '！' - '!'
		}
		return char
	}, text)
}

var boxDrawn = "┌───────┬───────┬───────┐\n" + spell(one, "·", "│ @ @ @ │ @ @ @ │ @ @ @ │", "├───────┼───────┼───────┤") +
	"└───────┴───────┴───────┘\n"

const saveAsUTF8 = "; it has bytes that are not UTF-8: save the file as UTF-8"

var encodingExamples = []example{
	{"UTF-8 mark", "\ufeff" + one, want(one)},
	{"UTF-16LE", inUTF16("\ufeff😀 title\r\n"+gridOf(one), binary.LittleEndian), want(one)},
	{"UTF-16BE", inUTF16("\ufeff"+linesOf(one, two), binary.BigEndian), want(one, two)},
	{"UTF-16LE without a mark", inUTF16(spell(one, ".", barred, rule), binary.LittleEndian), want(one)},
	{"UTF-16BE without a mark", inUTF16(strings.ReplaceAll(gridOf(one), "\n", "\r\n"), binary.BigEndian), want(one)},
	{"UTF-16 list", inUTF16("\ufeff[\""+one+"\"]", binary.LittleEndian), want(one)},
	{"UTF-16 XML", inUTF16("\ufeff<?xml version='1.0' encoding='UTF-16'?><game data='"+one+"'/>", binary.BigEndian), want(one)},
	{"Windows-1252 dots", blanks(one, "\xb7") + "\n" + blanks(two, "·"), want("1: character 3 of the puzzle, '\ufffd', is neither a digit nor a blank mark"+saveAsUTF8, two)},
	{"Windows-1252 spaces", spell(one, ".", "@@@\xa0@@@\xa0@@@", none), want("1: '\ufffd' at r1c4 is neither a digit nor a blank mark" + saveAsUTF8)},
	{"a title in Windows-1252", "S\xf6ndag\n" + gridOf(one), want(one, "note: save the file as UTF-8")},
	{"box drawing", inUTF16("\ufeff"+boxDrawn, binary.LittleEndian), want(one)},
	{"CR", one + "\r" + two + "\r" + one[1:], want(one, two, "3: the puzzle has 80 cells")},
	{"CRLF", one + "\r\n\r\n" + two + "\r\n" + one[1:] + "\r\n", want(one, two, "4: the puzzle has 80 cells")},
	{"CR CR LF", strings.ReplaceAll(spell(one, ".", barred, rule)+"\n"+gridOf(two), "\n", "\r\r\n"), want(one, two)},
	{"final Ctrl-Z", spell(one, "a", compact, none) + "\x1a", want(one)},
	{"final Ctrl-Z after a list", `["` + one + "\"]\x1a", want(one)},
	{"files joined with cat", "\ufeff" + one + "\n\ufeff" + two[:9] + "\u200b" + two[9:], want(one, two)},
	{"full width", fullWidth(spell(one, "0", "@,@,@,@,@,@,@,@,@", none)), want(one)},
	{"other spaces", spell(one, ".", "@\u00a0@\u2007@\u202f@\u3000@ @ @ @ @", none), want(one)},
	{"PDF", "%PDF-1.7\n1 0 obj\n" + one, want("1: this is a PDF, not a puzzle file")},
	{"zip", "PK\x03\x04" + strings.Repeat("\x00", 30), want("1: this is a zip archive")},
	{"binary", strings.Repeat("\x01\x02\x03abc\n", 500), want("1: this is not a text file")},
	{"NULs", strings.Repeat("\x00", 5000), want("1: this is not a text file")},
	{"a control character costs its line", linesOf(one, "\x1b[31m"+two, two), want(one, "2: not a text file", two)},
	{"nothing", "", want(noPuzzle)},
	{"only text", "Puzzles for May\n\nGood luck, 2 to go...\n", want(noPuzzle)},
	{"only a comment", "# " + one, want(noPuzzle)},
}

func TestEncodingsAndLineEnds(t *testing.T) { check(t, encodingExamples) }
