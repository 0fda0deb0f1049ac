// Package simlink runs both peers of an online match in one goroutine, over a
// simulated link. The matches are the real ones, and so are the bytes between
// them; only QUIC is left out. A seed decides all that the link does, and time
// is whatever the caller says, so a pair is exactly repeatable and may run far
// faster than real time.
package simlink

import (
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/match/protocol"
)

// Config sets a pair up. The guest's Setup comes from the host, as it does online.
type Config struct {
	Host, Guest match.Config
	Conditions  Conditions
	Seed        uint64
}

// Pair is two peers and the link between them.
type Pair struct {
	host, guest side
}

// side is one peer's process.
type side struct {
	config match.Config
	match  *match.Match // a guest's is nil until the host's Start arrives
	port   *port
	clock  clock
	wake   time.Time
}

// clock is one machine's idea of the time.
type clock struct {
	epoch, now time.Time // true times
	skew       float64   // 0.01 runs 1% fast
}

func (c *clock) local(t time.Time) time.Time {
	return t.Add(time.Duration(float64(t.Sub(c.epoch)) * c.skew))
}

// New returns a pair that starts with the first Update.
func New(config Config, now time.Time) (*Pair, error) {
	start := clock{epoch: now, now: now}
	p := &Pair{side{config: config.Host, clock: start}, side{config: config.Guest, clock: start}}
	p.host.port, p.guest.port = connect(&p.host.clock, &p.guest.clock, config.Conditions, config.Seed)
	var err error
	p.host.match, err = match.Host(config.Host, p.host.port, 0, nil)
	return p, err
}

// Host returns the host's match.
func (p *Pair) Host() *match.Match { return p.host.match }

// Guest returns the guest's match, or nil if it hasn't heard of it yet.
func (p *Pair) Guest() *match.Match { return p.guest.match }

// Done reports whether both sides have ended.
func (p *Pair) Done() bool {
	return p.host.match.Done() && (p.guest.match == nil || p.guest.match.Done())
}

// Pause stops or resumes both sides.
func (p *Pair) Pause(paused bool) {
	if p.host.match.Pause(paused); p.guest.match != nil {
		p.guest.match.Pause(paused)
	}
}

// Update runs each side that is due, and returns when to call it next.
func (p *Pair) Update(now time.Time) (next time.Time, err error) {
	for _, s := range [...]*side{&p.host, &p.guest} {
		if err := s.update(now); err != nil {
			return now, err
		}
	}
	if p.guest.wake.Before(p.host.wake) {
		return p.guest.wake, nil
	}
	return p.host.wake, nil
}

// Run plays a whole pair in virtual time, and returns each side's result.
func Run(config Config) (host, guest *match.Result, err error) {
	now := time.Unix(0, 0)
	p, err := New(config, now)
	for err == nil && !p.Done() {
		now, err = p.Update(now)
	}
	if err != nil {
		return nil, nil, err
	}
	if p.guest.match != nil {
		guest = p.guest.match.Result()
	}
	return p.host.match.Result(), guest, nil
}

func (s *side) update(now time.Time) error {
	if s.clock.now = now; now.Before(s.wake) {
		return nil
	}
	for data, ok := s.port.pollMessage(); ok; data, ok = s.port.pollMessage() {
		if err := s.receive(data); err != nil {
			return err
		}
	}
	wait := match.TickTime
	if s.match != nil {
		local := s.clock.local(now)
		wait = s.match.Update(local).Sub(local)
	}
	// Rounding up makes sure that the side's own clock has got there.
	s.wake = now.Add(time.Duration(float64(wait)/(1+s.clock.skew)) + time.Microsecond)
	return nil
}

func (s *side) receive(data []byte) error {
	message, err := protocol.Decode(data)
	if err != nil {
		return err
	}
	if start, ok := message.(*protocol.Start); ok {
		s.match, err = match.Enter(s.config, s.port, start)
		return err
	}
	return s.match.Receive(message)
}
