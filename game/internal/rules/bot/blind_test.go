package bot

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"backpaw/game/internal/rules/sim"
)

var loopCount = flag.Int("loops", 12, "the number of button loops to try under each scope and matrix")

// loop is buttons that repeat for ever, as from a macro.
type loop []hold

type hold struct {
	buttons sim.Buttons
	ticks   int
	mash    int // the period at which Punch is pressed meanwhile; 0 for never
}

func (l loop) ticks() (sum int) {
	for _, h := range l {
		sum += h.ticks
	}
	return sum
}

func (l loop) at(tick int) sim.Buttons {
	left := tick % l.ticks()
	for _, h := range l {
		if left -= h.ticks; left < 0 {
			return h.buttons | mashing(tick, h.mash)
		}
	}
	return 0
}

func (l loop) String() string {
	var words []string
	for _, h := range l {
		words = append(words, fmt.Sprintf("%v for %d, punching every %d", h.buttons.Names(), h.ticks, h.mash))
	}
	return strings.Join(words, "; ")
}

func mashing(tick, period int) sim.Buttons {
	if period > 0 && tick%period < (period+1)/2 {
		return sim.Punch
	}
	return 0
}

func randomHold(random *rand.Rand) hold {
	h := hold{ticks: 1 + random.IntN([]int{4, 30, 180}[random.IntN(3)]), mash: []int{0, 2, 2 + random.IntN(50)}[random.IntN(3)]}
	for _, button := range []sim.Buttons{sim.Left, sim.Right, sim.Up, sim.Down, sim.Jump, sim.Rewind, sim.Dash} {
		if random.IntN(4) == 0 {
			h.buttons |= button
		}
	}
	return h
}

// mutated returns a loop of up to six holds, with one of them new or stretched.
func (l loop) mutated(random *rand.Rand) loop {
	next, i := append(loop(nil), l...), random.IntN(len(l))
	switch choice := random.IntN(3); {
	case choice == 0 && len(l) < 6:
		return append(next, randomHold(random))
	case choice == 1:
		next[i].ticks = 1 + random.IntN(min(2*next[i].ticks+2, 240))
	default:
		next[i] = randomHold(random)
	}
	return next
}

// trial is how two pandas fared on one loop.
type trial struct {
	loop    loop
	arena   string
	lag     int // of the second panda, in halves of the loop
	minutes float64
	score   int32
}

func (r *trial) play(t *testing.T, vary func(sim.Setup) sim.Setup, seed uint64) {
	world, err := sim.NewWorld(vary(setupOf(t, r.arena, sim.Coop, seed)))
	if err != nil {
		t.Fatal(err)
	}
	m := &match{world: world}
	for tick := 0; tick < 30*60*sim.TickRate && !m.state().Over(); tick++ {
		world.Step(sim.Inputs{r.loop.at(tick), r.loop.at(tick + r.lag*r.loop.ticks()/2)})
	}
	_, tally := m.totals()
	r.minutes, r.score = m.minutes(), tally.Score
}

// TestNoLoopOfButtonsPlaysForYou searches for a macro that never loses, or
// scores well. Half of its tries are random, and half vary the best so far.
//
//	go test ./game/internal/rules/bot -run NoLoop -v -loops 2000 -timeout 0
func TestNoLoopOfButtonsPlaysForYou(t *testing.T) {
	for variant := range int32(4) {
		scope, matrix := sim.Scope(variant/2), sim.Matrix(variant%2)
		t.Run(fmt.Sprint(scope, "/", matrix), func(t *testing.T) {
			t.Parallel()
			searchLoops(t, rand.New(rand.NewPCG(uint64(variant), 0)), func(setup sim.Setup) sim.Setup {
				setup.Rules.Scope, setup.Rules.Matrix = scope, matrix
				return setup
			})
		})
	}
}

func searchLoops(t *testing.T, random *rand.Rand, vary func(sim.Setup) sim.Setup) {
	arenas, seeds := usualArenas, uint64(10)
	if *loopCount < 100 {
		arenas, seeds = arenas[:1], 1
	}
	botScores := map[string]float64{}
	for _, arena := range arenas {
		for seed := range seeds {
			_, tally := newMatch(t, vary(setupOf(t, arena, sim.Coop, seed)), Options{Seed: seed}, 0).play(patienceSeconds).totals()
			botScores[arena] += float64(tally.Score) / float64(seeds)
		}
	}
	share := func(r trial) float64 { return float64(r.score) / botScores[r.arena] }
	// Under rules 1 this one, in turns, never loses.
	longest := trial{loop: loop{{sim.Up, 180, 2}, {sim.Up | sim.Rewind, 90, 2}}, arena: arenas[0], lag: 1}
	longest.play(t, vary, 0)
	richest := longest
	for try := range *loopCount {
		r := trial{loop: loop{randomHold(random), randomHold(random)}.mutated(random), lag: random.IntN(2), arena: arenas[random.IntN(len(arenas))]}
		if best := []trial{longest, richest}[try/2%2]; try%2 == 1 {
			r.loop, r.lag = best.loop.mutated(random), best.lag
		}
		if r.play(t, vary, uint64(try)); r.minutes > longest.minutes {
			longest = r
		}
		if share(r) > share(richest) {
			richest = r
		}
	}
	t.Logf("the longest lasts %.1f minutes on %s: %v", longest.minutes, longest.arena, longest.loop)
	t.Logf("the richest earns %.0f%% of the bots' score on %s: %v", 100*share(richest), richest.arena, richest.loop)
	if longest.minutes >= 30 || share(richest) >= 0.5 {
		t.Fail()
	}
}

func TestABlindPartnerDoesNotKeepUp(t *testing.T) {
	m := newMatch(t, setupOf(t, usualArenas[0], sim.Coop, 1), Options{}, 0)
	m.bots[0], m.blind = nil, loop{{sim.Left, 40, 10}, {sim.Right, 40, 10}}.at
	if players := m.play(patienceSeconds).state().Players; players[0].Kills == 0 || 2*players[0].Kills > players[1].Kills {
		t.Errorf("%d kills to the bot's %d", players[0].Kills, players[1].Kills)
	}
}
