package sim_test

import (
	"fmt"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

// fight is a stretch of a match between bots and slimes that can be run again and again.
type fight struct {
	*players
	script []sim.Inputs
	bodies float64 // on average
	astir  float64 // props that move in a tick, on average
}

const (
	warmUpTicks = 240 // in which the wave comes
	fightTicks  = 10 * rewind.MaxRollback
)

// crowdedSetup keeps an arena at its body limit. Ten times the bodies get ten
// times the area, platforms and spawners.
func crowdedSetup(version sim.Version, bodies int32) sim.Setup {
	arena := &levels.Arena{Width: 40, Height: 23, BodyLimit: bodies, Swarm: 100}
	if bodies == 640 {
		arena.Width, arena.Height = 128, 72
	}
	arena.Cells = make([]levels.Cell, arena.Width*arena.Height)
	var ledges []levels.Point
	for row := arena.Height - 4; row > 3; row -= 4 {
		for column := range arena.Width {
			if (column+row)%8 < 5 {
				arena.Cells[row*arena.Width+column] = levels.Platform
			}
			if (column+row)%8 == 2 {
				ledges = append(ledges, levels.Point{X: column*levels.TileSize + 16, Y: row * levels.TileSize})
			}
		}
	}
	spawners := int(bodies / 10)
	for i := range spawners {
		arena.Spawners = append(arena.Spawners, ledges[i*len(ledges)/spawners])
	}
	width, floor := arena.Width*levels.TileSize, arena.Height*levels.TileSize
	arena.Players = []levels.Point{{X: width / 3, Y: floor}, {X: width * 2 / 3, Y: floor}}
	// A quarter of the bodies are props, stacked where the pandas knock them about.
	for i := range bodies / 16 {
		x := width/2 + (i-bodies/32)*96 + 48
		for height := range int32(3) {
			arena.Crates = append(arena.Crates, levels.Point{X: x, Y: floor - height*levels.TileSize})
		}
		arena.Boulders = append(arena.Boulders, levels.Point{X: x, Y: floor - 4*levels.TileSize})
	}
	rules := sim.DefaultRules(version, sim.Practice)
	rules.FirstWaveSlimes, rules.PeakWaveSlimes = 1000, 1000
	rules.PeakTicks, rules.IntroTicks = 30, 0 // the first wave is a peak one, with every kind
	// Slots that are kept for echoes are mostly empty.
	arena.BodyLimit += rules.Players * rules.MaxEchoes
	return sim.Setup{Rules: rules, Arena: arena, Seed: 1}
}

func recordFight(t testing.TB, setup sim.Setup) *fight {
	f := &fight{players: newPlayers(t, setup)}
	for range warmUpTicks {
		f.Step(f.inputs())
	}
	killsBefore, rewindsBefore := f.state().Totals()
	var frame sim.Frame
	for tick := range fightTicks {
		f.script = append(f.script, f.inputs())
		f.Step(f.script[tick])
		f.Frame(f.Ring().Newest(), &frame)
		f.bodies += float64(len(frame.Figures)) / fightTicks
		for _, figure := range frame.Figures {
			if figure.Kind.IsProp() && figure.Pos != figure.Prev {
				f.astir += 1.0 / fightTicks
			}
		}
	}
	if kills, rewinds := f.state().Totals(); kills == killsBefore || rewinds == rewindsBefore {
		t.Fatal("the fight lacks kills or rewinds")
	}
	return f
}

// step plays the next tick of the script, which starts over at its end.
func (f *fight) step() {
	ring := f.Ring()
	if ring.Newest() == warmUpTicks+fightTicks {
		ring.PopTo(warmUpTicks)
	}
	f.Step(f.script[ring.Newest()-warmUpTicks])
}

func benchmarkSteps(b *testing.B, f *fight) {
	b.ReportAllocs()
	for b.Loop() {
		f.step()
	}
	b.ReportMetric(f.bodies, "bodies")
	b.ReportMetric(f.astir, "moving-props")
}

func BenchmarkStep(b *testing.B) {
	for _, bodies := range []int32{64, 640} {
		for version := sim.Version(1); version <= sim.NewestVersion; version++ {
			b.Run(fmt.Sprint("bodies=", bodies, "/rules=", version), func(b *testing.B) {
				benchmarkSteps(b, recordFight(b, crowdedSetup(version, bodies)))
			})
		}
	}
	b.Run("arena=default,wave=peak", func(b *testing.B) {
		setup := sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, sim.Practice), Arena: builtin(b, levels.Default), Seed: 1}
		setup.Rules.PeakTicks, setup.Rules.IntroTicks = 30, 0
		benchmarkSteps(b, recordFight(b, setup))
	})
}

// BenchmarkSnapshotCopy is the floor under BenchmarkStep: a tick that does nothing.
func BenchmarkSnapshotCopy(b *testing.B) {
	for _, bodies := range []int32{64, 640} {
		b.Run(fmt.Sprint("bodies=", bodies), func(b *testing.B) {
			f := recordFight(b, crowdedSetup(sim.NewestVersion, bodies))
			ring := f.Ring()
			b.ReportAllocs()
			for b.Loop() {
				if ring.Newest() == warmUpTicks+fightTicks {
					ring.PopTo(warmUpTicks)
				}
				before := f.state()
				ring.Push().CopyFrom(before)
			}
		})
	}
}

// BenchmarkRollback takes back and repeats each stretch of the 64-body fight in turn.
func BenchmarkRollback(b *testing.B) {
	b.Run("depth=64", func(b *testing.B) {
		f := recordFight(b, crowdedSetup(sim.NewestVersion, 64))
		b.ReportAllocs()
		for b.Loop() {
			f.Ring().PopTo(f.Ring().Newest() - rewind.MaxRollback)
			for range rewind.MaxRollback {
				f.step()
			}
			b.StopTimer()
			for range rewind.MaxRollback {
				f.step()
			}
			b.StartTimer()
		}
	})
}

func BenchmarkChecksum(b *testing.B) {
	f := recordFight(b, crowdedSetup(sim.NewestVersion, 64))
	b.ReportAllocs()
	for b.Loop() {
		f.Checksum(f.state())
	}
}

func TestAFightAllocatesNothing(t *testing.T) {
	setup := sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, sim.Practice).WithPlayers(sim.MaxSeats), Arena: builtin(t, "tower")}
	setup.Rules.PeakTicks, setup.Rules.IntroTicks = 30, 0
	for _, setup := range []sim.Setup{crowdedSetup(1, 64), crowdedSetup(sim.NewestVersion, 64), setup} {
		checkAllocations(t, recordFight(t, setup))
	}
}

func checkAllocations(t *testing.T, f *fight) {
	var frame sim.Frame
	allocations := testing.AllocsPerRun(1, func() {
		for range fightTicks {
			f.step()
			f.inputs()
			f.Checksum(f.state())
			f.Frame(f.Ring().Newest(), &frame)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
