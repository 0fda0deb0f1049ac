package sim_test

import (
	"fmt"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

func openArena(width, height, swarm int32) *levels.Arena {
	floor, right := height*levels.TileSize, width*levels.TileSize
	return &levels.Arena{
		Width: width, Height: height, Cells: make([]levels.Cell, width*height), BodyLimit: levels.MaxBodyLimit, Swarm: swarm,
		Players:  []levels.Point{{X: 96, Y: floor}, {X: right - 96, Y: floor}},
		Spawners: []levels.Point{{X: 32, Y: floor}, {X: right - 32, Y: floor}},
	}
}

func TestAHugeSwarmDoesNotPackASmallArena(t *testing.T) {
	rules := sim.DefaultRules(sim.NewestVersion, sim.Practice)
	rules.PeakTicks, rules.IntroTicks, rules.HorizonTicks = 30, 0, 5*sim.TickRate
	p, most := newPlayers(t, sim.Setup{Rules: rules, Arena: openArena(12, 10, 5000), Seed: 1}), 0
	for range 5 * sim.TickRate {
		p.Step(p.inputs())
		most = max(most, len(p.state().Bodies))
	}
	if most < 40 || most > levels.DefaultBodyLimit+int(rules.Players*rules.MaxEchoes) {
		t.Errorf("it had up to %d bodies", most)
	}
}

// BenchmarkHeavyMap times 20 s of two bots on maps that ask too much, beside the heaviest built-in one.
func BenchmarkHeavyMap(b *testing.B) {
	const ticks = 20 * sim.TickRate
	crates := openArena(48, 30, 100)
	for i := range int32(700) {
		crates.Crates = append(crates.Crates, levels.Point{X: 224 + i%35*levels.TileSize, Y: (30 - i/35) * levels.TileSize})
	}
	for _, c := range []struct {
		name  string
		arena *levels.Arena
	}{{"horde", builtin(b, "horde")}, {"700-crates", crates}, {"12x10-swarm", openArena(12, 10, 5000)}} {
		for version := sim.Version(1); version <= sim.NewestVersion; version++ {
			b.Run(fmt.Sprint(c.name, "/rules=", version), func(b *testing.B) {
				rules := sim.DefaultRules(version, sim.Practice)
				rules.PeakTicks, rules.IntroTicks = 30, 0
				p := newPlayers(b, sim.Setup{Rules: rules, Arena: c.arena, Seed: 1})
				var script [ticks]sim.Inputs
				for tick := range script {
					script[tick] = p.inputs()
					p.Step(script[tick])
				}
				bodies := len(p.state().Bodies)
				for b.Loop() {
					p.Ring().PopTo(0)
					for _, inputs := range script {
						p.Step(inputs)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*ticks), "µs/step")
				b.ReportMetric(float64(bodies), "bodies")
			})
		}
	}
}
