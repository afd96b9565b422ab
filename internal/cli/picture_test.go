package cli

import (
	"bytes"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/testpicture"
)

// pictured is the puzzle of testdata/puzzle.webp, which is testpicture.Classic of it, saved by cwebp.
const pictured = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func TestAPictureIsReadLikeAnyFile(t *testing.T) {
	jpeg := testpicture.JPEG(testpicture.Classic(strings.TrimSpace(easyLine)), 70)
	var out strings.Builder
	messages, err := runHere(t, iotest.OneByteReader(bytes.NewReader(jpeg)), &out, "convert", "testdata/puzzle.webp", "-", smallLine)
	if want := pictured + "\n" + easyLine + smallLine + "\n"; err != nil || messages != "" || out.String() != want {
		t.Errorf("got %q, with %q and %v", out.String(), messages, err)
	}
}

func TestAPictureIsRefusedWithItsCause(t *testing.T) {
	clash := testpicture.PNG(testpicture.Classic("535" + pictured[3:]))
	for want, file := range map[string][]byte{
		"the picture leaves doubt: clashing digits in r1c1, r1c3":              clash,
		"the picture is damaged: the file ends too soon":                       clash[:40],
		"this is a HEIC or AVIF picture, or a video: save it as a JPEG or PNG": []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"),
	} {
		var out strings.Builder
		messages, err := runHere(t, bytes.NewReader(file), &out, "solve")
		if err == nil || out.String() != "invalid\n" || !strings.Contains(messages, "stdin:1: "+want+"\n") {
			t.Errorf("got %q, with %q and %v; want %q", out.String(), messages, err, want)
		}
	}
}

// A booklet's solutions have the givens in bold, so each is read as its puzzle again.
func TestOurPrintedPagesAreRead(t *testing.T) {
	testkit.SkipUnlessLong(t)
	pdftoppm := testkit.NeedProgram(t, "pdftoppm", "poppler-utils")
	var puzzles strings.Builder
	_, err := runHere(t, nil, &puzzles, "generate", "-n", "6", "--seed", "1")
	expect.NoError(t, err)
	for _, flags := range []string{"--per-page 6", "--per-page 2 --candidates", "--link https://example.com/", "--large-print --paper letter"} {
		dir := t.TempDir()
		pdf := filepath.Join(dir, "booklet.pdf")
		_, err := runHere(t, strings.NewReader(puzzles.String()), new(bytes.Buffer), append([]string{"print", "-o", pdf}, strings.Fields(flags)...)...)
		expect.NoError(t, err)
		expect.NoError(t, exec.Command(pdftoppm, "-png", "-r", "110", pdf, filepath.Join(dir, "page")).Run())
		pages, err := filepath.Glob(filepath.Join(dir, "*.png"))
		expect.NoError(t, err)
		var out strings.Builder
		messages, err := runHere(t, nil, &out, append([]string{"convert"}, pages...)...)
		if err != nil || out.String() != puzzles.String()+puzzles.String() {
			t.Errorf("%s: got\n%s%s%v", flags, out.String(), messages, err)
		}
	}
}

func TestPlayNamesAPhonesPictureFormatAsTheOtherCommandsDo(t *testing.T) {
	heic := strings.NewReader("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic")
	_, err := runHere(t, heic, io.Discard, "play", "-", "--data", t.TempDir(), "--no-browser", "--listen", "127.0.0.1:0")
	if err == nil || !strings.Contains(err.Error(), "standard input: this is a HEIC") {
		t.Errorf("got %v", err)
	}
}
