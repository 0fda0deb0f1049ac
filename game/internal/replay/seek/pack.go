package seek

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/klauspost/compress/zstd"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// rowBytes is the size of an encoded memory: its tick, then its body.
const rowBytes = 4 + sim.BodySize

// packer compresses memories without loss. From one tick to the next, most of
// a body's bytes stay the same or change by the same amount. So it stores the
// difference between rows, column by column, which gives zstd long runs.
//
// It only ever reads what it wrote, so an error is a bug, and panics.
type packer struct {
	encoder *zstd.Encoder
	decoder *zstd.Decoder
	columns []byte
	packed  []byte
}

func newPacker() *packer {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
		zstd.WithWindowSize(1<<16), zstd.WithEncoderCRC(false))
	must(err)
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
	must(err)
	return &packer{encoder: encoder, decoder: decoder}
}

func (p *packer) pack(memories []memory) []byte {
	count := len(memories)
	p.columns = slices.Grow(p.columns[:0], count*rowBytes)[:count*rowBytes]
	row, previous := make([]byte, rowBytes), make([]byte, rowBytes)
	for i := range memories {
		row = memories[i].body.Append(binary.LittleEndian.AppendUint32(row[:0], uint32(memories[i].tick)))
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
	count, row := len(p.columns)/rowBytes, make([]byte, rowBytes)
	for i := range count {
		for column := range rowBytes {
			row[column] += p.columns[column*count+i]
		}
		dst = append(dst, memory{tick: rewind.Tick(binary.LittleEndian.Uint32(row))})
		must(dst[len(dst)-1].body.Read(row[4:]))
	}
	return dst
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
