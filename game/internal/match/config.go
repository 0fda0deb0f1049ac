package match

import (
	"time"

	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/recap"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

type tick = rewind.Tick

// The seats of an online match.
const (
	HostSeat = iota
	GuestSeat
	OnlineSeats // how many there are
)

// Conn is a connection to a peer. No method blocks.
type Conn interface {
	// SendDatagram sends data, or loses it.
	SendDatagram(data []byte)
	// PollDatagram returns the next datagram and when it arrived.
	PollDatagram() (data []byte, at time.Time, ok bool)
	// Send queues a message, to arrive once and in order.
	Send(message []byte) error
	// Queued returns how many bytes of messages are waiting.
	Queued() int
	RTT() time.Duration
}

// send drops the error: a broken link falls silent, and silence is handled.
func send(conn Conn, message protocol.Message) { _ = conn.Send(protocol.Encode(message)) }

// Config is what one side brings to a match. Only Setup is required.
type Config struct {
	Setup setup.Match
	// Sources holds the players on this side. The other seats stay nil.
	Sources [sim.MaxSeats]Source
	// Played is the start of an earlier match, to go on from.
	Played         []sim.Inputs
	InputDelay     int // ticks, or AutoDelay
	CountdownTicks int
	// Patient makes a player whose partner is gone wait for GoOn or Leave.
	Patient bool

	Record  func(setup.Match) (*replay.Writer, error)
	Monitor *Monitor
	Warn    func(text string)
	// Observe is shown each confirmed tick.
	Observe func(world *sim.World, confirmed rewind.Tick)
}

// Result is how a match ended for one side.
type Result struct {
	Setup   setup.Match
	Outcome replay.Outcome
	Reason  string // for people; empty when the outcome says it all

	Ticks          rewind.Tick // the last confirmed one
	Checksum       uint64
	Kills, Rewinds int
	Last           sim.Frame
	Presses        [sim.MaxSeats]int // how often each seat pressed a button
	Recap          *recap.Recap      // only with a Monitor

	ReplayPath string
	Online     bool
	Net        NetStats
}

// Echoes returns how many stepped out of all the pandas.
func (r *Result) Echoes() (count int) {
	for _, player := range r.Last.Players {
		count += int(player.Echoes)
	}
	return count
}
