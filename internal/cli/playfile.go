package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/cli/input"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/server"
	"github.com/ninefold/ninefold/scan"
)

// openInGame puts the argument on show, as if the page had opened it. Where the
// page would ask, it says what it does instead.
func openInGame(cmd *cobra.Command, a *app.App, site *server.Server, playerID, arg string) error {
	name, data, err := readGameArgument(cmd, arg)
	if err != nil {
		return err
	}
	if scan.IsPicture(data) {
		readings, err := scan.Read(cmd.Context(), bytes.NewReader(data))
		if err != nil {
			return fmt.Errorf("%s: %w", terminal.PlainText(name), err)
		}
		site.StartOn(readings)
		return nil
	}
	say := func(note string) { fmt.Fprintln(cmd.ErrOrStderr(), terminal.PlainText(name+": "+note)) }
	open := struct {
		Type   string `json:"type"`
		Name   string `json:"name"`
		Pick   int    `json:"pick"`
		Anyway bool   `json:"anyway"`
	}{Type: "open"}
	if name == arg {
		open.Name = filepath.Base(name)
	}
	for {
		request, _ := json.Marshal(map[string]any{"id": rand.Text(), "player": playerID, "command": open}) // plain values only
		reply := a.DoWithFile(cmd.Context(), request, data)
		switch {
		case reply.Puzzles != nil:
			open.Pick = 1
			say(fmt.Sprintf("playing the first of %d puzzles; to choose another, open the file in the page", reply.Puzzles.Total))
		case reply.Error == nil:
			for _, remark := range append(reply.Remarks, remarksOn(reply.Notice)...) {
				say(remark)
			}
			return nil
		case reply.Error.Code == message.CodeManySolutions:
			open.Anyway = true
			say("the puzzle has several solutions, so the game is not scored")
		default:
			return fmt.Errorf("%s: %w", terminal.PlainText(name), refusal(reply.Error))
		}
	}
}

// remarksOn words what the page would say of a file whose games are already stored.
func remarksOn(notice *message.Message) (remarks []string) {
	if notice == nil {
		return nil
	}
	const forked = "played differently here and in the file; both versions are kept"
	if notice.Forks == 1 {
		remarks = append(remarks, "a game was "+forked)
	} else if notice.Forks > 1 {
		remarks = append(remarks, fmt.Sprintf("%d games were %s", notice.Forks, forked))
	}
	if notice.Behind {
		remarks = append(remarks, "the game has been played on since this file was saved; the later board is shown")
	}
	return remarks
}

func readGameArgument(cmd *cobra.Command, arg string) (name string, data []byte, err error) {
	name, source := "standard input", cmd.InOrStdin()
	if arg != "-" {
		file, err := os.Open(arg)
		if err != nil && input.IsTypedPuzzle(arg) {
			return "argument", []byte(arg), nil
		}
		if err != nil {
			return "", nil, err
		}
		defer file.Close()
		name, source = arg, file
	}
	data, err = input.UnlessCanceled(cmd.Context(), func() ([]byte, error) { return readPictureOrFile(source) })
	if m, refused := errors.AsType[*message.Message](err); refused {
		err = refusal(m)
	}
	if err != nil && !errors.As(err, new(*fs.PathError)) { // which names the file itself
		err = fmt.Errorf("%s: %w", terminal.PlainText(name), err)
	}
	return name, data, err
}

// readPictureOrFile reads up to the limit for the kind of file that it finds.
func readPictureOrFile(source io.Reader) ([]byte, error) {
	buffered := bufio.NewReader(source)
	head, _ := buffered.Peek(input.PictureHead) // a shorter file is no picture
	if scan.IsPicture(head) {
		return io.ReadAll(io.LimitReader(buffered, scan.MaxBytes+1))
	}
	if err := input.RefuseHEIC(head); err != nil {
		return nil, err
	}
	return app.ReadFile(buffered)
}

func refusal(m *message.Message) error {
	switch m.Code {
	case message.CodeCancelled:
		return context.Canceled
	case message.CodeNoSolution:
		return errors.New("the puzzle has no solution")
	case message.CodeTooHard:
		return fmt.Errorf("the solver has not finished after %d seconds, so the puzzle cannot be opened", *m.Count)
	case message.CodeNewerFile:
		return fmt.Errorf("the file has version %d, from a newer Ninefold; update this one to open it", *m.Count)
	case message.CodeTooLarge:
		return fmt.Errorf("the file is too large to open in the game: the limit is %d MB", *m.Count)
	}
	return errors.New(terminal.PlainText(cmp.Or(m.Detail, string(m.Code))))
}
