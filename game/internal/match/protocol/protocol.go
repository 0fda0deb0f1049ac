// Package protocol is the messages on the reliable stream between a host and
// its guest or spectators. Each is a msgpack array that starts with its type.
// To add one, give it a number here and a case in Decode.
package protocol

import (
	"fmt"

	"backpaw/game/internal/replay"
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
)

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
	m := blank(d.Int(typeHello, typeEntered))
	if number, fields := m.shape(); length != 1+fields {
		d.Fail(fmt.Errorf("message type %d has %d fields, not %d", number, length-1, fields))
	}
	m.decode(d)
	if err := d.Finish(); err != nil {
		return nil, err
	}
	return m, nil
}

func blank(number int64) Message {
	switch number {
	case typeHello:
		return new(Hello)
	case typeLobby:
		return new(Lobby)
	case typeReady:
		return new(Ready)
	case typeStart:
		return new(Start)
	case typeLog:
		return new(Log)
	case typeChecksum:
		return new(Checksum)
	case typeFarewell:
		return new(Farewell)
	case typeEnd:
		return new(End)
	case typeEvidence:
		return new(Evidence)
	case typeSnapshot:
		return new(Snapshot)
	case typeEntered:
		return new(Entered)
	default:
		return new(Heartbeat)
	}
}

func decodeTick(d *wire.Decoder) rewind.Tick { return rewind.Tick(d.Int(0, int64(replay.MaxTicks))) }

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
