package format

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryFamilyIsInTheTable(t *testing.T) {
	var listed, declared []string
	for _, f := range *NewReader(strings.NewReader(""), Options{}).newFamilies() {
		listed = append(listed, fmt.Sprintf("%T", f))
	}
	paths, _ := filepath.Glob("internal/*/*.go")
	for _, path := range paths {
		for _, match := range regexp.MustCompile(`func \(\w+ \*(\w+)\) Starts\(`).FindAllStringSubmatch(readFile(t, path), -1) {
			declared = append(declared, "*"+filepath.Base(filepath.Dir(path))+"."+match[1])
		}
	}
	slices.Sort(listed)
	slices.Sort(declared)
	if !slices.Equal(listed, declared) {
		t.Errorf("the table has %q, and the packages have %q", listed, declared)
	}
}

func TestEveryFormatIsInTheTableAndTheManual(t *testing.T) {
	var declared []Format
	for _, match := range regexp.MustCompile(`Format = "([\w-]+)"`).FindAllStringSubmatch(readFile(t, "forms.go"), -1) {
		declared = append(declared, Format(match[1]))
		if !strings.Contains(readFile(t, "../docs/formats.md"), "\n| `"+match[1]+"`") {
			t.Errorf("the manual lacks %s", match[1])
		}
	}
	if !slices.Equal(Formats(), declared) {
		t.Errorf("the table has %q, and the constants are %q", Formats(), declared)
	}
}
