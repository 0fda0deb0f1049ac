package sim_test

import (
	"fmt"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

func TestAHugeSwarmDoesNotPackASmallArena(t *testing.T) {
	rules := sim.DefaultRules(sim.NewestVersion, sim.Practice)
	rules.PeakTicks, rules.IntroTicks, rules.HorizonTicks = 30, 0, 5*sim.TickRate
	p, most := newPlayers(t, sim.Setup{Rules: rules, Arena: heavy("", 12, 10), Seed: 1}), 0
	for range 5 * sim.TickRate {
		p.Step(p.inputs())
		most = max(most, len(p.state().Bodies))
	}
	if most < 40 || most > levels.DefaultBodyLimit+int(rules.Players*rules.MaxEchoes) {
		t.Errorf("it had up to %d bodies", most)
	}
}

func TestEveryHeavyMapIsLegal(t *testing.T) {
	for _, arena := range heavyMaps() {
		if err := arena.Validate(); err != nil {
			t.Errorf("%s: %v", arena.Name, err)
		}
	}
}

func TestSlimesWaitWhileAPitIsPackedButNotInRules1(t *testing.T) {
	for version, want := range map[sim.Version][2]int{1: {300, 768}, sim.NewestVersion: {100, 200}} {
		setup := sim.Setup{Rules: sim.DefaultRules(version, sim.Practice), Arena: heavy("", 64, 36, pit(4, 4)), Seed: 1}
		setup.Rules.PeakTicks, setup.Rules.IntroTicks, setup.Rules.HorizonTicks = 30, 0, 5*sim.TickRate
		p := newPlayers(t, setup)
		for range 100 {
			p.Step(sim.Inputs{})
		}
		if bodies := len(p.state().Bodies); bodies < want[0] || bodies > want[1] {
			t.Errorf("rules %d: %d bodies, want from %d to %d", version, bodies, want[0], want[1])
		}
	}
}

// BenchmarkHeavyMap times 20 s of bots on each heavy map, beside the heaviest built-in one under the same rules.
func BenchmarkHeavyMap(b *testing.B) {
	const ticks = 20 * sim.TickRate
	for _, players := range []int32{2, sim.MaxSeats} {
		play := func(b *testing.B, arena *levels.Arena) *fight {
			setup := peakSetup(arena, players)
			if players == sim.MaxSeats {
				setup.Rules.Scope, setup.Rules.Matrix = sim.ScopeBubble, sim.MatrixBacklash
			}
			return record(b, setup, 0, ticks)
		}
		b.Run(fmt.Sprint("pandas=", players), func(b *testing.B) {
			horde := play(b, builtin(b, "horde"))
			for _, m := range heavyMaps() {
				b.Run(m.Name, func(b *testing.B) { compare(b, play(b, m), horde) })
			}
		})
	}
}
