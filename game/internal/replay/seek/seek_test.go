package seek

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
	"backpaw/rollback"
)

func indexed(tb testing.TB, r *replay.Replay, limits limits) (*Index, *Cursor) {
	tb.Helper()
	index, cursor, err := start(r, limits)
	if err != nil {
		tb.Fatal(err)
	}
	<-index.done
	index.Close()
	return index, cursor
}

func (p Progress) bytes() (total int) {
	for _, k := range p.keyframes {
		total += k.size()
	}
	return total
}

// truth is what straight play gives at one tick.
type truth struct {
	checksum uint64
	frame    sim.Frame
	events   []sim.Event
}

func observe(world *sim.World, tick rewind.Tick, events []sim.Event) truth {
	seen := truth{checksum: world.Checksum(world.Ring().At(tick)), events: slices.Clone(events)}
	world.Frame(tick, &seen.frame)
	return seen
}

// shows reports whether any figure is so.
func (t *truth) shows(isSo func(sim.Figure) bool) bool {
	return slices.ContainsFunc(t.frame.Figures, isSo)
}

// differenceFrom names the first part that differs, or is "". A trail ends early,
// and a landing with it, if the ring has since dropped what it leads to.
func (t *truth) differenceFrom(want *truth, trailIsHeld bool) string {
	switch {
	case t.checksum != want.checksum || len(t.frame.Figures) != len(want.frame.Figures):
		return "the state"
	case !slices.Equal(t.events, want.events):
		return fmt.Sprintf("the events %+v, from %+v", t.events, want.events)
	case t.frame.Players != want.frame.Players || t.frame.SlowMotion != want.frame.SlowMotion:
		return "the gauges"
	}
	for i, got := range t.frame.Figures {
		wanted := want.frame.Figures[i]
		if !trailIsHeld {
			got.Ahead, got.Behind, got.Landing, got.Lands = wanted.Ahead, wanted.Behind, wanted.Landing, wanted.Lands
		}
		if got != wanted {
			return fmt.Sprintf("the figure %+v, from %+v", got, wanted)
		}
	}
	if trailIsHeld && !slices.Equal(t.frame.Trail, want.frame.Trail) {
		return "the trails"
	}
	return ""
}

func straightPlay(t *testing.T, r *replay.Replay) (truths []truth) {
	t.Helper()
	world := replaytest.NewWorld(t, r.Setup.World)
	if err := r.Play(world, func(tick rewind.Tick) bool {
		var events []sim.Event
		if tick > 0 {
			events = world.Events()
		}
		truths = append(truths, observe(world, tick, events))
		return true
	}); err != nil {
		t.Fatal(err)
	}
	return truths
}

// wander returns ticks in the order of a restless viewer: jumps, each followed
// by a run forwards or backwards, and at last the whole way back.
func wander(random *rand.Rand, last rewind.Tick) (ticks []rewind.Tick) {
	for range 20 {
		tick, stride := rewind.Tick(random.IntN(int(last))), rewind.Tick(random.IntN(17)-8)
		for i := range rewind.Tick(30) {
			ticks = append(ticks, min(max(tick+i*stride, 0), last))
		}
	}
	for tick := last; tick >= 0; tick-- {
		ticks = append(ticks, tick)
	}
	return append(ticks, 1, 0)
}

func TestSeekingInAnyOrderEqualsStraightPlay(t *testing.T) {
	const ticks = 3000
	usual := limitsFor(new(replay.Replay))
	for seed, test := range []struct {
		name    string
		arena   string
		mode    sim.Mode
		rules   func(*sim.Rules)
		players func(sim.Setup) replaytest.Players
		limits  limits
	}{
		{"bots", levels.Default, sim.Coop, func(*sim.Rules) {}, replaytest.Bots, usual},
		{"four mashers", "ruins", sim.Practice, func(r *sim.Rules) { *r = r.WithPlayers(4); r.RefillPercent = 400 }, replaytest.Mashers, limits{101, math.MaxInt}},
		{"rules 1", "tower", sim.Practice, func(r *sim.Rules) { *r = sim.DefaultRules(1, sim.Practice); wideRewinds(r) }, replaytest.Mashers, limits{23, math.MaxInt}},
		{"mashers", levels.Default, sim.Practice, func(r *sim.Rules) { r.RefillPercent = 400 }, replaytest.Mashers, usual},
		{"versus", "summit", sim.Versus, func(r *sim.Rules) { r.PandaHealth, r.RoundsToWin = 20, 99 }, replaytest.Bots, limits{17, math.MaxInt}},
		{"a keyframe every tick", levels.Default, sim.Practice, func(r *sim.Rules) { wideRewinds(r); r.MeterTicks, r.BoltRewindTicks = 45, 45 }, replaytest.Mashers, limits{1, math.MaxInt}},
		{"thinned", "quarry", sim.Practice, wideRewinds, replaytest.Mashers, limits{30, 100_000}},
		{"at the horizon", "tower", sim.Practice, func(r *sim.Rules) { wideRewinds(r); r.HorizonTicks = 90 }, replaytest.Mashers, limits{50, math.MaxInt}},
		{"thinned beyond the ring", "quarry", sim.Practice, func(r *sim.Rules) { wideRewinds(r); r.HorizonTicks = 90 }, replaytest.Mashers, limits{50, 20_000}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			header := replaytest.Setup(t, test.arena, test.mode, uint64(seed))
			test.rules(&header.World.Rules)
			r := replaytest.Record(t, header, ticks, test.players)
			truths := straightPlay(t, r)
			index, cursor := indexed(t, r, test.limits)
			if p := index.Progress(); p.Ticks != ticks || p.Err != nil || p.bytes() > test.limits.bytes {
				t.Fatalf("indexed %d ticks in %d bytes: %v", p.Ticks, p.bytes(), p.Err)
			}

			var inRewinds, onEchoes, inSlowMotion, onTumblingPlanks int
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			for _, tick := range wander(random, ticks) {
				for calls := 0; !cursor.Seek(tick, 1+random.IntN(100)); calls++ {
					if calls > ticks {
						t.Fatalf("tick %d is never reached", tick)
					}
				}
				got, want := observe(cursor.world, tick, cursor.Events(tick)), truths[tick]
				trailIsHeld := cursor.world.Ring().Newest()-tick <= rollback.MaxWindow
				if part := got.differenceFrom(&want, trailIsHeld); part != "" {
					t.Fatalf("at tick %d, a seek differs from straight play in %s", tick, part)
				}
				if want.shows(func(f sim.Figure) bool { return f.Time != rewind.Normal }) {
					inRewinds++
				}
				if want.shows(func(f sim.Figure) bool { return f.Kind == sim.Echo }) {
					onEchoes++
				}
				if want.shows(func(f sim.Figure) bool { return f.Kind == sim.Plank && f.Spin != 0 && f.Time != rewind.Normal }) {
					onTumblingPlanks++
				}
				if want.frame.SlowMotion {
					inSlowMotion++
				}
			}
			if inRewinds < 100 || header.World.Rules.MaxEchoes > 0 && onEchoes == 0 || test.mode == sim.Versus && inSlowMotion == 0 {
				t.Errorf("only %d seeks landed in a rewind, %d on an echo and %d in slow motion", inRewinds, onEchoes, inSlowMotion)
			}
			if test.arena == "ruins" && onTumblingPlanks == 0 {
				t.Error("no seek landed on a plank that turned in a rewind")
			}
		})
	}
}

// wideRewinds makes rewinds frequent, and makes them take whatever is near.
func wideRewinds(r *sim.Rules) {
	r.Scope, r.Matrix, r.RefillPercent, r.MinRewindTicks = sim.ScopeBubble, sim.MatrixBacklash, 400, 1
}

// A new round resets every body, so such a rewind reads history in a tick that
// ends with nobody rewinding.
func TestSeekingARewindThatANewRoundCutsOff(t *testing.T) {
	header := replaytest.Setup(t, levels.Default, sim.Versus, 1)
	header.World.Rules.PandaHealth = 1
	wideRewinds(&header.World.Rules)
	var cutAt rewind.Tick
	r := replaytest.Record(t, header, 1800, func(setup sim.Setup) replaytest.Players {
		bots := replaytest.Bots(setup)
		return func(world *sim.World) sim.Inputs {
			inputs, now := bots(world), world.Ring().At(world.Ring().Newest())
			inputs[0], inputs[1] = inputs[0]&^sim.Rewind, inputs[1]&^sim.Rewind
			if left := now.Wave.BreatherTicks; left > 0 && left < 30 && cutAt == 0 {
				inputs[0] = sim.Rewind
				if left == 1 && now.Wave.Number > 0 && now.Bodies[0].Time.Mode == rewind.Rewinding {
					cutAt = now.Tick + 1
				}
			}
			return inputs
		}
	})
	if cutAt == 0 {
		t.Fatal("no round began in mid-rewind")
	}
	_, cursor := indexed(t, r, limits{cutAt - 1, math.MaxInt})
	if !cursor.Seek(cutAt, 1) || cursor.world.Checksum(cursor.world.Ring().At(cutAt)) != straightPlay(t, r)[cutAt].checksum {
		t.Errorf("tick %d differs from straight play", cutAt)
	}
}

// Slow motion holds timelines still, so the first rewind after it reads far back.
func TestSeekingARewindStraightAfterSlowMotion(t *testing.T) {
	header := replaytest.Setup(t, levels.Default, sim.Versus, 1)
	header.World.Rules.PandaHealth, header.World.Rules.BreatherTicks = 1, 1
	var last rewind.Tick // of the slow motion
	r := replaytest.Record(t, header, 900, func(setup sim.Setup) replaytest.Players {
		bots := replaytest.Bots(setup)
		return func(world *sim.World) sim.Inputs {
			inputs, now := sim.Inputs{bots(world)[0] &^ sim.Rewind}, world.Ring().At(world.Ring().Newest())
			if now.Wave.BreatherTicks == 1 && now.Wave.SlowTicks == 0 && last == 0 {
				inputs[0], last = sim.Rewind, now.Tick
			}
			return inputs
		}
	})
	if last == 0 {
		t.Fatal("no round ended")
	}
	_, cursor := indexed(t, r, limits{last, math.MaxInt})
	if !cursor.Seek(last+1, 1) || cursor.world.Checksum(cursor.world.Ring().At(last+1)) != straightPlay(t, r)[last+1].checksum {
		t.Errorf("tick %d differs from straight play", last+1)
	}
}

func TestMarks(t *testing.T) {
	header := replaytest.Setup(t, levels.Default, sim.Practice, 1)
	header.World.Rules.PandaHealth = 10
	r := replaytest.Record(t, header, 3000, replaytest.Mashers)
	index, _ := indexed(t, r, limitsFor(r))
	var counts [BestKill + 1]int32
	for _, mark := range index.Progress().Marks {
		counts[mark.Kind]++
	}
	if counts[Wave] != r.Footer.Wave || counts[Rewind] != r.Footer.Rewinds || slices.Contains(counts[:], 0) {
		t.Errorf("got %v waves, knockouts, rewinds and best kills for %+v", counts, r.Footer)
	}

	var marks []Mark
	for tick := range rewind.Tick(1000) {
		marks = appendMarks(marks, []sim.Event{{Tick: tick, Kind: sim.RewindStarted, Seat: sim.Seat(tick % 2)}}, 99)
	}
	if len(marks) != 20 {
		t.Errorf("a crowd left %d marks, want 10 for each seat", len(marks))
	}

	marks = nil
	for tick, points := range []int32{30, 30, 90, 60, 120} {
		marks = appendMarks(marks, []sim.Event{{Tick: rewind.Tick(tick), Kind: sim.Scored, Amount: points, Bonuses: sim.Bonuses{Time: points < 100}}}, 0)
	}
	if want := []Mark{{0, BestKill, 0, 30}, {2, BestKill, 0, 90}}; !slices.Equal(marks, want) {
		t.Errorf("the best kills are %v", marks)
	}
}

func TestTheIndexEndsAtTheLastTickThatMatches(t *testing.T) {
	for _, lastGood := range []rewind.Tick{0, 240, 360} {
		r := replaytest.Record(t, replaytest.Setup(t, levels.Default, sim.Coop, 1), 600, replaytest.Mashers)
		r.Checksums[lastGood/replay.CheckpointTicks]++
		index, cursor := indexed(t, r, limitsFor(r))
		p := index.Progress()
		if _, ok := errors.AsType[*replay.Mismatch](p.Err); !ok || !p.Done || p.Ticks != lastGood {
			t.Errorf("got %d ticks, want %d: %v", p.Ticks, lastGood, p.Err)
		}
		if !cursor.Seek(lastGood, math.MaxInt) || cursor.Seek(lastGood+1, math.MaxInt) || cursor.Seek(-1, math.MaxInt) {
			t.Errorf("seeking doesn't stop at tick %d", lastGood)
		}
	}
}

func TestSeekingWhileIndexingAndClosingEarly(t *testing.T) {
	header := replaytest.Setup(t, levels.Default, sim.Practice, 1)
	r := replaytest.Record(t, header, 1200, replaytest.Mashers)
	r.Footer, r.Inputs = nil, append(r.Inputs, make([]sim.Inputs, setup.MaxTicks-1200)...)
	index, cursor, err := Start(r)
	if err != nil {
		t.Fatal(err)
	}
	for !cursor.Seek(1200, 100) {
		index.Recap.Frame(600, new(sim.Frame))
	}
	index.Close()
	got := cursor.world.Checksum(cursor.world.Ring().At(1200))
	if p := index.Progress(); got != r.Checksums[19] || p.Ticks == setup.MaxTicks {
		t.Errorf("checksum %x, want %x, with %d ticks indexed", got, r.Checksums[19], p.Ticks)
	}
}
