package seek

import (
	"math"
	"testing"

	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

// A phantom's history is in another body's slot.
func TestSeekingAmongTheTimekeepersRewindsAndPhantoms(t *testing.T) {
	const ticks = 4500
	arena, err := levels.BuiltinStage("timekeeper")
	if err != nil {
		t.Fatal(err)
	}
	header := replaytest.Setup(t, levels.Default, sim.Coop, 1)
	header.World.Arena, header.World.Rules = arena, sim.StageRules(arena.Stage, false).WithPlayers(2)
	header.World.Rules.PandaHealth = 10000
	r := replaytest.Record(t, header, ticks, replaytest.Bots)
	truths := straightPlay(t, r)
	_, cursor := indexed(t, r, limits{37, math.MaxInt})
	phantoms := 0
	for tick := rewind.Tick(ticks); tick > 0; tick -= 41 {
		if !cursor.Seek(tick, ticks) {
			t.Fatalf("tick %d is not reached", tick)
		}
		got, want := observe(cursor.world, tick, cursor.Events(tick)), truths[tick]
		if part := got.differenceFrom(&want, true); part != "" {
			t.Fatalf("at tick %d, a seek differs from straight play in %s", tick, part)
		}
		if want.shows(func(f sim.Figure) bool { return f.Kind == sim.Phantom }) {
			phantoms++
		}
	}
	if phantoms == 0 {
		t.Error("no seek landed on a phantom")
	}
}
