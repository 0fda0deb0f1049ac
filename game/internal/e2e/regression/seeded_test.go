package regression

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

// This file turns a seed into a match of rules 1. The checksum table was made
// with it, so what it does is as fixed as the table. It takes nothing from the
// game that may grow: no default, range, list of arenas or bot.

// The modes of rules 1, and the places of two rules among its stored values.
const (
	modeCount               = 4
	modeIndex, playersIndex = 0, 3
)

var builtInArenas = []string{"grove", "tower", "quarry", "temple", "cavern", "horde", "tutorial"}

// dice uses only PCG's own output, which is specified.
type dice struct{ *rand.PCG }

func (d dice) below(n int32) int32 { return int32(d.Uint64() % uint64(n)) }

func (d dice) between(low, high int32) int32 { return low + d.below(high-low+1) }

// tuning is a line of tuning.txt: a rule as it was released.
type tuning struct {
	name           string
	lowest, utmost int32
	usual          [modeCount]int32
}

func releasedTuning(t *testing.T) (all []tuning) {
	t.Helper()
	for _, line := range linesOf(t, "testdata/rules1/tuning.txt") {
		var r tuning
		if _, err := fmt.Sscan(line, &r.name, &r.lowest, &r.utmost, &r.usual[0], &r.usual[1], &r.usual[2], &r.usual[3]); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		all = append(all, r)
	}
	return all
}

func linesOf(t *testing.T, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

// ruleValues retunes none, a few, or all of the rules. With all of them wild
// little happens, so most matches keep enough of the usual ones for a fight.
func (d dice) ruleValues(rules []tuning) []int32 {
	mode, wildPercent := d.below(modeCount), []int32{0, 10, 25, 50, 100}[d.below(5)]
	values := make([]int32, len(rules))
	for i, rule := range rules {
		values[i] = rule.usual[mode]
		if i <= playersIndex || d.below(100) < wildPercent {
			anywhere := d.between(rule.lowest, rule.utmost)
			low := rule.lowest + (anywhere-rule.lowest)>>d.below(8)
			values[i] = []int32{rule.lowest, rule.utmost, anywhere, low}[d.below(4)]
		}
	}
	if values[modeIndex] = mode; sim.Mode(mode) == sim.Versus || d.below(2) == 0 {
		values[playersIndex] = 2
	}
	return values
}

// arena returns a built-in arena, or a small one in which blind punches land.
func (d dice) arena(t *testing.T) *levels.Arena {
	t.Helper()
	if d.below(3) == 0 {
		arena, err := levels.Builtin(builtInArenas[d.below(int32(len(builtInArenas)))])
		if err != nil {
			t.Fatal(err)
		}
		return arena
	}
	a := &levels.Arena{
		Name: "Rubble", Width: d.between(5, 18), Height: d.between(4, 11),
		BodyLimit: d.between(16, 32), Swarm: []int32{100, 100, d.between(10, 400), d.between(10, 5000)}[d.below(4)],
	}
	rubblePercent := d.below(25)
	for i := range a.Width * a.Height {
		cell := levels.Empty
		if i/a.Width < a.Height-2 && d.below(100) < rubblePercent { // the floor stays clear
			cell = []levels.Cell{levels.Solid, levels.Platform, levels.Platform}[d.below(3)]
		}
		a.Cells = append(a.Cells, cell)
	}
	onFloor := func() levels.Point { return levels.Point{X: d.between(24, 32*a.Width-24), Y: 32 * a.Height} }
	a.Players, a.Spawners = []levels.Point{onFloor(), onFloor()}, []levels.Point{onFloor(), onFloor()}
	for range d.below(3) {
		a.Boulders = append(a.Boulders, onFloor())
	}
	for range d.below(4) {
		feet := onFloor()
		a.Crates = append(a.Crates, feet, levels.Point{X: feet.X + d.between(-8, 8), Y: feet.Y - 32})
	}
	return a
}

// hands plays one seat blindly, in gestures of up to two seconds.
type hands struct {
	held, tapped sim.Buttons
	ticksLeft    int32
}

func (h *hands) next(d dice) sim.Buttons {
	if h.ticksLeft--; h.ticksLeft < 0 {
		across := []sim.Buttons{sim.Left, sim.Right}[d.below(2)]
		*h = []hands{
			{across, 0, 40},
			{across, sim.Punch, 60},
			{across, sim.Punch, 60},
			{0, sim.Punch, 60},
			{0, sim.Punch, 60},
			{across | sim.Jump, 0, 30},
			{across | sim.Up, sim.Punch | sim.Jump, 40},
			{sim.Down, sim.Punch | sim.Jump, 60},
			{across, sim.Bolt, 20},
			{sim.Rewind, 0, 120},
			{0, sim.Rewind, 30},
			{0, 0, 120},
			{0, 0xff, 30},
		}[d.below(13)]
		h.ticksLeft = d.below(h.ticksLeft)
	}
	if d.below(3) == 0 {
		h.held ^= h.tapped & sim.Buttons(d.below(0x100))
	}
	return h.held
}
