package protocol

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/net/wire"
	"backpaw/rewind"
)

// MaxEvidenceTicks reaches from a mismatch back to the checksum before it.
const MaxEvidenceTicks = sim.TickRate + 1

// Evidence is the checksum of each tick that led up to a mismatch. It asks for
// a Snapshot of the first one that differs.
type Evidence struct {
	First rewind.Tick
	Sums  []uint64
}

func (*Evidence) shape() (int, int) { return typeEvidence, 2 }

func (m *Evidence) encode(e *wire.Encoder) {
	e.Int(int64(m.First))
	encodeUints(e, m.Sums)
}

func (m *Evidence) decode(d *wire.Decoder) {
	m.First = decodeTick(d)
	m.Sums = decodeUints[uint64](d, MaxEvidenceTicks)
}

// Snapshot is the sender's world at one tick, in its canonical encoding. It is
// only compared, never played. State is empty if the sender no longer has it.
type Snapshot struct {
	Tick  rewind.Tick
	State []byte
}

func (*Snapshot) shape() (int, int) { return typeSnapshot, 2 }

func (m *Snapshot) encode(e *wire.Encoder) {
	e.Int(int64(m.Tick))
	e.Bytes(m.State)
}

func (m *Snapshot) decode(d *wire.Decoder) {
	m.Tick = decodeTick(d)
	m.State = d.Bytes(sim.MaxStateSize)
}
