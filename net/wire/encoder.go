package wire

import (
	"bytes"

	"github.com/vmihailenco/msgpack/v5"
)

// Encoder writes msgpack values, each in its shortest form, to a buffer that
// it reuses. The zero value is ready, and must not be copied after use.
type Encoder struct {
	buf bytes.Buffer
	enc *msgpack.Encoder
}

// to returns the library's encoder. Its methods fail only when its writer
// does, which a bytes.Buffer never does; so their errors are dropped.
func (e *Encoder) to() *msgpack.Encoder {
	if e.enc == nil {
		e.enc = msgpack.NewEncoder(&e.buf)
	}
	return e.enc
}

// Reset empties the buffer.
func (e *Encoder) Reset() { e.buf.Reset() }

// Data returns all that was written. It is valid until the next call.
func (e *Encoder) Data() []byte { return e.buf.Bytes() }

// Array starts an array of n values.
func (e *Encoder) Array(n int) { _ = e.to().EncodeArrayLen(n) }

// Uint writes an unsigned integer.
func (e *Encoder) Uint(v uint64) { _ = e.to().EncodeUint(v) }

// Int writes a signed integer.
func (e *Encoder) Int(v int64) { _ = e.to().EncodeInt(v) }

// Bool writes a boolean.
func (e *Encoder) Bool(v bool) { _ = e.to().EncodeBool(v) }

// Text writes a string.
func (e *Encoder) Text(v string) { _ = e.to().EncodeString(v) }

// Bytes writes a binary value. A nil slice is written as an empty one.
func (e *Encoder) Bytes(v []byte) {
	_ = e.to().EncodeBytesLen(len(v))
	e.buf.Write(v)
}
