package replay

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"slices"

	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// FormatVersion is the version of the file format that this build writes.
const FormatVersion = 1

// magic starts every replay. It is a msgpack string, like all that follows it.
const magic = "\xa7BACKPAW"

// A record is the msgpack array [payload, chain]. Its few framing bytes are
// laid out here so that the reader knows a record's size before it reads it.
const (
	recordStart    = 0x92 // an array of two
	chainBytes     = 5    // a msgpack uint 32
	maxRecordBytes = 1 << 20
)

// The reasons for which a file can't be opened.
var (
	ErrForeign = errors.New("not a Backpaw replay")
	ErrNewer   = errors.New("recorded by a newer Backpaw; upgrade to play it")
)

var errCut = errors.New("the file is cut short")

// recordWriter frames payloads.
type recordWriter struct {
	chain uint32 // the CRC-32 of every payload so far
}

func appendPreamble(dst []byte) []byte { return append(append(dst, magic...), FormatVersion) }

func (w *recordWriter) append(dst, payload []byte) []byte {
	w.chain = crc32.Update(w.chain, crc32.IEEETable, payload)
	if len(payload) <= math.MaxUint8 {
		dst = append(dst, recordStart, msgpcode.Bin8, byte(len(payload)))
	} else {
		dst = binary.BigEndian.AppendUint32(append(dst, recordStart, msgpcode.Bin32), uint32(len(payload)))
	}
	dst = append(dst, payload...)
	return binary.BigEndian.AppendUint32(append(dst, msgpcode.Uint32), w.chain)
}

// recordReader returns the payloads of a file, each checked against the chain.
type recordReader struct {
	src    *bufio.Reader
	chain  uint32
	start  int64 // where the latest record starts in the file
	offset int64
	buffer []byte
}

// newRecordReader checks the magic string and the version.
func newRecordReader(src io.Reader) (*recordReader, error) {
	r := &recordReader{src: bufio.NewReader(src)}
	preamble, err := r.take(len(magic) + 1)
	switch {
	case err != nil && !errors.Is(err, errCut):
		return nil, err
	case err != nil || string(preamble[:len(magic)]) != magic || preamble[len(magic)] == 0:
		return nil, ErrForeign
	case preamble[len(magic)] > FormatVersion:
		return nil, fmt.Errorf("%w (it has format %d, and this build reads %d)", ErrNewer, preamble[len(magic)], FormatVersion)
	}
	return r, nil
}

// next returns a payload that is valid until the next call, or io.EOF if the
// file ends between records.
func (r *recordReader) next() ([]byte, error) {
	r.start = r.offset
	if _, err := r.src.Peek(1); err != nil {
		return nil, err
	}
	size, err := r.payloadSize()
	if err != nil {
		return nil, err
	}
	body, err := r.take(size + chainBytes)
	if err != nil {
		return nil, err
	}
	payload, stored := body[:size], body[size:]
	r.chain = crc32.Update(r.chain, crc32.IEEETable, payload)
	if stored[0] != msgpcode.Uint32 || binary.BigEndian.Uint32(stored[1:]) != r.chain {
		return nil, errors.New("a record fails its checksum")
	}
	return payload, nil
}

func (r *recordReader) payloadSize() (int, error) {
	codes, err := r.take(2)
	if err != nil {
		return 0, err
	}
	if codes[0] != recordStart || codes[1] < msgpcode.Bin8 || codes[1] > msgpcode.Bin32 {
		return 0, errors.New("no record starts there")
	}
	digits, err := r.take(1 << (codes[1] - msgpcode.Bin8))
	if err != nil {
		return 0, err
	}
	var size uint32
	for _, digit := range digits {
		size = size<<8 | uint32(digit)
	}
	if size > maxRecordBytes {
		return 0, fmt.Errorf("a record claims %d bytes, and the limit is %d", size, maxRecordBytes)
	}
	return int(size), nil
}

func (r *recordReader) take(size int) ([]byte, error) {
	r.buffer = slices.Grow(r.buffer[:0], size)[:size]
	read, err := io.ReadFull(r.src, r.buffer)
	r.offset += int64(read)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errCut
	}
	return r.buffer, err
}
