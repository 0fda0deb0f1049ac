// Package match is the one loop behind offline play, online play and watching.
//
// A Match has no goroutines, sockets or clock. Its owner calls Update with the
// time and Receive with each message, so the same code runs in a window, in a
// study and under the fault simulator. Start reading at Update.
package match

import (
	"time"

	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/rollback"
)

// How much lost time the clock makes up.
const (
	// An online partner runs on for a whole window while this process is frozen.
	onlineLagTicks = rollback.MaxWindow
	// Offline, a hiccup had better slow the game than skip it.
	offlineLagTicks = 4
)

// Match is one side's view of a match. It is not safe for concurrent use.
type Match struct {
	config   Config
	lastTick tick // the match ends here at the latest
	world    *sim.World
	session  *rollback.Session[sim.State]
	sources  [sim.MaxSeats]Source
	journal  journal

	clock     clock
	now       time.Time
	countdown int  // ticks
	sampled   tick // the last tick for which the sources were asked
	sampledAt time.Time
	stalled   bool // the last tick that was due didn't run
	paused    bool

	partner  *partner  // nil unless another peer plays
	upstream *upstream // nil unless the inputs come from the host's log
	audience []*feed

	ending ending
	online bool
	stats  NetStats
	pings  pingHistogram
}

// Offline returns a match between the players on this side.
func Offline(config Config) (*Match, error) {
	m, err := newMatch(config)
	if err != nil {
		return nil, err
	}
	for seat, source := range m.sources[:m.seats()] {
		if source == nil {
			m.sources[seat] = new(ButtonQueue)
		}
	}
	return m, nil
}

func newMatch(config Config) (*Match, error) {
	world, err := sim.NewWorld(config.Setup.World)
	if err != nil {
		return nil, err
	}
	m := &Match{config: config, world: world, sources: config.Sources, countdown: config.CountdownTicks}
	if m.lastTick = config.Setup.MaxTicks; m.lastTick == 0 {
		m.lastTick = setup.MaxTicks
	}
	m.stats.DelayTicks = min(max(config.InputDelay, 0), MaxDelay)
	m.session, err = rollback.NewSession(
		rollback.Game[sim.State]{Ring: world.Ring(), Step: m.step, Checksum: world.Checksum, Confirm: m.confirm},
		rollback.Config{Players: m.seats(), Window: rollback.MaxWindow, Sync: m.config.Setup.Sync})
	if err != nil {
		return nil, err
	}
	m.openJournal()
	config.Monitor.begin(m)
	return m, nil
}

// Update does all that is due by now, and returns when to call it next.
func (m *Match) Update(now time.Time) (next time.Time) {
	if m.Done() {
		return now.Add(TickTime)
	}
	m.setTime(now)
	if m.partner != nil {
		m.receiveDatagrams()
	}
	busy := m.catchUp()
	for m.clock.due(now, m.lagTicks()) {
		m.clock.pass(m.runTick())
	}
	if m.partner != nil {
		m.sendDatagram()
	}
	m.moveTowardEnd()
	m.feedAudience()
	m.config.Monitor.publish(m)
	if busy {
		return now
	}
	return m.clock.next
}

// setTime also starts the timers, since a new match doesn't know the time.
func (m *Match) setTime(now time.Time) {
	if m.now.IsZero() {
		m.clock.next = now
	}
	m.now = now
	if m.partner != nil && (m.partner.heard.IsZero() || m.paused) {
		m.partner.heard = now
	}
}

func (m *Match) lagTicks() int {
	if m.online {
		return onlineLagTicks
	}
	return offlineLagTicks
}

// runTick spends one tick of the clock, and returns the speed of the next.
func (m *Match) runTick() (speed float64) {
	m.stalled = true
	switch {
	case m.paused || m.ending.phase != playing || m.awaitsLog():
	case m.upstream != nil:
		return m.playBuffered()
	case m.partner != nil && !m.partner.ready:
	case m.countdown > 0:
		m.countdown--
	default:
		m.advance()
	}
	if m.partner == nil {
		return 1
	}
	return m.partner.timeSync.NextSpeed()
}

// advance corrects the past, reads the local players and simulates a tick.
func (m *Match) advance() {
	m.stats.scrollGraph()
	m.stats.countRollback(m.session.Repair())
	next := m.session.Tick() + 1
	if next > m.lastTick || m.ending.phase != playing {
		return
	}
	if m.sampled < next {
		m.sampled = next
		if m.partner != nil {
			m.followNetwork(m.partner)
		}
		m.sampleAll()
	}
	m.stalled = !m.session.Advance()
	if m.stalled && m.partner != nil && m.session.Received(m.partner.seat) > m.partner.base {
		m.stats.StalledTicks++
	}
}

// runTo simulates up to a tick whose inputs are all known, unless the match ends first.
func (m *Match) runTo(target tick) {
	m.session.Repair()
	for m.session.Tick() < min(target, m.lastTick) && !m.journal.over && m.session.Advance() {
		continue
	}
}

func (m *Match) step(inputs []rollback.Input) {
	m.world.Step(buttons(inputs))
	m.config.Monitor.hear(m)
}

func buttons(inputs []rollback.Input) (all sim.Inputs) {
	for seat, input := range inputs {
		all[seat] = sim.Buttons(input)
	}
	return all
}

func (m *Match) seats() int { return int(m.config.Setup.World.Rules.Seats) }

// Setup returns what the match was started with.
func (m *Match) Setup() setup.Match { return m.config.Setup }

// Won reports whether a stage is cleared, as far as this side can tell yet.
func (m *Match) Won() bool { return m.world.Ring().At(m.session.Tick()).Run.Won() }

// Pause stops or resumes the match. The partner of an online match won't wait.
func (m *Match) Pause(paused bool) { m.paused = paused }

// Stats returns this side's network figures so far.
func (m *Match) Stats() NetStats { return m.stats }

func (m *Match) warn(text string) {
	if m.config.Warn != nil {
		m.config.Warn(text)
	}
}
