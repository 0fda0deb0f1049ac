package match

import (
	"sync"
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rollback"
)

const (
	// noticeableSilence is when a hiccup becomes an outage that the player is told of.
	noticeableSilence = 1500 * time.Millisecond
	// maxUnseenEvents bounds what piles up while nobody looks.
	maxUnseenEvents = 2048
)

// Status is what a match is doing.
type Status uint8

// The statuses.
const (
	Live        Status = iota
	Starting           // waiting for the other side, or counting down
	CatchingUp         // playing the log at full speed
	Interrupted        // the partner is silent
	PartnerGone        // the partner is gone: go on with a bot, or leave
	Ended
)

// Picture is a copy of all that a window shows of a match.
type Picture struct {
	Match int // counts the matches shown, from 1; 0 before the first
	Arena *levels.Arena
	Rules sim.Rules
	Names [sim.MaxSeats]string
	Local [sim.MaxSeats]bool // the seats played on this side

	Frame  sim.Frame
	Events []sim.Event // since the last look, each once whatever the rollbacks
	Blend  float64     // how far time has moved from the tick before Frame to Frame

	Status     Status
	Paused     bool
	Countdown  time.Duration // while Starting
	Progress   float64       // while CatchingUp, from 0 to 1
	OutageLeft time.Duration // while Interrupted
	Reason     string        // why the partner is gone

	Online bool
	Sync   rollback.Sync
	Net    NetStats
}

// Monitor carries pictures from a match to a window, which never touches the
// ring and can never hold the match up. One Monitor may show match after match.
// The zero value is ready, and a nil one shows nothing at no cost.
type Monitor struct {
	// The match's side.
	filter eventFilter
	events []sim.Event
	frame  sim.Frame

	mu       sync.Mutex
	shown    Picture
	tickedAt time.Time
}

// Look copies the newest picture into dst, reusing its memory.
func (mon *Monitor) Look(now time.Time, dst *Picture) {
	mon.mu.Lock()
	defer mon.mu.Unlock()
	dst.Frame.CopyFrom(&mon.shown.Frame)
	dst.Events = append(dst.Events[:0], mon.shown.Events...)
	frame, events := dst.Frame, dst.Events
	*dst = mon.shown
	dst.Frame, dst.Events = frame, events
	dst.Blend = min(max(inTicks(now.Sub(mon.tickedAt)), 0), 1)
	mon.shown.Events = mon.shown.Events[:0]
}

func (mon *Monitor) begin(m *Match) {
	if mon == nil {
		return
	}
	mon.filter, mon.events = eventFilter{}, nil
	matchSetup := m.config.Setup
	first := Picture{Arena: matchSetup.World.Arena, Rules: matchSetup.World.Rules, Names: matchSetup.Names, Sync: m.config.Setup.Sync, Status: Starting}
	for seat, source := range m.config.Sources {
		_, first.Local[seat] = source.(*ButtonQueue)
	}
	m.world.Frame(0, &first.Frame)

	mon.mu.Lock()
	defer mon.mu.Unlock()
	first.Match = mon.shown.Match + 1
	mon.shown = first
}

// hear collects the events of the step just taken.
func (mon *Monitor) hear(m *Match) {
	if mon != nil && !m.awaitsLog() && !m.journal.over {
		mon.events = mon.filter.appendNew(mon.events, m.session.Tick(), m.world.Events())
	}
}

func (mon *Monitor) publish(m *Match) {
	if mon == nil {
		return
	}
	at := m.session.Tick()
	if m.journal.over {
		at = m.journal.last
	}
	m.world.Frame(at, &mon.frame)

	mon.mu.Lock()
	defer mon.mu.Unlock()
	p := &mon.shown
	if mon.frame.Tick != p.Frame.Tick {
		mon.tickedAt = m.clock.next.Add(-TickTime)
	}
	p.Frame, mon.frame = mon.frame, p.Frame
	if len(p.Events) > maxUnseenEvents {
		p.Events = p.Events[:0]
	}
	p.Events, mon.events = append(p.Events, mon.events...), mon.events[:0]

	p.Status, p.Paused, p.Reason = m.status(), m.paused, m.ending.reason
	p.Countdown = time.Duration(m.countdown) * TickTime
	p.Progress = min(float64(at)/float64(max(m.logEnd(), 1)), 1)
	p.OutageLeft = OutageLimit - m.Silence()
	p.Online, p.Net = m.Connected(), m.stats
}

func (m *Match) status() Status {
	switch {
	case m.PartnerGone():
		return PartnerGone
	case m.Interrupted():
		return Interrupted
	case m.ending.phase != playing:
		return Ended
	case m.awaitsLog():
		return CatchingUp
	case m.countdown > 0:
		return Starting
	}
	return Live
}

// Interrupted reports whether the partner has been silent for long enough to say so.
func (m *Match) Interrupted() bool {
	return m.HasPartner() && m.Silence() > noticeableSilence+m.partner.conn.RTT()
}
