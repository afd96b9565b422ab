package server

import (
	"cmp"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/ninefold/ninefold/internal/words"
)

// contentTypes has every kind of file in the page. Package mime would ask the
// system, and on Windows any installer may have changed the registry's answer;
// a browser then refuses the style sheet or the script.
var contentTypes = map[string]string{
	".css":   "text/css; charset=utf-8",
	".html":  "text/html; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".svg":   "image/svg+xml",
	".txt":   "text/plain; charset=utf-8",
	".woff2": "font/woff2",
}

func serveFile(page fs.FS, w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	if info, err := fs.Stat(page, name); err != nil || info.IsDir() {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
	http.ServeFileFS(w, r, page, name)
}

// wordsPath is followed by TAG.json. The site has files at the same addresses.
const wordsPath = "/words/"

// serveWords sends the catalogue of a language, from which the page takes its own messages.
func serveWords(w http.ResponseWriter, r *http.Request) {
	tag, isJSON := strings.CutSuffix(r.PathValue("file"), ".json")
	file, err := words.File(tag)
	if !isJSON || err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(file) // the browser may have left
}
