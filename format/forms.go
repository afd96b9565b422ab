package format

import (
	"github.com/ninefold/ninefold/format/internal/foreign/fpuzzles"
	"github.com/ninefold/ninefold/format/internal/foreign/iss"
)

// Format names a form in which a [Writer] writes puzzles.
type Format string

// The formats that can be written.
const (
	Line        Format = "line"       // a puzzle line each
	Grid        Format = "grid"       // a row a line
	Drawn       Format = "drawn"      // rows with a frame around each box
	PencilMarks Format = "pencil"     // a drawn grid with the candidates of each open cell
	CSV         Format = "csv"        // the columns puzzle and title
	JSON        Format = "json"       // one array, with an object for each puzzle
	JSONLines   Format = "jsonl"      // such an object on each line
	SDK         Format = "sdk"        // for SudoCue and SadMan Sudoku
	SS          Format = "ss"         // for Simple Sudoku
	OpenSudoku  Format = "opensudoku" // its XML
	FPuzzles    Format = "f-puzzles"  // a link each, that opens it there
	SudokuPad   Format = "sudokupad"  // such a link to SudokuPad
	ISS         Format = "iss"        // a line each of Interactive Sudoku Solver's text
)

// Formats returns every format that can be written.
func Formats() (all []Format) {
	for _, f := range forms() {
		all = append(all, f.format)
	}
	return all
}

// refusedWord holds the place of a refused record.
const refusedWord = "invalid"

// What a format can hold beyond the givens of a classic 9x9.
const (
	holdsVariants = 1 << iota // and regions, and every rule
	holdsSizes
	holdsTitles
	holdsAuthors // and the rules in words
	holdsEntries
	holdsNotes
	holdsCandidates

	holdsProgress = holdsEntries | holdsNotes | holdsCandidates
	holdsAll      = holdsVariants | holdsSizes | holdsTitles | holdsAuthors | holdsProgress
)

// form is how a format is written.
type form struct {
	format              Format
	holds               int
	start, between, end string
	refused             string // in place of a record that is not written
	rows, barred        bool   // it has a row a line; with bars
	append              func([]byte, Record) []byte
	misfit              func(Record) error // if set, it names what else of a puzzle the format cannot hold
}

func (f *form) lacks(what int) bool { return f.holds&what == 0 }

const refusedLine, refusedObject = refusedWord + "\n", `{"error":"` + refusedWord + `"}`

// forms has a line for each format that can be written. As a variable it
// would link every writer into the site, which writes none.
func forms() []form {
	return []form{
		// A line promises only the givens, so leaving out the rest is no loss.
		{format: Line, holds: holdsAll, refused: refusedLine, append: endingLine(appendPuzzleLine)},
		{format: Grid, holds: holdsSizes | holdsTitles, between: "\n", refused: refusedLine, rows: true, append: appendGrid, misfit: rowsMisfit(appendGrid)},
		{format: Drawn, holds: holdsSizes | holdsTitles, between: "\n", refused: refusedLine, rows: true, barred: true, append: appendDrawn, misfit: rowsMisfit(appendDrawn)},
		{format: PencilMarks, holds: holdsTitles | holdsEntries | holdsCandidates, between: "\n", refused: refusedLine, rows: true, barred: true, append: appendPencilMarks, misfit: pencilMisfit},
		{format: CSV, holds: holdsAll &^ (holdsAuthors | holdsProgress), start: csvHeader, refused: refusedWord + ",\n", append: appendCSV},
		{format: JSON, holds: holdsAll, start: "[\n", between: ",\n", end: "\n]\n", refused: refusedObject, append: appendObject},
		{format: JSONLines, holds: holdsAll, refused: refusedObject + "\n", append: endingLine(appendObject)},
		{format: SDK, holds: holdsTitles | holdsProgress, between: "\n", rows: true}, // see Writer.encode
		{format: SS, holds: holdsEntries | holdsCandidates, between: "\n", rows: true, barred: true, append: appendSS},
		{format: OpenSudoku, holds: holdsTitles | holdsProgress, start: openSudokuStart, end: openSudokuEnd, append: appendOpenSudoku},
		foreignForm(FPuzzles, holdsTitles|holdsAuthors|holdsProgress, fpuzzles.Link),
		foreignForm(SudokuPad, holdsTitles|holdsAuthors|holdsProgress, fpuzzles.SudokuPadLink),
		foreignForm(ISS, 0, iss.Write),
	}
}

func endingLine(write func([]byte, Record) []byte) func([]byte, Record) []byte {
	return func(dst []byte, r Record) []byte { return append(write(dst, r), '\n') }
}
