package recap

import (
	"math"
	"slices"
	"testing"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/replay/solutions"
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

func botMatch(tb testing.TB, arena string, ticks rewind.Tick) *replay.Replay {
	tb.Helper()
	return replaytest.Record(tb, replaytest.Setup(tb, arena, sim.Practice, 1), ticks, replaytest.Bots)
}

func play(tb testing.TB, r *replay.Replay, visit func(*sim.World, rewind.Tick)) {
	tb.Helper()
	world := replaytest.NewWorld(tb, r.Setup.World)
	if err := r.Play(world, func(tick rewind.Tick) bool {
		visit(world, tick)
		return true
	}); err != nil {
		tb.Fatal(err)
	}
}

// compare calls visit with each tick of a match, as it was and as a recap shows it.
func compare(tb testing.TB, r *replay.Replay, visit func(recap *Recap, exact, rough *sim.Frame)) {
	tb.Helper()
	recap := New(r.Setup.World)
	play(tb, r, recap.Add)
	var exact, rough sim.Frame
	play(tb, r, func(world *sim.World, tick rewind.Tick) {
		world.Frame(tick, &exact)
		recap.Frame(tick, &rough)
		visit(recap, &exact, &rough)
	})
}

// errorsPixels returns how far each figure that is in both frames is out of place.
func errorsPixels(exact, rough *sim.Frame) (distances []float64) {
	for _, want := range exact.Figures {
		if i := slices.IndexFunc(rough.Figures, func(f sim.Figure) bool { return f.Ref == want.Ref }); i >= 0 {
			off := rough.Figures[i].Pos.Sub(want.Pos)
			distances = append(distances, math.Hypot(float64(off.X), float64(off.Y))/float64(fixed.One))
		}
	}
	return distances
}

func mean(values []float64) (mean float64) {
	for _, value := range values {
		mean += value / float64(len(values))
	}
	return mean
}

func TestRecapKeepsAStagesDevices(t *testing.T) {
	arena, err := levels.BuiltinStage("sluice")
	if err != nil {
		t.Fatal(err)
	}
	solution, err := solutions.Script("sluice", 1)
	if err != nil {
		t.Fatal(err)
	}
	setup := sim.Setup{Rules: sim.StageRules(arena.Stage, false), Arena: arena}
	world, recap, working := replaytest.NewWorld(t, setup), New(setup), 0
	var exact, rough sim.Frame
	for tick := rewind.Tick(1); tick <= solution.LastChange(); tick++ {
		buttons, _ := solution.At(tick, 0)
		world.Step(sim.Inputs{buttons})
		if recap.Add(world, tick); tick%rewind.TrackStride != 0 {
			continue
		}
		world.Frame(tick, &exact)
		recap.Frame(tick, &rough)
		for _, want := range exact.Figures {
			if !want.Kind.IsDevice() {
				continue
			}
			got := rough.Figures[slices.IndexFunc(rough.Figures, func(f sim.Figure) bool { return f.Ref == want.Ref })]
			if got.Part != want.Part || got.Half != want.Half || got.On != want.On || got.Action != want.Action ||
				got.Timeless != want.Timeless || (got.Travel-min(want.Travel, fixed.One)).Abs() > travelStep {
				t.Fatalf("tick %d: got %+v, want %+v", tick, got, want)
			}
			if want.On {
				working++
			}
		}
	}
	if working == 0 {
		t.Error("no device was ever on")
	}
}

func TestRecapFollowsTheMatchAndKeepsOutOfWalls(t *testing.T) {
	for _, arena := range slices.DeleteFunc(levels.AllNames(), func(name string) bool { return name == "horde" }) {
		var all []float64
		r := botMatch(t, arena, 1800)
		compare(t, r, func(recap *Recap, exact, rough *sim.Frame) {
			for _, f := range rough.Figures {
				if recap.inWall(f.Pos, core(&f)) || f.Half == (fixed.Vec{}) {
					t.Fatalf("%s, tick %d: %+v is in a wall", arena, exact.Tick, f)
				}
			}
			distances := errorsPixels(exact, rough)
			all = append(all, distances...)
			if exact.Tick%rewind.TrackStride != 0 {
				return
			}
			if len(distances) != len(exact.Figures) || len(distances) != len(rough.Figures) || slices.Max(distances) > 0.18 {
				t.Fatalf("%s, tick %d: a sampled tick is off by %v", arena, exact.Tick, distances)
			}
			health := exact.Players[1].Health - rough.Players[1].Health
			if rough.Kills != exact.Kills || rough.Wave != exact.Wave || health < 0 || health > fixed.One/notches {
				t.Fatalf("%s, tick %d: the scoreboard shows %+v", arena, exact.Tick, rough)
			}
		})
		if mean(all) > 2 || r.Footer.Kills == 0 {
			t.Errorf("%s: the mean error is %.2f pixels, with %d kills", arena, mean(all), r.Footer.Kills)
		}
	}
}

func TestAToppledPropIsShownTurned(t *testing.T) {
	toppled := 0
	compare(t, botMatch(t, "ruins", 1800), func(_ *Recap, exact, rough *sim.Frame) {
		for _, want := range exact.Figures {
			if exact.Tick%rewind.TrackStride != 0 || !want.Kind.IsProp() {
				continue
			}
			got := rough.Figures[slices.IndexFunc(rough.Figures, func(f sim.Figure) bool { return f.Ref == want.Ref })]
			if (got.Angle-want.Angle+turnStep/2)&(fixed.One-1) > turnStep {
				t.Fatalf("tick %d: a %v at %v is shown at %v", exact.Tick, want.Kind, want.Angle, got.Angle)
			}
			if want.Kind == sim.Pillar && got.Angle != 0 {
				toppled++
			}
		}
	})
	if toppled == 0 {
		t.Error("no pillar fell")
	}
}

func TestAnEmptyRecapShowsNobody(t *testing.T) {
	recap, frame := New(replaytest.Setup(t, levels.Default, sim.Coop, 1).World), sim.Frame{Figures: make([]sim.Figure, 3)}
	if recap.Frame(100, &frame); len(frame.Figures) != 0 || recap.Ticks() != 0 {
		t.Errorf("got %+v", frame)
	}
}

func TestAddingSeldomAllocates(t *testing.T) {
	r := botMatch(t, levels.Default, 3600)
	recap, world := New(r.Setup.World), replaytest.NewWorld(t, r.Setup.World)
	allocations := testing.AllocsPerRun(50, func() {
		for range sim.TickRate {
			world.Step(r.Inputs[world.Ring().Newest()])
			recap.Add(world, world.Ring().Newest())
		}
	})
	if allocations > 2 || recap.Ticks() != 51*sim.TickRate {
		t.Errorf("%v allocations a second, up to tick %d", allocations, recap.Ticks())
	}
}

// BenchmarkRecap reports the size and error of ten minutes between bots. Its
// time is that of showing one tick.
func BenchmarkRecap(b *testing.B) {
	r := botMatch(b, levels.Default, replaytest.Hour/6)
	var built *Recap
	var distances []float64
	bodyTicks := 0
	compare(b, r, func(recap *Recap, exact, rough *sim.Frame) {
		built, bodyTicks = recap, bodyTicks+len(exact.Figures)
		distances = append(distances, errorsPixels(exact, rough)...)
	})
	var frame sim.Frame
	for tick := rewind.Tick(0); b.Loop(); tick++ {
		built.Frame(tick%r.Ticks(), &frame)
	}
	slices.Sort(distances)
	b.ReportMetric(float64(built.bodies.Size())/float64(bodyTicks)*sim.TickRate, "B/body/s")
	b.ReportMetric(mean(distances), "mean-px")
	b.ReportMetric(distances[len(distances)*99/100], "p99-px")
	b.ReportMetric(distances[len(distances)-1], "worst-px")
}
