package oneline

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/cause"
	"github.com/ninefold/ninefold/sudoku"
)

// readSite reads the links of the sites that have a form of their own.
func (l link) readSite() (*draft.Draft, error) {
	if board := l.query.Get("bd"); board != "" && l.isOn("sudokuwiki.org") {
		return readSudokuWiki(l.path, strings.ReplaceAll(board, " ", "+"))
	}
	if short := l.query.Get("s"); short != "" && l.isOn("sudokuexchange.com") && text.Length(short) != draft.ClassicCells {
		return readSudokuExchange(short)
	}
	return nil, nil
}

// unreadable says why the link's puzzle cannot be had, if it is known to have one.
func (l link) unreadable() error {
	const advice = ": paste the puzzle's digits instead"
	isPad := l.isOn("sudokupad.app") || l.isOn("crackingthecryptic.com") || l.isOn("cracking-the-cryptic.web.app")
	var form string
	switch {
	case l.query.Has("load") && l.isOn("f-puzzles.com"), strings.Contains(l.rest, "?sudoku/"),
		strings.Contains(l.path, "/solo.html") && l.fragment != "", strings.Contains(l.path, "Interactive-Sudoku-Solver") && l.query.Has("q"):
		return errors.New("the link's puzzle is damaged, or is not as that site writes it: copy the link again")
	case isPad && text.HasAny(l.rest, "/scl /ctc /scf =scl =ctc =scf"):
		form = "SudokuPad"
	case strings.Contains(l.path, "penpa") && strings.Contains(l.rest+l.fragment, "p="):
		form = "Penpa"
	case isPad && len(l.path) > 1, text.HasAny(l.host, "sudoku puzzle logic-masters") && l.query.Has("id") || l.query.Has("set_id"):
		return cause.Mark(errors.New("the link only names a puzzle that is kept on that site, and links are never fetched"+advice), "cause.linkOnlyNames")
	default:
		return nil
	}
	err := errors.New("the link holds its puzzle in the form of " + form + ", which is not supported" + advice)
	return cause.Mark(err, "cause.linkForm", "program", form)
}

// readSudokuExchange reads the short form, in which the character numbered n
// stands for the cell n mod 10 and then n div 10 blanks.
func readSudokuExchange(short string) (*draft.Draft, error) {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	var cells strings.Builder
	// A full stop after the link ends the sentence.
	for i, char := range []rune(strings.TrimSuffix(short, ".")) {
		n := strings.IndexRune(alphabet, char)
		if n < 0 && text.All(short, text.IsCell) {
			return nil, draft.CountFault(text.Length(short))
		}
		if n < 0 {
			return nil, fmt.Errorf("character %d of the link's puzzle, %q, stands for no cell", i+1, char)
		}
		cells.WriteString(alphabet[n%10:][:1] + "00000"[:n/10])
	}
	if cells.Len() != draft.ClassicCells {
		return nil, cause.Mark(fmt.Errorf("the link's puzzle has %s, not 81", text.Counted(cells.Len(), "cell")), "cause.linkDamaged")
	}
	return draft.Of(cells.String()), nil
}

func readSudokuWiki(page, board string) (*draft.Draft, error) {
	if !strings.EqualFold(page, "/sudoku.htm") {
		return nil, fmt.Errorf("the link is to sudokuwiki.org's page %.40q, for a variant that is not supported", strings.TrimPrefix(page, "/"))
	}
	if d := ReadCells(board); d != nil && d.Size == 9 {
		return d, nil
	}
	pairs, versionB := strings.CutPrefix(strings.TrimSuffix(board, "."), "S9B")
	base, readPair := 32, readPackedPair
	if versionB {
		base, readPair = 36, readVersionBPair
	}
	if len(pairs) != 2*draft.ClassicCells {
		return nil, fmt.Errorf("the link's puzzle has %s, not 81 cells or 81 pairs", text.Counted(text.Length(pairs), "character"))
	}
	d := &draft.Draft{Size: 9, Play: new(draft.Play)}
	for c := range draft.ClassicCells {
		pair := pairs[2*c:][:2]
		if n, err := strconv.ParseUint(pair, base, 16); err != nil || !readPair(d, c, int(n)) {
			return nil, fmt.Errorf("the link's pair %q at r%dc%d stands for no cell", pair, c/9+1, c%9+1)
		}
	}
	d.Play.Complete = true
	for c, given := range d.Cells() {
		if given == sudoku.Blank && d.Play.Entries[c] == sudoku.Blank && d.Play.Candidates[c] == 0 {
			d.Play.Complete = false
		}
	}
	return d, nil
}

// readPackedPair reads a set of digits, shifted past a bit that marks a given.
func readPackedPair(d *draft.Draft, c, n int) bool {
	switch digits := sudoku.DigitSet(n >> 1); {
	case n&1 == 1:
		d.Givens[c] = digits.Min()
		return digits.Len() == 1
	case digits.Len() == 1:
		d.Play.Entries[c] = digits.Min()
	default:
		d.Play.Candidates[c] = digits
	}
	return true
}

// readVersionBPair reads a number that counts on from the givens through the
// entries to the sets of candidates.
func readVersionBPair(d *draft.Draft, c, n int) bool {
	switch {
	case n <= 9:
		d.Givens[c] = sudoku.Digit(n)
	case n <= 18:
		d.Play.Entries[c] = sudoku.Digit(n - 9)
	default:
		d.Play.Candidates[c] = sudoku.DigitSet(n - 18)
	}
	return n <= 18+int(draft.AllDigits)
}
