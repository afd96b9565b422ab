// Package format reads and writes puzzle files.
//
// Start with [NewReader], or with [Parse] for a short text. The content decides
// the format, never a file's name: puzzle lines, CSV, plain, drawn and
// pencil-mark grids, tables, links, JSON, arrays in source code, web pages, and
// the files of other Sudoku programs, in UTF-8 or in UTF-16 with its mark.
// Whatever looks like a puzzle or a rule is read, refused with its line and
// cause, or skipped with a [Notice], and reading goes on after it.
//
// [NewWriter] writes puzzles in any of the [Formats], and [Link] as an address.
//
// docs/formats.md has an example of each form.
package format

// Reading has three steps, and the packages under internal import only up this list:
//
//	text     bytes into lines of text
//	draft    a puzzle as it was spelt, its alphabet, and the checks that hold in every format
//	foreign  the links, ids and texts of other programs, a package each
//	oneline  a puzzle from a line, a string or a link
//	table    a puzzle from rows, less their borders, labels and margins
//	tree     the puzzles in nested values
//	lines    text into puzzle lines and tables
//	wrapped  several lines of a link or of ISS's text into one
//	ksudoku  a puzzle from the tree of KSudoku's XML
//	code     JSON and source code into trees
//	markup   XML into trees, and HTML into text and tables
//
// Long lists pass all that by: see shortcut.go.
//
// A new family of formats is a file in one of them and a line in families.go. A
// new format to write is a line in forms.go. A new rule needs nothing here:
// draft.Rules hands a line's fields to package sudoku.
