package sheet

import (
	"fmt"
	"net/url"
	"strings"
	"unicode"
)

// longestSite keeps a code small enough to leave room for its puzzle.
const longestSite = 200

// prepareSite returns the address as it goes into a QR code, or refuses one that a
// phone would not open.
func prepareSite(site string) (string, error) {
	if site == "" {
		return "", nil
	}
	address, err := url.Parse(strings.TrimSpace(site))
	// Scanners guess at the encoding of anything but ASCII, and end a link at a space.
	// String escapes those everywhere but in the query.
	needsEscape := func(char rune) bool { return char == ' ' || char > unicode.MaxASCII }
	if err == nil && strings.ContainsFunc(address.RawQuery, needsEscape) {
		var query url.Values
		query, err = url.ParseQuery(address.RawQuery)
		address.RawQuery = query.Encode()
	}
	if err != nil || address.Scheme != "https" && address.Scheme != "http" || address.Hostname() == "" {
		return "", fmt.Errorf("the link %q is not a web address: write it in full, as in https://example.org/sudoku/", site)
	}
	escaped := address.String()
	if len(escaped) > longestSite {
		return "", fmt.Errorf("the link takes %d characters, and a QR code under a puzzle has room for %d", len(escaped), longestSite)
	}
	return escaped, nil
}
