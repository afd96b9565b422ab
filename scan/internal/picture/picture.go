// Package picture decodes a JPEG, PNG or WebP file, and brings any picture to the
// size and form that the scanner works on.
package picture

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"strings"

	"golang.org/x/image/webp"
)

// The limits and errors that package scan exports.
const (
	MaxPixels = 250_000_000
	MaxBytes  = 200 << 20
)

// These are documented in package scan.
var (
	ErrFormat   = errors.New("the file is not a JPEG, PNG or WebP picture")
	ErrDamaged  = errors.New("the picture is damaged")
	ErrTooLarge = errors.New("the picture is too large")
)

// A codec is called directly, so that what other packages register with [image] changes nothing here.
type codec struct {
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	// exif returns the file's EXIF data, from its TIFF header on.
	exif func(file []byte) []byte
}

func codecOf(head []byte) (_ codec, known bool) {
	start := string(head[:min(len(head), 12)])
	switch {
	case strings.HasPrefix(start, "\xff\xd8\xff"):
		return codec{jpeg.DecodeConfig, jpeg.Decode, jpegExif}, true
	case strings.HasPrefix(start, "\x89PNG"):
		return codec{png.DecodeConfig, png.Decode, pngExif}, true
	case strings.HasPrefix(start, "RIFF") && len(start) == 12 && start[8:] == "WEBP":
		return codec{webp.DecodeConfig, webp.Decode, webpExif}, true
	}
	return codec{}, false
}

// Is reports whether a file starts as a JPEG, PNG or WebP does.
func Is(head []byte) bool {
	_, known := codecOf(head)
	return known
}

// Decode returns a file's picture, reduced as by [Reduce] and turned as its EXIF data says.
func Decode(r io.Reader) (*image.RGBA, error) {
	// The header goes first, so that a refusal does not wait for the rest of the file.
	var file bytes.Buffer
	source := &watchedReader{r: io.TeeReader(io.LimitReader(r, MaxBytes+1), &file)}
	_, _ = io.CopyN(io.Discard, source, 12)
	c, known := codecOf(file.Bytes())
	if !known {
		return nil, cmp.Or(source.failure, ErrFormat)
	}
	config, err := c.config(io.MultiReader(bytes.NewReader(bytes.Clone(file.Bytes())), source))
	if err != nil {
		return nil, cmp.Or(source.failure, undecodable(err))
	}
	if err := CheckSize(config.Width, config.Height); err != nil {
		return nil, err
	}
	if _, err := io.Copy(io.Discard, source); err != nil {
		return nil, err
	}
	if file.Len() > MaxBytes {
		return nil, fmt.Errorf("%w: the limit is %d MB", ErrTooLarge, MaxBytes>>20)
	}
	img, err := c.decode(bytes.NewReader(file.Bytes()))
	if err != nil {
		return nil, undecodable(err)
	}
	return Orient(Reduce(img), orientationIn(c.exif(file.Bytes()))), nil
}

// watchedReader keeps a failure to read, which is no fault of the picture's.
type watchedReader struct {
	r       io.Reader
	failure error
}

func (w *watchedReader) Read(p []byte) (int, error) {
	n, err := w.r.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		w.failure = err
	}
	return n, err
}

func undecodable(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return fmt.Errorf("%w: the file ends too soon", ErrDamaged)
	}
	_, rareJPEG := errors.AsType[jpeg.UnsupportedError](err)
	_, rarePNG := errors.AsType[png.UnsupportedError](err)
	if rareJPEG || rarePNG {
		return fmt.Errorf("%w of a kind that can be read, or is damaged (%w)", ErrFormat, err)
	}
	return fmt.Errorf("%w (%w)", ErrDamaged, err)
}

// CheckSize refuses a picture of more than [MaxPixels].
func CheckSize(width, height int) error {
	if float64(width)*float64(height) > MaxPixels {
		return fmt.Errorf("%w: it has %d by %d pixels, and the limit is %d megapixels", ErrTooLarge, width, height, MaxPixels/1_000_000)
	}
	return nil
}
