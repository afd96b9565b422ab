package code

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
)

// jsonInput lets a decoder look at the source's text without using it up, so that
// whatever the decoder cannot read is still there.
type jsonInput struct {
	src     *text.Source
	decoder *json.Decoder
	shown   int64 // the bytes that the decoder has had
	passed  int64 // those that its tokens have covered
	numbers int   // the bytes of a list of numbers that are left to scan
}

func newJSONInput(src *text.Source) *jsonInput {
	in := &jsonInput{src: src}
	in.decoder = json.NewDecoder(in)
	in.decoder.UseNumber()
	return in
}

func (in *jsonInput) Read(p []byte) (int, error) {
	ahead := int(in.shown - in.passed)
	if ahead > text.MaxLine || ahead == len(in.src.Unread()) && !in.src.Fill() {
		return 0, io.EOF
	}
	n := copy(p, in.src.Unread()[ahead:])
	in.shown += int64(n)
	return n, nil
}

func isPlainLine(head []byte) bool {
	line, _, ends := bytes.Cut(head, []byte("\n"))
	return ends && !bytes.Contains(line, []byte(`\`)) && bytes.HasSuffix(bytes.TrimSpace(line), []byte("}"))
}

// passesNumbers has the decoder pass a list of whole numbers in one step, if one comes
// next. Its tokens would take three times as long as scan's.
func (in *jsonInput) passesNumbers() bool {
	list, ok := bytes.CutPrefix(bytes.TrimLeft(in.src.Unread(), ",: "), []byte("["))
	if !ok || len(list) == 0 || !text.IsNumeral(rune(list[0])) || !bytes.HasPrefix(bytes.TrimLeft(list, "0123456789, "), []byte("]")) ||
		in.decoder.Decode(new(json.RawMessage)) != nil {
		return false
	}
	in.numbers = int(in.decoder.InputOffset() - in.passed)
	in.passed = in.decoder.InputOffset()
	return true
}

// hasColonAt reports whether a colon follows at once, as it does after nearly every key.
func (in *jsonInput) hasColonAt(offset int) bool {
	return bytes.HasPrefix(bytes.TrimLeft(in.src.Peek(offset, len(" :")), " "), []byte(":"))
}

// token returns the next token and the bytes up to its end, or a fault where the text is not JSON.
func (in *jsonInput) token() (t token, size int) {
	if in.numbers > 0 || in.passesNumbers() {
		t, size = scan(in.src, 0)
		in.numbers -= size
		return t, size
	}
	value, err := in.decoder.Token()
	size = int(in.decoder.InputOffset() - in.passed)
	if err != nil {
		return token{kind: fault}, 0
	}
	in.passed += int64(size)
	switch value := value.(type) {
	case json.Delim:
		return token{kind: byte(value)}, size
	case string:
		if value == "" && bytes.HasPrefix(in.src.Peek(size, 1), []byte(`"`)) { // Python's triple quote
			return token{kind: fault}, 0
		}
		return token{kind: quoted, text: value}, size
	}
	// A number, true, false or null is as it was written, unless it is only the start of a word, as in 5u8 or 007.
	read := in.src.Unread()
	if size < len(read) && !strings.ContainsRune(",]} \t\r\n", rune(read[size])) {
		return token{kind: fault}, 0
	}
	return token{kind: word, text: string(read[bytes.LastIndexAny(read[:size], ",: \t\r\n")+1 : size])}, size
}
