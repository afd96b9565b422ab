package cli

import (
	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/words"
)

// languageFlag is --lang. The environment's LANG is never read, so that a script's
// output is the same on every machine.
type languageFlag struct{ catalogue *words.Catalogue }

func addLanguageFlag(cmd *cobra.Command) *languageFlag {
	flag := &languageFlag{}
	cmd.Flags().Var(flag, "lang", "the `LANGUAGE` to write in: "+oneOf(words.Tags()))
	completeWith(cmd, "lang", words.Tags())
	return flag
}

func (f *languageFlag) Type() string { return "language" }

func (f *languageFlag) String() string {
	if f.catalogue == nil {
		return words.Tags()[0]
	}
	return f.catalogue.Tag()
}

func (f *languageFlag) Set(tag string) (err error) {
	f.catalogue, err = words.Of(tag)
	return err
}

// words parses the English catalogue only now, since most commands never need it.
func (f *languageFlag) words() *words.Catalogue {
	if f.catalogue == nil {
		return words.English()
	}
	return f.catalogue
}
