package server

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// LinkFile is the name of the file in the data folder that keeps the [Link]. It is
// apart from the database, so that no backup and no copy of the games has the token.
const LinkFile = "link.json"

// Link is what must stay the same for the address that a tablet was given to work after a restart.
type Link struct {
	Token string `json:"token"`
	// Ports has those that were given out, oldest first. They are tried in turn when any port will do.
	Ports []int `json:"ports"`
}

// maxPorts bounds [Link.Ports].
const maxPorts = 8

// ErrDamagedLink says that the file holds no link that is safe to use.
var ErrDamagedLink = errors.New(LinkFile + " is damaged")

// ReadLink returns the link that is kept in a folder, or an empty one if none is.
func ReadLink(dir string) (Link, error) {
	data, err := os.ReadFile(filepath.Join(dir, LinkFile))
	if errors.Is(err, fs.ErrNotExist) {
		return Link{}, nil
	}
	if err != nil {
		return Link{}, err
	}
	var link Link
	if json.Unmarshal(data, &link) != nil || !isWholeToken(link.Token) {
		return Link{}, ErrDamagedLink
	}
	return link, nil
}

// isWholeToken reports whether text has 128 bits in the alphabet of [rand.Text]. A later Go
// may make longer tokens, and those that are stored must still hold then.
func isWholeToken(text string) bool {
	const alphabet, shortest = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 26
	return len(text) >= shortest && strings.Trim(text, alphabet) == ""
}

// Write keeps the link in a folder, in a new file that only its owner can read.
func (l Link) Write(dir string) error {
	file, err := os.CreateTemp(dir, LinkFile+"-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(json.NewEncoder(file).Encode(l), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), filepath.Join(dir, LinkFile))
}

// Renewed returns the link with a new token, which shuts out every device that has the old one.
func (l Link) Renewed() Link { return Link{rand.Text(), l.Ports} }

// Equal reports whether two links are the same.
func (l Link) Equal(other Link) bool {
	return l.Token == other.Token && slices.Equal(l.Ports, other.Ports)
}

// givenOut returns the link once it has been given out with a port.
func (l Link) givenOut(port int) Link {
	if l.Token == "" {
		l = l.Renewed()
	}
	if !slices.Contains(l.Ports, port) {
		kept := l.Ports[:min(len(l.Ports), maxPorts-1)]
		l.Ports = append(slices.Clone(kept), port)
	}
	return l
}
