package server

import (
	"bytes"
	"io"
	"io/fs"
	"net/http"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/scanning"
)

const (
	apiPath  = "/api"
	filePath = "/api/file"
)

func routes(a *app.App, page fs.FS, starting scanning.Scan) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("POST "+apiPath, func(w http.ResponseWriter, r *http.Request) { serveCommand(a, w, r) })
	mux.HandleFunc("POST "+filePath, func(w http.ResponseWriter, r *http.Request) { serveOpen(a, w, r) })
	mux.HandleFunc("POST "+scanPath, serveScan)
	mux.HandleFunc("GET "+scanPath, func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, http.StatusOK, starting) })
	mux.HandleFunc("POST "+printPath, servePrint)
	mux.HandleFunc("GET "+wordsPath+"{file}", serveWords)
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) { serveFile(page, w, r) })
	return mux
}

func serveCommand(a *app.App, w http.ResponseWriter, r *http.Request) {
	if !requireType(w, r, "application/json") {
		return
	}
	request, err := readCommand(w, r)
	if err != nil {
		refuseBody(w, err)
		return
	}
	reply := a.Do(r.Context(), request)
	writeReply(w, reply)
}

// readCommand reads the body up to a limit, which its beginning decides: only a
// command that carries a file or games may be large.
func readCommand(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	head, err := io.ReadAll(io.LimitReader(r.Body, app.MaxCommand))
	if err != nil {
		return nil, err
	}
	limit := int64(app.RequestLimit(head))
	if r.ContentLength > limit {
		return nil, &http.MaxBytesError{Limit: limit}
	}
	whole := io.NopCloser(io.MultiReader(bytes.NewReader(head), r.Body))
	return io.ReadAll(http.MaxBytesReader(w, whole, limit))
}

// serveOpen takes a file as the body, and its open command in the query. That
// spares a large backup the copies that base64 in JSON would take.
func serveOpen(a *app.App, w http.ResponseWriter, r *http.Request) {
	if !requireType(w, r, "application/octet-stream") {
		return
	}
	body := uploadedFile(w, r, gamefile.MaxSize)
	file, err := app.ReadFile(body)
	if err != nil {
		drain(body)
		refuseBody(w, err)
		return
	}
	reply := a.DoWithFile(r.Context(), []byte(r.URL.Query().Get("request")), file)
	writeReply(w, reply)
}
