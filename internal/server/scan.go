package server

import (
	"net/http"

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
	body := uploadedFile(w, r, scan.MaxBytes)
	result := scanning.Read(r.Context(), body)
	drain(body)
	writeJSON(w, http.StatusOK, result)
}
