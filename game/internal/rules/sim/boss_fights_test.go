package sim_test

import (
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
	"backpaw/rollback"
)

// A whole fight by two bots is played again with a rollback on every tick, and once more to count allocations.
func TestBossFightsStayInSyncAndAllocateNothing(t *testing.T) {
	for _, name := range []string{"mossback", "foreman", "angler", "timekeeper"} {
		arena, err := levels.BuiltinStage(name)
		if err != nil {
			t.Fatal(err)
		}
		setup := sim.Setup{Rules: sim.StageRules(arena.Stage, false).WithPlayers(2), Arena: arena}
		setup.Rules.PandaHealth = 10000 // so that they see every phase
		p := newPlayers(t, setup)
		test := p.syncTest(t, 2)
		var script []sim.Inputs
		for !p.state().Run.Won() {
			if len(script) > 6*60*sim.TickRate {
				t.Fatalf("%s is not beaten: %+v", name, p.state().Boss)
			}
			inputs := p.inputs()
			script = append(script, inputs)
			if err := test.Advance([]rollback.Input{rollback.Input(inputs[0]), rollback.Input(inputs[1]), 0, 0}); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}

		again, start, frame := newPlayers(t, setup), new(sim.State), new(sim.Frame)
		start.CopyFrom(again.state())
		allocations := testing.AllocsPerRun(1, func() {
			again.Ring().Reset(0).CopyFrom(start)
			for tick, inputs := range script {
				again.Step(inputs)
				again.Frame(rewind.Tick(tick+1), frame)
			}
		})
		if allocations > 0 || !frame.Run.Won() {
			t.Errorf("%s: %v allocations, and the run ends as %+v", name, allocations, frame.Run)
		}
	}
}
