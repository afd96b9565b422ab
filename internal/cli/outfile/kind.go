package outfile

import (
	"io"
	"path/filepath"
	"slices"
	"strings"
)

// Kind is a kind of file that a command writes.
type Kind struct {
	Name      string // as it stands in a sentence, such as "a PDF"
	Extension string
	// Matches reports whether an existing file is of this kind, and so may be replaced.
	Matches func(content io.Reader) (bool, error)
}

// PDF is the kind of a booklet.
var PDF = Kind{Name: "a PDF", Extension: "pdf", Matches: isPDF}

func isPDF(content io.Reader) (bool, error) {
	const signature = "%PDF-"
	start, err := io.ReadAll(io.LimitReader(content, int64(len(signature))))
	return string(start) == signature, err
}

// knownExtensions are those that tell a person, or a desktop, what a file is.
// Any other ending says nothing: think of "week.12", "book.part" and mktemp's
// "tmp.Xq3v". The system's own list is not asked, since it differs by machine.
var knownExtensions = strings.Fields(`
	pdf ps eps xps oxps dvi djvu epub mobi azw3 doc docx odt rtf pages tex ppt pptx odp xls xlsx ods
	svg svgz png apng jpg jpeg jfif gif webp avif heic jxl bmp tif tiff ico pbm pgm ppm psd xcf ai emf wmf odg
	txt text md markdown rst log csv tsv json jsonl ndjson xml yaml yml toml ini htm html xhtml css
	sdk sdm sdx ss opensudoku sudoku ksudoku hsol cnf dimacs
	zip tar gz tgz bz2 xz zst 7z rar iso dmg db sqlite sqlite3 sql
	mp3 wav ogg flac mp4 mov mkv avi webm ttf otf woff woff2
	exe dll wasm sh bat cmd ps1 py js ts go c h cpp rs java rb`)

// namedKind returns the extension of a name, in lower case, if it is a known one.
func namedKind(path string) (extension string, known bool) {
	extension = strings.ToLower(strings.TrimPrefix(filepath.Ext(filepath.Clean(path)), "."))
	return extension, slices.Contains(knownExtensions, extension)
}
