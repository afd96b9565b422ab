package server

import (
	"encoding/json"
	"net/http"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/message"
)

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

func writeReply(w http.ResponseWriter, reply app.Reply) { writeJSON(w, statusOf(reply), reply) }

func writeError(w http.ResponseWriter, status int, m *message.Message) {
	writeJSON(w, status, app.Reply{Error: m})
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // fails only if the page has gone, and then it asks again
}
