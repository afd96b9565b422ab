package format

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

var (
	jigsawLine = jigsaw + " variant=jigsaw regions=111122222113132444133332224133555444663555744666555778699977778666978788999998888"
	// In letters, and from 0.
	lettered = strings.Map(func(char rune) rune { return 'z' - (char - '1') }, regions)
	fromZero = strings.Map(func(char rune) rune { return char - 1 }, regions)
	empty    = strings.Repeat(".", 81)
)

const otherCells = "the line has a puzzle in another program's form, and then the cells of another"

var lineExamples = []example{
	{"every blank mark", linesOf(blanks(one, "0"), blanks(one, "-"), blanks(one, "_"), blanks(one, "*"), blanks(one, "x"),
		blanks(one, "X"), blanks(one, "?"), blanks(one, "·")), slices.Repeat(want(one), 8)},
	{"comments that hold puzzles", linesOf("#"+two, "// "+two, "  # "+two, one), want(one)},
	{"code tags", "[code]" + one + "[/code]", want(one)},
	{"any separator", linesOf("a,"+one, "a;"+one, "a:"+one, "a|"+one, `"`+one+`"`, "a'"+one+"'", "a\t"+one+"#b"), slices.Repeat(want(one), 7)},
	{"hash and rating", "00e7007138b0 " + blanks(one, "0") + "  7.1", want(one)},
	{"the output of rate", one + "\t1.2\t1.2\t1.2\teasy\thidden-single\n" + two + "\tno-solution", want(one, two)},
	{"Markdown's code quotes", "Try `" + one + "` today", want(one)},
	{"a name", "puzzle = " + one, want(one)},
	{"CSV", linesOf("id,puzzle,solution,clues", "1,"+one+","+solved+",24", ",,,", "2,"+two+",,25"), want(one, two)},
	{
		"columns of rules", linesOf("Puzzle;Variant;Regions", one+";;", diagonal+";x;", jigsaw+";jigsaw;"+lettered, one+";thermo;"),
		want(one, diagonal+" variant=x", jigsawLine, `5: unknown variant "thermo"`),
	},
	{
		"a solution without its puzzle", linesOf("quizzes,solutions", ","+solved, one[:12]+","+solved, solved+","),
		want("2: the row has a solution, but no puzzle", "3: the row has a solution", solved),
	},
	{"bare lines below a header", linesOf("variant,puzzle", one, "x,"+diagonal, two+","), want(one, diagonal+" variant=x", two)},
	{"steps in a post", linesOf(one, "r1c3=8", "(1=2)r1c2 - (2)R34C3 => -1 r5c5", two), want(one, two)},
	{"a link in angle brackets", "<https://example.org/#" + one + ">", want(one)},
	{"empty CSV rows are no 4x4", linesOf("a,"+one+",b,c", ",,,", ",,,", ",,,", ",,,"), want(one)},
	{"the solution first", solved + "," + one, want(one)},
	{"a later state beside it", one + " " + solved[:40] + one[40:], want(one)},
	{"a count on line 1", linesOf("1465", one), want(one)},
	{"entries", ":0000:x:37+" + solved[2:3] + one[3:] + ":::", want(one)},
	{"entries may clash", "37+3" + one[3:], want(one)},
	{"a full grid", solved + " #done", want(solved)},
	{"an empty grid", linesOf(empty, blanks(empty, "0")), want(empty, empty)},
	{"rulings", linesOf(one, blanks(empty, "-"), blanks(empty, "*"), blanks(empty, "_"), strings.Repeat("-", 16), strings.Repeat("-", 36), two), want(one, two)},
	{"81 fields", linesOf(apart(one, " "), apart(blanks(two, "0"), ", ")+" # b"), want(one, two)},
	{
		"a row of totals", linesOf("a1,"+apart(one, ","), "Total,"+apart(one, ","), `"Sum";`+apart(strings.Repeat("2", 81), ";"), "total,"+two, "Total,1"+solved),
		want(one, two, "note: totals"),
	},
	{
		"the level average, and a row of averages", linesOf("average,"+apart(one, ","), "average,"+two[1:], "Average"+strings.Repeat(",2.5", 81)),
		want(one, "2: the puzzle has 80 cells", "note: totals"),
	},
	{
		"more beside an array of APL", linesOf("a←9 9⍴"+apart(blanks(one, "0"), " ")+" ⋄ b←9 9⍴"+apart(blanks(two, "0"), " "),
			"a←9 9⍴"+apart(blanks(diagonal, "0"), " ")+" ⍝ variant=x", "a←9 9⍴"+apart(blanks(one, "0"), " ")+" ⋄ s←9 9⍴"+apart(solved, " ")),
		want("1: two puzzles on one line", diagonal+" variant=x", one),
	},
	{
		"cells after another program's puzzle", linesOf(".Windoku,"+one, "2x2:1b4a4b2b3b2a "+one, ".~R1C1_3 "+one, ".~R1C1_4 "+one, ".AntiKnight,"+solved),
		want("1: "+otherCells, "2: "+otherCells, "3"+empty[1:], "4: "+otherCells,
			empty+" variant=custom rule=anti-knight", "note: a puzzle of its own"),
	},
	{"81 fields, some empty", blanks(apart(one, ","), ""), want(one)},
	{
		"nine fields", linesOf(strings.Join(rowsOf(one), "/"), strings.Join(rowsOf(two), " | "), strings.Join(rowsOf(diagonal), " ")+" variant=x"),
		want(one, two, diagonal+" variant=x"),
	},
	{"spaces for blanks", linesOf(blanks(one, " "), blanks(two, " ")), want(one, two)},
	{"spaces for blanks after sixteen digits", solved[:16] + " " + solved[17:], want(solved[:16] + "." + solved[17:])},
	{"small grids", linesOf(four, blanks(six, "0")+",easy", four+" # b", one), want(four, six, four, one)},
	{"a small field beside a puzzle", "2024050112000000 " + one, want(one)},
	{
		"variants", linesOf(diagonal+" variant=x", jigsaw+"\tVariant=Windoku", one+" variant=classic", diagonal+`,variant = "x"`),
		want(diagonal+" variant=x", jigsaw+" variant=windoku", one, diagonal+" variant=x"),
	},
	{
		"regions", linesOf(jigsawLine, jigsaw+" regions="+lettered+" variant=jigsaw", jigsaw+"\t"+lettered, jigsaw+","+fromZero),
		slices.Repeat(want(jigsawLine), 4),
	},
	{"small regions", "1..............2 aaabcabbccdbcddd", want("1..............2 variant=jigsaw regions=1112312233423444")},
	{"a variant in a title", linesOf("Sudoku X", diagonal), want(diagonal)},
	{"729 places", placesOf(marksOf(hard)) + " ED=2.0", want(hard, notePencil)},

	{"too short", linesOf(one, one[1:], two[1:], two), want(one, "2: the puzzle has 80 cells, not 81", "3: the puzzle has 80", two)},
	{"too long", one + ".", want("1: the puzzle has 82 cells, not 81")},
	{"too short among words", "Try this: " + one[2:], want("1: the puzzle has 79 cells")},
	{"80 fields", linesOf(apart(one[1:], ","), apart(one[1:], " ")), want("1: the puzzle has 80 cells", "2: the puzzle has 80 cells")},
	{"81 fields and a word", linesOf("easy,"+apart(one, ","), "easy,"+apart(one[1:], ",")), want(one, "2: the line has a cell in each field")},
	{"81 cells in threes", strings.Join(chunks(one, 3), " "), want("1: the 81 cells are split")},
	{"eight fields", strings.Join(rowsOf(one)[1:], "/"), want("1: the puzzle has 72 cells")},
	{"trimmed spaces", strings.TrimRight(blanks(two, " "), " "), want("1: the line has 75 digits and spaces, not 81")},
	{"a short 4x4", linesOf(four, four[1:], four[1:], four), want(four, "2: the puzzle has 15 cells, not 16", "3: the puzzle has 15", four)},
	{"a short 4x4 on line 1", linesOf(four[1:], four), want(four, "note: may be a 4x4")},
	{"a short 6x6", six[1:], want("1: the puzzle has 35 cells, not 36")},
	{"a stray", one[:5] + "O" + one[6:], want("1: character 6 of the puzzle, 'O', is neither")},
	{"a letter for every blank", linesOf(blanks(one, "O"), two), want("1: character 3 of the puzzle, 'O'", two)},
	{"a digit above the size", linesOf("5"+four[1:], "7"+six[1:]), want("1: 5 at r1c1 is too high for a 4x4", "2: 7 at r1c1 is too high")},
	{"a clash", "3" + one[1:8] + "3" + one[9:], want("1: two 3s in row 1, at r1c1 and r1c9")},
	{"a clash under the variant", "1" + empty[2:] + "1 variant=x", want("1: two 1s in diagonal 1, at r1c1 and r9c9")},
	{"a damaged puzzle beside its solution", linesOf(one[3:]+","+solved, solved+",O"+one[1:]), want("1: the puzzle has 78 cells", "2: character 1")},
	{"two full grids", solved + " " + solved, want("1: the line has two full grids")},
	{"two puzzles", one + " " + two, want("1: two puzzles on one line")},
	{
		"numbers from a spreadsheet", linesOf("4.30021E+77", "7,4.3E+77,"+solved, "1;4,30021E+80;easy"),
		want("1: a spreadsheet", "2: a spreadsheet", "3: a spreadsheet"),
	},
	{"a number in prose", linesOf("There are 6.67E+21 grids.", one), want(one)},
	{"an unknown variant", one + " variant=knight", want(`1: unknown variant "knight"`)},
	{
		"known and unknown rules", linesOf(one, one, one+" thermo=r1c2r1c3", empty+" variant=custom rule=anti-knight sum=15@r1c1r1c2", one+",Spiral = R1C2R1C3", one+" ED=7.2/1.2 clues=24 r1c3=8"),
		want(one, one, one+" variant=custom thermo=r1c2r1c3", empty+" variant=custom rule=anti-knight sum=15@r1c1r1c2", `5: unknown field "spiral=`, one),
	},
	{"a column of an unknown rule", linesOf("puzzle,antiknight", one+",false", two+",true"), want(one, `3: the rule "antiknight"`)},
	{"a rule below a grid", gridOf(one) + "thermo=r1c2r1c3", want(`1: the rule "thermo"`)},
	{"a rule above a grid", "antiknight: true\n\nMonday\n" + gridOf(one), want(one, "note: may state a rule")},
	{"a rule in a link", "https://example.org/#" + one + "%20thermo%3Dr1c2r1c3", want(one + " variant=custom thermo=r1c2r1c3")},
	{"rules on an empty 7x7", empty[:49] + " white=r2c4r2c5", want("1: the 7x7 grid has no boxes")},
	{"a rule in XML", "<game data='" + one + "' thermos='r1c2r1c3'/>", want(`1: unknown field "thermos=`)},
	{"two variants", one + " variant=x variant=windoku", want(`1: unknown variant "x+windoku"`)},
	{"a small X", empty[:16] + " variant=x", want(empty[:16] + " variant=custom rule=diagonal rule=antidiagonal")},
	{"no regions", jigsaw + " variant=jigsaw", want("1: a jigsaw needs its regions")},
	{"short regions", jigsaw + " variant=jigsaw regions=" + regions[1:], want("1: regions has 80 labels, not 81")},
	{"uneven regions", jigsaw + " variant=jigsaw regions=2" + regions[1:], want("1: region 2 has 10 cells")},
	{"regions of an X", jigsaw + " variant=x " + regions, want(jigsaw + " variant=custom regions=" + regions + " rule=diagonal rule=antidiagonal")},
	{"killer", empty + " variant=killer cages=aab", want(`1: unknown variant "killer"`)},
	{"a candidate out of place", "2" + placesOf(marksOf(hard))[1:], want("1: character 1 of the pencil marks, '2'")},
}

func TestOnePuzzleALine(t *testing.T) { check(t, lineExamples) }

var lookAlikeExamples = []example{
	{"nine puzzles", strings.Repeat(one+"\n", 9), slices.Repeat(want(one), 9)},
	{"nine empty puzzles", strings.Repeat(empty+"\n", 9), slices.Repeat(want(empty), 9)},
	{"nine rows of places", linesOf(two) + linesOf(chunks(placesOf(marksOf(hard)), 81)...) + linesOf(one), want(two, hard, one, notePencil)},
	{"one line like a row of places", linesOf(one, one, nineInPlace, one), want(one, one, nineInPlace, one)},
	{"sixteen 4x4s", strings.Repeat("1..4............\n", 17), slices.Repeat(want("1..4............"), 17)},
	{"a title of nine characters", "Puzzle 12\n" + gridOf(one), want(one)},
	{"a title of nine above eight rows", withLine(gridOf(empty), 1, "Puzzle 12"), want(".......12"+empty[9:], `note: even "Puzzle"`)},
	{"column numbers", "1 2 3 4 5 6 7 8 9\n" + spell(one, ".", barred, none), want(one)},
	{"labels that do not count", spell(one, ".", "1 | "+barred, none), want("1: row 1 has 10 cells, not 9")},
	{"side by side with no space between", strings.Repeat("37....4..4.1..8..9\n", 9), want("1: row 1 has 18 cells, not 9")},
}

const nineInPlace = "1........" + "...4....." + "......7.." + ".2......." + "....5...." + ".......8." + "..3......" + ".....6..." + "........9"

func chunks(text string, n int) []string {
	var parts []string
	for part := range slices.Chunk([]byte(text), n) {
		parts = append(parts, string(part))
	}
	return parts
}

func TestLookAlikes(t *testing.T) { check(t, lookAlikeExamples) }

var stateExamples = []example{
	{"a solution line", linesOf(one, solved, "Time: 6.2 ms", two), want(one, two, noteSkipped)},
	{"one notice a file", linesOf(one, solved, one, solved, one, solved), want(one, one, one, noteSkipped)},
	{"a solution grid", gridOf(one) + "\n" + gridOf(solved), want(one, noteSkipped)},
	{"a solution first", gridOf(solved) + "\n" + gridOf(one), want(one, noteSkipped)},
	{"solutions at the back", gridOf(one) + "\n" + gridOf(two) + "\n" + gridOf(solved), want(one, two, noteSkipped)},
	{"a solution after a refusal", linesOf(one[1:], solved, two[1:], solved), want("1: the puzzle has 80", "3: the puzzle has 80", solved, noteSkipped)},
	{"a solution later after a refusal stays", linesOf(two, one[1:], empty, solved), want(two, "2: the puzzle has 80", empty, solved)},
	{"a solution in a list", `["` + one + `", "` + solved + `"]`, want(one, noteSkipped)},
	{"shown twice", one + "\n" + spell(one, ".", barred, rule), want(one, noteSkipped)},
	{"progress that clashes", gridOf(one) + "\n" + spell("373"+one[3:], ".", barred, rule), want(one, noteSkipped)},
	{"pencil marks after a variant", diagonal + " variant=x\n" + pencilOf(marksOf(diagonal), barred), want(diagonal+" variant=x", noteSkipped)},
	{"repeated lines and plain grids stay", linesOf(one, one) + gridOf(one), want(one, one, one)},
	{"another puzzle's solution stays", linesOf(two, solved, solved), want(two, solved, solved)},
	{"nothing is a state of an empty grid", linesOf(empty, solved), want(empty, solved)},
	{"a solution that lacks a given stays", linesOf("..1"+empty[3:], solved), want("..1"+empty[3:], solved)},
}

func TestSolutionsAndStatesAreSkipped(t *testing.T) { check(t, stateExamples) }

func TestSpacesInAHeaderDoNotChangeTheOrderOfItsCells(t *testing.T) {
	var names []string
	for c := range 81 {
		names = append(names, fmt.Sprint("c", c))
	}
	check(t, []example{
		{"before the commas", linesOf(strings.Join(names, " ,"), apart(one, ",")), want(one)},
		{"only around one name", linesOf(strings.Replace(strings.Join(names, ","), ",c1,", ", c1 ,", 1), apart(one, ",")), want(one)},
	})
}
