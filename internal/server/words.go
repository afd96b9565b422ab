package server

import (
	"net/http"
	"strings"

	"github.com/ninefold/ninefold/internal/words"
)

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
