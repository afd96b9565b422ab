package textfile_test

import (
	"io"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/textfile"
)

func TestEveryWayOfSavingGivesTheSameText(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":             "1.é\n",
		"UTF-8 with a mark": "\ufeff1.é\n",
		"UTF-16LE":          "\xff\xfe1\x00.\x00\xe9\x00\n\x00",
		"UTF-16BE":          "\xfe\xff\x001\x00.\x00\xe9\x00\n",
	} {
		text, err := io.ReadAll(textfile.NewReader(strings.NewReader(saved)))
		if string(text) != "1.é\n" || err != nil {
			t.Errorf("%s gives %q, %v", name, text, err)
		}
	}
}
