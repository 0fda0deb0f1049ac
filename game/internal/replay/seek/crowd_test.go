package seek

import (
	"math"
	"testing"

	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

// A frame shows where only the first of a crowd will land, so the rest keep less of their past.
func TestSeekingInTheRewindOfACrowd(t *testing.T) {
	const ticks, pressTick = 300, 240
	header := replaytest.Setup(t, levels.Default, sim.Practice, 1)
	rules := &header.World.Rules
	header.World.Arena.Swarm = 2000
	rules.Scope, rules.BubbleRadius, rules.IntroTicks, rules.SpawnTicks, rules.HorizonTicks = sim.ScopeBubble, 4096*fixed.One, 0, 30, ticks
	r := replaytest.Record(t, header, ticks, func(sim.Setup) replaytest.Players {
		return func(world *sim.World) (inputs sim.Inputs) {
			if world.Ring().Newest() >= pressTick {
				inputs[0] = sim.Rewind
			}
			return inputs
		}
	})
	truths := straightPlay(t, r)
	_, cursor := indexed(t, r, limits{70, math.MaxInt})
	for tick := rewind.Tick(pressTick); tick <= ticks; tick++ {
		cursor.Seek(tick, ticks)
		got := observe(cursor.world, tick, cursor.Events(tick))
		if part := got.differenceFrom(&truths[tick], true); part != "" {
			t.Fatalf("at tick %d, a seek differs from straight play in %s", tick, part)
		}
	}
	if last := truths[ticks].frame.Figures; len(last) < 100 || last[len(last)-1].Time != rewind.Rewinding {
		t.Errorf("no crowd rewinds: it has %d bodies", len(last))
	}
}
