package study

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/csv"
	"encoding/hex"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/sudoku"
)

// This file recognises the files of an earlier study, so that a new one replaces
// those and no others. It must go on recognising what every release has written.

// IsReport reports whether a file is a page from [Report.WriteHTML].
func IsReport(content io.Reader) (bool, error) {
	const headBytes = 512
	head, err := io.ReadAll(io.LimitReader(content, headBytes))
	hasTitle := bytes.Contains(head, []byte("<title>Sudoku solving algorithms compared</title>"))
	return bytes.HasPrefix(head, []byte("<!doctype html>")) && hasTitle, err
}

// IsResults reports whether a file is a table from [Report.WriteCSV]: its header,
// and below that nothing but the rows of algorithms.
func IsResults(content io.Reader) (bool, error) {
	const maxBytes = 1 << 20 // a hundred times the table of every band and algorithm
	rows, err := csv.NewReader(io.LimitReader(content, maxBytes)).ReadAll()
	if errors.As(err, new(*csv.ParseError)) {
		return false, nil
	}
	if len(rows) == 0 || !slices.Equal(rows[0], columnNames()) {
		return false, err
	}
	algorithm := slices.Index(rows[0], "algorithm")
	isForeign := func(row []string) bool { return !slices.Contains(Names(), row[algorithm]) }
	return !slices.ContainsFunc(rows[1:], isForeign), nil
}

// Checksum identifies what [Sample.WritePuzzles] writes, for [Report.PuzzlesChecksum].
func (s Sample) Checksum() string { return checksum(s.puzzleLines()) }

func checksum(list []byte) string {
	sum := sha256.Sum256(list)
	return hex.EncodeToString(sum[:])
}

var seedInReport = regexp.MustCompile(`generated from seed (\d+)</dd>`)

// IsGenerated reports whether a list is, byte for byte, one that a study generated.
// report is the page that lies beside it, or nil.
//
// The checksum in that page settles it at once. But the first release wrote none,
// and nor does a later study of files. Then the puzzles are made again, from the
// page's seed and from the one given, as far as they agree with the list; matched
// is called for each that does. Anybody else's list fails at its first line.
func IsGenerated(ctx context.Context, list io.Reader, report []byte, seed uint64, matched func()) (bool, error) {
	const maxBytes = 256 << 20 // three million puzzles
	text, err := io.ReadAll(io.LimitReader(list, maxBytes))
	if err != nil {
		return false, err
	}
	if bytes.Contains(report, []byte(checksum(text))) {
		return true, nil
	}
	seeds := []uint64{seed}
	if found := seedInReport.FindSubmatch(report); found != nil {
		if earlier, err := strconv.ParseUint(string(found[1]), 10, 64); err == nil && earlier != seed {
			seeds = []uint64{earlier, seed}
		}
	}
	for _, seed := range seeds {
		if followsFromSeed(ctx, string(text), seed, matched) {
			return true, nil
		}
	}
	return false, ctx.Err()
}

// followsFromSeed reports whether the list is the first puzzles that a seed gives
// for one band, then for another, and so on.
func followsFromSeed(ctx context.Context, list string, seed uint64, matched func()) bool {
	for list != "" {
		line, _, _ := strings.Cut(list, "\n")
		var first sudoku.Grid
		if first.UnmarshalText([]byte(line)) != nil {
			return false
		}
		classified, err := Classify(ctx, first, 0)
		if err != nil {
			return false
		}
		before := len(list)
		order := classified.Band.order(generate.Order{Variant: first.Layout().Variant(), Seed: seed})
		for p, err := range generate.Many(ctx, order, strings.Count(list, "\n")) {
			rest, agrees := strings.CutPrefix(list, p.Grid.String()+"\n")
			if err != nil || !agrees {
				break
			}
			list = rest
			matched()
		}
		if len(list) == before {
			return false
		}
	}
	return true
}
