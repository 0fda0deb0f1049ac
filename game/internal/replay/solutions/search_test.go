package solutions

import (
	"container/heap"
	"flag"
	"fmt"
	"hash/maphash"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

var searchTicks = flag.Int("search", 60_000, "how many ticks the search that never rewinds may simulate in each puzzle")

// moveTicks is how long the search holds each choice of buttons.
const moveTicks = 6

// moves is all that a lone panda can do, but rewind.
func moves() (all []sim.Buttons) {
	for _, across := range []sim.Buttons{sim.Right, sim.Left, 0} {
		for _, act := range []sim.Buttons{0, sim.Jump, sim.Dash, sim.Punch, sim.Jump | sim.Punch, sim.Up | sim.Punch, sim.Down | sim.Punch} {
			all = append(all, across|act)
		}
	}
	return append(all, sim.Down)
}

// situation is a snapshot that the search has yet to go on from.
type situation struct {
	state   sim.State
	path    *step
	staleBy int // how many before it had the panda in that tile, with the devices alike
}

type step struct {
	buttons sim.Buttons
	before  *step
}

func (s *step) String() string {
	if s == nil {
		return ""
	}
	return fmt.Sprint(s.before.String(), s.buttons.Names())
}

// frontier is a heap with the most novel situation first, so that a search
// covers the whole room before it tries every way to scatter the props.
type frontier []*situation

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].staleBy < f[j].staleBy }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(s any)        { *f = append(*f, s.(*situation)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// keysOf tells situations apart: coarsely for their novelty, and finely to drop repeats.
func keysOf(s *sim.State, seed maphash.Seed) (coarse, fine uint64) {
	var rough, exact maphash.Hash
	rough.SetSeed(seed)
	exact.SetSeed(seed)
	in := func(v fixed.Vec, pixels int32) [2]int32 { return [2]int32{v.X.Floor() / pixels, v.Y.Floor() / pixels} }
	panda := &s.Bodies[0]
	maphash.WriteComparable(&rough, in(panda.Pos, levels.TileSize))
	maphash.WriteComparable(&exact, [...][2]int32{in(panda.Pos, 16), in(panda.Velocity(), 4), {int32(panda.DashTicks / 16), int32(panda.KickedWall)}})
	maphash.WriteComparable(&exact, [...]bool{panda.Grounded, panda.DashedAloft, panda.Action.IsPunch(), s.Players[0].Held&sim.Jump != 0})
	if panda.Action == sim.Caught {
		maphash.WriteComparable(&exact, panda.ActionTick)
	}
	for i := range s.Bodies[1:] {
		switch b := &s.Bodies[1+i]; {
		case b.Kind == sim.Key || b.Kind == sim.Lever || b.Kind == sim.Plate || b.Kind == sim.Bell:
			maphash.WriteComparable(&rough, b.Action)
		case b.Kind == sim.Gate || b.Kind == sim.Lift || b.Kind == sim.Clock:
			maphash.WriteComparable(&exact, (b.RestTicks+moveTicks-1)/moveTicks)
		case b.Kind.IsProp():
			maphash.WriteComparable(&exact, in(b.Pos, 16))
		}
	}
	return rough.Sum64(), rough.Sum64() ^ exact.Sum64()
}

type finding struct {
	win               *step
	ticks, situations int
	exhausted         bool
}

func searchWithoutRewind(world *sim.World, mostTicks int) (found finding) {
	seed, choices := maphash.MakeSeed(), moves() // the seed only names situations: it doesn't steer
	seen, visits := map[uint64]bool{}, map[uint64]int{}
	open := frontier{{}}
	open[0].state.CopyFrom(newest(world))
	for len(open) > 0 && found.ticks < mostTicks {
		from := heap.Pop(&open).(*situation)
		for _, buttons := range choices {
			world.Ring().Reset(from.state.Tick).CopyFrom(&from.state)
			for range moveTicks {
				world.Step(sim.Inputs{buttons})
			}
			found.ticks += moveTicks
			now, path := newest(world), &step{buttons, from.path}
			if now.Run.Won() {
				found.win = path
				return found
			}
			if coarse, fine := keysOf(now, seed); !seen[fine] {
				next := &situation{path: path, staleBy: visits[coarse]}
				next.state.CopyFrom(now)
				seen[fine] = true
				visits[coarse]++
				found.situations++
				heap.Push(&open, next)
			}
		}
	}
	found.exhausted = len(open) == 0
	return found
}

func TestNoPuzzleIsWonByASearchThatNeverRewinds(t *testing.T) {
	eachStage(t, "puzzle", func(t *testing.T, name string, arena *levels.Arena) {
		found := searchWithoutRewind(worldOf(t, arena, 1), *searchTicks)
		if found.win != nil {
			t.Errorf("it is won by these buttons, each for %d ticks: %v", moveTicks, found.win)
		}
		t.Logf("%s: %d ticks, %d situations, none left: %v", name, found.ticks, found.situations, found.exhausted)
	})
}

// A search that could win nothing would prove nothing.
func TestTheSearchWinsPuzzlesThatNeedNoRewind(t *testing.T) {
	for name, spoil := range map[string]func(*levels.Part){
		"hold-the-door": func(p *levels.Part) { p.Latches = p.Class == "plate" },
		"sluice":        func(p *levels.Part) { p.Inverted = false },
	} {
		arena, err := levels.BuiltinStage(name)
		if err != nil {
			t.Fatal(err)
		}
		for i := range arena.Parts {
			spoil(&arena.Parts[i])
		}
		found := searchWithoutRewind(worldOf(t, arena, 1), *searchTicks)
		if t.Logf("%s: %d ticks", name, found.ticks); found.win == nil {
			t.Errorf("%s is not won", name)
		}
	}
}
