package study

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"
	"time"
)

// field is a column of the CSV and a member of the JSON. Its value is a string,
// an int, a float64, or nil for a figure that there is none of.
type field struct {
	name  string
	value any
}

// fields returns the record of one algorithm in one band. Its names are a promise.
func (r *Report) fields(band BandResults, result Result) []field {
	var mean, middle, p99, spread any
	if t := result.Time; t != nil {
		mean, middle, p99 = microseconds(t.Mean), microseconds(t.Median), microseconds(t.P99)
		if r.Repeats > 1 {
			spread = rounded(t.Spread)
		}
	}
	return []field{
		{"band", band.String()},
		{"algorithm", result.Algorithm.Name},
		{"puzzles", band.Puzzles},
		{"empty_share", rounded(band.EmptyShare)},
		{"solved", result.Solved},
		{"stuck", result.Stuck},
		{"timeouts", result.Timeouts},
		{"solved_share", result.SolvedShare()},
		{"mean_us", mean},
		{"median_us", middle},
		{"p99_us", p99},
		{"spread", spread},
		{"work", rounded(result.Work)},
		{"work_unit", result.Algorithm.Unit},
		{"allocations", rounded(result.Allocations)},
		{"allocated_bytes", math.Round(result.Bytes)},
	}
}

func microseconds(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

func rounded(value float64) float64 { return math.Round(value*1e4) / 1e4 }

func (r *Report) records() [][]field {
	var records [][]field
	for _, band := range r.Bands {
		for _, result := range band.Results {
			records = append(records, r.fields(band, result))
		}
	}
	return records
}

// WriteJSON writes a line of JSON for each band and algorithm.
func (r *Report) WriteJSON(w io.Writer) error {
	var text []byte
	for _, record := range r.records() {
		opener := '{'
		for _, f := range record { // a map would lose the order
			value, err := json.Marshal(f.value)
			if err != nil {
				return err
			}
			text, opener = fmt.Appendf(text, "%c%q:%s", opener, f.name, value), ','
		}
		text = append(text, "}\n"...)
	}
	_, err := w.Write(text)
	return err
}

func columnNames() []string {
	var names []string
	for _, f := range new(Report).fields(BandResults{}, Result{}) {
		names = append(names, f.name)
	}
	return names
}

// WriteCSV writes a header, and a row for each band and algorithm.
func (r *Report) WriteCSV(w io.Writer) error {
	rows := [][]string{columnNames()}
	for _, record := range r.records() {
		row := make([]string, len(record))
		for i, f := range record {
			if number, ok := f.value.(float64); ok {
				row[i] = strconv.FormatFloat(number, 'f', -1, 64)
			} else if f.value != nil {
				row[i] = fmt.Sprint(f.value)
			}
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}
