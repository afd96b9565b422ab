package format

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const someRules = "rule=anti-king cage=15@r1c1r1c2r2c2 thermo=r3c1r3c2r3c3 arrow=r5c5@r5c6r5c7 only=135@r9c9 sandwich=10@r3c1-r3c9"

var constrained = empty + " variant=custom " + someRules

var ruleExamples = []example{
	{"as written", linesOf(constrained, one, constrained+" # r1c1 is anti-king"), want(constrained, one, constrained)},
	{
		"in any case, after no variant", linesOf(one, one, empty+" "+strings.ToUpper(someRules), someRules+" VARIANT=Custom "+empty),
		want(one, one, constrained, constrained),
	},
	{
		"after another variant", linesOf(diagonal+" variant=x odd=r1c1", jigsaw+" odd=r1c1 variant=jigsaw regions="+regions, diagonal+" rule=antidiagonal rule=diagonal"),
		want(diagonal+" variant=custom rule=diagonal rule=antidiagonal odd=r1c1", jigsaw+" variant=custom regions="+regions+" odd=r1c1", diagonal+" variant=x"),
	},
	{"other fields", linesOf(one, one, one+" ED=7.2/1.2/1.2 sum=45 v=2", constrained+" ED=7.2/1.2/1.2 id=7\t"+solved+"\tAnti-king"), want(one, one, one, constrained)},
	{
		"a solution below", linesOf(empty+" cage=10@r1c1r1c2", solved, empty+" cage=9@r1c1r1c2", solved),
		want(empty+" variant=custom cage=10@r1c1r1c2", empty+" variant=custom cage=9@r1c1r1c2", solved, noteSkipped),
	},
	{"in a link", Link("https://example.org/", Parse(constrained, Options{})[0].Givens), want(constrained)},
	{
		"in JSON", linesOf(`{"rules": [`+quoted(strings.Fields(someRules)...)+`], "grid": `+flatList(empty, "0")+"}",
			`{"puzzle": "`+empty+`", "rules": "`+someRules+`"}`, `["`+constrained+`"]`),
		want(constrained, constrained, constrained),
	},
	{"a name in JSON may mean another rule", `{"puzzle": "` + one + `", "rules": ["diagonal"]}`, want(`1: the rule "diagonal" is not supported in this form`)},
	{"a cell outside the grid", linesOf(one, one, one+" thermo=r1c1r1c10"), want(one, one, "3: thermo=r1c1r1c10: ")},
	{"no cells", linesOf(one, one, one+" white=12", one+" variant=custom sum=20"), want(one, one, "3: white=12: ", "4: sum=20: ")},
	{"a rule that the givens break", one + " even=r1c1", want("1: even=r1c1: ")},
	{"an unknown rule", one + " rule=anti-queen", want(`1: the rule "anti-queen" is not supported`)},
	{
		"a rule that has come apart", linesOf(empty+" thermo=r1c1r1c2, r1c3", empty+" variant=custom anti-knight", empty+" odd=r1c1 r1c2"),
		want(`1: "r1c3" is part of no rule`, `2: "anti-knight" is part of no rule`, `3: "r1c2" is part of no rule`),
	},
	{
		"several names in one field", linesOf(empty+" rule=anti-knight,anti-king", empty+" rule=diagonal, windoku", empty+" rule=diagonal disjoint"),
		want(`1: "anti-king" is part of no rule`, `2: "windoku" is part of no rule`, `3: "disjoint" is part of no rule`),
	},
	{"a column that repeats a rule", empty + " rule=anti-king,anti-king", want(empty + " variant=custom rule=anti-king")},
	{
		"a key with a slip", linesOf(one, one, one+" rules=anti-king", one+" thermo2=r1c1r1c2"),
		want(one, one, `3: unknown field "rules=anti-king"`, `4: unknown field "thermo2=r1c1r1c2"`),
	},
	{
		"unknown fields of a custom puzzle", linesOf(one+" variant=custom spiral=12@a1a2", one+" variant=custom line2=r1c1r1c2"),
		want(`1: unknown field "spiral=12@a1a2"`, `2: unknown field "line2=r1c1r1c2"`),
	},
	{"a rule with no key", one + " anti-knight", want(one, `note: "anti-knight" was ignored`)},
	{"a rule with no equals sign", one + " cage:15@r1c1r1c2", want(one, `note: "15@r1c1r1c2" was ignored`)},
	{"a rule on the next line", linesOf(one, "cage=15@r1c1r1c2"), want(one, "note: must be on one line")},
	{"a wrapped rule", linesOf(empty+" odd=r1c1r1", "c2r1c3"), want("1: odd=r1c1r1: ", "note: must be on one line")},
	{"a break in ISS's text", ".Thermo~R1C1~R1C2;.AntiKing", want(empty+" variant=custom thermo=r1c1r1c2", "note: after a break")},
	{
		"what lists say of classic puzzles", linesOf(one+" odd=13 even=12 ratio=0.31 minimum=17 constraints=324", one+" rule=standard rules=usual", one+" # start=r4c5"),
		want(one, one, one),
	},
	{
		"cells of a solution", linesOf(one, one, one+" hint=r4c5", "start=r1c1,"+one, one+" backdoor=7@r4c5 moves=r1c3=8 r1c4=5 ratio=1/3 minimum=true", "https://example.org/?p="+one+"&hint=r4c5"),
		slices.Repeat(want(one), 6),
	},
	{"a hint below a grid", gridOf(one) + "hint=r4c5\n\n" + gridOf(two) + "rules=classic", want(one, two)},
	{"a title may say anything", linesOf(one+" # arrow=up, knight=Sir", one+" # thermo=r1c2r1c3"), want(one, one+" variant=custom thermo=r1c2r1c3")},
	{
		"one cell under an unknown key", linesOf(one+" centre=r5c5", one+" centre=r5c4", one+" odd=r1c1 centre=r5c5", one+" spiral=r1c2, r1c3", one+" fortress=r5c5"),
		want(one, one, `3: unknown field "centre=r5c5"`, `4: "r1c3" is part of no rule`, `5: unknown field "fortress=`, `note: "centre" names a cell`),
	},
	{
		"cells under a key that a rule might have", linesOf(one+" target=17@r1c3r1c4", one+" thermo=r1c3r1c4 path=r2c4r2c6", one+" # cages=aabb"),
		want(one, `2: unknown field "path=r2c4r2c6"`, `3: unknown field "cages=aabb"`, `note: "target" names a cell`),
	},
	{"one cell below a grid", gridOf(one) + "shaded=r5c5", want(one, `note: "shaded"`)},
	{"one cell in a list of rules", `{"puzzle": "` + one + `", "rules": ["centre=r5c5"]}`, want(one, `note: "centre" names a cell`)},
	{"columns that add no rule", linesOf("puzzle,rule,odd,ratio,killer", one+",classic,13,0.31,n/a", two+",Standard,12,31%,-"), want(one, two)},
	{"a member that adds no rule", `{"puzzle": "` + one + `", "rule": "classic", "diagonal": "N"}`, want(one)},
	{"an empty large grid", strings.Repeat(".", 256), want(strings.Repeat(".", 256) + " variant=custom")},
}

func TestRules(t *testing.T) { check(t, ruleExamples) }

func TestALineHasRoomForAsManyRulesAsALayout(t *testing.T) {
	line := strings.Repeat(".", 625) + " variant=custom"
	for i := range 5000 {
		line += fmt.Sprintf(" sum=%d@r%dc25r10c10r10c11r10c12r10c13r10c14r10c15r10c16r10c17r10c18", 50+i/25, 1+i%25)
	}
	got := summary(Parse(linesOf(line, line+" odd=r1c1"), Options{}))
	if !slices.EqualFunc(got, want(line, "2: the puzzle has more than 5000 rules"), matches) {
		t.Errorf("got %.200q", got)
	}
}

// fewMarks leaves every digit open, but in three cells.
var fewMarks = changed(changed(changed(slices.Repeat([]string{"123456789"}, 81), 0, "12"), 10, "12"), 80, "7")

var sukaku = empty[:80] + "7 variant=custom only=12@r1c1r2c2"

var sukakuExamples = []example{
	{"a line", placesOf(fewMarks), want(sukaku, "note: Sukaku")},
	{"beside a solution", placesOf(fewMarks) + "\t" + solved + "\tA title", want(sukaku, "note: Sukaku")},
	{"nine lines", linesOf(chunks(placesOf(fewMarks), 81)...), want(sukaku, "note: Sukaku")},
	{"a grid", pencilOf(fewMarks, barred), want(sukaku, "note: Sukaku")},
	{"with a rule", placesOf(fewMarks) + " rule=anti-king", want(strings.Replace(sukaku, "only", "rule=anti-king only", 1), "note: Sukaku")},
	{"a cell with no mark", placesOf(changed(fewMarks, 1, "")), want("1: r1c2 has no pencil mark", "note: Sukaku")},
}

func TestSukaku(t *testing.T) { check(t, sukakuExamples) }

func TestTheMarksOptionMakesRulesOfPencilMarks(t *testing.T) {
	notes := "[Puzzle]\n" + gridOf(one) + "[PencilMarks]\n,,,59,,,,,\n"
	if got := summary(Parse(notes, Options{Marks: true})); !slices.Equal(got, want(one+" variant=custom only=59@r1c4")) {
		t.Errorf("notes give %q", got)
	}
	for _, text := range []string{pencilOf(marksOf(hard), barred), placesOf(marksOf(hard)), hard + "\n" + pencilOf(marksOf(hard), barred)} {
		records := Parse(text, Options{Marks: true})
		if got := summary(records); len(got) != 1 || !strings.HasPrefix(got[0], hard+" variant=custom only=19@r1c2") || records[0].Started() {
			t.Errorf("%s\ngives %q", text, got)
		}
	}
}

func TestEveryFormatHoldsRulesWholeOrRefusesThem(t *testing.T) {
	records := Parse(linesOf(constrained, sukaku, jigsaw+" odd=r1c1 regions="+regions), Options{})
	for _, format := range []Format{Line, CSV, JSON, JSONLines} {
		if w := write(t, format, records...); len(w.kept) != 3 {
			t.Errorf("%s said %q", format, w.messages)
		}
		checkRoundTrip(t, format, records)
	}
	for _, format := range []Format{Grid, Drawn, PencilMarks, SDK, SS, OpenSudoku} {
		if w := write(t, format, records...); len(w.kept) != 0 || !w.says("cannot hold a 9x9 grid with the rule only") || !w.says("cannot hold a 9x9 jigsaw with the rule odd") {
			t.Errorf("%s kept %d, and said %q", format, len(w.kept), w.messages)
		}
	}
}
