package seek

import (
	"math"
	"testing"

	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/replay/solutions"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

// A puzzle's frame reads the past of props that never rewind, to say that it is too late to.
func TestSeekingInAPuzzleWhosePlayerNeverRewinds(t *testing.T) {
	const ticks, stage = 900, "going-up"
	arena, err := levels.BuiltinStage(stage)
	if err != nil {
		t.Fatal(err)
	}
	solution, err := solutions.Script(stage, 1)
	if err != nil {
		t.Fatal(err)
	}
	header := replaytest.Setup(t, levels.Default, sim.Coop, 1)
	header.World.Arena, header.World.Rules = arena, sim.StageRules(arena.Stage, false).WithPlayers(1)
	r := replaytest.Record(t, header, ticks, func(sim.Setup) replaytest.Players {
		stuck := false
		return func(world *sim.World) (inputs sim.Inputs) {
			buttons, _ := solution.At(world.Ring().Newest()+1, 0)
			if stuck = stuck || buttons&sim.Rewind != 0; !stuck {
				inputs[0] = buttons
			}
			return inputs
		}
	})
	truths := straightPlay(t, r)
	_, cursor := indexed(t, r, limits{37, math.MaxInt})
	for tick := rewind.Tick(ticks); tick > 0; tick-- {
		cursor.Seek(tick, ticks)
		got := observe(cursor.world, tick, cursor.Events(tick))
		if part := got.differenceFrom(&truths[tick], true); part != "" {
			t.Fatalf("at tick %d, a seek differs from straight play in %s", tick, part)
		}
	}
	if !truths[ticks].frame.Players[0].TooLate {
		t.Error("it never gets too late")
	}
}
