package format

import (
	"slices"
	"strings"
	"testing"
)

func trimmed(text string) string {
	rows := strings.Split(text, "\n")
	for i := range rows {
		rows[i] = strings.TrimRight(rows[i], " ")
	}
	return strings.Join(rows, "\n")
}

func mixedBlanks(cells string) string {
	marks := []rune("#[a|, å/<{\t")
	i := 0
	return strings.Map(func(char rune) rune {
		if i++; char == '.' {
			return marks[i%len(marks)]
		}
		return char
	}, cells)
}

var wholeFileExamples = []example{
	{"any character is a blank", gridOf(mixedBlanks(one)) + "\n \n", want(one, "note: read as blanks")},
	{"before comments", gridOf("#" + two[1:]), want("." + two[1:])},
	{"before lists", gridOf("[" + two[1:]), want("." + two[1:])},
	{"before XML", gridOf("<" + two[1:]), want("." + two[1:])},
	{"before borders", withLine(gridOf(gappy), 4, "---------"), want(gappy)},
	{"before tags", withLine(gridOf(gappy), 4, "[code]..."), want(gappy, "note: read as blanks")},
	{"a drawn 4x4", "+-+-+-+-+\n" + spell(four, " ", "|@|@|@|@|\n+-+-+-+-+", none), want(four)},
	{"trimmed", trimmed(gridOf(blanks(gappy, " "))), want(gappy, "note: padded")},
	{"dots are not padded", withLine(gridOf(one), 1, "37....4"), want("1: row 1 has 7 cells, not 9")},
	{"not trimmed by an editor", withLine(gridOf(blanks(two, " ")), 9, "  6 "), want("1: row 1 has 4 cells, not 9")},
}

func TestWholeFiles(t *testing.T) { check(t, wholeFileExamples) }

const (
	commas = "@,@,@,@,@,@,@,@,@"
	spaced = "@ @ @ @ @ @ @ @ @"
)

var rowExamples = []example{
	{"a sheet's rows, each kept in one cell", spell(gappy, "", `"@,@,@,@,@,@,@,@,@"`, none) + "\n" + spell(one, "-", `"@;@;@;@;@;@;@;@;@"`, none), want(gappy, one)},
	{"above an AsciiDoc table of something else", gridOf(one) + "\n|===\n|Day |Time |Hints\n" + strings.Repeat("|Mon |5:10 |0\n", 6) + "|===\n", want(one)},
	{"spaces under a title", "Sunday\n" + gridOf(blanks(gappy, " ")) + "\nMonday\n" + gridOf(blanks(two, "o")), want(gappy, two)},
	{"hashes under a title", "Sunday\n" + gridOf(blanks(gappy, "#")), want(gappy)},
	{"Project Euler", "Grid 01\n" + gridOf(blanks(one, "0")) + "Grid 02\n" + gridOf(blanks(two, "0")), want(one, two)},
	{"no break between grids", gridOf(one) + gridOf(two), want(one, two)},
	{"trailing comments", spell(one, ".", compact+" // a row", none) + "\n" + spell(two, ".", spaced+" # a row", none), want(one, two)},
	{"a comment inside a grid", withLine(gridOf(one), 5, "# the middle", rowsOf(one)[4]), want(one)},
	{"comments between grids", "#Aus\n" + gridOf(one) + "#Aus\n" + gridOf(two), want(one, two)},
	{"a forum post", "[quote]Is r4c5 a 9?[/quote]\n[code]" + spell(one, ".", barred, rule) + "[/code]\n...\nThanks!\n***\n", want(one)},
	{"HoDoKu's frame", ".-------.-------.-------.\n" + spell(one, ".", "| "+barred+" |", ":-------+-------+-------:") + "'-------'-------'-------'", want(one)},
	{"other frames", "*===========*\n" + spell(one, ".", "!@@@!@@@!@@@!", "|___+___+___|") + "*===========*", want(one)},
	{"double lines", "╔═══╦═══╗\n" + spell(one, ".", "║@@@║@@@║@@@║", "╠═══╬═══╣"), want(one)},
	{"dashes and a final separator", spell(gappy, "-", commas+",", none), want(gappy)},
	{"a step under a grid", gridOf(one) + "r1c3<>9", want(one)},
	{"bare separators above a grid", ",,,,,,,,\n" + spell(one, "", commas, none), want(one)},
	{"margins that leave the place open", ",,,,,,,,\n" + spell(empty[:9]+one[9:], "", commas, none) + ",,,,,,,,\n", want("1: the table has 11 rows of 9 cells")},
	{"a margin above an empty row", ",,,,,,,,\n" + spell(empty[:9]+one[9:], "", commas, none), want(empty[:9]+one[9:], "note: reach the table's edge")},
	{"an empty line in a spreadsheet", withLine(spell(one, "", commas, none), 2, "", "2,,1,,6,,8,,"), want(one)},
	{"a formula's error in the first cell", "#DIV/0!" + spell(one, "", commas, none)[1:], want(`1: "#DIV/0!" at r1c1 is neither`)},
	{"dashes and empty rows", spell(gappy, "-", "@@@|@@@|@@@", "---+---+---"), want(gappy)},
	{"underscores and empty rows", spell(gappy, "_", barred, "---------"), want(gappy)},
	{"nine dashes among dots", "Title\n" + spell(one, ".", compact, "---------"), want(one)},
	{"bars alone among dots", spell(one, ".", "| "+barred+" |", "|       |       |       |"), want(one)},
	{"bars alone in a solution", spell(solved, ".", "| "+barred+" |", "|       |       |       |"), want(solved)},
	{"Markdown", "| | | | | | | | | |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n" + spell(one, ".", "|@|@|@|@|@|@|@|@|@|", none), want(one)},
	{"commas", spell(gappy, "", commas, none), want(gappy)},
	{"semicolons and quotes", "Title;;;;;;;;\n" + spell(gappy, "", `"@";"@";"@";"@";"@";"@";"@";"@"; "@"`, none), want(gappy)},
	{"tabs", spell(gappy, "", strings.ReplaceAll(commas, ",", "\t"), none), want(gappy)},
	{"indented tabs", spell(one, ".", "\t"+strings.ReplaceAll(commas, ",", "\t"), none), want(one)},
	{"tabs as spacing", spell(one, ".", "\t@@@\t@@@\t@@@", none) + "\t\t\t\n" + gridOf(two), want(one, two)},
	{"decimals", spell(gappy, "0", strings.ReplaceAll(commas, "@", "@.0"), none), want(gappy)},
	{"a final separator", spell(gappy, "", commas+",", none), want(gappy)},
	{"a small spreadsheet", spell(four, "", "@;@;@;@;", none) + "\n" + spell(six, "", "@,@,@,@,@,@", none), want(four, six)},
	{"an empty spreadsheet", spell(empty, "", commas, none), want(empty)},
	{"ruled in k", spell(gappy, " ", "|@@@|@@@|@@@|", "+---+---+---+"), want(gappy)},
	{"ruled in 2k+1", spell(gappy, " ", " | "+barred+" |", rule), want(gappy)},
	{"ruled in 3k", spell(gappy, " ", "| @  @  @ | @  @  @ | @  @  @ |", rule), want(gappy)},
	{"ruled by cell", spell(gappy, " ", "┃ @ │ @ │ @ ┃ @ │ @ │ @ ┃ @ │ @ │ @ ┃\n┠───┼───┨", none), want(gappy)},
	{"ruled by cell with double bars", spell(gappy, " ", "|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||", rule), want(gappy)},
	{"ruled small", spell(four, " ", "| @ @ | @ @ |", rule) + "\n" + spell(six, " ", "|@@@|@@@|", rule), want(four, six)},
	{"bands", spell(one, "0", "@@@ @@@ @@@", "") + "\n" + spell(two, ".", spaced, "") + "\n" + spell(six, ".", "@@@ @@@", ""), want(one, two, six)},
	{"bands under titles", "1\n" + spell(one, ".", spaced, "") + "\n2\n\n" + spell(two, ".", spaced, ""), want(one, two)},
	{"double spacing", spell(one, ".", compact+"\n", none) + spell(two, ".", barred+"\n", rule+"\n"), want(one, two)},
	{"short titles", "12\n" + gridOf(one) + "2024-05-01\n" + gridOf(two) + "\n13.\n\n" + gridOf(four), want(one, two, four)},
	{"a count and a title", "2\n1\n" + gridOf(one) + "\n2\n" + gridOf(two), want(one, two)},
	{"a date above dashes", "2024-05-01\n" + spell(one, ".", compact, "---------"), want(one)},
	{"forms mixed", gridOf(four) + one + "\n" + spell(two, "", commas, none) + six, want(four, one, two, six)},
	{"a variant below a grid", spell(diagonal, ".", barred, rule) + "variant=x", want(diagonal, "note: --variant")},

	{"a short row", withLine(gridOf(one), 4, "...28..1") + "\n" + gridOf(two), want("4: row 4 has 8 cells, not 9", two)},
	{"a title, a gap and a lost row", "Week 3,,,,,,,,\n,,,,,,,,\n" + withLine(spell(one, "", commas, none), 9), want("2: the grid has 8 rows, not 9, unless")},
	{"a short first row", withLine(gridOf(one), 1, "37...4..") + gridOf(two), want("1: row 1 has 8 cells, not 9", two)},
	{"a long row", withLine(gridOf(one)+gridOf(two), 11, "6......3.7"), want(one, "11: row 2 has 10 cells, not 9")},
	{"a lost row", withLine(gridOf(one), 4) + "\n" + gridOf(two), want("1: the grid has 8 rows, not 9", two)},
	{"a lost row in one block", withLine(gridOf(one), 4) + gridOf(two), want("1: the grid has 17 rows")},
	{"a lost row before a comment", withLine(gridOf(one), 4) + "# next\n" + gridOf(two) + ".........\n", want("1: the grid has 8 rows", "10: the grid has 10 rows")},
	{"a lost row in a band", withLine(spell(one, ".", spaced, ""), 5) + "\n" + spell(two, ".", spaced, ""), want("1: the grid has 8 rows", two)},
	{"a lost band", spell(one, ".", compact, "")[31:] + "\n\n" + spell(two, ".", compact, ""), want("1: the grid has 6 rows", two)},
	{"a lost band among even gaps", spell(one, ".", compact, "")[31:] + "\n" + spell(two, ".", compact, ""), want("1: the grid has 15 rows")},
	{"a lost row in double spacing", spell(one, ".", compact+"\n", none)[11:] + "\n" + spell(two, ".", compact+"\n", none), want("1: the grid has 8 rows", two)},
	{"a gap inside a band", withLine(gridOf(one), 4, rowsOf(one)[3], ""), want("1: the grid has 4 rows", "6: the grid has 5 rows")},
	{"a row left over", gridOf(one) + "\n" + rowsOf(two)[0], want(one, "11: the grid has 1 row, not 9")},
	{"a stray", "Title\n" + withLine(gridOf(one), 3, ".5..OO.1."), want("4: 'O' at r3c5 is neither")},
	{"a stray in a spreadsheet", withLine(spell(one, "", commas, none), 2, "2,,11,,6,,8,,"), want(`2: "11" at r2c3 is neither`)},
	{"a word in a spreadsheet", withLine(spell(one, "", commas, none), 2, "2,,#VALUE!,,6,,8,,"), want(`2: "#VALUE!" at r2c3 is neither`)},
	{"a short row in a spreadsheet", withLine(spell(one, "", commas, none), 2, "2,,1,,6,,8"), want("2: row 2 has 7 cells")},
	{"a separator after one row", withLine(spell(one, "", commas, none), 2, "2,,1,,6,,8,,,"), want("2: row 2 has 10 cells")},
	{"a digit above the size", gridOf("9" + six[1:]), want("1: 9 at r1c1 is too high")},
	{"boxes two wide", spell(six, ".", "@@|@@|@@", none), want("1: a 6x6 with boxes three high")},
	{"boxes two wide with spaces", spell(six, " ", "| @ @ | @ @ | @ @ |", none), want("1: a 6x6 with boxes three high")},
	{"boxes three high", withLine(gridOf(six), 3, rowsOf(six)[2], "------"), want("1: a 6x6 with boxes three high")},
	{"bands three high", withLine(gridOf(six), 3, rowsOf(six)[2], ""), want("1: a 6x6 with boxes three high")},
	{"a drawn jigsaw", linesOf("1|...", "-+-", "..|..", "...|.", ".|..|."), want("1: the bars do not follow the boxes")},
	{"careless bars", linesOf("1|..4", ".4|..", "---", "2..|3", ".|.2|."), want(four)},
	{"an 8x8", strings.Repeat("1..4..7.\n", 8), want("1: two 1s in column 1")},
}

func TestOneRowALine(t *testing.T) { check(t, rowExamples) }

func changed(marks []string, c int, field string) []string {
	marks = slices.Clone(marks)
	marks[c] = field
	return marks
}

// In hard, r1c2 has the candidates 1 and 9.
var pencilExamples = []example{
	{"drawn", ".---.---.\n" + pencilOf(marksOf(hard), "| @  @  @ | @  @  @ | @  @  @ |\n|    |    |    |") + "'---'---'", want(hard, notePencil)},
	{"an entry", pencilOf(changed(marksOf(hard), 0, "u8"), spaced), want("."+hard[1:], notePencil)},
	{"wide columns", pencilOf(marksOf(hard), "@"+strings.Repeat(" ", 5000)+spaced[1:]), want(hard, notePencil)},
	{"a last candidate", pencilOf(changed(marksOf(hard), 1, "9"), spaced), want(hard, notePencil)},
	{"signs of a step", pencilOf(changed(changed(changed(marksOf(hard), 1, "#1-9"), 29, "*2"), 30, "A6"), barred), want(hard, notePencil)},
	{"a slip among blank marks", withLine(spell(one, ".", spaced, none), 1, "3 78 . . . . 4 . ."), want("1: row 1 has 10 cells")},
	{"a slip in a full row", withLine(spell(hard, ".", spaced, none), 4, "4 5 2 6 1 3 8 78 9"), want("4: row 4 has 10 cells")},
	{"a lost cell", pencilOf(changed(marksOf(hard), 10, ""), spaced), want("2: row 2 has 8 cells")},
	{"falling digits", pencilOf(changed(marksOf(hard), 1, "91"), spaced), want(`1: the pencil marks "91" at r1c2`)},
}

func TestPencilMarks(t *testing.T) { check(t, pencilExamples) }

var programExamples = []example{
	{"SudoCue", "#AUs\n#D123456789\n" + gridOf(one), want(one)},
	{"SadMan", "[Puzzle]\n" + gridOf(one) + "[State]\n" + gridOf(solved) + "[Colours]\n" + gridOf(blanks(two, " ")) +
		"[puzzle]\n" + gridOf(two) + "[PencilMarks]\n12,,3\n", want(one, two)},
	{"Simple Sudoku", gridOf(one) + "I028\n\nE78007\nI039\n", want(one)},
}

func TestOtherProgramsGrids(t *testing.T) { check(t, programExamples) }
