package cli

import (
	"fmt"
	"io"

	"github.com/ninefold/ninefold/internal/server"
)

// listenAsBefore listens with the link that is kept in the data folder, unless a new one is
// asked for. Call keep once that folder is known to be usable.
func listenAsBefore(flags playFlags, messages io.Writer) (site *server.Server, keep func() error, err error) {
	stored, unread := server.ReadLink(flags.data)
	link := stored
	if flags.newLink {
		link = link.Renewed()
	}
	if site, err = server.Listen(flags.listen, link); err != nil {
		return nil, nil, fmt.Errorf("%w (choose another address with --listen)", err)
	}
	keep = func() error {
		if unread != nil && site.Shared() {
			fmt.Fprintf(messages, "ninefold: %v, so tablets need the new address\n", unread)
		}
		if site.Link().Equal(stored) {
			return nil
		}
		err := site.Link().Write(flags.data)
		if err != nil && flags.newLink {
			return fmt.Errorf("the old address could not be replaced: %w", err)
		}
		if err != nil {
			// A full disk must not keep anyone from saving a backup.
			fmt.Fprintf(messages, "ninefold: this address may not work after a restart: %v\n", err)
		}
		return nil
	}
	return site, keep, nil
}
