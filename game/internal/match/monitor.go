package match

import (
	"sync"
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/net/netplay"
	"backpaw/rollback"
)

// maxUnseenEvents bounds what piles up while nobody looks.
const maxUnseenEvents = 2048

// Status is what a match is doing.
type Status uint8

// The statuses.
const (
	Live        Status = iota
	Starting           // waiting for the others, or counting down
	CatchingUp         // playing the log at full speed
	Interrupted        // a peer that it needs is silent
	Deserted           // the others are gone: go on with bots, or end it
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
	Reason     string        // why it is deserted

	Online bool
	Sync   rollback.Sync
	Net    netplay.Stats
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
	dst.Blend = min(max(float64(now.Sub(mon.tickedAt))/float64(TickTime), 0), 1)
	mon.shown.Events = mon.shown.Events[:0]
}

func (mon *Monitor) begin(m *Match) {
	if mon == nil {
		return
	}
	mon.filter, mon.events = eventFilter{}, nil
	first := Picture{Arena: m.setup.World.Arena, Rules: m.setup.World.Rules, Names: m.setup.Names, Sync: m.setup.Sync, Status: Starting, Online: m.config.Online}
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
	if mon != nil && m.net.Status() != netplay.CatchingUp && m.net.Status() != netplay.Ended {
		mon.events = mon.filter.appendNew(mon.events, m.world.Ring().Newest(), m.world.Events())
	}
}

func (mon *Monitor) publish(m *Match, deserted bool) {
	if mon == nil {
		return
	}
	m.world.Frame(m.net.Tick(), &mon.frame)

	mon.mu.Lock()
	defer mon.mu.Unlock()
	p := &mon.shown
	if mon.frame.Tick != p.Frame.Tick {
		mon.tickedAt = m.net.TickedAt()
	}
	p.Frame, mon.frame = mon.frame, p.Frame
	if len(p.Events) > maxUnseenEvents {
		p.Events = p.Events[:0]
	}
	p.Events, mon.events = append(p.Events, mon.events...), mon.events[:0]

	p.Status, p.Reason = statuses[m.net.Status()], ""
	if deserted {
		p.Status, p.Reason = Deserted, explain(*m.net.End())
	}
	p.Paused, p.Countdown, p.Progress = m.net.Paused(), m.net.Countdown(), m.net.Progress()
	p.OutageLeft, p.Net = netplay.OutageLimit-m.net.Outage(), m.net.Stats()
}

var statuses = [...]Status{
	netplay.Starting: Starting, netplay.CatchingUp: CatchingUp, netplay.Live: Live, netplay.Interrupted: Interrupted, netplay.Ended: Ended,
}
