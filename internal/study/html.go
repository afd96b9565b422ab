package study

import (
	_ "embed" // for the page's template
	"html/template"
	"io"
)

//go:embed report.html
var pageTemplate string

// table is a band's results, ready to show.
type table struct {
	Title string
	Rows  [][]string
}

// WriteHTML writes the report as one page that needs no other file and no script.
func (r *Report) WriteHTML(w io.Writer) error {
	page, err := template.New("report").Parse(pageTemplate)
	if err != nil {
		return err
	}
	var tables []table
	for _, band := range r.Bands {
		t := table{Title: band.title()}
		for _, result := range band.Results {
			t.Rows = append(t.Rows, r.cells(result))
		}
		tables = append(tables, t)
	}
	return page.Execute(w, map[string]any{
		"Source": r.Source, "Method": r.method(), "Machine": r.Machine, "Date": r.Date.Format("2 January 2006"),
		"Algorithms": r.Algorithms, "Charts": r.charts(), "Columns": columnTitles(), "Tables": tables,
		"PuzzlesChecksum": r.PuzzlesChecksum,
	})
}
