package picture

import (
	"bytes"
	"encoding/binary"
)

// orientationIn reads the orientation from the first directory of EXIF data.
// Data that is missing or damaged counts as upright.
func orientationIn(exif []byte) Orientation {
	const orientationTag, entrySize = 0x0112, 12
	exif = bytes.TrimPrefix(exif, []byte(exifMark))
	if len(exif) < 8 {
		return Upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := after(exif, int64(order.Uint32(exif[4:])))
	if len(directory) < 2 {
		return Upright
	}
	entries := directory[2:]
	for n := order.Uint16(directory); n > 0 && len(entries) >= entrySize; n-- {
		if order.Uint16(entries) == orientationTag {
			return Orientation(order.Uint16(entries[8:]))
		}
		entries = entries[entrySize:]
	}
	return Upright
}

const exifMark = "Exif\x00\x00"

// after returns what follows the first n bytes, if anything does.
func after(data []byte, n int64) []byte { return data[min(n, int64(len(data))):] }

// jpegExif walks segments: 0xff, a marker, and a length that counts itself.
func jpegExif(file []byte) []byte {
	const app1, startOfScan = 0xe1, 0xda
	for rest := after(file, 2); len(rest) >= 4 && rest[1] != startOfScan; {
		if rest[1] == app1 && bytes.HasPrefix(rest[4:], []byte(exifMark)) {
			return rest[4:]
		}
		rest = after(rest, 2+int64(binary.BigEndian.Uint16(rest[2:])))
	}
	return nil
}

// pngExif walks chunks: a length, a name, the data and a checksum.
func pngExif(file []byte) []byte {
	for rest := after(file, 8); len(rest) >= 8; {
		if string(rest[4:8]) == "eXIf" {
			return rest[8:]
		}
		rest = after(rest, 12+int64(binary.BigEndian.Uint32(rest)))
	}
	return nil
}

// webpExif walks chunks: a name, a length, and the data padded to an even length.
func webpExif(file []byte) []byte {
	for rest := after(file, 12); len(rest) >= 8; {
		if string(rest[:4]) == "EXIF" {
			return rest[8:]
		}
		length := int64(binary.LittleEndian.Uint32(rest[4:]))
		rest = after(rest, 8+length+length%2)
	}
	return nil
}
