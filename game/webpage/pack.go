package main

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
)

// The program is gzipped, and written with seven digits of base 116 for each six
// bytes. That adds a sixth, where base64 adds a third. scripts/load.js reads it.
const (
	groupBytes  = 6
	groupDigits = 7
	pieceBytes  = 40_000 * groupBytes // the progress bar moves once for each
)

// digits is ASCII, which any charset reads alike, but for what HTML, a minifier or a change of line endings might alter.
var digits = func() (digits []byte) {
	for c := range byte(128) {
		if strings.IndexByte("\x00\t\n\v\f\r\x1a\x1b &<\x7f", c) < 0 {
			digits = append(digits, c)
		}
	}
	return digits
}()

func compress(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	writer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = writer.Write(data)
	err = cmp.Or(err, writer.Close())
	return packed.Bytes(), err
}

// toText pads the last group with zeros. Both a group's bytes and its digits have the highest first.
func toText(data []byte) string {
	var text strings.Builder
	for part := range slices.Chunk(data, groupBytes) {
		var group [groupBytes]byte
		copy(group[:], part)
		var value uint64
		for _, b := range group {
			value = value<<8 | uint64(b)
		}
		var written [groupDigits]byte
		for i := groupDigits - 1; i >= 0; i-- {
			written[i], value = digits[value%uint64(len(digits))], value/uint64(len(digits))
		}
		text.Write(written[:])
	}
	return text.String()
}
