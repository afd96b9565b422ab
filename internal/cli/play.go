package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/cli/browser"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/server"
	"github.com/ninefold/ninefold/internal/store"
	"github.com/ninefold/ninefold/web"
)

type playFlags struct {
	listen, data, player string
	noBrowser, newLink   bool
}

func newPlay() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play in the browser",
		Long: `Play serves the game, prints its address and opens the browser there. It runs
until Exit is chosen in the page, or Ctrl-C is pressed. Every move is saved.

FILE is a puzzle in any format, a saved game or a backup; "-" is standard input,
and a puzzle may be typed in its place. Without it, the last game goes on. A
picture of a puzzle opens beside what was read in it, to be checked before play.

By default only this computer can connect. With --listen on another address,
such as 0.0.0.0:9981, so can any device that has the printed address with its
random token, or scans the QR code. That connection is not encrypted. Of this
computer's addresses, that of its default route is printed first. The address
stays the same after a restart, until --new-link shuts out all who have it.

Keep the data folder on a local disk. It must not be a network folder or a synced
one, where the database can be damaged. A backup carries games between computers.`,
		Example: "  ninefold\n  ninefold play puzzle.sdk\n  ninefold play --listen 0.0.0.0:9981",
		Args:    cobra.MaximumNArgs(1),
	}
	makePlay(cmd)
	return cmd
}

// makePlay makes cmd play the game, which the root command does too.
func makePlay(cmd *cobra.Command) {
	var flags playFlags
	cmd.Flags().StringVar(&flags.listen, "listen", "", "serve at `ADDR`, as HOST:PORT (default "+server.DefaultAddress+", or a free port)")
	cmd.Flags().StringVar(&flags.data, "data", "", "keep games in `DIR`, not a network folder (default ninefold in the user's data folder)")
	cmd.Flags().BoolVar(&flags.noBrowser, "no-browser", false, "print the address without opening it")
	cmd.Flags().StringVar(&flags.player, "player", "", "open the page and any FILE for the player called `NAME`")
	cmd.Flags().BoolVar(&flags.newLink, "new-link", false, "make a new address for tablets, in place of the old one")
	_ = cmd.MarkFlagDirname("data") // fails only for a flag that does not exist
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return play(cmd, args, flags) }
}

func play(cmd *cobra.Command, args []string, flags playFlags) (err error) {
	ctx, exit := context.WithCancel(cmd.Context())
	defer exit()
	flags.data = cmp.Or(flags.data, filepath.Join(xdg.DataHome, "ninefold"))
	site, keepLink, err := listenAsBefore(flags, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	defer site.Close()
	games, err := openStore(ctx, flags.data)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, games.Close()) }()

	player, err := playerToOpen(ctx, games, flags.player, len(args) > 0, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	site.StartAs(player)
	a := app.New(app.Options{Store: games, Exit: exit})
	if len(args) > 0 {
		if err := openInGame(cmd, a, site, player, args[0]); err != nil {
			return err
		}
	}
	if err := keepLink(); err != nil {
		return err
	}
	urls := site.URLs()
	if err := announce(cmd, urls, site.Shared()); err != nil {
		return err
	}
	if !flags.noBrowser {
		go openBrowser(cmd.ErrOrStderr(), urls[0])
	}
	return site.Serve(ctx, a, web.FS)
}

func openStore(ctx context.Context, dir string) (*store.Store, error) {
	games, err := store.Open(ctx, dir)
	switch {
	case err == nil:
		return games, nil
	case errors.Is(err, saved.ErrDamaged):
		return nil, fmt.Errorf("%w\nThe file is kept as it is. To start afresh, move it away or choose another folder with --data", err)
	case errors.Is(err, store.ErrNewer):
		return nil, fmt.Errorf("%w\nThe file is kept as it is. Update Ninefold, or choose another folder with --data", err)
	}
	return nil, fmt.Errorf("games cannot be saved: %w (choose another folder with --data)", err)
}

// announce prints the first of the game's addresses, and mentions any others.
func announce(cmd *cobra.Command, urls []string, shared bool) error {
	if _, err := fmt.Fprintln(cmd.OutOrStdout(), urls[0]); err != nil {
		return err
	}
	messages := cmd.ErrOrStderr()
	if shared {
		fmt.Fprintln(messages, "Anyone with this address can play your games. Scan it on a tablet:")
		fmt.Fprint(messages, terminal.QRCode(urls[0], terminal.TakesColor(messages)))
	}
	if others := urls[1:]; len(others) > 0 {
		fmt.Fprintf(messages, "If that does not open, try this computer's other addresses:\n  %s\n", strings.Join(others, "\n  "))
	}
	if terminal.Is(messages) {
		fmt.Fprintln(messages, "Ninefold is running. To stop it, choose Exit in the page or press Ctrl-C.")
	}
	return nil
}

func openBrowser(messages io.Writer, url string) {
	if browser.Open(url) != nil {
		fmt.Fprintln(messages, "ninefold: no browser could be started; open the address above in one")
	}
}
