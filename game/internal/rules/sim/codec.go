package sim

import (
	"encoding/binary"
	"fmt"
)

// codec carries fields to or from the canonical encoding: each in turn, at its
// own width, little-endian. One table of fields thus drives writing, reading
// and naming.
type codec struct {
	Encoding
	job  codecJob
	data []byte // written so far, or left to read
	bad  bool   // reading ran out of data, or met a value that can't be

	offset int    // naming: the bytes still to pass
	name   string // naming: the field that holds that byte
}

type codecJob uint8

const (
	writing codecJob = iota
	reading
	naming
)

// pass is the slow path, for all jobs but writing. It returns the field's new value.
func (c *codec) pass(name string, size int, value uint64) uint64 {
	if c.job == naming {
		if c.offset >= 0 && c.offset < size {
			c.name = name
		}
		c.offset -= size
		return value
	}
	if len(c.data) < size {
		c.bad = true
		return 0
	}
	var wide [8]byte
	copy(wide[:], c.data[:size])
	c.data = c.data[size:]
	return binary.LittleEndian.Uint64(wide[:])
}

func field8[T ~int8 | ~uint8](c *codec, name string, value *T) {
	if c.job == writing {
		c.data = append(c.data, byte(*value))
	} else {
		*value = T(c.pass(name, 1, uint64(*value)))
	}
}

func field16[T ~int16 | ~uint16](c *codec, name string, value *T) {
	if c.job == writing {
		c.data = binary.LittleEndian.AppendUint16(c.data, uint16(*value))
	} else {
		*value = T(c.pass(name, 2, uint64(*value)))
	}
}

func field32[T ~int32 | ~uint32](c *codec, name string, value *T) {
	if c.job == writing {
		c.data = binary.LittleEndian.AppendUint32(c.data, uint32(*value))
	} else {
		*value = T(c.pass(name, 4, uint64(*value)))
	}
}

func field64[T ~uint64](c *codec, name string, value *T) {
	if c.job == writing {
		c.data = binary.LittleEndian.AppendUint64(c.data, uint64(*value))
	} else {
		*value = T(c.pass(name, 8, uint64(*value)))
	}
}

// choice is a one-byte field that reading checks against its range.
func choice[T ~int8 | ~uint8](c *codec, name string, value *T, first, last T) {
	field8(c, name, value)
	if c.job == reading && (*value < first || *value > last) {
		c.bad = true
	}
}

// fieldSeat is a seat of the match, or Nobody.
func fieldSeat(c *codec, name string, value *Seat) { choice(c, name, value, Nobody, c.seats-1) }

// fieldBySeat is an array with a place for each seat of the match.
func fieldBySeat(c *codec, name string, values *[MaxSeats]uint16) {
	for seat := range c.seats {
		element := name
		if c.job == naming {
			element = fmt.Sprintf("%s[%d]", name, seat)
		}
		field16(c, element, &values[seat])
	}
}

func fieldBool(c *codec, name string, value *bool) {
	var bit uint8
	if *value {
		bit = 1
	}
	choice(c, name, &bit, 0, 1)
	if c.job == reading {
		*value = bit == 1
	}
}
