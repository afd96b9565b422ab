// Package canvas draws lines, shapes and text on the pages of a PDF, in black and
// grey and with its fonts embedded. Lengths are millimetres, from the top left of
// the page, and type sizes are points.
package canvas

import (
	"bytes"
	"io"
	"math"

	"codeberg.org/go-pdf/fpdf"

	"github.com/ninefold/ninefold/internal/sheet/paper"
)

// Setup is what holds for a whole document.
type Setup struct {
	Paper         paper.Size
	Title, Author string
	// Language is a tag, by which a screen reader chooses its voice.
	Language string
	// FacingPages has a viewer show the pages as an open book does.
	FacingPages bool
	// ThinnestLine widens any line that is thinner.
	ThinnestLine float64
}

// Document is a PDF that is being drawn. It keeps its first error, and returns it from Finish.
type Document struct {
	setup            Setup
	pdf              *fpdf.Fpdf
	embedded         map[Typeface]bool
	smallestType     float64
	smallestTypePage int
	contents         pageContents
	skeleton         bytes.Buffer // the PDF without what its pages show
}

// NewDocument returns a document with no pages.
func NewDocument(setup Setup) *Document {
	pdf := newPDF(setup.Paper)
	pdf.SetCatalogSort(true)
	if setup.Title != "" {
		pdf.SetTitle(setup.Title, true)
	}
	if setup.Author != "" {
		pdf.SetAuthor(setup.Author, true)
	}
	if setup.FacingPages {
		// "TwoPageRight" would make the library give each page a transparency group.
		pdf.SetDisplayMode("default", "TwoColumnRight")
	}
	pdf.SetCreator("Ninefold", false)
	pdf.SetLang(setup.Language)
	pdf.SetCompression(false) // of pages, which the library gets empty
	pdf.SetLineWidth(1)       // so that no page names a thinner line than it draws
	d := &Document{setup: setup, pdf: pdf, embedded: map[Typeface]bool{}, smallestType: math.Inf(1)}
	// The library writes a bookmark as Unicode only while such a font is chosen.
	d.embed(Regular)
	pdf.SetFont(string(Regular), "", 10)
	return d
}

func newPDF(size paper.Size) *fpdf.Fpdf {
	return fpdf.NewCustom(&fpdf.InitType{UnitStr: fpdf.UnitMillimeter, Size: fpdf.SizeType{Wd: size.Width, Ht: size.Height}})
}

func (d *Document) embed(face Typeface) {
	if !d.embedded[face] {
		d.pdf.AddUTF8FontFromBytes(string(face), "", fontFiles[face])
		d.embedded[face] = true
	}
}

// AddPage adds a page, and has draw fill it.
func (d *Document) AddPage(draw func(*Canvas)) {
	page := d.pdf.CreateTemplate(func(page *fpdf.Tpl) {
		draw(&Canvas{document: d, pdf: &page.Fpdf})
		d.pdf.SetError(page.Error())
	})
	d.contents.add(page.Bytes())
	d.pdf.AddPage()
}

// Bookmark gives the latest page an entry in the viewer's outline. The outermost have depth 0.
func (d *Document) Bookmark(text string, depth int) { d.pdf.Bookmark(text, depth, 0) }

// Pages returns the number of pages.
func (d *Document) Pages() int { return d.pdf.PageCount() }

// SmallestType returns the least type size that was drawn, and its first page.
func (d *Document) SmallestType() (size float64, page int) { return d.smallestType, d.smallestTypePage }

// Finish ends the drawing. After it, only the writer can make Write fail.
func (d *Document) Finish() error { return d.pdf.Output(&d.skeleton) }

// Write writes a finished PDF.
func (d *Document) Write(w io.Writer) error { return d.contents.writeAfter(d.skeleton.Bytes(), w) }
