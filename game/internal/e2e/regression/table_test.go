package regression

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

// Each line of checksums.txt is a seed, and what release 1.0 made of it.
func TestSeededMatchesKeepTheirChecksums(t *testing.T) {
	rules, rows := releasedTuning(t), linesOf(t, "testdata/rules1/checksums.txt")
	if len(rows) != 600 {
		t.Fatalf("the table has %d rows", len(rows))
	}
	for seed, want := range rows {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			if got := playSeed(t, rules, uint64(seed)); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		})
	}
}

// playSeed returns a row of the table. Its digest covers every tick's checksum,
// so that a difference counts even if a rewind or a new round wipes it out.
func playSeed(t *testing.T, tuning []tuning, seed uint64) string {
	t.Helper()
	d := dice{rand.NewPCG(seed, 1)}
	rules, err := sim.RulesFrom(1, d.ruleValues(tuning))
	if err != nil {
		t.Fatal(err)
	}
	arena := d.arena(t)
	world, err := sim.NewWorld(sim.Setup{Rules: rules, Arena: arena, Seed: d.Uint64()})
	if err != nil {
		t.Fatal(err)
	}
	ticks := []int{400, 600, 1200, 3000}[d.below(4)]
	if arena.BodyLimit > 128 {
		ticks = 400 // a horde's ticks are slow
	}
	var red, blue hands
	digest, state := fnv.New64a(), world.Ring().At(0)
	for ; ticks > 0 && !state.Over(); ticks-- {
		world.Step(sim.Inputs{red.next(d), blue.next(d)})
		state = world.Ring().At(world.Ring().Newest())
		digest.Write(binary.LittleEndian.AppendUint64(nil, world.Checksum(state)))
	}
	kills, rewinds := state.Totals()
	return fmt.Sprintf("seed=%d mode=%v arena=%s ticks=%d kills=%d rewinds=%d checksum=%016x digest=%016x",
		seed, rules.Mode, arena.Hash(), state.Tick, kills, rewinds, world.Checksum(state), digest.Sum64())
}

// Records are kept under these hashes.
func TestTheBuiltInArenasKeepTheirHashes(t *testing.T) {
	var got []string
	for _, name := range builtInArenas {
		arena, err := levels.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, name+" "+arena.Hash())
	}
	if want := linesOf(t, "testdata/rules1/arenas.txt"); !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// A script and a seed name a match, and records compare, only while these stay.
func TestRules1KeepsItsUsualTuning(t *testing.T) {
	released := releasedTuning(t)
	for mode := range sim.Mode(modeCount) {
		values := sim.DefaultRules(1, mode).Values()
		if len(values) != len(released) {
			t.Fatalf("it stores %d values, and was released with %d", len(values), len(released))
		}
		for i, rule := range released {
			if values[i] != rule.usual[mode] {
				t.Errorf("%s is %d in %v, and was released as %d", rule.name, values[i], mode, rule.usual[mode])
			}
		}
	}
}
