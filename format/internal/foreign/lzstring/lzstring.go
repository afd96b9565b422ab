// Package lzstring is the base 64 form of lz-string, in which f-puzzles packs its links.
//
// It is LZW over UTF-16. A code has as many bits as the number of the next
// phrase needs, and is written from its lowest bit on.
//
// A short link can unpack to gigabytes, so [Unpack] measures a text before it makes any.
package lzstring

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

const (
	alphabet    = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	bitsPerChar = 6
)

// The codes that are no phrase.
const (
	newByte = iota // a character of 8 bits follows
	newUnit        // one of 16 bits follows
	endOfText
	firstPhrase
)

// The faults of a packed text.
var (
	ErrCutShort = errors.New("it is cut short")
	ErrDamaged  = errors.New("it is damaged")
	ErrTooLong  = errors.New("it unpacks to too much")
)

// A phrase is a stretch of the text so far, or else a character that is new.
type phrase struct {
	start, length int
	isNew         bool
	unit          uint16
}

// Unpack returns the text that packed starts with, and ignores what follows that.
// It measures the text before it makes any, and refuses more than limit characters.
func Unpack(packed string, limit int) (string, error) {
	phrases, length, err := readPhrases(packed, limit)
	if err != nil {
		return "", err
	}
	units := make([]uint16, 0, length)
	for _, p := range phrases {
		if p.isNew {
			units = append(units, p.unit)
			continue
		}
		for i := range p.length { // one at a time, since a phrase may reach into itself
			units = append(units, units[p.start+i])
		}
	}
	return string(utf16.Decode(units)), nil
}

// readPhrases returns the phrases of a text in order, and its length.
func readPhrases(packed string, limit int) (phrases []phrase, length int, _ error) {
	in := bitReader{rest: packed}
	known := make([]phrase, firstPhrase) // by their codes
	var extended phrase                  // the previous one, with the first character of this
	for {
		code := in.read(bits.Len(uint(len(known))))
		var next phrase
		switch {
		case code == newByte || code == newUnit:
			next = phrase{length: 1, isNew: true, unit: uint16(in.read(8 << code))}
			known = append(known, phrase{start: length, length: 1})
		case code < len(known):
			next = known[code]
		case code == len(known) && length > 0:
			next = extended
		}
		switch {
		case in.cutShort:
			return nil, 0, ErrCutShort
		case code == endOfText:
			return phrases, length, nil
		case next.length == 0:
			return nil, 0, ErrDamaged
		case length+next.length > limit:
			return nil, 0, ErrTooLong
		case length > 0:
			known = append(known, extended)
		}
		extended = phrase{start: length, length: next.length + 1}
		phrases = append(phrases, next)
		length += next.length
	}
}

type bitReader struct {
	rest       string
	char, left int // the value of the current character, and its unread bits
	cutShort   bool
}

func (r *bitReader) read(width int) (value int) {
	for place := range width {
		if r.left == 0 && !r.nextChar() {
			r.cutShort = true
			return 0
		}
		r.left--
		value |= (r.char >> r.left & 1) << place
	}
	return value
}

func (r *bitReader) nextChar() bool {
	if r.rest == "" {
		return false
	}
	char := r.rest[0]
	if char == '-' { // lz-string's form for addresses has it in place of the slash
		char = '/'
	}
	r.char = strings.IndexByte(alphabet, char)
	if r.char < 0 {
		return false
	}
	r.rest, r.left = r.rest[1:], bitsPerChar
	return true
}

// Pack returns text in base 64, with its padding.
func Pack(text string) string {
	type step struct {
		phrase int // 0 for none
		unit   uint16
	}
	out := codeWriter{known: firstPhrase, unsent: map[int]uint16{}}
	phrases := map[step]int{}
	add := func(s step) { phrases[s] = firstPhrase + len(phrases) }
	current := 0
	for _, unit := range utf16.Encode([]rune(text)) {
		alone, extended := step{0, unit}, step{current, unit}
		if phrases[alone] == 0 {
			add(alone)
			out.unsent[phrases[alone]] = unit
		}
		if phrases[extended] != 0 {
			current = phrases[extended]
			continue
		}
		out.writePhrase(current)
		add(extended)
		current = phrases[alone]
	}
	if current != 0 {
		out.writePhrase(current)
	}
	return out.finish()
}

type codeWriter struct {
	packed     []byte
	char, used int            // the character being filled, and its bits so far
	known      int            // the number that a reader will give its next phrase
	unsent     map[int]uint16 // the phrases of one character that a reader has not seen
}

func (w *codeWriter) writePhrase(phrase int) {
	isFirst := w.known == firstPhrase
	if unit, isNew := w.unsent[phrase]; isNew {
		code := newByte
		if unit > 0xff {
			code = newUnit
		}
		w.writeCode(code)
		w.write(int(unit), 8<<code)
		delete(w.unsent, phrase)
		w.known++
	} else {
		w.writeCode(phrase)
	}
	if !isFirst {
		w.known++
	}
}

func (w *codeWriter) writeCode(code int) { w.write(code, bits.Len(uint(w.known))) }

func (w *codeWriter) write(value, width int) {
	for place := range width {
		w.char = w.char<<1 | value>>place&1
		w.used++
		if w.used == bitsPerChar {
			w.packed = append(w.packed, alphabet[w.char])
			w.char, w.used = 0, 0
		}
	}
}

func (w *codeWriter) finish() string {
	w.writeCode(endOfText)
	w.write(0, bitsPerChar-w.used)
	for len(w.packed)%4 != 0 {
		w.packed = append(w.packed, '=')
	}
	return string(w.packed)
}
