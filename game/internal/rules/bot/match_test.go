package bot

import (
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

// patienceSeconds is the longest that a test waits for a match to end.
const patienceSeconds = 20 * 60

// match is a world with a bot in each seat.
type match struct {
	world   *sim.World
	bots    [sim.MaxSeats]*Bot         // nil for a seat that blind plays
	blind   func(tick int) sim.Buttons // nil to stand still
	pending []sim.Inputs               // on their way, under input delay
	events  [sim.EventKindCount]int
}

func setupOf(t testing.TB, arena string, mode sim.Mode, seed uint64) sim.Setup {
	t.Helper()
	a, err := levels.Builtin(arena)
	if err != nil {
		t.Fatal(err)
	}
	return sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, mode), Arena: a, Seed: seed}
}

// underRules1 returns the same match under the first rules.
func underRules1(setup sim.Setup) sim.Setup {
	setup.Rules = sim.DefaultRules(1, setup.Rules.Mode)
	return setup
}

func newMatch(t testing.TB, setup sim.Setup, opts Options, delayTicks int) *match {
	t.Helper()
	world, err := sim.NewWorld(setup)
	if err != nil {
		t.Fatal(err)
	}
	m := &match{world: world, pending: make([]sim.Inputs, delayTicks+1)}
	for seat := range sim.Seat(setup.Rules.Players) {
		m.bots[seat] = New(setup, seat, opts)
	}
	return m
}

func (m *match) state() *sim.State { return m.world.Ring().At(m.world.Ring().Newest()) }

// step plays a tick, and returns the buttons that the bots chose in it.
func (m *match) step() (chosen sim.Inputs) {
	for seat, bot := range m.bots {
		if bot != nil {
			chosen[seat] = bot.Buttons(m.world)
		} else if m.blind != nil {
			chosen[seat] = m.blind(int(m.state().Tick))
		}
	}
	copy(m.pending, m.pending[1:])
	m.pending[len(m.pending)-1] = chosen
	m.world.Step(m.pending[0])
	for _, event := range m.world.Events() {
		m.events[event.Kind]++
	}
	return chosen
}

// play goes on until the match is over, or for some seconds.
func (m *match) play(seconds int) *match {
	for i := 0; i < seconds*sim.TickRate && !m.state().Over(); i++ {
		m.step()
	}
	return m
}

func (m *match) minutes() float64 { return float64(m.state().Tick) / sim.TickRate / 60 }

// usualArenas is the first release's arenas, but for the horde.
var usualArenas = []string{"grove", "tower", "quarry", "temple", "cavern"}

// totals adds up the players' tallies, with their kills.
func (m *match) totals() (kills int, tally sim.Tally) {
	for _, player := range m.state().Players {
		kills += int(player.Kills)
		tally.Score += player.Score
		tally.TimeKills += player.TimeKills
	}
	return kills, tally
}

func standStill(m *match) *match {
	m.bots = [sim.MaxSeats]*Bot{}
	return m
}
