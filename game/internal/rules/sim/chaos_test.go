package sim

import (
	"flag"
	"math/rand/v2"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

// WildSeeds is the number of wild setups to try.
var WildSeeds = flag.Int("seeds", 80, "the number of random rules and arenas to try")

// fumble now and then presses or lets go of one button, and Rewind less often.
func fumble(held *Inputs, random *rand.Rand) {
	if random.IntN(3) == 0 {
		button := Buttons(1) << random.IntN(9)
		if button != Rewind || random.IntN(3) == 0 {
			held[random.IntN(MaxSeats)] ^= button
		}
	}
}

// inWall reports whether a body is in the terrain. A rigid one's contacts are
// soft, and a blow or a heap may press it in for a while: only its middle never is.
// A device is wherever the map put it, history passes through gates, and a boss through anything.
func (s *scene) inWall(b *Body) bool {
	if s.clearGates(); b.Kind.IsDevice() || b.Kind.ethereal() {
		return false
	}
	if s.isRigid(b) {
		return s.terrain.Blocked(b.Pos, fixed.V(4, 4))
	}
	return s.terrain.Blocked(b.Pos, b.Kind.Half())
}

// mash plays random buttons, and checks on every tick that no body is in a wall.
func mash(t *testing.T, setup Setup, ticks int) *scene {
	t.Helper()
	world, err := NewWorld(setup)
	if err != nil {
		t.Fatal(err)
	}
	s, random := &scene{World: world, t: t}, rand.New(rand.NewPCG(setup.Seed, 0))
	var held Inputs
	var frame Frame
	for range ticks {
		fumble(&held, random)
		s.step(held)
		if len(s.now.Bodies) > int(setup.Arena.BodyLimit) {
			t.Fatalf("seed %d: %d bodies", setup.Seed, len(s.now.Bodies))
		}
		for i := range s.now.Bodies {
			if b := &s.now.Bodies[i]; b.Kind != Vacant && (s.inWall(b) || b.Health < 0) {
				t.Fatalf("seed %d, tick %d: %+v", setup.Seed, s.now.Tick, b)
			}
		}
		if s.now.Tick%16 == 0 {
			s.Frame(s.now.Tick, &frame)
		}
	}
	return s
}

func TestRandomButtonsNeverLeaveABodyInAWall(t *testing.T) {
	for _, name := range append(levels.AllNames(), "tutorial") {
		arena, err := levels.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		hits, rewinds := 0, 0
		for seed := range uint64(4) {
			rules := DefaultRules(NewestVersion, []Mode{Practice, Versus}[seed%2])
			rules.Scope, rules.Matrix, rules.HorizonTicks = Scope(seed/2), Matrix(seed/2), 400
			s := mash(t, Setup{rules, arena, seed}, 4000)
			hits, rewinds = hits+s.counts[Hit], rewinds+s.counts[RewindStarted]
		}
		if hits < 20 || rewinds < 20 {
			t.Errorf("%s: only %d hits and %d rewinds", name, hits, rewinds)
		}
	}
}

// crampedArena is a valid arena of random rubble, with props heaped anywhere.
func crampedArena(random *rand.Rand) *levels.Arena {
	for {
		arena := &levels.Arena{Width: 2 + random.Int32N(12), Height: 2 + random.Int32N(10), BodyLimit: 16 + random.Int32N(40), Swarm: 10 + random.Int32N(4991)}
		for range arena.Width * arena.Height {
			arena.Cells = append(arena.Cells, levels.Cell(max(random.IntN(10)-7, 0)))
		}
		anywhere := func() levels.Point {
			return levels.Point{X: 16 + 32*random.Int32N(arena.Width), Y: 32 + 32*random.Int32N(arena.Height)}
		}
		arena.Players, arena.Spawners = []levels.Point{anywhere(), anywhere()}, []levels.Point{anywhere()}
		if arena.Validate() != nil {
			continue
		}
		for range 40 {
			props := []*[]levels.Point{&arena.Crates, &arena.Boulders}[random.IntN(2)]
			if *props = append(*props, anywhere()); arena.Validate() != nil {
				*props = (*props)[:len(*props)-1]
			}
		}
		return arena
	}
}

// WildSetup is a valid setup with its rules at or between their extremes.
func WildSetup(seed uint64) Setup {
	random := rand.New(rand.NewPCG(seed, 1))
	rules := DefaultRules(1+Version(seed%uint64(NewestVersion)), Coop)
	for valid := false; !valid; valid = rules.Validate() == nil && rules.Mode != Quest {
		for _, row := range rules.storedRows() {
			between := row.lowest + random.Int32N(row.utmost-row.lowest+1)
			*row.value = []int32{row.lowest, row.utmost, row.usual, between}[random.IntN(4)]
		}
	}
	return Setup{rules, crampedArena(random), seed}
}

// Rules and arenas come from hosts and files, so all that validates must be playable.
func TestAnyValidRulesOnAnyValidArena(t *testing.T) {
	kills := 0
	for seed := range uint64(*WildSeeds) {
		kills += mash(t, WildSetup(seed), 600).counts[Popped]
	}
	if kills < 50 {
		t.Errorf("only %d kills", kills)
	}
}

// WildStage is a valid setup with parts of every class strewn and wired at random, in any mode that can have them.
func WildStage(seed uint64) Setup {
	setup, random := WildSetup(2*seed+1), rand.New(rand.NewPCG(seed, 2))
	arena := setup.Arena
	arena.Crates, arena.Boulders = arena.Crates[:len(arena.Crates)/4], arena.Boulders[:len(arena.Boulders)/4]
	anywhere := func() levels.Point {
		return levels.Point{X: 16 * random.Int32N(2*arena.Width), Y: 32 + 32*random.Int32N(arena.Height)}
	}
	if seed%3 > 0 {
		setup.Rules.Mode, arena.Stage = Quest, &levels.Stage{Kind: "fight", Level: 1 + random.Int32N(12), ParTicks: 60, Feat: "wounds"}
		arena.Parts = []levels.Part{{Class: "hopper", At: arena.Spawners[0], Width: 32, Height: 32, Wave: 1, Count: 4}}
	}
	for i := range 150 {
		kind := Kind(random.IntN(int(KindCount)))
		if i < 4 { // so that some gates move
			kind = [...]Kind{Gate, Gate, Clock, Clock}[i]
		}
		p := onFloor(kind.String(), 0)
		p.At = anywhere()
		switch kind {
		case Gate:
			p.Width, p.Height = 32+32*random.Int32N(2), 32+32*random.Int32N(2)
			p.At.X = p.At.X/32*32 + p.Width/2
		case Lift:
			p.To, p.Ticks = anywhere(), 1+random.Int32N(60)
		case Spikes, Pit, Plate:
			p.Width = 32 + 16*random.Int32N(3)
		}
		arena.Parts = append(arena.Parts, p)
		last := &arena.Parts[len(arena.Parts)-1]
		for _, change := range []func(*levels.Part){
			golden, latching, inverted, inWave(1+random.Int32N(2), 1+random.Int32N(5)),
			func(p *levels.Part) { p.LoopTicks = 30 + random.Int32N(60) },
			func(p *levels.Part) { p.Targets = []int32{random.Int32N(int32(len(arena.Parts)))} },
		} {
			if was := *last; random.IntN(3) > 0 {
				if change(last); arena.Validate() != nil {
					*last = was
				}
			}
		}
		if arena.Validate() != nil {
			arena.Parts = arena.Parts[:len(arena.Parts)-1]
		}
	}
	return setup
}

// Stages come from hosts and files, so all that validates must be playable.
func TestAnyValidPartsUnderAnyValidRules(t *testing.T) {
	var seen [EventKindCount]int
	for seed := range uint64(*WildSeeds / 2) {
		for kind, count := range mash(t, WildStage(seed), 500).counts {
			seen[kind] += count
		}
	}
	for _, kind := range []EventKind{SwitchedOn, SwitchedOff, Taken, Trapped, SentBack, Popped, RewindStarted} {
		if seen[kind] == 0 {
			t.Errorf("event %d never happened", kind)
		}
	}
}
