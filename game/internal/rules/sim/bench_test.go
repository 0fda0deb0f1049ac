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
	start  rewind.Tick // after which the script begins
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

// peakSetup is a match whose first wave is as large as any.
func peakSetup(arena *levels.Arena, players int32) sim.Setup {
	rules := sim.DefaultRules(sim.NewestVersion, sim.Practice).WithPlayers(players)
	rules.PeakTicks, rules.IntroTicks = 30, 0
	return sim.Setup{Rules: rules, Arena: arena, Seed: 1}
}

func recordFight(t testing.TB, setup sim.Setup) *fight {
	f := record(t, setup, warmUpTicks, fightTicks)
	killsBefore, rewindsBefore := f.Ring().At(f.start).Totals()
	if kills, rewinds := f.state().Totals(); kills == killsBefore || rewinds == rewindsBefore {
		t.Fatal("the fight lacks kills or rewinds")
	}
	return f
}

// record lets bots play up to a tick, and then keeps their buttons for so many more.
func record(t testing.TB, setup sim.Setup, start rewind.Tick, ticks int) *fight {
	f := &fight{players: newPlayers(t, setup), start: start}
	for range start {
		f.Step(f.inputs())
	}
	var frame sim.Frame
	for tick := range ticks {
		f.script = append(f.script, f.inputs())
		f.Step(f.script[tick])
		f.Frame(f.Ring().Newest(), &frame)
		f.bodies += float64(len(frame.Figures)) / float64(ticks)
		for _, figure := range frame.Figures {
			if figure.Kind.IsProp() && figure.Pos != figure.Prev {
				f.astir += 1 / float64(ticks)
			}
		}
	}
	return f
}

// step plays the next tick of the script, which starts over at its end.
func (f *fight) step() {
	ring := f.Ring()
	if int(ring.Newest()-f.start) == len(f.script) {
		ring.PopTo(f.start)
	}
	f.Step(f.script[ring.Newest()-f.start])
}

// run plays the whole script against a stopwatch.
func (f *fight) run(watch *stopwatch) {
	f.Ring().PopTo(f.start)
	for lap := range len(f.script) / watch.lapTicks {
		watch.time(lap, func() { f.play(watch.lapTicks) })
	}
}

func (f *fight) play(ticks int) {
	for _, inputs := range f.script[f.Ring().Newest()-f.start:][:ticks] {
		f.Step(inputs)
	}
}

// compare runs a fight and its baseline by turns, and reports the cost of a step of each.
func compare(b *testing.B, subject, baseline *fight) {
	const lapTicks = 4 // so short that a busy machine seldom interrupts one
	watch, baseWatch := stopwatch{lapTicks: lapTicks}, stopwatch{lapTicks: lapTicks}
	for b.Loop() {
		baseline.run(&baseWatch)
		baseline.run(&baseWatch) // again, since the subject may have pushed it out of the cache
		subject.run(&watch)
	}
	watch.report(b, &baseWatch)
	b.ReportMetric(subject.bodies, "bodies")
	b.ReportMetric(subject.astir, "moving-props")
}

func BenchmarkStep(b *testing.B) {
	crowd := func(b *testing.B, version sim.Version, bodies int32) *fight {
		return recordFight(b, crowdedSetup(version, bodies))
	}
	b.Run("bodies=64/beside=rules-1", func(b *testing.B) { compare(b, crowd(b, sim.NewestVersion, 64), crowd(b, 1, 64)) })
	b.Run("bodies=640/beside=64", func(b *testing.B) { compare(b, crowd(b, sim.NewestVersion, 640), crowd(b, sim.NewestVersion, 64)) })
	b.Run("peak-wave/beside=64", func(b *testing.B) {
		compare(b, recordFight(b, peakSetup(builtin(b, levels.Default), 2)), crowd(b, sim.NewestVersion, 64))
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

func BenchmarkChecksum(b *testing.B) {
	f := recordFight(b, crowdedSetup(sim.NewestVersion, 64))
	b.ReportAllocs()
	for b.Loop() {
		f.Checksum(f.state())
	}
}

func TestAFightAllocatesNothing(t *testing.T) {
	for _, setup := range []sim.Setup{crowdedSetup(1, 64), crowdedSetup(sim.NewestVersion, 64), peakSetup(builtin(t, "tower"), sim.MaxSeats)} {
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
