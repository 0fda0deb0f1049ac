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
	d := &Pair{side{config: config.Host, clock: start}, side{config: config.Guest, clock: start}}
	d.host.port, d.guest.port = connect(&d.host.clock, &d.guest.clock, config.Conditions, config.Seed)
	var err error
	d.host.match, err = match.Host(config.Host, d.host.port, 0, nil)
	return d, err
}

// Host returns the host's match.
func (d *Pair) Host() *match.Match { return d.host.match }

// Guest returns the guest's match, or nil if it hasn't heard of it yet.
func (d *Pair) Guest() *match.Match { return d.guest.match }

// Done reports whether both sides have ended.
func (d *Pair) Done() bool {
	return d.host.match.Done() && (d.guest.match == nil || d.guest.match.Done())
}

// Pause stops or resumes both sides.
func (d *Pair) Pause(paused bool) {
	if d.host.match.Pause(paused); d.guest.match != nil {
		d.guest.match.Pause(paused)
	}
}

// Update runs each side that is due, and returns when to call it next.
func (d *Pair) Update(now time.Time) (next time.Time, err error) {
	for _, s := range [...]*side{&d.host, &d.guest} {
		if err := s.update(now); err != nil {
			return now, err
		}
	}
	if d.guest.wake.Before(d.host.wake) {
		return d.guest.wake, nil
	}
	return d.host.wake, nil
}

// Run plays a whole pair in virtual time, and returns each side's result.
func Run(config Config) (host, guest *match.Result, err error) {
	now := time.Unix(0, 0)
	d, err := New(config, now)
	for err == nil && !d.Done() {
		now, err = d.Update(now)
	}
	if err != nil {
		return nil, nil, err
	}
	if d.guest.match != nil {
		guest = d.guest.match.Result()
	}
	return d.host.match.Result(), guest, nil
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
