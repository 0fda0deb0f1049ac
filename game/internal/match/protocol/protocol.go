// Package protocol is the messages on the reliable stream between a host and
// its guest or spectators. Each is a msgpack array that starts with its type.
//
// To add one:
//
//  1. Give it the next number and a line in blanks, both in this file.
//  2. Write its struct, with the methods of [Message], in lobby.go, play.go or desync.go.
//  3. Add a sample to protocol_test.go, and a row to docs/protocol.md.
//  4. Handle it in match's Match.Receive or, if it can come between matches, in
//     room's host.receive or guest.receive.
//  5. Raise connect.ProtocolVersion: an older build drops a peer who sends it.
package protocol

import (
	"fmt"

	"backpaw/game/internal/rules/setup"
	"backpaw/net/wire"
	"backpaw/rewind"
)

// The message types. Their numbers are on the wire.
const (
	typeHello = iota
	typeLobby
	typeReady
	typeHeartbeat
	typeStart
	typeLog
	typeChecksum
	typeFarewell
	typeEnd
	typeEvidence
	typeSnapshot
	typeEntered

	typeCount
)

// blanks makes an empty message of each type, for Decode to fill.
var blanks = [typeCount]func() Message{
	typeHello:     func() Message { return new(Hello) },
	typeLobby:     func() Message { return new(Lobby) },
	typeReady:     func() Message { return new(Ready) },
	typeHeartbeat: func() Message { return new(Heartbeat) },
	typeStart:     func() Message { return new(Start) },
	typeLog:       func() Message { return new(Log) },
	typeChecksum:  func() Message { return new(Checksum) },
	typeFarewell:  func() Message { return new(Farewell) },
	typeEnd:       func() Message { return new(End) },
	typeEvidence:  func() Message { return new(Evidence) },
	typeSnapshot:  func() Message { return new(Snapshot) },
	typeEntered:   func() Message { return new(Entered) },
}

// Message is any of this package's messages.
type Message interface {
	// shape returns the type's number and how many fields follow it.
	shape() (number, fields int)
	encode(*wire.Encoder)
	decode(*wire.Decoder)
}

// Encode returns a message's bytes.
func Encode(m Message) []byte {
	var e wire.Encoder
	number, fields := m.shape()
	e.Array(1 + fields)
	e.Int(int64(number))
	m.encode(&e)
	return e.Data()
}

// Decode reads a message from a peer, and checks every field against its limit.
func Decode(data []byte) (Message, error) {
	const maxFields = 15
	d := wire.NewDecoder(data)
	length := d.Array(1, maxFields)
	m := blanks[d.Int(0, typeCount-1)]()
	if number, fields := m.shape(); length != 1+fields {
		d.Fail(fmt.Errorf("message type %d has %d fields, not %d", number, length-1, fields))
	}
	m.decode(d)
	if err := d.Finish(); err != nil {
		return nil, err
	}
	return m, nil
}

func decodeTick(d *wire.Decoder) rewind.Tick { return rewind.Tick(d.Int(0, int64(setup.MaxTicks))) }

func decodeNumber(d *wire.Decoder) uint8 { return uint8(d.Uint(wire.CounterModulus - 1)) }

func encodeUints[T ~uint16 | ~uint64](e *wire.Encoder, values []T) {
	e.Array(len(values))
	for _, v := range values {
		e.Uint(uint64(v))
	}
}

func decodeUints[T ~uint16 | ~uint64](d *wire.Decoder, most int) []T {
	values := make([]T, d.Array(0, most))
	for i := range values {
		values[i] = T(d.Uint(uint64(^T(0))))
	}
	return values
}
