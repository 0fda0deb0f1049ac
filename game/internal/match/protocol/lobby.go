package protocol

import (
	"errors"

	"backpaw/game/internal/rules/setup"
	"backpaw/net/label"
	"backpaw/net/wire"
)

// The limits of a Hello.
const (
	MaxProofs    = 8
	maxNameBytes = 4 * setup.MaxName
)

// Proof shows that a guest holds a seat token, on this connection only.
type Proof [32]byte

// Hello is the first message of a guest or a spectator.
type Hello struct {
	Spectator bool
	Name      string
	Proofs    []Proof // one for each seat token that the guest has kept
	InMatch   bool    // the guest still has the match, and needs no log
	Number    uint8   // of that match
}

func (*Hello) shape() (int, int) { return typeHello, 5 }

func (m *Hello) encode(e *wire.Encoder) {
	e.Bool(m.Spectator)
	e.Text(m.Name)
	e.Array(len(m.Proofs))
	for _, proof := range m.Proofs {
		e.Bytes(proof[:])
	}
	e.Bool(m.InMatch)
	e.Uint(uint64(m.Number))
}

func (m *Hello) decode(d *wire.Decoder) {
	m.Spectator = d.Bool()
	m.Name = label.Clean(d.Text(maxNameBytes), setup.MaxName)
	m.Proofs = make([]Proof, d.Array(0, MaxProofs))
	for i := range m.Proofs {
		if copy(m.Proofs[i][:], d.Bytes(len(Proof{}))) != len(Proof{}) {
			d.Fail(errors.New("a seat proof is too short"))
		}
	}
	m.InMatch = d.Bool()
	m.Number = decodeNumber(d)
}

// Lobby tells everyone who is seated and what the host has picked.
type Lobby struct {
	Next      setup.Match // the match as it would start now
	HostReady bool        // the host wants a rematch
}

func (*Lobby) shape() (int, int) { return typeLobby, 2 }

func (m *Lobby) encode(e *wire.Encoder) {
	m.Next.Encode(e)
	e.Bool(m.HostReady)
}

func (m *Lobby) decode(d *wire.Decoder) {
	m.Next, _ = setup.Decode(d) // its error is the decoder's
	m.HostReady = d.Bool()
}

// Ready says that the guest wants a rematch.
type Ready struct{}

func (*Ready) shape() (int, int)    { return typeReady, 0 }
func (*Ready) encode(*wire.Encoder) {}
func (*Ready) decode(*wire.Decoder) {}

// Heartbeat shows that its sender is still there, when no datagrams do.
type Heartbeat struct{}

func (*Heartbeat) shape() (int, int)    { return typeHeartbeat, 0 }
func (*Heartbeat) encode(*wire.Encoder) {}
func (*Heartbeat) decode(*wire.Decoder) {}
