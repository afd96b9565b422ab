// Package browser opens an address in the user's browser, which outlives us.
package browser

// Open shows url in the user's browser, and waits for the program that does so.
// That program gets none of our streams, so it cannot add to our output.
func Open(url string) error {
	opener, err := newOpener(url)
	if err != nil {
		return err
	}
	return opener.Run()
}
