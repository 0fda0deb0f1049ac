package netplay

import (
	"crypto/sha256"
	"io"
	"net"
	"net/netip"
	"slices"
	"testing"
	"time"

	"backpaw/rewind"
	"backpaw/rollback"
)

// The sessions of the real game go through every mishap in the fault simulator.
// The tests here need to reach into one, to make it lie.

// toy is a game whose snapshot depends on every input so far.
func toy(seats int, lastTick tick, input func(seat int, at tick) rollback.Input) Game[uint64] {
	ring := rewind.NewRing[uint64](2*rollback.MaxWindow, nil)
	game := Game[uint64]{Seats: seats, LastTick: lastTick, CatchUpTicks: 20_000}
	game.Input = func(seat int, _ bool) rollback.Input { return input(seat, ring.Newest()) }
	game.Ring, game.Checksum = ring, func(state *uint64) uint64 { return *state }
	game.Step = func(inputs []rollback.Input) {
		next := *ring.At(ring.Newest())
		for _, input := range inputs {
			next = next*31 + uint64(input) + 1
		}
		*ring.Push() = next
	}
	return game
}

// restless changes a seat's input every few ticks.
func restless(seat int, at tick) rollback.Input { return rollback.Input(int(at)/(5+seat)*37) % 512 }

type parcel struct {
	data []byte
	due  time.Time
}

// pipe is one end of a connection that takes two ticks each way, and loses nothing unless told to.
type pipe struct {
	now                 *time.Time
	other               *pipe
	binding             [32]byte
	datagrams, messages []parcel
	closed              bool
	losesMessages       bool // but not datagrams
	// tamper, unless nil, may change each datagram that this end sends.
	tamper func(*datagram)
	seats  int
}

const (
	pipeTicks   = 2
	pipeLatency = pipeTicks * TickTime
)

func (p *pipe) parcel(data []byte) parcel { return parcel{slices.Clone(data), p.now.Add(pipeLatency)} }

func (p *pipe) take(queue *[]parcel) (first parcel, ok bool) {
	if ok = len(*queue) > 0 && !(*queue)[0].due.After(*p.now); ok {
		first, *queue = (*queue)[0], (*queue)[1:]
	}
	return first, ok
}

func (p *pipe) SendDatagram(data []byte) {
	var s scratch
	s.decoder.Reset(data)
	if s.datagram.stamp = uint8(s.decoder.Uint(127)); p.tamper != nil && s.datagram.decodeRest(&s.decoder, p.seats) == nil {
		p.tamper(&s.datagram)
		data = s.datagram.encode(&s.encoder, p.seats)
	}
	p.other.datagrams = append(p.other.datagrams, p.parcel(data))
}

func (p *pipe) PollDatagram() ([]byte, time.Time, bool) {
	first, ok := p.take(&p.datagrams)
	return first.data, first.due, ok
}

func (p *pipe) Send(message []byte) error {
	if !p.closed && !p.losesMessages {
		p.other.messages = append(p.other.messages, p.parcel(message))
	}
	return nil
}

func (p *pipe) PollMessage() ([]byte, error) {
	if p.other.closed && len(p.messages) == 0 {
		return nil, io.EOF
	}
	first, _ := p.take(&p.messages)
	return first.data, nil
}

func (p *pipe) Queued() int                 { return 0 }
func (p *pipe) RTT() time.Duration          { return 2 * pipeLatency }
func (p *pipe) MinRTT() time.Duration       { return p.RTT() }
func (p *pipe) RemoteAddr() net.Addr        { return nil }
func (p *pipe) Proof(token []byte) [32]byte { return sha256.Sum256(append(p.binding[:], token...)) }
func (p *pipe) Close(string)                { p.closed = true }

// group is sessions in one match, each linked to each. The first is the host.
type group struct {
	t        testing.TB
	now      time.Time
	seats    int
	sessions []*Session
	events   [][]Event
	pipes    int
}

const groupTicks = 20 * TickRate

func (g *group) config(i int) Config {
	return Config{
		Key: Key{byte(i + 1)}, Name: string(rune('A' + i)), Seats: 1, Addresses: []netip.AddrPort{netip.MustParseAddrPort("10.0.0.1:1")},
		Open: func([]byte) (*Match, error) { return NewMatch(toy(g.seats, groupTicks, restless)) },
	}
}

func (g *group) add(s *Session, err error) *Session {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
	g.sessions, g.events = append(g.sessions, s), append(g.events, nil)
	return s
}

func emptyGroup(t testing.TB, seats int) *group {
	return &group{t: t, now: time.Unix(1000, 0), seats: seats}
}

// newGroup returns so many peers, two seconds into their match.
func newGroup(t testing.TB, peers int) *group {
	t.Helper()
	g := emptyGroup(t, peers)
	g.add(Host(g.config(0), Table{Seats: peers}))
	for i := 1; i < peers; i++ {
		s := g.add(Join(g.config(i)))
		for _, other := range g.sessions[:i] {
			g.connect(s, other)
			g.run(15)
		}
	}
	if err := g.sessions[0].Start(nil, 0); err != nil {
		t.Fatal(err)
	}
	g.run(2 * TickRate)
	return g
}

func (g *group) newPipes() (*pipe, *pipe) {
	g.pipes++
	a, b := &pipe{now: &g.now, seats: g.seats, binding: [32]byte{byte(g.pipes)}}, new(pipe)
	*b = *a
	a.other, b.other = b, a
	return a, b
}

func (g *group) connect(from, to *Session) {
	a, b := g.newPipes()
	to.Attach(b)
	from.AttachDialled(a, to.Self())
}

// link returns one peer's link to another.
func (g *group) link(from, to int) *link { return g.sessions[from].contact(g.sessions[to].self).link }

func (g *group) pipe(from, to int) *pipe { return g.link(from, to).conn.(*pipe) }

func (g *group) run(ticks int) {
	for range ticks {
		g.now = g.now.Add(TickTime)
		for i, s := range g.sessions {
			s.Update(g.now)
			g.events[i] = append(g.events[i], s.Events()...)
		}
	}
}

// finishWithout plays the match out. It requires that all others were told why
// one was dropped, and ended in one world. With reason 0, nobody may have been dropped.
func (g *group) finishWithout(culprit int, reason Reason) {
	g.t.Helper()
	id := g.sessions[culprit].Self()
	g.run(groupTicks + 8*TickRate)
	var first *Match
	for i, s := range g.sessions[:g.seats] {
		if i == culprit {
			continue
		}
		if first == nil {
			first = s.match
		}
		m := s.match
		if m.end == nil || m.end.Outcome != Finished || m.confirmed != groupTicks || !slices.Equal(m.played, first.played) || m.stats.Rollbacks+first.stats.Rollbacks == 0 {
			g.t.Errorf("peer %d ends in %+v at tick %d, after %d rollbacks", i, m.end, m.confirmed, m.stats.Rollbacks)
		}
		departures := slices.DeleteFunc(g.events[i], func(e Event) bool { return e.Kind != Departed })
		if reason == 0 && len(departures) > 0 || reason != 0 && (len(departures) != 1 || departures[0].Peer != id || departures[0].Reason != reason) {
			g.t.Errorf("peer %d heard %+v, and not that member %d was dropped as %v", i, departures, id, reason)
		}
	}
}
