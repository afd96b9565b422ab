package server

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func sendPicture(picture string, headers ...string) *http.Request {
	r := httptest.NewRequest(http.MethodPost, "http://127.0.0.1:9981/api/scan", strings.NewReader(picture))
	r.Header.Set("Content-Type", "application/octet-stream")
	return with(r, headers...)
}

func TestAPictureWithNoPuzzleGetsItsCause(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 200, 200))); err != nil {
		t.Fatal(err)
	}
	blank := file.String()
	const hugeHeader = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x4e\x20\x00\x00\x4e\x20\x08\x02\x00\x00\x00\x6c\x12\xd1\x6e"
	check(t, guard{port: 9981}, []exchange{
		{"a blank page", sendPicture(blank), 200, `{"failure":"no-grid"}`},
		{"one past the limit of other files", sendPicture(blank + strings.Repeat("\x00", 9<<20)), 200, `{"failure":"no-grid"}`},
		{"half a file", sendPicture(blank[:len(blank)/2]), 200, `{"failure":"damaged"}`},
		{"text", sendPicture("This is not a picture."), 200, `{"failure":"format"}`},
		{"20,000 pixels square", sendPicture(hugeHeader), 200, `{"failure":"too-large","megapixels":250}`},
		{"a form", sendPicture(blank, "Content-Type: text/plain"), 415, `"bad-request"`},
		{"another site", sendPicture(blank, "Origin: http://example.com"), 403, `"forbidden"`},
		{"no picture at the start", get("/api/scan"), 200, `{}`},
	})
}
