package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func noticesOf(t *testing.T, project fstest.MapFS) (string, error) {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, project); err != nil {
		t.Fatal(err)
	}
	all := components{}
	if err := all.addNPM(folder); err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	err := all.write(&text)
	return text.String(), err
}

var lock = &fstest.MapFile{Data: []byte(`{"packages": {
	"": {},
	"node_modules/view": {"version": "1.2.3"},
	"node_modules/compiler": {"version": "7.0.0", "devOptional": true},
	"node_modules/compiler-for-aix": {"version": "7.0.0", "optional": true},
	"node_modules/linter": {"version": "4.5.6", "dev": true}
}}`)}

func TestNoticesHoldWhatShipsAndNothingElse(t *testing.T) {
	text, err := noticesOf(t, fstest.MapFS{
		"package-lock.json":              lock,
		"node_modules/view/LICENSE.md":   {Data: []byte("the view's terms")},
		"node_modules/view/LICENSE-FONT": {Data: []byte("the font's terms")},
		"node_modules/view/license.js":   {Data: []byte("code")},
		"node_modules/linter/LICENSE":    {Data: []byte("the linter's terms")},
	})
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]bool{
		"view 1.2.3": true, "the view's terms": true, "the font's terms": true, "code": false, "linter": false, "compiler": false,
	} {
		if strings.Contains(text, part) != want {
			t.Errorf("holds %q = %v, in:\n%s", part, !want, text)
		}
	}
}

func TestAComponentWithoutALicenceIsRefused(t *testing.T) {
	_, err := noticesOf(t, fstest.MapFS{"package-lock.json": lock, "node_modules/view/index.js": {}})
	if err == nil || !strings.Contains(err.Error(), "view 1.2.3 has no licence") {
		t.Errorf("error = %v", err)
	}
}
