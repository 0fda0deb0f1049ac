package seek

import (
	"bytes"
	"encoding/binary"
	"iter"
	"unsafe"

	"github.com/klauspost/compress/zstd"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
)

// row is a memory as plain words. A memory has no pointers, and is only ever
// unpacked by the process that packed it, so its layout needn't be portable.
type row [unsafe.Sizeof(memory{}) / 4]int32

func (m *memory) row() *row { return (*row)(unsafe.Pointer(m)) }

// packer compresses memories without loss. From one tick to the next, most of
// a body's words stay the same or change by the same amount. So it stores how
// each differs from a guess, column by column, which gives zstd long runs.
//
// It only ever reads what it wrote, so an error is a bug, and panics.
type packer struct {
	encoder *zstd.Encoder
	decoder *zstd.Decoder
	columns [len(row{})][]byte
	plain   []byte // each column after its length
	packed  []byte

	memories []memory // scratch for a merge
}

func newPacker() *packer {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
		zstd.WithWindowSize(1<<16), zstd.WithEncoderCRC(false))
	must(err)
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
	must(err)
	return &packer{encoder: encoder, decoder: decoder}
}

// guesser foretells each memory from those before it.
type guesser struct {
	guess memory
	last  fixed.Vec
}

// follow guesses that the next memory is this one, moved on as it last moved.
func (g *guesser) follow(m *memory) {
	move := m.body.Pos.Sub(g.last)
	*g.guess.row(), g.last = *m.row(), m.body.Pos // as rows, so that the padding is copied too
	if move.Within(physics.CellSize) {            // else the last was another body
		g.guess.body.Pos = g.last.Add(move)
	}
}

func (p *packer) pack(memories []*memory) []byte {
	for i := range p.columns {
		p.columns[i] = p.columns[i][:0]
	}
	var g guesser
	for _, m := range memories {
		for i, word := range m.row() {
			p.columns[i] = binary.AppendVarint(p.columns[i], int64(word-g.guess.row()[i]))
		}
		g.follow(m)
	}
	p.plain = p.plain[:0]
	for _, column := range p.columns {
		p.plain = append(binary.LittleEndian.AppendUint32(p.plain, uint32(len(column))), column...)
	}
	p.packed = p.encoder.EncodeAll(p.plain, p.packed[:0])
	return bytes.Clone(p.packed)
}

// unpack yields the memories in packed. Each is good until the next.
func (p *packer) unpack(packed []byte) iter.Seq[*memory] {
	return func(yield func(*memory) bool) {
		var err error
		p.plain, err = p.decoder.DecodeAll(packed, p.plain[:0])
		must(err)
		var columns [len(row{})][]byte
		for i, rest := 0, p.plain; i < len(columns); i++ {
			end := 4 + binary.LittleEndian.Uint32(rest)
			columns[i], rest = rest[4:end], rest[end:]
		}
		var g guesser
		var m memory
		for len(columns[0]) > 0 {
			*m.row() = *g.guess.row()
			for i := range columns {
				size := 1
				if columns[i][0] != 0 { // most guesses are right
					var miss int64
					miss, size = binary.Varint(columns[i])
					m.row()[i] += int32(miss)
				}
				columns[i] = columns[i][size:]
			}
			if g.follow(&m); !yield(&m) {
				return
			}
		}
	}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
