package simlink

import (
	"slices"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay/solutions"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

func TestAStageOfEachKindIsWonAcrossTheWorld(t *testing.T) {
	for name, kind := range map[string]string{"take-it-back": "puzzle", "shell-game": "fight", "mossback": "boss"} {
		t.Run(kind, func(t *testing.T) {
			stage, _ := quest.Find(name)
			buttons, err := solutions.Script(name, 2)
			if err != nil || stage.Arena.Stage.Kind != kind {
				t.Fatalf("%s is a %s: %v", name, stage.Arena.Stage.Kind, err)
			}
			rules := sim.StageRules(stage.Arena.Stage, false).WithPlayers(2)
			matchSetup := setup.Match{World: sim.Setup{Rules: rules, Arena: stage.Arena}, MaxTicks: buttons.LastChange() + 10*sim.TickRate}
			var sides [2]match.Config
			var checksums [2][]uint64
			for seat := range sides {
				sides[seat] = match.Config{Observe: func(world *sim.World, at rewind.Tick) {
					checksums[seat] = append(checksums[seat], world.Checksum(world.Ring().At(at)))
				}}
				sides[seat].Sources[seat] = match.Scripted{Script: buttons, Seat: sim.Seat(seat)}
			}
			link := Conditions{Latency: 150 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.02}
			results, err := Run(Config{Setup: matchSetup, CountdownTicks: 11, Peers: sides[:], Conditions: link, Seed: 1})
			if err != nil {
				t.Fatal(err)
			}
			if !slices.Equal(checksums[0], checksums[1]) || len(checksums[0]) != int(results[0].Ticks) {
				t.Errorf("the peers' %d and %d checksums differ", len(checksums[0]), len(checksums[1]))
			}
			for _, side := range results {
				run, net := side.Last.Run, side.Net
				t.Logf("won at tick %d: %d rollbacks, up to %d deep; %d rewinds, %d kills", run.WonTick, net.Rollbacks, net.MaxRollback, side.Rewinds, side.Kills)
				if !run.Won() || net.Rollbacks == 0 || net.MaxRollback < 9 || side.Rewinds == 0 || kind != "puzzle" && side.Kills == 0 {
					t.Error("it was lost, or too little happened")
				}
			}
		})
	}
}
