package match

import (
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/net/wire"
	"backpaw/rollback"
)

// target is a match whose partner is the test.
type target struct {
	*Match
	time     time.Time
	inbox    [][]byte
	largest  int // datagram that the match sent
	warnings []string
}

func (p *target) SendDatagram(data []byte) { p.largest = max(p.largest, len(data)) }
func (p *target) Send([]byte) error        { return nil }
func (p *target) Queued() int              { return 0 }
func (p *target) RTT() time.Duration       { return 0 }

func (p *target) PollDatagram() (data []byte, at time.Time, ok bool) {
	if ok = len(p.inbox) > 0; ok {
		data, p.inbox = p.inbox[0], p.inbox[1:]
	}
	return data, p.time, ok
}

// flicker changes many buttons on every tick.
type flicker struct{}

func (flicker) Buttons(w *sim.World) sim.Buttons { return 0xaa >> (w.Ring().Newest() % 2) }

// newTarget returns one side of a match, ten honest ticks in.
func newTarget(t testing.TB, seat int) *target {
	t.Helper()
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		t.Fatal(err)
	}
	p := &target{time: time.Unix(1, 0)}
	config := Config{
		Setup: setup.Match{World: sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, sim.Practice), Arena: arena}, Sync: rollback.Rollback},
		Warn:  func(text string) { p.warnings = append(p.warnings, text) },
	}
	config.Setup.World.Rules.HorizonTicks = 60
	if config.Sources[seat] = (flicker{}); seat == HostSeat {
		if p.Match, err = Host(config, p, 0, nil); err == nil {
			err = p.Receive(new(protocol.Entered))
		}
	} else {
		p.Match, err = Enter(config, p, &protocol.Start{Setup: config.Setup})
	}
	if err != nil {
		t.Fatal(err)
	}
	p.hand(wire.Datagram{Newest: 10, First: 1, Runs: []wire.Run{{Length: 10}}})
	if p.run(20); p.journal.last != 10 {
		t.Fatalf("confirmed %d ticks", p.journal.last)
	}
	return p
}

func encode(g wire.Datagram) []byte {
	var e wire.Encoder
	g.Encode(&e)
	return e.Data()
}

func (p *target) hand(g wire.Datagram) { p.inbox = append(p.inbox, encode(g)) }

func (p *target) run(ticks int) {
	for range ticks {
		p.time = p.Update(p.time)
	}
}

func TestBadDatagramsAreDroppedWithOneWarning(t *testing.T) {
	for want, data := range map[string][]byte{
		"too far ahead": encode(wire.Datagram{Newest: 9000, First: 9000, Runs: []wire.Run{{Length: 1}}}),
		"out of range":  encode(wire.Datagram{Newest: 12, First: -5, Runs: []wire.Run{{Length: 18}}}),
		"contradicts":   encode(wire.Datagram{Newest: 12, First: 10, Runs: []wire.Run{{Length: 3, Input: 1}}}),
		"never sent":    encode(wire.Datagram{Newest: 11, Ack: 200, First: 11, Runs: []wire.Run{{Length: 1}}}),
		"malformed":     []byte("\xdd\xff\xff\xff\xff"),
		"over 60 bytes": make([]byte, 1000),
	} {
		p := newTarget(t, HostSeat)
		p.inbox = append(p.inbox, data, data)
		if p.run(2); p.journal.last != 10 || len(p.warnings) != 1 || !strings.Contains(p.warnings[0], want) {
			t.Errorf("%s: confirmed %d ticks, and warned %q", want, p.journal.last, p.warnings)
		}
		p.hand(wire.Datagram{Newest: 15, First: 11, Runs: []wire.Run{{Length: 5}}})
		if p.run(1); p.journal.last != 15 {
			t.Errorf("%s: the match didn't go on", want)
		}
	}
}

func TestADatagramOfAnotherMatchIsIgnored(t *testing.T) {
	p := newTarget(t, HostSeat)
	p.hand(wire.Datagram{Match: 1, Newest: 15, First: 11, Runs: []wire.Run{{Length: 5}}})
	if p.run(1); p.journal.last != 10 || len(p.warnings) > 0 {
		t.Errorf("confirmed %d ticks, and warned %q", p.journal.last, p.warnings)
	}
}

func TestChatterWithoutProgressStillTimesOut(t *testing.T) {
	p := newTarget(t, HostSeat)
	for i := 0; i < 61*sim.TickRate && !p.Done(); i++ {
		p.hand(wire.Datagram{Newest: 10, First: 11, Lead: 32767})
		p.run(1)
	}
	if !p.Done() || p.Result().Outcome != replay.Timeout {
		t.Errorf("the result is %+v", p.Result())
	}
}

func TestAPartnerWhoNeverAcknowledgesGetsSmallDatagrams(t *testing.T) {
	p := newTarget(t, HostSeat)
	for at := int32(11); at < 2000; at++ {
		p.hand(wire.Datagram{Newest: at, First: at, Runs: []wire.Run{{Length: 1}}})
		p.run(1)
	}
	if p.journal.last < 1900 || p.largest > wire.MaxDatagram || p.largest < wire.MaxDatagram-5 {
		t.Errorf("confirmed %d ticks, with datagrams of up to %d bytes", p.journal.last, p.largest)
	}
}

func TestMessagesOutOfTurnAreErrors(t *testing.T) {
	for _, seat := range []int{HostSeat, GuestSeat} {
		for _, message := range []protocol.Message{
			&protocol.Log{Seats: 2, Inputs: make([]sim.Inputs, 5)}, &protocol.Log{}, &protocol.End{},
			&protocol.Snapshot{}, &protocol.Checksum{Tick: 1 << 20}, &protocol.Hello{},
		} {
			if err := newTarget(t, seat).Receive(message); err == nil {
				t.Errorf("seat %d accepted %T", seat, message)
			}
		}
	}
}

// FuzzPartner sends a match one datagram and one message of any bytes. It must
// neither panic nor hang.
func FuzzPartner(f *testing.F) {
	datagram := encode(wire.Datagram{Newest: 200, Ack: 3, First: 11, Runs: []wire.Run{{Length: 127, Input: 65535}}})
	for _, message := range []protocol.Message{
		&protocol.Farewell{After: 10, Inputs: make([]rollback.Input, 250)},
		&protocol.Farewell{After: 5000, Inputs: make([]rollback.Input, 1)},
		&protocol.Farewell{After: 100, Inputs: make([]rollback.Input, 1)},
		&protocol.Checksum{Tick: 5}, &protocol.Evidence{}, &protocol.Evidence{First: 9000, Sums: []uint64{1}},
		&protocol.Evidence{First: 8, Sums: []uint64{1}}, &protocol.Snapshot{State: []byte{1}},
	} {
		f.Add(datagram, protocol.Encode(message), true)
		f.Add([]byte{}, protocol.Encode(message), false)
	}
	f.Fuzz(func(t *testing.T, datagram, data []byte, hosting bool) {
		p := newTarget(t, map[bool]int{true: HostSeat, false: GuestSeat}[hosting])
		p.inbox = append(p.inbox, datagram)
		for range 2 {
			p.run(2)
			if message, err := protocol.Decode(data); err == nil {
				_ = p.Receive(message)
			}
		}
		if p.run(75 * sim.TickRate); !p.Done() {
			t.Error("the match hangs")
		}
	})
}
