package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/scanning"
)

const (
	apiPath  = "/api"
	filePath = "/api/file"

	uploadTime = 30 * time.Minute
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

func routes(a *app.App, page fs.FS, starting scanning.Scan) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("POST "+apiPath, func(w http.ResponseWriter, r *http.Request) { serveCommand(a, w, r) })
	mux.HandleFunc("POST "+filePath, func(w http.ResponseWriter, r *http.Request) { serveOpen(a, w, r) })
	mux.HandleFunc("POST "+scanPath, serveScan)
	mux.HandleFunc("GET "+scanPath, func(w http.ResponseWriter, _ *http.Request) { writeScan(w, starting) })
	mux.HandleFunc("POST "+printPath, servePrint)
	mux.HandleFunc("GET "+wordsPath+"{file}", serveWords)
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) { serveFile(page, w, r) })
	return mux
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
	writeReply(w, statusOf(reply), reply)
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
	// A tablet on a poor network may take long over the largest file.
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTime)) // a test's recorder has no deadline
	body := http.MaxBytesReader(w, r.Body, gamefile.MaxSize+1)
	file, err := app.ReadFile(body)
	if err != nil {
		// A browser that is still sending would see a broken connection, and not the reply.
		_, _ = io.Copy(io.Discard, body)
		refuseBody(w, err)
		return
	}
	reply := a.DoWithFile(r.Context(), []byte(r.URL.Query().Get("request")), file)
	writeReply(w, statusOf(reply), reply)
}

// requireType refuses a body of another type. No form can send either of ours,
// and a script on another site must ask first.
func requireType(w http.ResponseWriter, r *http.Request, want string) bool {
	got, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if got != want {
		writeError(w, http.StatusUnsupportedMediaType, &message.Message{Code: message.CodeBadRequest, Detail: "the content type must be " + want})
	}
	return got == want
}

// refuseBody answers a request whose body could not be read.
func refuseBody(w http.ResponseWriter, err error) {
	reply := app.Reply{Error: &message.Message{Code: message.CodeBadRequest, Detail: err.Error()}}
	if exceeded, ok := errors.AsType[*http.MaxBytesError](err); ok {
		reply.Error = message.TooLarge(int(exceeded.Limit))
	} else if m, ok := errors.AsType[*message.Message](err); ok {
		reply.Error = m
	}
	writeReply(w, statusOf(reply), reply)
}

// statusOf is 200 for any request that was understood, whatever came of it.
func statusOf(reply app.Reply) int {
	switch {
	case reply.Error == nil:
	case reply.Error.Code == message.CodeBadRequest:
		return http.StatusBadRequest
	case reply.Error.Code == message.CodeTooLarge:
		return http.StatusRequestEntityTooLarge
	}
	return http.StatusOK
}

func writeError(w http.ResponseWriter, status int, m *message.Message) {
	writeReply(w, status, app.Reply{Error: m})
}

func writeReply(w http.ResponseWriter, status int, reply app.Reply) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	// If the page has gone, it asks again.
	_ = json.NewEncoder(w).Encode(reply)
}
