package cli

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/internal/saved"
)

// playerToOpen returns the id of the player for whom the page and any file are opened,
// or "" to leave that to the browser.
func playerToOpen(ctx context.Context, games saved.Store, name string, hasFile bool, messages io.Writer) (string, error) {
	if name == "" && !hasFile {
		return "", nil
	}
	roster, err := saved.NewHousehold(games, time.Now).Roster(ctx)
	if err != nil {
		return "", err
	}
	if name == "" {
		if !roster.Several() {
			return "", nil
		}
		oldest := roster.Players[0]
		fmt.Fprintf(messages, "ninefold: opening it for the first player, %q; choose another with --player\n", terminal.PlainText(oldest.Name))
		return oldest.ID, nil
	}
	if player := roster.Named(name); player != nil {
		return player.ID, nil
	}
	var names []string
	for _, player := range roster.Players {
		if player.Name != "" {
			names = append(names, terminal.PlainText(player.Name))
		}
	}
	if len(names) == 0 {
		return "", fmt.Errorf("there is no player called %q; add players in the page's Settings", name)
	}
	return "", fmt.Errorf("there is no player called %q; the players are %s", name, strings.Join(names, ", "))
}
