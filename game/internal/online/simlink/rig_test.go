package simlink

import (
	"math/rand/v2"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
	"backpaw/rollback"
)

// practice returns a match between two bots that ends only at a tick.
func practice(t testing.TB, ticks rewind.Tick, link Conditions) Config {
	t.Helper()
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		t.Fatal(err)
	}
	matchSetup := setup.Match{World: sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, sim.Practice), Arena: arena, Seed: 1}, Sync: rollback.Rollback, MaxTicks: ticks}
	return Config{Host: botSide(matchSetup, match.HostSeat), Guest: botSide(matchSetup, match.GuestSeat), Conditions: link, Seed: 1}
}

func botSide(matchSetup setup.Match, seat sim.Seat) match.Config {
	config := match.Config{Setup: matchSetup, InputDelay: match.AutoDelay, CountdownTicks: sim.TickRate}
	config.Sources[seat] = bot.New(matchSetup.World, seat, bot.Options{Seed: matchSetup.World.Seed + uint64(seat)})
	return config
}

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

// rig is a pair whose time, link and processes a test controls.
type rig struct {
	*Pair
	t         testing.TB
	config    Config
	now       time.Time
	spectator *side
	feed      *port // the host's end of the spectator's link
}

func newRig(t testing.TB, config Config) *rig {
	t.Helper()
	r := &rig{t: t, config: config, now: time.Unix(1000, 0)}
	var err error
	if r.Pair, err = New(config, r.now); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *rig) over() bool {
	return r.Done() && (r.spectator == nil || r.spectator.match != nil && r.spectator.match.Done())
}

// run lets time pass, until the match is over at most.
func (r *rig) run(length time.Duration) {
	r.t.Helper()
	for end := r.now.Add(length); r.now.Before(end) && !r.over(); {
		next, err := r.Update(r.now)
		if err == nil && r.spectator != nil {
			err = r.spectator.update(r.now)
		}
		if err != nil {
			r.t.Fatalf("seed %d: %v", r.config.Seed, err)
		}
		if r.now = next; next.After(end) {
			r.now = end
		}
	}
}

// finish plays the match out, and returns each side's result. A guest who was
// killed and came back too late has none.
func (r *rig) finish() (host, guest *match.Result) {
	r.t.Helper()
	if r.run(time.Hour); !r.over() {
		r.t.Fatalf("seed %d: the match never ended for all; the host's result is %+v", r.config.Seed, r.Host().Result())
	}
	if r.Guest() != nil {
		guest = r.Guest().Result()
	}
	return r.Host().Result(), guest
}

func (r *rig) cut(toGuest, toHost bool) {
	r.host.port.out.down, r.guest.port.out.down = toGuest, toHost
}

func (r *rig) outage(length time.Duration, toGuest, toHost bool) {
	r.cut(toGuest, toHost)
	r.run(length)
	r.cut(false, false)
}

func (r *rig) freeze(s *side, length time.Duration) {
	s.wake = r.now.Add(length)
	r.run(length)
}

// reconnect loses all that is in flight, as a new connection does.
func (r *rig) reconnect() {
	r.host.port, r.guest.port = connect(&r.host.clock, &r.guest.clock, r.config.Conditions, uint64(r.now.UnixNano()))
}

// restartGuest kills the guest's process, and starts another after a while.
func (r *rig) restartGuest(after time.Duration, config match.Config) {
	if r.Guest() != nil {
		r.Guest().Stop()
	}
	r.guest.match = nil
	r.freeze(&r.guest, after)
	r.reconnect()
	r.guest.config = config
	if r.Host().HasPartner() {
		r.Host().Readmit(r.host.port, r.Host().Number()+1)
	}
}

func (r *rig) addSpectator(config match.Config) {
	r.spectator = &side{config: config, clock: r.host.clock}
	r.feed, r.spectator.port = connect(&r.host.clock, &r.spectator.clock, r.config.Conditions, r.config.Seed+1)
	r.Host().AddSpectator(r.feed)
}

// agree requires that both sides finished in the same world, and that it was a real fight.
func (r *rig) agree() (host, guest *match.Result) {
	r.t.Helper()
	host, guest = r.finish()
	if host.Outcome.String() != "finished" || guest.Outcome != host.Outcome || host.Ticks != guest.Ticks || host.Checksum != guest.Checksum {
		r.t.Fatalf("host: %v at %d, %x %s; guest: %v at %d, %x %s",
			host.Outcome, host.Ticks, host.Checksum, host.Reason, guest.Outcome, guest.Ticks, guest.Checksum, guest.Reason)
	}
	if host.Kills == 0 || host.Rewinds == 0 || host.Echoes() == 0 || host.Setup.Sync == rollback.Rollback && host.Net.Rollbacks+guest.Net.Rollbacks == 0 {
		r.t.Fatalf("too little happened: %d kills, %d rewinds, %d echoes, %d rollbacks", host.Kills, host.Rewinds, host.Echoes(), host.Net.Rollbacks)
	}
	return host, guest
}
