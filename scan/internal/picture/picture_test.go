package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/ninefold/ninefold/internal/testpicture"
)

// marked is 32 by 16 pixels, black with a white top left corner.
func marked() *image.Gray {
	img := image.NewGray(image.Rect(0, 0, 32, 16))
	for i := range 64 {
		img.SetGray(i%8, i/8, color.Gray{Y: 255})
	}
	return img
}

// exif returns EXIF data with a width and then an orientation.
func exif(order binary.AppendByteOrder, mark string, o Orientation) []byte {
	data := order.AppendUint32(order.AppendUint16([]byte(mark), 42), 8)
	data = order.AppendUint16(data, 2)
	for _, entry := range [][2]uint16{{0x0100, 32}, {0x0112, uint16(o)}} {
		data = order.AppendUint32(order.AppendUint16(order.AppendUint16(data, entry[0]), 3), 1)
		data = order.AppendUint16(order.AppendUint16(data, entry[1]), 0)
	}
	return data
}

func pngChunk(name string, data []byte) []byte {
	body := append([]byte(name), data...)
	return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body...), crc32.ChecksumIEEE(body))
}

func TestDecodeObeysExif(t *testing.T) {
	const pngHeader = 33
	jpeg, png := testpicture.JPEG(marked(), 90), testpicture.PNG(marked())
	// Where the first pixel is shown.
	corners := []image.Point{1: {0, 0}, {31, 0}, {31, 15}, {0, 15}, {0, 0}, {15, 0}, {15, 31}, {0, 31}}
	for o := Upright; o <= 8; o++ {
		segment := append([]byte(exifMark), exif(binary.BigEndian, "MM", o)...)
		for name, file := range map[string][]byte{
			"JPEG": slices.Concat(jpeg[:2], []byte{0xff, 0xfe, 0, 3, 'c', 0xff, 0xe1, 0, byte(2 + len(segment))}, segment, jpeg[2:]),
			"PNG":  slices.Concat(png[:pngHeader], pngChunk("eXIf", exif(binary.LittleEndian, "II", o)), png[pngHeader:]),
		} {
			img, err := Decode(bytes.NewReader(file))
			if err != nil {
				t.Fatal(name, err)
			}
			if isTall := img.Rect.Dx() == 16; isTall != (o >= 5) || img.RGBAAt(corners[o].X, corners[o].Y).R < 200 {
				t.Errorf("%s with orientation %d is shown wrongly", name, o)
			}
		}
	}
}

func TestExifOfAWebP(t *testing.T) {
	data := exif(binary.LittleEndian, "II", 6)
	file := slices.Concat([]byte("RIFF....WEBPVP8X\x01\x00\x00\x00x\x00EXIF"), []byte{byte(len(data)), 0, 0, 0}, data)
	if got := orientationIn(webpExif(file)); got != 6 {
		t.Errorf("got %d", got)
	}
	for n := range len(file) - 4 {
		if got := orientationIn(webpExif(file[:n])); got != Upright {
			t.Errorf("cut to %d bytes, it gives %d", n, got)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	jpeg, png := testpicture.JPEG(marked(), 90), testpicture.PNG(marked())
	broken := errors.New("the disk failed")
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, 20_000), 15_000)
	huge := slices.Concat(png[:8], pngChunk("IHDR", append(size, 8, 2, 0, 0, 0)))
	thenBroken := func(start []byte) io.Reader { return io.MultiReader(bytes.NewReader(start), iotest.ErrReader(broken)) }
	for name, test := range map[string]struct {
		file io.Reader
		want error
	}{
		"nothing":          {strings.NewReader(""), ErrFormat},
		"a GIF":            {strings.NewReader("GIF89a and so on"), ErrFormat},
		"a cut JPEG":       {bytes.NewReader(jpeg[:len(jpeg)-10]), ErrDamaged},
		"a cut PNG header": {bytes.NewReader(png[:20]), ErrDamaged},
		"a WebP of noise":  {strings.NewReader("RIFF\x20\x00\x00\x00WEBPVP8 \x10\x00\x00\x00abcdefghijklmnop"), ErrDamaged},
		"too many pixels, before the rest is read": {thenBroken(huge), ErrTooLarge},
		"a failed read of the header":              {thenBroken(png[:20]), broken},
		"a failed read of the rest":                {thenBroken(png[:40]), broken},
	} {
		if _, err := Decode(test.file); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestReduceKeepsAThinLine(t *testing.T) {
	img := image.NewGray(image.Rect(10, 10, 2210, 2010))
	for y := range 2010 {
		img.SetGray(111, y, color.Gray{Y: 200})
	}
	small := Reduce(img)
	if small.Rect != image.Rect(0, 0, 1100, 1000) || small.RGBAAt(50, 500).G != 100 {
		t.Errorf("got %v, with the line at %v", small.Rect, small.RGBAAt(50, 500))
	}
}

// The decoders are the library's, but EXIF data is read by hand.
func FuzzAnyExifKeepsEveryPixel(f *testing.F) {
	data := exif(binary.BigEndian, "MM", 6)
	f.Add(slices.Concat([]byte("\xff\xd8\xff\xe1\x00\x30"+exifMark), data))
	f.Add(slices.Concat([]byte("\x89PNG\r\n\x1a\n"), pngChunk("eXIf", data)))
	f.Add(slices.Concat([]byte("RIFF....WEBPEXIF\x22\x00\x00\x00"), data))
	img := Reduce(marked())
	f.Fuzz(func(t *testing.T, file []byte) {
		for _, find := range []func([]byte) []byte{jpegExif, pngExif, webpExif} {
			if shown := Orient(img, orientationIn(find(file))); len(shown.Pix) != len(img.Pix) {
				t.Errorf("the picture became %v", shown.Rect)
			}
		}
	})
}
