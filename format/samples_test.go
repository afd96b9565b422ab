package format

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// kinds returns one puzzle as many programs, languages and people write it.
func kinds(t testing.TB) (examples []example) {
	for _, file := range txtar.Parse([]byte(readFile(t, "testdata/kinds.txtar"))).Files {
		name, refusal, isRefused := strings.Cut(file.Name, " ")
		if !isRefused {
			refusal = one
		}
		examples = append(examples, example{name, string(file.Data), want(refusal)})
	}
	return examples
}

func TestEveryKindOfFileGivesItsOneRecord(t *testing.T) {
	for _, e := range kinds(t) {
		for _, text := range []string{e.text, strings.ReplaceAll(e.text, "\n", "\r\n")} {
			if got := summary(Parse(text, Options{})); !slices.EqualFunc(got, e.want, matches) {
				t.Errorf("%s: got %q, want %q", e.name, got, e.want)
				break
			}
		}
	}
}

// wildRecords are the records of the files in testdata/wild that are not read as their .want or .may says.
var wildRecords = map[string][]string{
	"clue-pattern.txt":      {"2: the grid has different marks and no digit"},
	"json-extra-rules.json": {`1: the rules "antiknight", "thermo" are not supported`},
	"killer-cage-map.txt":   {"1: the letters are a map of cages"},
	"letter-line-dropped.txt": {
		"..92..5...3.........49361.8....478..4.......2..139....1.54836.........1...3..57..", "2: the puzzle has letters for digits",
	},
	"link-by-id.txt": {"1: the link only names a puzzle"},
	"named-rows-dropped.txt": {
		"1..43...6...72......2...71..4.6...5.3.......4.8...4.3..75...6......47...2...69..5",
		"6.9.7...342...18..........4...12.3..5.......6..1.87...7..........67...988...5.2.7",
	},
	"solution-after-refusal.txt": {"5: row 4 has 8 cells, not 9"},
	"unknown-rule.txt":           {`1: unknown field "thermos=r1c2r1c3"`},
}

func TestWildFiles(t *testing.T) {
	answers, err := filepath.Glob("testdata/wild/*.*.*")
	if err != nil || len(answers) == 0 {
		t.Fatalf("no files: %v", err)
	}
	for _, answer := range answers {
		path := strings.TrimSuffix(answer, filepath.Ext(answer))
		want, ok := wildRecords[filepath.Base(path)]
		if !ok {
			want = strings.Fields(readFile(t, answer))
		}
		if got := summary(Parse(readFile(t, path), Options{})); !slices.EqualFunc(got, want, matches) {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestTheManualsExamplesAreReadAsItSays(t *testing.T) {
	manual, examples := readFile(t, "../docs/formats.md"), 0
	for i, block := range strings.Split(manual, "```") {
		if language, text, _ := strings.Cut(block, "\n"); i%2 == 1 && language != "console" {
			if examples++; !slices.Equal(summary(Parse(text, Options{})), want(four)) {
				t.Errorf("%sgives %q", text, summary(Parse(text, Options{})))
			}
		}
	}
	_, refusals, _ := strings.Cut(manual, "## Refusals")
	refusals, _, _ = strings.Cut(refusals, "## Limits")
	for row := range strings.Lines(refusals) {
		if quoted := strings.Split(row, "`"); len(quoted) == 5 {
			if examples++; !matches(summary(Parse(quoted[1], Options{}))[0], "1: "+quoted[3]) {
				t.Errorf("%s gives %q", quoted[1], summary(Parse(quoted[1], Options{})))
			}
		}
	}
	if examples < 20 {
		t.Errorf("only %d examples were found", examples)
	}
}

func TestWhatIsSkippedOrAssumedGetsANotice(t *testing.T) {
	cells := strings.Join(strings.Split(strings.ReplaceAll(one, ".", "0"), ""), ",")
	commented, sheet := "", "Week 3,,,,,,,,\n,,,,,,,,\n"
	for i, row := range slices.Collect(slices.Chunk(strings.Split(one, ""), 9)) {
		commented += "% " + strings.Join(row, " ") + "\n"
		if i > 0 {
			sheet += strings.ReplaceAll(strings.Join(row, ","), ".", "") + "\n"
		}
	}
	for notice, text := range map[string]string{
		"the grid is empty":         "work = [" + strings.Repeat("0,", 81) + "]\n" + one,
		"is in comments":            commented + one,
		"were read as columns":      "m <- matrix(c(" + cells + "), 9, 9)",
		"has 8 rows, not 9, unless": sheet,
	} {
		var notices string
		records := Parse(text, Options{Notify: func(n Notice) { notices += n.Text }})
		if len(records) != 1 || records[0].Err != nil || !strings.Contains(notices, notice) {
			t.Errorf("%s\ngives %q and the notices %q, want one puzzle and %q", text, summary(records), notices, notice)
		}
	}
}
