package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
)

// outputGuard keeps a command's output from costing the user a file. It refuses
//
//   - any output, standard output too, that is one of the inputs;
//   - to replace a file of another kind than the one that is written;
//   - a name whose extension says another kind.
//
// Files are compared by identity, so links and redirections hide nothing. Only
// regular files can be lost: a terminal, a pipe or a device always passes.
//
// The root command checks standard output for every command. Any other output
// is an [outFile], which only a guard hands out.
type outputGuard struct {
	inputs []namedFile
	stdout fs.FileInfo // nil unless it is a regular file
}

type namedFile struct {
	name string
	info fs.FileInfo
}

// stdinByDefault is an annotation of a command: with no argument, it reads standard input.
const stdinByDefault = "stdin-by-default"

func newOutputGuard(cmd *cobra.Command, args []string) outputGuard {
	g := outputGuard{stdout: regularFile(cmd.OutOrStdout())}
	if _, annotated := cmd.Annotations[stdinByDefault]; annotated && len(args) == 0 {
		args = []string{"-"}
	}
	for _, arg := range args {
		if arg == "-" {
			g.inputs = append(g.inputs, namedFile{"standard input", regularFile(cmd.InOrStdin())})
		} else if info, err := os.Stat(arg); err == nil {
			g.inputs = append(g.inputs, namedFile{arg, info})
		}
	}
	return g
}

// regularFile describes the file behind a redirected stream, or returns nil.
func regularFile(stream any) fs.FileInfo {
	if file, ok := stream.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info
		}
	}
	return nil
}

// refuseInput refuses an output that is one of the inputs, under whatever name.
func (g outputGuard) refuseInput(output fs.FileInfo) error {
	for _, input := range g.inputs {
		if os.SameFile(input.info, output) {
			return fmt.Errorf("it is also an input (%s): choose another file", plainText(input.name))
		}
	}
	return nil
}

// checkStdout refuses "convert list.txt >> list.txt", which would read its own
// output until the disk is full.
func (g outputGuard) checkStdout() error {
	return cannotWrite("the output", g.refuseInput(g.stdout))
}

// isStdout reports whether path is the empty file that standard output was sent
// to, as in "-o /dev/stdout > book.pdf". Replacing that would cut the stream off.
func (g outputGuard) isStdout(path string) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, g.stdout) && info.Size() == 0
}

// allow returns the file at path, if it may be written as a kind.
func (g outputGuard) allow(path string, kind fileKind) (outFile, error) {
	err := g.check(path, kind)
	if err == nil && !g.isStdout(path) {
		err = checkWritable(path)
	}
	if err != nil {
		return outFile{}, cannotWrite(path, err)
	}
	return outFile{path}, nil
}

func (g outputGuard) check(path string, kind fileKind) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return checkName(path, kind)
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return nil
	}
	if err := g.refuseInput(old); err != nil {
		return err
	}
	if old.Size() > 0 {
		if err := checkContent(path, kind); err != nil {
			return err
		}
	}
	if err := checkName(path, kind); err != nil || g.isStdout(path) {
		return err
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return checkName(target, kind)
}

func checkName(path string, kind fileKind) error {
	if extension, known := namedKind(path); known && extension != kind.extension {
		return fmt.Errorf("the output is %s, but the extension of %s says %s: choose a name that ends in .%s",
			kind.name, plainText(filepath.Base(path)), extension, kind.extension)
	}
	return nil
}

func checkContent(path string, kind fileKind) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	matches, err := kind.matches(file)
	if err == nil && !matches {
		return fmt.Errorf("it exists and is not %s, so it would be lost: move it away, or choose another name after -o", kind.name)
	}
	return err
}

// checkFolder refuses to make a folder under a name such as "report.html".
func checkFolder(path string) error {
	_, err := os.Stat(path)
	if extension, known := namedKind(path); known && errors.Is(err, fs.ErrNotExist) {
		return cannotWrite(path, fmt.Errorf("the output is a folder, but the extension says %s: choose a name without one", extension))
	}
	return nil
}
