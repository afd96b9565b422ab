package sheet

import "testing"

func TestALinkGoesIntoItsCodeAsASCII(t *testing.T) {
	for link, want := range map[string]string{
		" https://bücher.example/für alle/ ":   "https://b%C3%BCcher.example/f%C3%BCr%20alle/",
		"https://example.org/?club=Köln Süd":   "https://example.org/?club=K%C3%B6ln+S%C3%BCd",
		"http://example.org:81/a%2Fb/?z&a=%20": "http://example.org:81/a%2Fb/?z&a=%20",
	} {
		if got, err := prepareSite(link); got != want || err != nil {
			t.Errorf("got %q, %v, want %q", got, err, want)
		}
	}
}
