package format

import (
	"strings"
	"testing"
)

// playedData spells OpenSudoku's data with a pattern for the givens, in which
// "@" is the digit, and one for all other cells.
func playedData(version, given, open string) string {
	var data strings.Builder
	for _, char := range one {
		if char == '.' {
			data.WriteString(open)
		} else {
			data.WriteString(strings.Replace(given, "@", string(char), 1))
		}
	}
	return `<game data="version: ` + version + data.String() + `"/>`
}

func ksudokuGame(graph, cells, history string) string {
	rows := rowsOf(cells)
	var values []byte
	for column := range rows {
		for _, row := range rows {
			values = append(values, "_bcdefghij"[max(row[column], '0')-'0'])
		}
	}
	return "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph " + graph + "/><values>" + string(values) +
		"</values><solution>bbbb</solution></puzzle><history>" + history + "</history></game></ksudoku>"
}

var xmlExamples = []example{
	{
		"pasted into a post", linesOf("```", "<!DOCTYPE ksudoku>", `<ksudoku><game><puzzle><graph order="4" type="sudoku"/><values>b_c__e_____ce_d_</values></puzzle></game></ksudoku>`,
			"```", "And this:", `<game data="`+blanks(one, "0")+`"/>`, two),
		want(four, one, two),
	},
	{"tags that a post quotes", linesOf("Hello,", "<opensudoku> is the root, and a game is", `<game data="`+blanks(one, "0")+`">`, two), want(one, two)},
	{"a collection", "\n<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<opensudoku><name>S\xf6ndag ＆ ＜</name><folder><game data='" + blanks(one, "0") +
		"'/></folder><!-- <game data='1'/> --><sudoku data='" + blanks(two, "0") + "'></sudoku></opensudoku>", want(one, two)},
	{"version 1", playedData("1\n", "@|-|0|", "9|1,2,|1|"), want(one)},
	{"version 2", playedData("2&#10;", "@|0||0|", "0|3|1|"), want(one)},
	{"version 4", playedData("4 ", "@|0|0|0|", "9|1|0|1|"), want(one)},
	{"KSudoku", ksudokuGame(`order="9" type="sudoku"`, one, `<simple-event index="2" value="3"/>`), want(one)},
	{"a small KSudoku", ksudokuGame(`order="4" type="sudoku" specific-type="Plain"`, four, ""), want(four)},

	{"a short game costs only itself", linesOf("<a>", "<game data='"+one[1:]+"'/>", "<game data='"+two+"'/></a>"), want("2: the puzzle has 80 cells", two)},
	{"a newer version", playedData("6 ", "@|0|0|", "0|0|1|"), want("1: OpenSudoku's data is not of version 1 to 5")},
	{"cells missing", playedData("3 ", "@|0|0|", ""), want("1: the game's data has 24 cells")},
	{"other KSudoku types", ksudokuGame(`order="9" type="custom" specific-type="XSudoku"`, one, ""), want(`2: KSudoku's type "custom XSudoku" is not supported`)},
	{"a KSudoku of another size", ksudokuGame(`order="16" type="sudoku"`, one, ""), want("2: the puzzle has 81 cells, not 256")},
	{"breaking off in a tag", linesOf("<a>", "<game data='"+one+"'/>") + "<game data='37", want(one, "3: the XML breaks off")},
	{"breaking off between tags", "<a>\n<game data='" + one + "'/>", want(one, "2: the XML breaks off inside <a>")},
	{"a wrong end", "<a><b></a>", want("1: the XML is damaged")},
	{"entities are not expanded", `<!DOCTYPE a [<!ENTITY p "` + one + `">]><game data="&p;"/>`, want("1: the XML is damaged")},
	{"no puzzle", "<html><p>Hello</p></html>", want(noPuzzle)},
}

func TestXML(t *testing.T) { check(t, xmlExamples) }
