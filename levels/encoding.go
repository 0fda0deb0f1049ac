package levels

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"unicode/utf8"

	"backpaw/net/wire"
)

const (
	// Records are kept by Hash, which covers this number. So a later format is
	// only for the arenas that need it: all others go on encoding as 1.
	encodingVersion = 1
	encodedFields   = 12
	cellBits        = 2
	cellsPerByte    = 8 / cellBits
)

// Encode writes the arena as one msgpack array, of less than 10 kB.
// docs/arenas.md has the layout.
func (a *Arena) Encode(e *wire.Encoder) {
	e.Array(encodedFields)
	e.Uint(encodingVersion)
	e.Text(cleanLabel(a.Name))
	e.Text(cleanLabel(a.Theme))
	for _, number := range []int32{a.Width, a.Height, a.BodyLimit, a.Swarm} {
		e.Int(int64(number))
	}
	packed := make([]byte, packedSize(len(a.Cells)))
	for i, cell := range a.Cells {
		packed[i/cellsPerByte] |= byte(cell) << (i % cellsPerByte * cellBits)
	}
	e.Bytes(packed)
	for _, r := range roles {
		points := *r.points(a)
		e.Array(2 * len(points))
		for _, p := range points {
			e.Int(int64(p.X))
			e.Int(int64(p.Y))
		}
	}
}

// Decode reads what [Arena.Encode] wrote, and accepts only a playable arena.
// An error also fails the decoder.
func Decode(d *wire.Decoder) (*Arena, error) {
	fields := d.Array(1, math.MaxUint8)
	if version := d.Uint(math.MaxUint32); version != encodingVersion {
		d.Fail(fmt.Errorf("it is in format %d, and this Backpaw reads %d; upgrade to play it", version, encodingVersion))
	} else if fields != encodedFields {
		d.Fail(fmt.Errorf("it has %d fields, not %d", fields, encodedFields))
	}
	a := &Arena{
		Name:      cleanLabel(d.Text(maxLabelRunes * utf8.UTFMax)),
		Theme:     cleanLabel(d.Text(maxLabelRunes * utf8.UTFMax)),
		Width:     int32(d.Int(1, MaxSide)),
		Height:    int32(d.Int(1, MaxSide)),
		BodyLimit: int32(d.Int(minBodyLimit, MaxBodyLimit)),
		Swarm:     int32(d.Int(minSwarm, maxSwarm)),
	}
	a.Cells = decodeCells(d, int(a.Width*a.Height))
	for _, r := range roles {
		*r.points(a) = decodePoints(d)
	}
	if err := a.Validate(); err != nil {
		d.Fail(err)
	}
	if err := d.Err(); err != nil {
		return nil, fmt.Errorf("arena: %w", err)
	}
	return a, nil
}

func packedSize(cells int) int { return (cells + cellsPerByte - 1) / cellsPerByte }

func decodeCells(d *wire.Decoder, count int) []Cell {
	packed := d.Bytes(packedSize(count))
	if len(packed) != packedSize(count) {
		d.Fail(errors.New("it has too few cells"))
		return nil
	}
	cells := make([]Cell, count)
	for i := range cells {
		cells[i] = Cell(packed[i/cellsPerByte] >> (i % cellsPerByte * cellBits) & (1<<cellBits - 1))
	}
	return cells
}

func decodePoints(d *wire.Decoder) []Point {
	numbers := d.Array(0, 2*MaxBodyLimit)
	if numbers%2 != 0 {
		d.Fail(errors.New("a point has no y"))
	}
	var points []Point
	for range numbers / 2 {
		points = append(points, Point{int32(d.Int(0, MaxSide*TileSize)), int32(d.Int(0, MaxSide*TileSize))})
	}
	return points
}

// Hash returns 16 hex digits that depend on all that affects play, and on
// nothing else: not the name, the theme, or how the map was saved.
func (a *Arena) Hash() string {
	bare := *a
	bare.Name, bare.Theme = "", ""
	var e wire.Encoder
	bare.Encode(&e)
	sum := sha256.Sum256(e.Data())
	return hex.EncodeToString(sum[:8])
}
