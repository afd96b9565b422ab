package server

import (
	"encoding/json"
	"io"
	"net/http"
	"time"

	"github.com/ninefold/ninefold/internal/scanning"
	"github.com/ninefold/ninefold/scan"
)

const scanPath = "/api/scan"

// StartOn makes the addresses in [Server.URLs] open on the grids of a picture,
// for the player to check. Call it before serving.
func (s *Server) StartOn(readings []scan.Reading) { s.starting = scanning.Of(readings) }

// serveScan reads the picture that is the body. Closing the connection cancels it.
func serveScan(w http.ResponseWriter, r *http.Request) {
	if !requireType(w, r, "application/octet-stream") {
		return
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTime)) // a test's recorder has no deadline
	// The scanner needs one byte past its limit to know that it is passed.
	body := http.MaxBytesReader(w, r.Body, scan.MaxBytes+1)
	result := scanning.Read(r.Context(), body)
	// A browser that is still sending would see a broken connection, and not the reply.
	_, _ = io.Copy(io.Discard, body)
	writeScan(w, result)
}

func writeScan(w http.ResponseWriter, result scanning.Scan) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(result) // fails only if the page has gone
}
