package format

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func rowList(cells, blank string) string {
	return "[" + spell(cells, blank, "["+commas+"],", none) + "]"
}

func flatList(cells, blank string) string { return "[" + blanks(apart(cells, ","), blank) + "]" }

func quoted(texts ...string) string { return `"` + strings.Join(texts, `", "`) + `"` }

func gnomeSave(cells, more string) string {
	var listed []string
	for c, char := range cells {
		if char != '.' {
			listed = append(listed, fmt.Sprintf(`{"position": [%d, %d], "value": %c, "fixed": true, "earmarks": []}`, c/9, c%9, char))
		}
	}
	return `{"time_elapsed": 1.5, "cells": [` + strings.Join(listed, ",\n") + more + "]}"
}

var listExamples = []example{
	{"every blank", linesOf(rowList(one, "0"), rowList(one, "-1"), rowList(one, "null"), rowList(one, "None"), rowList(one, `""`),
		rowList(one, `" "`), rowList(one, "'.'"), rowList(one, `"x"`)), slices.Repeat(want(one), 8)},
	{"flat", linesOf(flatList(one, "0"), flatList(four, "null"), flatList(six, "0")), want(one, four, six)},
	{"rows as strings", "[" + quoted(rowsOf(blanks(gappy, " "))...) + "]", want(gappy)},
	{"a collection", "[" + quoted(slices.Repeat(want(one), 9)...) + "]", slices.Repeat(want(one), 9)},
	{"a collection of all kinds", "[" + rowList(one, "0") + "," + flatList(two, "0") + ",[" + quoted(four, six) + "]]", want(one, two, four, six)},
	{"four small puzzles", "[" + quoted(four, four, four, four) + "]", want(four, four, four, four)},
	{"Python", "import numpy as np\n# a comment\nboard: list[list[str]] = (\n" + spell(one, ".", "  ('@', '@', '@', '@', '@', '@', '@', '@', u'@'), # it's a row", none) +
		")\nprint(solve(board)[0:9])\n", want(one)},
	{"NumPy", "array([" + spell(one, "0", "["+commas+"],", none) + "], dtype=int8)", want(one)},
	{"NumPy printed", "[" + spell(one, "0", "[@. @. @. @. @. @. @. @. @.]", none) + "]", want(one)},
	{"NumPy declared", "grid = np.array(" + flatList(one, "0") + ", np.int8).reshape(9, 9)", want(one)},
	{"JavaScript", "/* a\n puzzle */ // b\nconst game = {level: 'easy', board: " + rowList(one, "null") + ",};", want(one)},
	{"Java", "int[][] board = new int[][] {\n" + spell(one, "0", "new int[]{"+commas+"},", none) + "};", want(one)},
	{"C", "#define N 9\nstatic int grid[N][9] =\n{" + spell(one, "0", "{"+commas+"}, /* ] */", none) + "};", want(one)},
	{"rows with no list around them", spell(one, "0", "["+commas+"]", "") + "\n" + spell(two, "0", "["+spaced+"]", none), want(one, two)},
	{"the first key", `{"grid": "` + two + `", "solution": "` + solved + `", "quiz": "` + one + `"}`, want(one, `note: skipped "grid"`)},
	{"a count of givens", `{"givens": 24, "Puzzle": "` + one + `"}`, want(one)},
	{"members", `{"a": {"tags": ["x", "hard"], "at": [1, 2], "solution": ` + rowList(solved, "0") + `, "value": ` + rowList(two, "0") + `}, "b": "` + one + `"}`, want(two, one)},
	{"Python's bytes", "[b'" + one + "', b'" + two + "']", want(one, two)},
	{
		"rules", linesOf(`{"puzzle": "`+diagonal+`", "variant": "x"}`, `{"regions": `+rowList(fromZero, "")+`, "board": "`+jigsaw+`"}`,
			`{"variant": "x", "puzzles": [`+quoted(diagonal)+`]}`, `{"puzzle": "`+one+`", "variant": null, "cages": []}`),
		want(diagonal+" variant=x", jigsawLine, diagonal+" variant=x", one),
	},
	{"escapes", `{"title": "a \"]\" ＂ \ud83d\ude00", "puzzle": "\u0033` + one[1:] + `"}`, want(one)},
	{"a saved game", `{"format":"ninefold-game","version":1,"events":[{"grid":"` + two + `"}],"givens":"` + jigsawLine + `"}`, want(jigsawLine)},
	{"GNOME", gnomeSave(one, `,{"position": [0, 2], "value": 3, "fixed": false, "earmarks": []}`), want(one)},
	{"in a Markdown fence", linesOf("```python", "from torch import tensor", "tensor("+rowList(one, "0")+")", "```"), want(one)},
	{"full width", fullWidth(rowList(one, "0")), want(one)},
	{"a tag is no list", "[b]Sunday[/b]\n" + one, want(one)},
	{"a parenthesis is no list", "(1) Sunday, easy\n" + one, want(one)},

	{"a short row", withLine(rowList(one, "0"), 4, "[0,0,0,2,8,0,0,1],"), want("4: row 4 has 8 cells, not 9")},
	{"a hole", withLine(rowList(one, "0"), 4, "[0,0,0,2,8,,0,0,0,1],"), want("4: row 4 has 10 cells")},
	{"a lost row", withLine(rowList(one, "0"), 4), want("1: the grid has 8 rows, not 9")},
	{"a lost loose row", withLine(spell(one, "0", "["+commas+"]", none), 4) + "\n" + spell(two, "0", "["+commas+"]", none), want("1: the grid has 8 rows", two)},
	{"a short flat list", flatList(one[1:], "0"), want("1: the puzzle has 80 cells, not 81")},
	{"a short string", "[" + quoted(one, one[1:], two) + "]", want(one, "1: the puzzle has 80 cells", two)},
	{"a stray", withLine(rowList(one, "0"), 2, "[2,0,10,0,6,0,8,0,0],"), want(`2: "10" at r2c3 is neither`)},
	{
		"no puzzle where one is named", linesOf(`{"puzzle": null, "solution": "`+solved+`"}`, `{"board": []}`, `{"quiz": "soon"}`),
		want(`1: "puzzle" holds no puzzle`, `2: "board" holds no puzzle`, "3: character 1"),
	},
	{"no puzzle at all", `{"name": "x", "list": [1, 2, 3]}`, want(noPuzzle)},
	{"killer", `{"grid": "` + empty + `", "cages": [{"sum": 3, "cells": [0, 1]}]}`, want(`1: the rule "cages"`)},
	{"killer without a grid", `{"cages": [{"sum": 3, "cells": [0, 1]}]}`, want(`1: the rule "cages"`)},
	{"an unknown variant", `{"grid": "` + one + `", "variant": "thermo"}`, want(`1: unknown variant "thermo"`)},
	{"16x16", "[" + flatList(four, "0") + strings.Repeat(","+flatList(four, "12"), 15) + "]", want("1: two 1s in row 1")},
	{"sixteen 4x4s", "[" + strings.Repeat(flatList(four, "0")+",", 16) + "]", slices.Repeat(want(four), 16)},
	{"a GNOME cell outside the grid", gnomeSave("", `{"position": [0, 9], "value": 3, "fixed": true}`), want("1: a cell's position")},
	{"breaking off", "[\n" + quoted(one) + ",\n" + quoted(two) + ",\n", want(one, two, "3: the list breaks off")},
	{"breaking off in a grid", rowList(one, "0")[:50], want("3: the list breaks off")},
	{"breaking off in a comment", "[[3, 7], // the rest", want("1: the list breaks off")},
	{"a wrong bracket", withLine(rowList(one, "0"), 3, "[0,5,0,0,0,0,0,1,0},"), want("3: found '}'")},
	{
		"a bad line in JSON Lines", linesOf(`{"puzzle": "`+one[:30], `{"puzzle": "`+two+`"}`, `{"id": 3,`, `{"puzzle": "`+one+`"}`, `{"puzzle": [1, 2`, `{"puzzle": "`+two+`"}`),
		want("1: the list breaks off", two, "3: the list breaks off", one, "5: the list breaks off", two),
	},
}

func TestListsFromPrograms(t *testing.T) { check(t, listExamples) }

func maskOf(cells, given, other string) string {
	flags := strings.Split(cells, "")
	for c, cell := range flags {
		if flags[c] = given; cell == "." {
			flags[c] = other
		}
	}
	return "[" + strings.Join(flags, ",") + "]"
}

func TestAMaskServesOnlyItsOwnBoard(t *testing.T) {
	mask := maskOf(one, "true", "false")
	check(t, []example{
		{"a collection", `{"games": [{"board": "` + two + `"}, {"board": "` + hard + `"}], "meta": {"fixed": ` + mask + `}}`, want(two, hard)},
		{"another board's", `{"next": {"board": "` + two + `"}, "now": {"values": "` + solved + `", "fixed": ` + mask + `}}`, want(two, one)},
		{"on the next line", linesOf(`{"board": "`+solved+`"}`, `{"fixed": `+mask+`}`), want(solved, "note: the two must be in one object")},
		{"with no name", `{"board": "` + solved + `", "m": ` + mask + `}`, want(one, "note: taken to mark the givens")},
	})
}

func TestCellsWithTheirPlaces(t *testing.T) {
	set := func(cells string, first int) (text string) {
		for c, cell := range cells {
			if cell != '.' {
				text += fmt.Sprintf("g[%d][%d] = %c;\n", first+c/9, first+c%9, cell)
			}
		}
		return text
	}
	check(t, []example{
		{"from 1", set(one, 1), want(one, "note: 24 cells were read")},
		{"beside a puzzle", linesOf(two) + set(one, 0), want(two, "note: set one by one")},
		{"twice", set(one, 0) + "g[0][1] = 8;", want("25: r1c2 is listed twice")},
		{"from 0 or 1", set(solved[:8]+"."+solved[9:17]+"."+solved[18:26]+empty[26:], 1), want("1: the cells' rows and columns may count from 0 or from 1")},
	})
}

func TestAProgramsDamagedPuzzleIsStillRefused(t *testing.T) {
	text := "import solver\nprimes = [2, 3, 5, 7, 2, 3, 5, 7, 2, 3, 5, 7, 1]\na = " + flatList(one[1:], "0") + "\nb = " + flatList(two, "0")
	check(t, []example{{"among other numbers", text, want("3: the puzzle has 80 cells", two, "note: skipped: the puzzle has 13 cells")}})
}
