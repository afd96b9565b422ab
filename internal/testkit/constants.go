package testkit

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

// Constants returns, sorted, the values of the string constants that the package
// in dir declares with a type, such as "Variant". It lets a test check that a
// table has a line for each.
func Constants(tb testing.TB, dir, typeName string) (values []string) {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		tb.Fatal(err)
	}
	declaration := regexp.MustCompile(`(?m)^(?:const |\t)\w+ +` + typeName + ` = "([^"]+)"`)
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		for _, match := range declaration.FindAllSubmatch(source, -1) {
			values = append(values, string(match[1]))
		}
	}
	if len(values) == 0 {
		tb.Fatalf("%s declares no constant of type %s", dir, typeName)
	}
	slices.Sort(values)
	return values
}
