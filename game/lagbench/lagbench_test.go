package main

import (
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

func measurePair(t *testing.T, with trial, change func(*trial)) (on, off tally) {
	t.Helper()
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		t.Fatal(err)
	}
	with.arena, with.latency, with.seed, with.ticks = arena, 480*ms, 1, 20*sim.TickRate
	without := with
	change(&without)
	sums, err := playAll([]trial{with, without}, 1)
	if err != nil {
		t.Fatal(err)
	}
	return sums[0], sums[1]
}

func TestTheFilterShowsFourFriendsBetterAndChangesNoChecksum(t *testing.T) {
	on, off := measurePair(t, trial{mode: sim.Coop, players: 4}, func(t *trial) { t.noFilter = true })
	if on.checksums != off.checksums || on.rollbacks == 0 || on.ownAged.so > 0 ||
		3*on.pandasAstray.so > off.pandasAstray.so || 2*on.slimesAstray.so > off.slimesAstray.so || on.punchesSeen.so <= off.punchesSeen.so {
		t.Errorf("with the filter %+v\nand without %+v", on, off)
	}
}

func TestGuessesBeatHoldingOnForAMasher(t *testing.T) {
	guessing, holding := measurePair(t, trial{mode: sim.Practice, players: 2, style: masher}, func(t *trial) { t.noGuesses = true })
	if guessing.checksums != holding.checksums || guessing.meanMiss() > 0.9*holding.meanMiss() {
		t.Errorf("guessing gives %+v\nand holding on %+v", guessing, holding)
	}
}
