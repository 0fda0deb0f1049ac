package protocol

import (
	"math"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/net/wire"
	"backpaw/rewind"
	"backpaw/rollback"
)

// The limits of the messages that carry a match.
const (
	TokenBytes        = 16
	MaxCountdownTicks = 10 * sim.TickRate
	MaxLogTicks       = 30 * sim.TickRate
)

// Start begins a match, or brings a spectator or a returning guest into one.
type Start struct {
	Number         uint8 // goes in every datagram of the match
	Setup          setup.Match
	Token          []byte      // for the guest's seat; empty for a spectator
	Played         rewind.Tick // how many ticks of Log a guest gets before it plays
	CountdownTicks int
}

func (*Start) shape() (int, int) { return typeStart, 5 }

func (m *Start) encode(e *wire.Encoder) {
	e.Uint(uint64(m.Number))
	m.Setup.Encode(e)
	e.Bytes(m.Token)
	e.Int(int64(m.Played))
	e.Int(int64(m.CountdownTicks))
}

func (m *Start) decode(d *wire.Decoder) {
	m.Number = decodeNumber(d)
	m.Setup, _ = setup.Decode(d) // its error is the decoder's
	m.Token = d.Bytes(TokenBytes)
	m.Played = decodeTick(d)
	m.CountdownTicks = int(d.Int(0, MaxCountdownTicks))
}

// Entered is the guest's answer to Start. All that it sent before belongs to an
// earlier match.
type Entered struct{ Number uint8 }

func (*Entered) shape() (int, int)        { return typeEntered, 1 }
func (m *Entered) encode(e *wire.Encoder) { e.Uint(uint64(m.Number)) }
func (m *Entered) decode(d *wire.Decoder) { m.Number = decodeNumber(d) }

// Log is the next stretch of confirmed inputs.
type Log struct {
	Seats     int // of the match: so many of each tick's inputs are sent
	Inputs    []sim.Inputs
	Checksums []uint64 // of every 60th tick among them
}

func (*Log) shape() (int, int) { return typeLog, 2 }

func (m *Log) encode(e *wire.Encoder) {
	var starts []int
	for i, inputs := range m.Inputs {
		if i == 0 || inputs != m.Inputs[i-1] {
			starts = append(starts, i)
		}
	}
	e.Array(len(starts))
	starts = append(starts, len(m.Inputs))
	for i, start := range starts[:len(starts)-1] {
		e.Array(1 + m.Seats)
		e.Int(int64(starts[i+1] - start))
		for _, buttons := range m.Inputs[start][:m.Seats] {
			e.Uint(uint64(buttons))
		}
	}
	encodeUints(e, m.Checksums)
}

func (m *Log) decode(d *wire.Decoder) {
	fewest, most := 1, sim.MaxSeats
	for range d.Array(0, MaxLogTicks) {
		m.Seats = d.Array(1+fewest, 1+most) - 1
		fewest, most = m.Seats, m.Seats
		length := d.Int(1, int64(MaxLogTicks-len(m.Inputs)))
		var inputs sim.Inputs
		for seat := range m.Seats {
			inputs[seat] = sim.Buttons(d.Uint(math.MaxUint16))
		}
		for range length {
			m.Inputs = append(m.Inputs, inputs)
		}
	}
	m.Checksums = decodeUints[uint64](d, MaxLogTicks/sim.TickRate)
}

// Checksum is the sender's digest of a confirmed tick.
type Checksum struct {
	Tick rewind.Tick
	Sum  uint64
}

func (*Checksum) shape() (int, int) { return typeChecksum, 2 }

func (m *Checksum) encode(e *wire.Encoder) {
	e.Int(int64(m.Tick))
	e.Uint(m.Sum)
}

func (m *Checksum) decode(d *wire.Decoder) {
	m.Tick = decodeTick(d)
	m.Sum = d.Uint(math.MaxUint64)
}

// Farewell carries a player's last inputs. It both ends a match and
// acknowledges the partner's Farewell.
type Farewell struct {
	Finished bool        // the sender's match ran to its end
	After    rewind.Tick // the tick before the first of Inputs
	Inputs   []rollback.Input
}

func (*Farewell) shape() (int, int) { return typeFarewell, 3 }

func (m *Farewell) encode(e *wire.Encoder) {
	e.Bool(m.Finished)
	e.Int(int64(m.After))
	encodeUints(e, m.Inputs)
}

func (m *Farewell) decode(d *wire.Decoder) {
	m.Finished = d.Bool()
	m.After = decodeTick(d)
	m.Inputs = decodeUints[rollback.Input](d, 2*rollback.MaxLead)
}

// End tells a spectator that the log is complete.
type End struct{ Outcome replay.Outcome }

func (*End) shape() (int, int)        { return typeEnd, 1 }
func (m *End) encode(e *wire.Encoder) { e.Uint(uint64(m.Outcome)) }
func (m *End) decode(d *wire.Decoder) { m.Outcome = replay.Outcome(d.Uint(uint64(replay.Desync))) }
