package simlink

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/net/netplay"
	"backpaw/rewind"
	"backpaw/rollback"
)

const (
	ms     = time.Millisecond
	minute = 60 * sim.TickRate
)

var (
	fair = Conditions{Latency: 80 * ms, Jitter: 5 * ms, Loss: 0.02}
	foul = Conditions{Latency: 480 * ms, Jitter: 30 * ms, Loss: 0.1}
)

// masher changes to any buttons at all, once in so many ticks.
type masher struct {
	random  *rand.Rand
	every   int
	held    sim.Buttons
	history []sim.Buttons
}

func newMasher(seed uint64, every int) *masher {
	return &masher{random: rand.New(rand.NewPCG(seed, 3)), every: every}
}

func (m *masher) Buttons(*sim.World) sim.Buttons {
	if m.random.IntN(m.every) == 0 {
		m.held = sim.Buttons(m.random.IntN(int(sim.AllButtons) + 1))
	}
	m.history = append(m.history, m.held)
	return m.held
}

type sourceFunc func(*sim.World) sim.Buttons

func (f sourceFunc) Buttons(w *sim.World) sim.Buttons { return f(w) }

// player is a machine, and all that its processes have seen.
type player struct {
	*machine
	seats, delay int
	source       func(sim.Seat) match.Source // nil for the rig's bots
	change       func(*match.Config)         // may be nil

	checksums []uint64 // of each tick that its present match has confirmed
	ends      []ending
	events    []netplay.Event
}

// ending is a result, and under whom it came.
type ending struct {
	*match.Result
	checksums []uint64
	epoch     int
	keeper    netplay.PeerID
}

func (p *player) count(kind netplay.EventKind) (count int) {
	for _, event := range p.events {
		if event.Kind == kind {
			count++
		}
	}
	return count
}

// rig is a session whose time, links and processes a test controls. The first player is the host.
type rig struct {
	*network
	t       testing.TB
	setup   setup.Match
	table   netplay.Table
	players []*player
	standIn func(sim.Seat) match.Source
	folder  string // for replays; none are kept without it
}

// newRig returns so many peers with a seat each, before a match that ends only at a tick.
func newRig(t testing.TB, peers int, ticks rewind.Tick, link Conditions) *rig {
	t.Helper()
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{network: newNetwork(link, 1, time.Unix(1000, 0)), t: t, table: netplay.Table{Seats: peers}}
	r.setup = setup.Match{World: sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, sim.Practice), Arena: arena, Seed: 1}, Sync: rollback.Rollback, MaxTicks: ticks}
	r.standIn = func(seat sim.Seat) match.Source {
		return bot.New(r.setup.World, seat, bot.Options{Seed: r.setup.World.Seed + uint64(seat)})
	}
	for range peers {
		r.add(1)
	}
	return r
}

// add returns a machine on which nothing runs yet.
func (r *rig) add(seats int) *player {
	p := &player{machine: r.addMachine(), seats: seats, delay: netplay.AutoDelay}
	r.players = append(r.players, p)
	return p
}

// launch starts a machine's next process.
func (r *rig) launch(p *player) {
	r.t.Helper()
	restarted := p.key != netplay.Key{}
	config := r.configure(p.machine, netplay.Config{Name: string(rune('A' + p.index)), Seats: p.seats, InputDelay: p.delay})
	owner := match.Owner{Prepare: func(_ setup.Match, own []int) (match.Config, error) { return r.prepare(p, own), nil }}
	owner.Ended = func(result *match.Result) {
		roster := p.peer.Roster()
		p.ends = append(p.ends, ending{result, p.checksums, roster.Epoch, roster.Keeper})
	}
	var err error
	if p.index == 0 {
		p.peer, err = match.Host(config, r.table, owner)
	} else {
		p.peer, err = match.Join(config, owner)
	}
	if err != nil {
		r.t.Fatal(err)
	}
	p.wake, p.invites = r.now, nil
	for _, other := range r.players {
		if other != p && (other.index == 0 || restarted && other.seats > 0) {
			p.invites = append(p.invites, other.machine)
		}
	}
}

func (r *rig) prepare(p *player, own []int) match.Config {
	p.checksums = nil
	config := match.Config{Online: true, StandIn: r.standIn, Observe: func(w *sim.World, at rewind.Tick) {
		p.checksums = append(p.checksums, w.Checksum(w.Ring().At(at)))
	}}
	for _, seat := range own {
		if p.source != nil {
			config.Sources[seat] = p.source(sim.Seat(seat))
		} else {
			config.Sources[seat] = r.standIn(sim.Seat(seat))
		}
	}
	if p.index == 1 {
		config.Monitor = new(match.Monitor) // so that the lag filter meets every mishap
	}
	if r.folder != "" {
		config.Record = func(s setup.Match) (*replay.Writer, error) { return replay.CreateIn(r.folder, s) }
	}
	if p.change != nil {
		p.change(&config)
	}
	return config
}

// start has all join, one after another, and starts the match.
func (r *rig) start() *rig {
	r.t.Helper()
	for _, p := range r.players {
		r.launch(p)
		r.await("a peer to join", time.Minute, func() bool {
			if closed, _ := p.peer.Closed(); closed { // a foul link can outlast the wait, and its player tries again
				r.launch(p)
			}
			return p.peer.Self() != 0
		})
	}
	r.setup.World.Rules = r.setup.World.Rules.WithPlayers(int32(r.table.Seats))
	if err := r.players[0].peer.Start(r.setup, sim.TickRate); err != nil {
		r.t.Fatal(err)
	}
	return r
}

// runUntil lets time pass, and reports whether something became so within a limit.
func (r *rig) runUntil(limit time.Duration, isSo func() bool) bool {
	for end := r.now.Add(limit); !isSo(); {
		if !r.now.Before(end) {
			return false
		}
		next := r.update(r.now)
		for _, p := range r.players {
			if p.peer != nil {
				p.events = append(p.events, p.peer.Events()...)
			}
		}
		if r.now = next; next.After(end) {
			r.now = end
		}
	}
	return true
}

func (r *rig) run(length time.Duration) { r.runUntil(length, func() bool { return false }) }

func (r *rig) await(what string, limit time.Duration, isSo func() bool) {
	r.t.Helper()
	if !r.runUntil(limit, isSo) {
		for _, p := range r.players {
			if p.peer != nil && p.peer.Match() != nil {
				m := p.peer.Match()
				r.t.Logf("machine %d is member %d, at tick %d in status %d, ended %+v, of %+v", p.index, p.peer.Self(), m.Confirmed(), m.Status(), m.End(), p.peer.Roster())
			}
		}
		r.t.Fatalf("waited %v for %s", limit, what)
	}
}

func (r *rig) isOver() bool {
	return !slices.ContainsFunc(r.players, func(p *player) bool { return p.peer != nil && p.peer.Playing() != nil })
}

func (r *rig) finish() {
	r.t.Helper()
	r.await("the match to end for all", time.Hour, r.isOver)
}

// unplug cuts a machine off from all others, or lets it back.
func (r *rig) unplug(p *player, off bool) {
	for other := range r.down {
		r.down[p.index][other], r.down[other][p.index] = off, off
	}
}

func (r *rig) outage(p *player, length time.Duration) {
	r.unplug(p, true)
	r.run(length)
	r.unplug(p, false)
}

// cutDirectLinks leaves the guests only the host.
func (r *rig) cutDirectLinks() {
	for a := 1; a < maxMachines; a++ {
		for b := 1; b < maxMachines; b++ {
			r.down[a][b] = true
		}
	}
}

func (r *rig) freeze(p *player, length time.Duration) { p.wake = r.now.Add(length) }

// kill ends a process without a word to anyone.
func (p *player) kill() { p.peer = nil }

// agree plays the match out. It requires that these players, or else all that
// run, finished it with the same checksum on every tick, after a real fight.
func (r *rig) agree(players ...*player) (results []*match.Result) {
	r.t.Helper()
	r.finish()
	if players == nil {
		players = slices.DeleteFunc(slices.Clone(r.players), func(p *player) bool { return p.peer == nil })
	}
	rollbacks := 0
	for _, p := range players {
		got := p.peer.Result()
		if got == nil || got.Outcome != replay.Finished || !slices.Equal(p.checksums, players[0].checksums) {
			r.t.Fatalf("machine %d has %d ticks, and machine %d has %d; it ended in %+v", p.index, len(p.checksums), players[0].index, len(players[0].checksums), p.peer.Match().End())
		}
		results, rollbacks = append(results, got), rollbacks+got.Net.Rollbacks
	}
	if first := results[0]; first.Kills == 0 || first.Rewinds == 0 || first.Echoes() == 0 || r.setup.Sync == rollback.Rollback && rollbacks == 0 {
		r.t.Fatalf("too little happened: %d kills, %d rewinds, %d echoes, %d rollbacks", first.Kills, first.Rewinds, first.Echoes(), rollbacks)
	}
	return results
}
