package seek

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/klauspost/compress/zstd"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// packer compresses memories without loss. From one tick to the next, most of
// a body's bytes stay the same or change by the same amount. So it stores the
// difference between rows, column by column, which gives zstd long runs.
//
// It only ever reads what it wrote, so an error is a bug, and panics.
type packer struct {
	encoding sim.Encoding
	rowBytes int // of an encoded memory: its tick, then its body

	encoder *zstd.Encoder
	decoder *zstd.Decoder
	columns []byte
	packed  []byte
}

func newPacker(encoding sim.Encoding) *packer {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
		zstd.WithWindowSize(1<<16), zstd.WithEncoderCRC(false))
	must(err)
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
	must(err)
	return &packer{encoding: encoding, rowBytes: 4 + encoding.BodySize(), encoder: encoder, decoder: decoder}
}

func (p *packer) pack(memories []memory) []byte {
	count, rowBytes := len(memories), p.rowBytes
	p.columns = slices.Grow(p.columns[:0], count*rowBytes)[:count*rowBytes]
	row, previous := make([]byte, rowBytes), make([]byte, rowBytes)
	for i := range memories {
		row = p.encoding.AppendBody(binary.LittleEndian.AppendUint32(row[:0], uint32(memories[i].tick)), &memories[i].body)
		for column := range rowBytes {
			p.columns[column*count+i] = row[column] - previous[column]
		}
		row, previous = previous, row
	}
	p.packed = p.encoder.EncodeAll(p.columns, p.packed[:0])
	return bytes.Clone(p.packed)
}

// unpack appends the memories in packed to dst.
func (p *packer) unpack(dst []memory, packed []byte) []memory {
	var err error
	p.columns, err = p.decoder.DecodeAll(packed, p.columns[:0])
	must(err)
	count, row := len(p.columns)/p.rowBytes, make([]byte, p.rowBytes)
	for i := range count {
		for column := range row {
			row[column] += p.columns[column*count+i]
		}
		dst = append(dst, memory{tick: rewind.Tick(binary.LittleEndian.Uint32(row))})
		must(p.encoding.ReadBody(row[4:], &dst[len(dst)-1].body))
	}
	return dst
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
