// Wasmjoin rewrites a WebAssembly file from Go's linker to compress better.
//
// The linker leaves out every run of eight zeros by cutting the data into as
// many as 100,000 segments. Zeros compress to nearly nothing and the segments'
// addresses hardly at all, so joining them takes a twelfth off the download.
// Dropping what only a stack trace needs takes off a tenth more.
//
// Binaryen's wasm-opt does neither: with -O1 it takes half a minute, and its
// result is 8% larger than joining alone.
//
// Usage:
//
//	wasmjoin FILE
package main

import (
	"encoding/binary"
	"errors"
	"log"
	"os"
	"slices"
)

const (
	preamble    = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// A segment for memory 0 begins so, then has its address and opEnd.
	segmentStart = "\x00\x41"
	opEnd        = "\x0b"
	// maxGap is the longest run of zeros that is written out.
	maxGap = 4096
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: wasmjoin FILE")
	}
	path := os.Args[1]
	module, err := os.ReadFile(path)
	if err == nil {
		module, err = rewrite(module, dropSymbols)
	}
	if err == nil {
		err = os.WriteFile(path, module, 0o644)
	}
	if err != nil {
		log.Fatalf("%s: %v", path, err)
	}
}

// rewrite joins the module's segments, and lets edit change them.
func rewrite(module []byte, edit func([]segment) error) ([]byte, error) {
	in := reader{rest: module}
	in.expect(preamble)
	out := []byte(preamble)
	for len(in.rest) > 0 {
		id := in.number()
		content := in.bytes(in.number())
		if id == dataSection {
			segments, err := decode(content)
			if err == nil {
				segments = join(segments)
				err = edit(segments)
			}
			if err != nil {
				return nil, err
			}
			content = encode(segments)
		}
		out = appendSized(appendNumber(out, id), content)
	}
	return out, in.err
}

// A segment is bytes that memory starts with at an address. No two overlap.
type segment struct {
	address int
	data    []byte
}

func (s segment) end() int { return s.address + len(s.data) }

func join(segments []segment) []segment {
	slices.SortStableFunc(segments, func(a, b segment) int { return a.address - b.address })
	var joined []segment
	for _, next := range segments {
		if len(joined) == 0 || next.address-joined[len(joined)-1].end() > maxGap {
			joined = append(joined, segment{address: next.address})
		}
		last := &joined[len(joined)-1]
		last.data = append(last.data, make([]byte, next.address-last.end())...)
		last.data = append(last.data, next.data...)
	}
	return joined
}

func decode(section []byte) ([]segment, error) {
	in := reader{rest: section}
	var segments []segment
	for n := in.number(); n > 0 && in.err == nil; n-- {
		in.expect(segmentStart)
		address := in.number()
		in.expect(opEnd)
		if data := in.bytes(in.number()); len(data) > 0 {
			segments = append(segments, segment{address, data})
		}
	}
	return segments, in.err
}

func encode(segments []segment) []byte {
	out := appendNumber(nil, len(segments))
	for _, s := range segments {
		out = appendNumber(append(out, segmentStart...), s.address)
		// An address is signed, and bit 6 of its last byte is the sign.
		if last := len(out) - 1; out[last]&0x40 != 0 {
			out[last] |= 0x80
			out = append(out, 0)
		}
		out = appendSized(append(out, opEnd...), s.data)
	}
	return out
}

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendSized(out, data []byte) []byte { return append(appendNumber(out, len(data)), data...) }

// A reader yields nothing more after its first error.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail() {
	r.rest, r.err = nil, errors.New("not WebAssembly as Go's linker writes it")
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) bytes(n int) []byte {
	if n > len(r.rest) {
		r.fail()
		return nil
	}
	data := r.rest[:n]
	r.rest = r.rest[n:]
	return data
}

func (r *reader) expect(text string) {
	if string(r.bytes(len(text))) != text {
		r.fail()
	}
}
