package server

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"time"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/message"
)

// uploadTime allows for the largest file from a tablet on a poor network.
const uploadTime = 30 * time.Minute

// uploadedFile returns a body that is a file. It stops one byte past the limit, by which its reader knows that it is too large.
func uploadedFile(w http.ResponseWriter, r *http.Request, limit int64) io.Reader {
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTime)) // a test's recorder has no deadline
	return http.MaxBytesReader(w, r.Body, limit+1)
}

// drain reads the rest of a body. A browser that is still sending would see a broken connection, and not the reply.
func drain(body io.Reader) { _, _ = io.Copy(io.Discard, body) }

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
	writeReply(w, reply)
}
