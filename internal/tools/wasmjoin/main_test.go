package main

import (
	"bytes"
	"encoding/binary"
	"testing"
)

const otherSection = "\x05\x03\x01\x00\x01"

func module(data string) []byte {
	return appendSized([]byte(preamble+otherSection+"\x0b"), []byte(data))
}

func TestNearSegmentsAreJoinedAndFarOnesStayApart(t *testing.T) {
	// At 68, 64 and 16384. The first two need a byte more than their bits, for the sign.
	const far = "\x00\x41\x80\x80\x01\x0b\x01z"
	before := module("\x03" + "\x00\x41\xc4\x00\x0b\x01c" + "\x00\x41\xc0\x00\x0b\x02ab" + far)
	want := module("\x02" + "\x00\x41\xc0\x00\x0b\x05ab\x00\x00c" + far)

	got, err := rewrite(before, func([]segment) error { return nil })
	if err != nil || string(got) != string(want) {
		t.Errorf("rewrite = %q, %v\nwant      %q", got, err, want)
	}
}

func TestOnlyWhatAStackTraceNeedsIsDropped(t *testing.T) {
	table := func(names, files, values string, name, file uint32) []byte {
		const header = 72
		units := header + len(names)
		out, _ := binary.Append([]byte(tableStart), binary.LittleEndian, []uint64{
			2, 0, 0, header, uint64(units), uint64(units), uint64(units + len(files)), uint64(units + len(files) + len(values)),
		})
		out, _ = binary.Append(append(out, names+files+values...), binary.LittleEndian, []uint32{
			0, 16, 0, 60, // where the records are
			0, 0, 8, 0, 1, file, file, 0, file, file, 0,
			0, name, 8, 0, 1, file, file, 2, file, file, 0, file, 7,
		})
		return out
	}
	got := table("runtime.gc\x00main.f\x00", "a.go", "\x00\x00\x01\x00\x04\x01\x00\x82\x01\x05\x00", 11, 4)
	want := table("runtime.gc\x00\x00\x00\x00\x00\x00\x00\x00", "\x00\x00\x00\x00", "\x00\x00\x01\x00\x00\x00\x00\x82\x01\x05\x00", 0, 0)
	if err := dropSymbols([]segment{{data: got}}); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got  %q, %v\nwant %q", got, err, want)
	}
}

func TestWhatIsNotUnderstoodIsRefused(t *testing.T) {
	whole := module("\x01\x00\x41\x01\x0b\x01a")
	for name, input := range map[string][]byte{
		"another format":    []byte("\x7fELF"),
		"no functions":      whole,
		"cut short":         whole[:len(whole)-1],
		"a passive segment": module("\x01\x01\x01a"),
	} {
		if _, err := rewrite(input, dropSymbols); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
