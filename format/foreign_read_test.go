package format

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/format/internal/foreign/lzstring"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/sudoku"
)

// custom returns the puzzle line of an empty grid with some rules, as Ninefold spells it.
func custom(size int, rules string) string { return spelt(strings.Repeat(".", size*size), rules) }

func spelt(cells, rules string) string {
	g, err := sudoku.Parse(cells + " " + rules)
	if err != nil {
		panic(err)
	}
	return g.String()
}

// fJSON returns f-puzzles' JSON for an empty grid. Its first cells may be given as JSON.
func fJSON(size int, members string, firstCells ...string) string {
	cells := slices.Repeat([]string{"{}"}, size*size)
	copy(cells, firstCells)
	var rows []string
	for row := range slices.Chunk(cells, size) {
		rows = append(rows, "["+strings.Join(row, ",")+"]")
	}
	return fmt.Sprintf(`{"size":%d,"grid":[%s]%s}`, size, strings.Join(rows, ","), strings.TrimSuffix(","+members, ","))
}

func fLink(size int, members string, firstCells ...string) string {
	return "https://f-puzzles.com/?load=" + lzstring.Pack(fJSON(size, members, firstCells...))
}

func regionCells(labels string) (cells []string) {
	for _, label := range labels {
		cells = append(cells, `{"region":`+strings.Replace(string(label), "-", "null", 1)+"}")
	}
	return cells
}

func wrap(s string, width int, between string) string {
	var lines []string
	for line := range slices.Chunk([]byte(s), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, between)
}

const (
	noteDrawn  = "note: only drawn"
	noteJoined = "note: were read as one puzzle"
	noteParted = "note: a puzzle of its own"
	rows4      = "regions=1111222233334444"
)

var fPuzzlesExamples = []example{
	{"givens, and an entry", fLink(4, "", `{"value":1,"given":true}`, `{"value":2}`, `{"value":"3","given":true}`), want("1.3.............")},
	{"given pencil marks", fLink(4, "", `{"givenPencilMarks":[1,2]}`, `{"givenPencilMarks":null,"centerPencilMarks":[3]}`), want(custom(4, "only=12@r1c1"))},
	{"diagonals", fLink(9, `"diagonal+":true,"diagonal-":true`), want(custom(9, "variant=x"))},
	{"the rising diagonal", fLink(4, `"diagonal+":true,"diagonal-":false`), want(custom(4, "rule=antidiagonal"))},
	{
		"rules of the whole grid", fLink(9, `"antiknight":true,"antiking":true,"disjointgroups":true,"nonconsecutive":true,"negative":["ratio","xv"]`),
		want(custom(9, "rule=anti-knight rule=anti-king rule=disjoint rule=non-consecutive rule=no-doubles rule=no-xv")),
	},
	{"regions", fLink(4, "", regionCells("0001011122232333")...), want(custom(4, "regions=1112122233343444"))},
	{"only the cells that left their box", fLink(4, "", "{}", "{}", `{"region":0}`, "{}", "{}", `{"region":1}`), want(custom(4, "regions=1112122233443344"))},
	{"a size with no boxes", fLink(5, ""), want(custom(5, "regions=1111122222333334444455555"))},
	{"cells in no region", fLink(4, "", regionCells("00--00----------")...), want(custom(4, rows4+" cage=r1c1r1c2r2c1r2c2"), "note: in no region")},
	{"uneven regions", fLink(4, "", `{"region":1}`), want(`1: f-puzzles' "grid": the region of r1c1 has 5 cells`)},
	{
		"disjoint groups in regions", fLink(4, `"disjointgroups":true`, regionCells("0001011122232333")...),
		want(custom(4, "regions=1112122233343444 cage=r1c1r1c4r3c1r3c4 cage=r1c2r2c2r3c2r4c2 cage=r1c3r2c3r3c3r4c3 cage=r2c1r2c4r4c1r4c4")),
	},
	{
		"cages", fLink(16, `"killercage":[{"cells":["R16C15","R16C16"],"value":"30"},{"cells":["R1C1","R2C5"]},{"cells":["R3C3"],"value":7}]`),
		want(custom(16, "cage=30@r16c15r16c16 cage=r1c1r2c5 cage=7@r3c3")),
	},
	{"an extra region", fLink(4, `"extraregion":[{"cells":["R2C2","R2C3","R3C2","R3C3"]}]`), want(custom(4, "cage=r2c2r2c3r3c2r3c3"))},
	{"a forked thermometer", fLink(4, `"thermometer":[{"lines":[["R1C1","R1C2"],["R1C1","R2C1"]]}]`), want(custom(4, "thermo=r1c1r1c2 thermo=r1c1r2c1"))},
	{
		"a pill with two lines", fLink(9, `"arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R1C3","R1C4"],["R1C1","R2C1","R3C1"]]}]`),
		want(custom(9, "arrow=r1c1r1c2@r1c3r1c4 arrow=r1c1r1c2@r2c1r3c1")),
	},
	{
		"whispers", fLink(6, `"whispers":[{"lines":[["R1C1","R1C2"]]},{"lines":[["R2C1","R2C2"]],"value":"4"}],"dutchwhispers":[{"lines":[["R3C1","R3C2"]]}]`),
		want(custom(6, "whisper=3@r1c1r1c2 whisper=4@r2c1r2c2 whisper=2@r3c1r3c2")),
	},
	{
		"dots and letters", fLink(9, `"difference":[{"cells":["R1C1","R1C2"],"value":"1"}],"ratio":[{"cells":["R2C1","R2C2"]}],"xv":[{"cells":["R3C1","R3C2"],"value":"V"}]`),
		want(custom(9, "white=r1c1r1c2 black=r2c1r2c2 v=r3c1r3c2")),
	},
	{
		"maximums side by side, and a minimum", fLink(4, `"maximum":[{"cell":"R1C1"},{"cell":"R1C2"}],"minimum":[{"cell":"R4C4"}]`),
		want(custom(4, "greater=r3c4r4c4 greater=r4c3r4c4 greater=r1c1r2c1 greater=r1c2r1c3 greater=r1c2r2c2")),
	},
	{
		"clues outside", fLink(9, `"littlekillersum":[{"cell":"R10C7","direction":"UR","value":"8"}],"sandwichsum":[{"cell":"R0C1","value":"0"}],`+
			`"xsum":[{"cell":"R10C2","value":"20"}],"skyscraper":[{"cell":"R3C10","value":"3"}]`),
		want(custom(9, "little-killer=8@r9c8-r8c9 sandwich=0@r1c1-r9c1 x-sum=20@r9c2-r1c2 skyscraper=3@r3c9-r3c1")),
	},
	{
		"parity and a quadruple", fLink(4, `"odd":[{"cell":"R1C1"}],"even":[{"cell":"R1C2"}],"quadruple":[{"cells":["R2C2","R2C3","R3C2","R3C3"],"values":[1,1,4]}]`),
		want(custom(4, "odd=r1c1 even=r1c2 quad=114@r2c2r2c3r3c2r3c3")),
	},

	{"a line that repeats a rule", fLink(4, `"renban":[{"lines":[["R1C1","R1C2"]]}],"line":[{"lines":[["R1C2","R1C1"]]}]`), want(custom(4, "renban=r1c1r1c2"))},
	{"a line of its own", fLink(4, `"line":[{"lines":[["R1C2","R1C1"]],"fromConstraint":"Renban"}]`), want(custom(4, ""), noteDrawn)},
	{"a coloured cell", fLink(4, "", `{"c":"#FFA0A0"}`), want(custom(4, ""), noteDrawn)},
	{"SudokuPad's data", fLink(4, `"cage":[{"cells":[],"value":"msgcorrect: Well done"}]`), want(custom(4, ""))},
	{"a rule in words alone", fLink(4, `"ruleset":"Cells a knight’s move apart differ."`), want(custom(4, ""), `note: the rule "anti-knight"`)},
	{"fog", fLink(4, `"fogofwar":["R1C1"]`), want(custom(4, ""), "note: fog")},
	{"a clue with no number", fLink(4, `"sandwichsum":[{"cell":"R0C1"}]`), want(custom(4, ""), "note: has no number")},

	{"kinds that we lack", fLink(4, `"clone":[{"cells":["R1C1"]}],"nabner":[],"toroidal":true`), want(`1: the rules "clone", "toroidal" are not supported`)},
	{"another difference", fLink(4, `"difference":[{"cells":["R1C1","R1C2"],"value":"2"}]`), want(`1: the rule "difference 2" is not`)},
	{"another ratio", fLink(4, `"ratio":[{"cells":["R1C1","R1C2"],"value":3}]`), want(`1: the rule "ratio 3" is not`)},
	{"another negative", fLink(4, `"negative":["quadruple"]`), want(`1: the rule "negative quadruple" is not`)},
	{"a cage with another clue", fLink(4, `"killercage":[{"cells":["R1C1","R1C2"],"value":"<5"}]`), want(`1: the rule "killercage <5" is not`)},
	{"a cell outside", fLink(4, `"odd":[{"cell":"R5C1"}]`), want(`1: f-puzzles' "odd": "R5C1" is not a cell`)},
	{"a clue inside", fLink(4, `"xsum":[{"cell":"R2C2","value":"5"}]`), want(`1: f-puzzles' "xsum": the clue at "R2C2" does not point`)},
	{"a size that we lack", fLink(3, ""), want("1: a grid of 3x3 is not supported")},
	{"too much", fLink(4, `"title":"`+strings.Repeat("a", 1<<20)+`"`), want("1: the f-puzzles link cannot be read, since it unpacks to too much")},
}

// pastedExamples are one link, as it arrives by many ways.
var pastedExamples = func() (examples []example) {
	const members = `"title":"Monday","ruleset":"Digits rise along a thermometer. Have fun!","antiking":true,"thermometer":[{"lines":[["R1C2","R1C3"]]}]`
	const first = `{"value":1,"given":true}`
	source, link := fJSON(9, members, first), fLink(9, members, first)
	packed, puzzle := lzstring.Pack(source), spelt("1"+strings.Repeat(".", 80), "rule=anti-king thermo=r1c2r1c3")
	if !strings.Contains(packed, "+") {
		panic("the link shows nothing about plus signs")
	}
	for _, e := range [...][2]string{
		{"bare", packed},
		{"without a scheme", "f-puzzles.com/?load=" + packed},
		{"SudokuPad", "https://sudokupad.app/fpuzzles" + packed + "?setting-nogrid=1"},
		{"SudokuPad's short prefix", "https://sudokupad.app/fpuz" + packed},
		{"in a query", "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + url.QueryEscape(packed)},
		{"inside another link", "https://safe.example/?url=" + url.QueryEscape("https://f-puzzles.com/?load="+url.QueryEscape(packed)) + "&id=7"},
		{"with spaces for plus signs", strings.ReplaceAll(link, "+", " ")},
		{"in a sentence", "Try this one (" + link + "), it is 100% fair."},
		{"in Markdown, twice", "[f-puzzles](" + link + ") or [SudokuPad](https://sudokupad.app/fpuzzles" + packed + ")"},
		{"behind a page's anchor", `<html><body><p>Try <a href="` + link + `">this one</a>.</p></body></html>`},
		{"in a page, twice", `<html><body><a href="` + link + `">` + link + `</a></body></html>`},
		{"in a CSV list", "id,link\n7," + link + ",hard"},
		{"in JSON", `{"puzzle": "` + link + `"}`},
		{"wrapped", "Hello,\n\n" + wrap("<"+link+">", 72, "\r\n") + "\r\nRegards"},
		{"wrapped after the equals sign", wrap(link, len("https://f-puzzles.com/?load="), "\n")},
		{"wrapped and quoted", "> " + wrap(link, 60, "\n> ")},
		{"wrapped as quoted-printable", wrap(strings.ReplaceAll(link, "=", "=3D"), 75, "=\n")},
		{"wrapped in an escape", wrap("https://sudokupad.app/fpuzzles"+url.QueryEscape(packed), 41, "\n  ")},
		{"wrapped at its spaces", strings.ReplaceAll(link, "+", "\n")},
		{"wrapped, and then put on one line", wrap(link, 72, " ")},
		{"its JSON", source},
		{"its JSON, on many lines", strings.ReplaceAll(source, ",", ",\n  ")},
		{"its JSON, in a list", "[" + source + "]"},
	} {
		examples = append(examples, example{e[0], e[1], want(puzzle)})
	}
	return append(examples,
		example{"wrapped, among others", linesOf(one, wrap(link, 72, "\n"), wrap(packed, 64, "\n"), two), want(one, puzzle, puzzle, two)},
		example{"cut short", linesOf(wrap(link[:200], 72, "\n"), two), want("1: the f-puzzles link cannot be read", two)},
		example{"two on a line", link + " " + fLink(4, ""), want("1: two puzzles on one line")},
		example{"in a title", one + " # from " + link, want(one)},
		example{"with a rule beside it", fLink(4, "") + " rule=anti-king", want(custom(4, "rule=anti-king"))},
		example{"JSON with a kind that we lack", fJSON(4, `"sumdot":[{"cells":["R1C1","R1C2"]}]`, first), want(`1: the rule "sumdot" is not`)},
		example{"another program's JSON", fJSON(4, `"solved":true`, first), want("1...............")},
		example{"only a name", "https://f-puzzles.com/?id=yabc1234", want("1: the link only names a puzzle")},
	)
}()

const issThermos = ".Thermo~R1C1~R1C2~R1C3.Thermo~R2C1~R2C2~R2C3.Thermo~R3C1~R3C2~R3C3.AntiKing.~R9C9_1"

var issExamples = []example{
	{"givens and marks", ".~R1C1_1~R1C2_2_4~r1c3_1_3~R1C4_3_4~R2C1_1_2_3_4.Shape~4x4", want(spelt("1...............", "even=r1c2 odd=r1c3 only=34@r1c4"))},
	{"a 16x16", ".Shape~16x16.Sandwich~20~R12.Cage~31~RgCf~RgCg", want(custom(16, "sandwich=20@r12c1-r12c16 cage=31@r16c15r16c16"))},
	{"diagonals", ".Diagonal~1 .Windoku.DisjointSets.", want(custom(9, "rule=antidiagonal rule=windoku rule=disjoint"))},
	{"a jigsaw", ".Shape~4x4.NoBoxes.Jigsaw~0001011122232333", want(custom(4, "regions=1112122233343444"))},
	{"a piece among boxes", ".Shape~4x4.Jigsaw~4x4~0000011001100000", want(custom(4, "cage=r2c2r2c3r3c2r3c3"))},
	{"a Latin square", ".Shape~4x4.NoBoxes.RegionSumLine~R1C1~R2C1", want(custom(4, rows4))},
	{"windoku at another size", ".Shape~4x4.Windoku", want(custom(4, "cage=r2c2r2c3r3c2r3c3"))},
	{"cages with no sum", ".Cage~0~R1C1~R5C5.AllDifferent~R2C2~R6C6", want(custom(9, "cage=r1c1r5c5 cage=r2c2r6c6"))},
	{"a cell twice in a cage", ".Cage~7~R1C1~R5C5~R5C5", want(custom(9, "cage=r1c1r5c5 sum=7@r1c1r5c5r5c5"))},
	{"whispers", ".Whisper~R1C1~R1C2.Whisper~4~R2C1~R2C2", want(custom(9, "whisper=5@r1c1r1c2 whisper=4@r2c1r2c2"))},
	{"a pill is in reading order", ".PillArrow~2~R1C3~R1C2~R1C1~R2C1", want(custom(9, "arrow=r1c2r1c3@r1c1r2c1"))},
	{"a large pill", ".Shape~10x10.PillArrow~2~R1C1~R1C2~R1C3~R1C4", want(custom(10, "arrow=r1c1r1c2@r1c3r1c4"))},
	{"weights that are no pill", ".Shape~10x10.Sum~0_=_10_1_-1_-1~R1C2~R1C1~R1C3~R1C4", want(`1: the rule "Sum with coefficients"`)},
	{
		"weights on decimal digits", ".Shape~10x10.~R1C1_1_2.Sum~0_=_10_1_-1_-1~R1C2~R1C1~R1C3~R1C4",
		want(custom(10, "only=12@r1c1 arrow=r1c2r1c1@r1c3r1c4")),
	},
	{"dots are between any two cells", ".WhiteDot~R1C1~R5C5~R1C2~R5C6", want(custom(9, "white=r1c1r1c2 white=r5c5r5c6"))},
	{"the earlier is the greater", ".GreaterThan~R2C2~R1C2~R1C1", want(custom(9, "greater=r2c2r1c2 greater=r1c2r1c1"))},
	{"no dot spares neighbours", ".AntiConsecutive.BlackDot~R1C1~R1C2", want(custom(9, "rule=non-consecutive black=r1c1r1c2 whisper=2@r1c1r1c2"))},
	{"all dots and letters are given", ".StrictKropki.StrictXV", want(custom(9, "rule=non-consecutive rule=no-doubles rule=no-xv"))},
	{
		"little killers", ".LittleKiller~10~R8C1.LittleKiller~11~R1C2.LittleKiller~12~R2C9.LittleKiller~13~R9C8",
		want(custom(9, "little-killer=10@r8c1-r9c2 little-killer=11@r1c2-r2c1 little-killer=12@r2c9-r1c8 little-killer=13@r9c8-r8c9")),
	},
	{"clues at both ends", ".XSum~C2~27~10.Skyscraper~R3~~4", want(custom(9, "x-sum=27@r1c2-r9c2 x-sum=10@r9c2-r1c2 skyscraper=4@r3c9-r3c1"))},
	{"the later clue counts", ".Quad~R1C1~1.Quad~R1C1~2~2", want(custom(9, "quad=22@r1c1r1c2r2c1r2c2"), "note: only the later counts")},
	{"unless it is in a group", ".Sandwich~5~R1.And.Sandwich~6~R1.End", want(custom(9, "sandwich=5@r1c1-r1c9 sandwich=6@r1c1-r1c9"))},

	{"a link", "https://sigh.github.io/Interactive-Sudoku-Solver/?q=" + url.QueryEscape(".AntiKing .Sum~3") + "%7ER1C1%7ER5C5&x=1", want(custom(9, "rule=anti-king sum=3@r1c1r5c5"))},
	{"among other fields", "7,.Sum~3~R1C1~R5C5,hard\n\n.Shape~4x4\t1234341221434321\tA title", want(custom(9, "sum=3@r1c1r5c5"), custom(4, ""))},
	{"an item a line", linesOf(".Shape~4x4", "# the cages", ".Cage~3~R1C1~R1C2", "  .AntiKing"), want(custom(4, "rule=anti-king cage=3@r1c1r1c2"), noteJoined)},
	{"a few items a line", linesOf(".V~R1C1~R1C2.V~R2C1~R2C2", ".X~R3C1~R3C2.X~R4C1~R4C2"), want(custom(9, "v=r1c1r1c2 v=r2c1r2c2 x=r3c1r3c2 x=r4c1r4c2"), noteJoined)},
	{"the shape on its own line", linesOf(".Shape~4x4", ".AntiKing.Diagonal~1", ".AntiKnight.~R1C1_1"), want(spelt("1...............", "rule=anti-king rule=anti-knight rule=antidiagonal"), noteJoined)},
	{"a cell given on two lines", linesOf(".~R1C1_1", ".~R1C1_2"), want("1"+strings.Repeat(".", 80), "2"+strings.Repeat(".", 80), noteParted)},
	{"a puzzle a line", linesOf(".AntiKing.V~R1C1~R1C2", ".AntiKing.X~R1C1~R1C2"), want(custom(9, "rule=anti-king v=r1c1r1c2"), custom(9, "rule=anti-king x=r1c1r1c2"), noteParted)},
	{"a shape a line", linesOf(".Shape~4x4", ".Shape~6x6"), want(custom(4, ""), custom(6, ""))},
	{"words that are no items", linesOf("Use .NET, or .Windoku and .X here", "  .And(x).Or(y)", one), want(one)},

	{"kinds that we lack", ".Or.Lockout~4~R1C1~R1C2.End.Modular~4~R1C1~R1C2", want(`1: the rules "Or", "Lockout", "Modular~4" are not`)},
	{"a relation that we lack", ".Pair~abc~_odd~R1C1~R1C2", want(`1: the rule "Pair" is not`)},
	{"a weighted sum", ".Sum~9_=_2_1~R1C1~R1C2", want(`1: the rule "Sum with coefficients" is not`)},
	{"cells of its own", ".Var~A~~2.Sum~3~VA1~VA2", want(`1: the rule "Var" is not`)},
	{"a shape that is not square", ".Shape~4x6", want(`1: the shape "4x6" is not supported`)},
	{"other digits", ".Shape~9x9~0-8", want(`1: the shape "9x9~0-8" is not supported`)},
	{"a cell outside", ".Shape~4x4.Thermo~R1C1~R1C5", want(`1: ".Thermo~R1C1~R1C5": "R1C5" is not a cell`)},
	{"cut short", ".Thermo~R1C1~R1C2.Ther", want(`1: ".Ther": it is cut short`)},
}

// A killer whose cages are its rows, but for the first two cells of the first two.
var (
	pointerKiller = "Ad<<<<<<<" + "^f<<<<<<<" + strings.Repeat("j<<<<<<<<", 6) + ">>>>>>>>0"
	killerRules   = "cage=10@r1c1r2c1 cage=39@r1c2-r1c9 cage=41@r2c2-r2c9 cage=45@r3c1-r3c9 cage=45@r4c1-r4c9 cage=45@r5c1-r5c9 " +
		"cage=45@r6c1-r6c9 cage=45@r7c1-r7c9 cage=45@r8c1-r8c9 cage=r9c1-r9c9"
)

func kSudokuFile(graph, inner, values string) string {
	return "<ksudoku><game><puzzle><graph " + graph + ">" + inner + "</graph><values>" + values + "</values></puzzle></game></ksudoku>"
}

var idExamples = []example{
	{"JSudoku", "2x2:d:k:768:768:1:2:3:4:5:6:7:8:9:10:11:12:1805:1805:", want(custom(4, "variant=x cage=3@r1c1r1c2 cage=7@r4c3r4c4"))},
	{"JSudoku, with no sum under a cage's number", "2x2::k:768:768:0:2:3:4:5:6:7:8:9:10:11:12:13:14", want(custom(4, "cage=3@r1c1r1c2"))},
	{"JSudoku, wrapped in its last number", wrap("2x2::k:768:768:1:2:3:4:5:6:7:8:9:10:11:12:1805:1805:", 49, "\n"), want(custom(4, "cage=3@r1c1r1c2 cage=7@r4c3r4c4"))},
	{"JSudoku, cut short", "3x3::k:768:768:", want("1: JSudoku's killer has 2 cells, not 81")},
	{"JSudoku, with two sums", "2x2::k:768:1024:1:2:3:4:5:6:7:8:9:10:11:12:13:14", want("1: cell 1 of JSudoku's killer gives its cage the sum 3")},
	{"pointers", pointerKiller + " # Monday", want(custom(9, killerRules))},
	{"pointers, wrapped", wrap(pointerKiller, 72, "\n"), want(custom(9, killerRules))},
	{"pointers in rows", gridOf(pointerKiller), want(custom(9, killerRules))},
	{"pointers in rows, among others", linesOf("Monday", gridOf(pointerKiller)+one), want(custom(9, killerRules), one)},
	{"pointers, quoted", "`" + pointerKiller + "`", want(custom(9, killerRules))},
	{
		"slanting pointers", ".v,000000" + "0U0000000" + "'^`000000" + strings.Repeat("0", 45) + "j<<<<<<<<",
		want(custom(9, "cage=30@r1c1r1c2r1c3r2c2r3c1r3c2r3c3 cage=45@r9c1-r9c9")),
	},
	{"pointers in a circle", "><" + pointerKiller[2:], want("1: the pointers of the killer's map of cages go round")},
	{"pointers, one short", pointerKiller[1:], want("1: the killer's map of cages has 80 cells")},

	{"Solo", "2x2:1b4a4b2b3b2a", want(four)},
	{"Solo in a link", "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#2x2x%3A1_2n", want(spelt("12..............", "variant=x"))},
	{"a large Solo", "4x4:16_1zzzzzzzzzt", want(spelt("G1"+strings.Repeat(".", 254), ""))},
	{"Solo's upright boxes", "3x2:zj", want(custom(6, "regions=112233112233112233445566445566445566"))},
	{"Solo's jigsaw", "4j:p,b_d_ca_____aa", want(custom(4, "regions=1112122233343444"))},
	{"Solo's killer", "2x2k:p,ja____________,10c10c10c3a7a", want(custom(4, "cage=10@r1c1-r1c4 cage=10@r2c1-r2c4 cage=10@r3c1-r3c4 cage=3@r4c1r4c2 cage=7@r4c3r4c4"))},
	{"Solo, wrapped", wrap("3x3:"+strings.Repeat("_", 60)+"1zzzb", 66, "\n"), want("1" + strings.Repeat(".", 80))},
	{"Solo's seed", "3x3db#123456789012345", want("1: this is a random seed of Solo")},
	{"Solo, cut short", "3x3:b1c3_9b5b3c6_6d", want("1: the Solo id has 23 cells, not 81")},
	{"labels that are no ids", linesOf("3x3:easy", "3x3:"+blanks(one, "x")), want(one)},

	{"puzz.link", "https://puzz.link/p?sudoku/4/4/1h4g4h2h3h2g.", want(four)},
	{"a large puzz.link", "http://pzv.jp/p.html?sudoku_edit/16/16/-10fzzzzzzzzzzzzt", want(spelt("GF"+strings.Repeat(".", 254), ""))},
	{"puzz.link's variant", "https://puzz.link/p?sudoku/v:/4/4/v", want("1: the link says that its puzzle has rules of its own")},
	{"puzz.link, cut short", "https://puzz.link/p?sudoku/4/4/1h4g", want("1: the link's puzzle has 5 cells, not 16")},

	{"a large KSudoku", kSudokuFile(`order="25" type="sudoku"`, "", "_z"+strings.Repeat("_", 623)), want(spelt(strings.Repeat(".", 25)+"P"+strings.Repeat(".", 599), ""))},
	{
		"KSudoku's killer", kSudokuFile(`order="4" type="custom" specific-type="KillerSudoku"`,
			`<sudokugroups at="0" withblocks="1"/><cage operator="4" value="3" size="2"> 0 1 </cage><cage operator="0" value="4" size="1"> 4 </cage>`, strings.Repeat("_", 16)),
		want(custom(4, "cage=3@r1c1r2c1 cage=4@r1c2")),
	},
	{
		"KSudoku's regions and diagonal", kSudokuFile(`order="4" type="custom" specific-type="Jigsaw"`, `<sudokugroups at="0" withblocks="0"/>`+
			`<clique size="4">0 4 8 1</clique><clique size="4">12 5 9 13</clique><clique size="4">2 6 10 3</clique><clique size="4">14 7 11 15</clique>`+
			`<clique size="4">0 5 10 15</clique>`, strings.Repeat("_", 16)),
		want(custom(4, "regions=1112122233343444 rule=diagonal")),
	},
	{"KSudoku's Mathdoku", kSudokuFile(`order="4" type="custom" specific-type="Mathdoku"`, `<sudokugroups at="0" withblocks="0"/>`, ""), want(`1: KSudoku's type "custom Mathdoku" is not`)},
	{"KSudoku's samurai", kSudokuFile(`order="4" type="custom" specific-type="TinySamurai" sizeX="10"`, `<sudokugroups at="0"/>`, ""), want(`1: KSudoku's type "custom TinySamurai" is not`)},
}

func TestFPuzzles(t *testing.T)             { check(t, fPuzzlesExamples) }
func TestALinkAsItIsPasted(t *testing.T)    { check(t, pastedExamples) }
func TestISS(t *testing.T)                  { check(t, issExamples) }
func TestKillersIdsAndKSudoku(t *testing.T) { check(t, idExamples) }

func TestISSWrappedAtAnyWidthIsTheSamePuzzleOrGetsANotice(t *testing.T) {
	items := issThermos + strings.ReplaceAll(issThermos, "C1~", "C4~")[:66] + ".AntiKnight"
	link := "https://sigh.github.io/Interactive-Sudoku-Solver/?q=" + strings.ReplaceAll(items, "~", "%7E")
	wanted := append(summary(Parse(items, Options{})), two)
	for width := 60; width < 100; width++ {
		for _, whole := range []string{items, link} {
			text := linesOf(wrap(whole, width, "\n"), "Monday", two)
			var notices string
			got := summary(Parse(text, Options{Notify: func(n Notice) { notices += n.Text }}))
			// Two lines that part between two items look just like a list.
			if whole[width] == '.' && len(whole) <= 2*width && strings.Contains(notices, "a puzzle of its own") {
				continue
			}
			if !slices.Equal(got, wanted) || len(got) != 2 {
				t.Errorf("%s gives %q, want %q", text, got, wanted)
			}
		}
	}
}

func TestTheSharedListsAreReadWithRulesThatTheirSolutionsKeep(t *testing.T) {
	for _, name := range []string{"rules/f-puzzles.tsv", "rules/iss.tsv"} {
		rows := strings.Split(strings.TrimSpace(readFile(t, testkit.Shared(t, name))), "\n")
		for _, row := range rows[1:] {
			columns := strings.Split(row, "\t")
			r := Parse(columns[0], Options{})[0]
			if columns[1] == "invalid" {
				if r.Err == nil || !strings.Contains(r.Err.Error(), "not supported") {
					t.Errorf("%s: got %v, want a rule refused by name", columns[2], r.Err)
				}
				continue
			}
			solution, err := sudoku.ParseCells(r.Givens.Layout(), []byte(columns[1]))
			if r.Err != nil || err != nil || !ruletest.Solves(r.Givens, solution) {
				t.Errorf("%s: %v, %v, in %s", columns[2], r.Err, err, r.Givens)
			}
		}
	}
}

func TestTheManualsTableOfForms(t *testing.T) {
	_, table, _ := strings.Cut(readFile(t, "../docs/formats.md"), "| Form | Example | Is read as |\n")
	table, _, _ = strings.Cut(table, "\n\n")
	rows := strings.Split(table, "\n")[1:]
	for _, row := range rows {
		columns := strings.Split(strings.ReplaceAll(strings.Trim(row, "| "), "`", ""), " | ")
		if got := summary(Parse(columns[1], Options{})); !slices.Equal(got, columns[2:]) {
			t.Errorf("%s gives %q", row, got)
		}
	}
	if len(rows) < 4 {
		t.Errorf("only %d rows were found", len(rows))
	}
}

// FuzzFPuzzles changes the JSON inside a link, which changes to the link itself seldom reach.
func FuzzFPuzzles(f *testing.F) {
	for _, e := range fPuzzlesExamples {
		if source, err := lzstring.Unpack(e.text[strings.Index(e.text, "=")+1:], 1<<12); err == nil {
			f.Add(source, uint8(len(source)))
		}
	}
	f.Fuzz(func(t *testing.T, source string, format uint8) {
		checkAnyText(t, "https://f-puzzles.com/?load="+lzstring.Pack(source), format)
	})
}
