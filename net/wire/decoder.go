// Package wire encodes and decodes msgpack for data that crosses a network or
// comes from a file.
//
// Messages are arrays, read field by field. Every read states its limit, and a
// length is checked before anything is allocated, so hostile bytes cost no
// more memory than their own size.
package wire

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// ErrMalformed is wrapped by every error of a [Decoder].
var ErrMalformed = errors.New("malformed data")

// Decoder reads msgpack values within limits. The first error sticks: later
// reads return their lowest allowed value, so callers check once, with
// [Decoder.Finish]. The zero value is ready for [Decoder.Reset].
type Decoder struct {
	src bytes.Reader
	dec *msgpack.Decoder
	err error
}

// NewDecoder returns a decoder of data.
func NewDecoder(data []byte) *Decoder {
	d := new(Decoder)
	d.Reset(data)
	return d
}

// Reset starts on new data, and allocates nothing after the first time.
func (d *Decoder) Reset(data []byte) {
	d.src.Reset(data)
	d.err = nil
	if d.dec == nil {
		d.dec = msgpack.NewDecoder(&d.src)
	}
}

// Fail records a caller's own objection to the data, unless an error came first.
func (d *Decoder) Fail(cause error) {
	if d.err == nil {
		d.err = fmt.Errorf("%w: %w", ErrMalformed, cause)
	}
}

// Err returns the first error so far.
func (d *Decoder) Err() error { return d.err }

// Finish returns the first error, or an error if bytes are left over.
func (d *Decoder) Finish() error {
	if d.err == nil && d.src.Len() > 0 {
		d.Fail(fmt.Errorf("%d bytes left over", d.src.Len()))
	}
	return d.err
}

// Array reads the start of an array of least to most values, and returns its
// length, or 0 after an error.
func (d *Decoder) Array(least, most int) int {
	if _, ok := d.peek(); !ok {
		return 0
	}
	n, err := d.dec.DecodeArrayLen()
	return d.length(n, err, least, most)
}

// Int reads an integer from least to most.
func (d *Decoder) Int(least, most int64) int64 {
	code, ok := d.peek()
	if !ok {
		return least
	}
	v, err := d.dec.DecodeInt64()
	if !d.check(err) {
		return least
	}
	if wrapped := code == msgpcode.Uint64 && v < 0; wrapped || v < least || v > most {
		d.Fail(fmt.Errorf("a number is outside %d to %d", least, most))
		return least
	}
	return v
}

// Uint reads an integer from 0 to most.
func (d *Decoder) Uint(most uint64) uint64 {
	code, ok := d.peek()
	if !ok {
		return 0
	}
	v, err := d.dec.DecodeUint64()
	if !d.check(err) {
		return 0
	}
	if negative := code != msgpcode.Uint64 && int64(v) < 0; negative || v > most {
		d.Fail(fmt.Errorf("a number is outside 0 to %d", most))
		return 0
	}
	return v
}

// Bool reads a boolean.
func (d *Decoder) Bool() bool {
	if _, ok := d.peek(); !ok {
		return false
	}
	v, err := d.dec.DecodeBool()
	return d.check(err) && v
}

// Bytes reads a copy of a binary value of at most most bytes.
func (d *Decoder) Bytes(most int) []byte {
	if _, ok := d.peek(); !ok {
		return nil
	}
	n, err := d.dec.DecodeBytesLen()
	v := make([]byte, d.length(n, err, 0, most))
	if d.err != nil || !d.check(d.dec.ReadFull(v)) {
		return nil
	}
	return v
}

// Text reads a UTF-8 string of at most most bytes.
func (d *Decoder) Text(most int) string {
	v := d.Bytes(most)
	if !utf8.Valid(v) {
		d.Fail(errors.New("text is not UTF-8"))
		return ""
	}
	return string(v)
}

// peek returns the next value's type code. It refuses nil, which the library
// would quietly read as a zero of any type.
func (d *Decoder) peek() (byte, bool) {
	if d.err != nil {
		return 0, false
	}
	code, err := d.dec.PeekCode()
	if err == nil && code == msgpcode.Nil {
		err = errors.New("unexpected nil")
	}
	return code, d.check(err)
}

// length checks a length against its limits, and against the bytes that are
// left, since every element takes at least one.
func (d *Decoder) length(n int, err error, least, most int) int {
	switch {
	case !d.check(err):
	case n < least || n > most:
		d.Fail(fmt.Errorf("a length of %d is outside %d to %d", n, least, most))
	case n > d.src.Len():
		d.Fail(fmt.Errorf("a length of %d runs past the end", n))
	default:
		return n
	}
	return 0
}

func (d *Decoder) check(err error) bool {
	if err != nil {
		d.Fail(err)
	}
	return err == nil
}
