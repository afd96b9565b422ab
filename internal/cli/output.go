package cli

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/outfile"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/internal/words"
)

// What print, draw and explain share, to write the file that -o names.

// addOutputFlag adds -o, which a shell completes with the files that have the extensions.
func addOutputFlag(cmd *cobra.Command, to *string, usage string, extensions ...string) {
	cmd.Flags().StringVarP(to, "output", "o", "", usage+", or - for standard output")
	_ = cmd.MarkFlagFilename("output", extensions...) // fails only for a flag that does not exist
}

// checkOutputNamed refuses an -o that is missing, or that would pour a file into a terminal.
func checkOutputNamed(cmd *cobra.Command, name, example string) error {
	if name == "" || name == "-" && terminal.Is(cmd.OutOrStdout()) {
		return errors.New("name the file to write, as in " + example)
	}
	return nil
}

func newOutputGuard(cmd *cobra.Command, args []string) outfile.Guard {
	return outfile.NewGuard(inputsOf(cmd, args), cmd.InOrStdin(), cmd.OutOrStdout())
}

// allowOutput returns the file that -o names, or nil if that is standard output.
func allowOutput(guard outfile.Guard, name string, kind outfile.Kind) (*outfile.File, error) {
	if name == "-" {
		return nil, nil
	}
	file, err := guard.Allow(name, kind)
	if err != nil || guard.IsStdout(name) {
		return nil, err
	}
	return &file, nil
}

// save writes to a file, or if that is nil to standard output.
func save(cmd *cobra.Command, file *outfile.File, produce func(io.Writer) error) error {
	if file == nil {
		return outfile.CannotWrite("the output", produce(cmd.OutOrStdout()))
	}
	return file.Write(produce)
}

// tellWritten says what was written, if a person is looking.
func tellWritten(cmd *cobra.Command, what string) {
	if terminal.Is(cmd.ErrOrStderr()) {
		cmd.PrintErrln("Wrote", terminal.PlainText(what))
	}
}

// byline returns a record's title, and its author after that.
func byline(record format.Record, c *words.Catalogue) string {
	if record.Author() == "" {
		return record.Title()
	}
	title, author := words.Verbatim(record.Title()), words.Verbatim(record.Author())
	return strings.TrimSpace(c.Text(words.New("print.byline", "title", title, "author", author)))
}
