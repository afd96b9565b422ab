package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/outfile"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/internal/study"
)

const (
	reportName  = "report.html"
	resultsName = "results.csv"
	puzzlesName = "puzzles.txt"
)

// benchFolder is the files that bench -o is going to write, by name.
type benchFolder map[string]outfile.File

// openFolder makes the folder, unless writing there would cost the user a file.
func (b *benchCommand) openFolder(cmd *cobra.Command, args []string) (benchFolder, error) {
	if err := outfile.CheckFolder(b.folder); err != nil {
		return nil, err
	}
	names := []string{reportName, resultsName}
	if b.generated {
		names = append(names, puzzlesName)
	}
	isOwnList := func(list io.Reader) (bool, error) { return b.wrotePuzzles(cmd, list) }
	kinds := map[string]outfile.Kind{
		reportName:  {Name: "a report that bench wrote", Extension: "html", Matches: study.IsReport},
		resultsName: {Name: "a table that bench wrote", Extension: "csv", Matches: study.IsResults},
		puzzlesName: {Name: "a list that bench wrote", Extension: "txt", Matches: isOwnList},
	}
	guard, folder := newOutputGuard(cmd, args), benchFolder{}
	// A folder that has to be made holds nothing that the guard could refuse.
	if err := os.MkdirAll(b.folder, 0o777); err != nil {
		return nil, outfile.CannotWrite(b.folder, err)
	}
	for _, name := range names {
		file, err := guard.Allow(filepath.Join(b.folder, name), kinds[name])
		if err != nil {
			return nil, err
		}
		folder[name] = file
	}
	return folder, nil
}

// wrotePuzzles tells the list of an earlier run from one of the user's own, which
// looks just the same.
func (b *benchCommand) wrotePuzzles(cmd *cobra.Command, list io.Reader) (bool, error) {
	var report []byte
	path := filepath.Join(b.folder, reportName)
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		if report, err = os.ReadFile(path); err != nil {
			return false, err
		}
	}
	bar := terminal.NewProgress(cmd.ErrOrStderr(), "checking "+puzzlesName, -1)
	defer bar.Finish()
	return study.IsGenerated(cmd.Context(), list, report, b.seed, func() { bar.Add(1) })
}

// save writes the files. Without -o there are none.
func (f benchFolder) save(report *study.Report, sample study.Sample) (err error) {
	for _, part := range []struct {
		name  string
		write func(io.Writer) error
	}{{reportName, report.WriteHTML}, {resultsName, report.WriteCSV}, {puzzlesName, sample.WritePuzzles}} {
		if file, ok := f[part.name]; ok {
			err = errors.Join(err, file.Write(part.write))
		}
	}
	return err
}
