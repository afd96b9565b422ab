package format

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
)

// exchangeShort folds up to five blanks into the cell before them.
func exchangeShort(cells string) string {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	var short []byte
	for cells = blanks(cells, "0"); cells != ""; {
		n := int(cells[0] - '0')
		for cells = cells[1:]; n < 50 && strings.HasPrefix(cells, "0"); cells = cells[1:] {
			n += 10
		}
		short = append(short, alphabet[n])
	}
	return string(short)
}

// wikiPairs writes a number for each given, and open for every other cell.
func wikiPairs(cells string, base int, given func(d int) int, open int) string {
	var pairs strings.Builder
	for _, char := range cells {
		n := open
		if char != '.' {
			n = given(int(char - '0'))
		}
		fmt.Fprintf(&pairs, "%02s", strconv.FormatInt(int64(n), base))
	}
	return pairs.String()
}

const (
	wiki       = "https://www.sudokuwiki.org/sudoku.htm?bd="
	namingLink = "https://www.websudoku.com/?level=4&set_id=123456789"
)

func packedLink(open int) string {
	return wiki + wikiPairs(one, 32, func(d int) int { return 1<<d + 1 }, open)
}

func versionBLink(open int) string {
	return wiki + "S9B" + wikiPairs(one, 36, func(d int) int { return d }, open)
}

var linkExamples = []example{
	{"a query, a path, a fragment", linesOf("https://example.org/?id=7&p="+one+"&x=1", "http://example.org/p/"+one+"/print",
		"https://example.org/#"+one, "https://example.org/#/play?b="+one, "www.example.org/s?p="+one), slices.Repeat(want(one), 5)},
	{"in prose and tags", linesOf("See <https://example.org/?p="+one+">, thanks", "[url=https://example.org/"+two+"]https://example.org/"+two+"[/url]"), want(one, two)},
	{"from a page's source", "See <a href=\"https://example.org/?a=1&amp;p=" + one + "\">", want(one)},
	{"with its solution", "https://example.org/?s=" + solved + "&p=" + one, want(one)},
	{"with a variant", linesOf("https://example.org/#"+diagonal+"+variant%3Dx", "https://example.org/?variant=x&p="+diagonal), slices.Repeat(want(diagonal+" variant=x"), 2)},
	{"with no puzzle", linesOf("https://example.org/2024/17?p=5", "https://example.org/#2024050112345678", one+" https://example.org/a"), want(one)},
	{"the source above a grid", linesOf(namingLink, "", "Monday", rule) + gridOf(one), want(one, "note: only names")},
	{"the source below a grid", gridOf(one) + linesOf(namingLink, "") + gridOf(two) + linesOf("", namingLink), want(one, two, "note: only names")},
	{"a name in a list", linesOf(namingLink, one, namingLink, two), want("1: the link only names", one, "3: the link only names", two)},
	{"with a damaged puzzle", "https://example.org/?p=" + one[1:], want("1: the puzzle has 80 cells")},
	{"two puzzles", "https://example.org/" + one + " https://example.org/" + two, want("1: two puzzles on one line")},
	{"Sudoku Exchange", linesOf("https://sudokuexchange.com/play/?s="+exchangeShort(gappy)+"&d=2", "sudokuexchange.com/play/?s="+blanks(one, "0")), want(gappy, one)},
	{"Sudoku Exchange, cut", "https://sudokuexchange.com/play/?s=" + exchangeShort(one)[1:], want("1: the link's puzzle has 80 cells")},
	{"the short form on another site", "https://example.org/?s=" + exchangeShort(one), want(noPuzzle)},
	{"SudokuWiki", linesOf(wiki+blanks(one, "0"), packedLink(8), packedLink(1022), versionBLink(12), versionBLink(300)), slices.Repeat(want(one), 5)},
	{"SudokuWiki's bad pair", packedLink(7), want(`1: the link's pair "07" at r1c3`)},
	{"SudokuWiki's variants", "https://www.sudokuwiki.org/SudokuX.aspx?bd=" + one, want("1: the link is to sudokuwiki.org's page")},
}

func TestLinks(t *testing.T) { check(t, linkExamples) }

func TestASharedLinkReadsBack(t *testing.T) {
	for _, line := range []string{one, two, solved, four, six, empty, diagonal + " variant=x", jigsawLine} {
		g := testkit.Grid(t, line)
		link := Link("https://example.org/sudoku/#old", g)
		if u, err := url.Parse(link); err != nil || u.Fragment != line || strings.HasSuffix(link, ".") || strings.Contains(link, " ") {
			t.Errorf("%s does not hold %s as its fragment: %v", link, line, err)
		}
		if got := summary(Parse("Try "+link, Options{})); !slices.Equal(got, want(line)) {
			t.Errorf("%s read as %q", link, got)
		}
		if got := Link("", g); got != line {
			t.Errorf("with no site got %s", got)
		}
	}
}

func TestALinkToAnotherProgramReadsBack(t *testing.T) {
	givens := testkit.Grid(t, "..1............. rule=anti-knight cage=7@r1c1r1c2 thermo=r2c1r3c2r3c3")
	record := Record{Givens: givens}.WithTitle("A & B").WithSetter("C\tD", "One line.\r\nAnother.")
	for program, about := range map[Format]string{FPuzzles: "A & B|C D|One line.\nAnother.", SudokuPad: "A & B|C D|One line.\nAnother.", ISS: "||"} {
		link, err := record.LinkTo(program)
		read := Parse(link, Options{})[0]
		if err != nil || !strings.HasPrefix(link, "https://") || read.Err != nil || !read.Givens.Equal(givens) {
			t.Errorf("%s: %s, %v read as %v, %v", program, link, err, read.Givens, read.Err)
		}
		if got := read.Title() + "|" + read.Author() + "|" + read.RulesText(); got != about {
			t.Errorf("%s: its title, author and rules read as %q, want %q", program, got, about)
		}
	}
}

func TestALinkIsRefusedWithItsCause(t *testing.T) {
	record := Record{Givens: testkit.Grid(t, "................ sum=4@r1c1r3c3")}
	for program, cause := range map[Format]string{FPuzzles: `cannot hold the rule "sum"`, CSV: "has no links"} {
		if link, err := record.LinkTo(program); link != "" || err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %q, %v, want an error with %q", program, link, err, cause)
		}
	}
}
