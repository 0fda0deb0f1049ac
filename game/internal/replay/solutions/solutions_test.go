package solutions

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"testing"

	"backpaw/game/internal/replay/script"
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

var tries = flag.Int("tries", 30, "how often to play each puzzle's solutions with sloppy timing")

// longestTry is more than any solution takes.
const longestTry = 5 * 60 * sim.TickRate

// try is a stage and the buttons for it, from tick 1.
type try struct {
	arena   *levels.Arena
	players int
	inputs  []sim.Inputs
}

func eachStage(t *testing.T, kind string, test func(t *testing.T, name string, arena *levels.Arena)) {
	t.Helper()
	for _, name := range quest.Names() {
		arena, err := levels.BuiltinStage(name)
		if err != nil {
			t.Fatal(err)
		}
		if kind == "" || arena.Stage.Kind == kind {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t, name, arena)
			})
		}
	}
}

func worldOf(t *testing.T, arena *levels.Arena, players int) *sim.World {
	t.Helper()
	world, err := sim.NewWorld(sim.Setup{Rules: sim.StageRules(arena.Stage, false).WithPlayers(int32(players)), Arena: arena, Seed: uint64(players)})
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func newest(world *sim.World) *sim.State { return world.Ring().At(world.Ring().Newest()) }

// scripted plays a script, and returns the buttons up to its win and the last frame.
func scripted(t *testing.T, arena *levels.Arena, players int, text []byte) (try, *sim.Frame) {
	t.Helper()
	s, err := script.Decode(bytes.NewReader(text), players)
	if err != nil {
		t.Fatal(err)
	}
	world, played := worldOf(t, arena, players), try{arena: arena, players: players}
	for tick := rewind.Tick(1); !newest(world).Over() && tick < longestTry; tick++ {
		var inputs sim.Inputs
		for seat := range sim.Seat(players) {
			var scripted bool
			if inputs[seat], scripted = s.At(tick, seat); !scripted {
				t.Fatalf("seat %d is left to a bot at tick %d", seat, tick)
			}
		}
		world.Step(inputs)
		played.inputs = append(played.inputs, inputs)
	}
	last := new(sim.Frame)
	if world.Frame(world.Ring().Newest(), last); !last.Run.Won() || !last.Over {
		t.Fatalf("%d pandas have not won by tick %d", players, last.Tick)
	}
	return played, last
}

func solved(t *testing.T, name string, arena *levels.Arena, players int) (try, *sim.Frame) {
	t.Helper()
	text, err := Text(name, players)
	if err != nil {
		t.Fatal(err)
	}
	return scripted(t, arena, players, text)
}

// wins plays a try from the start of a world, which it reuses, and holds the last buttons for a while.
func (y try) wins(world *sim.World, start *sim.State) bool {
	world.Ring().Reset(0).CopyFrom(start)
	for tick := 0; tick < len(y.inputs)+2*sim.TickRate && !newest(world).Run.Won(); tick++ {
		world.Step(y.inputs[min(tick, len(y.inputs)-1)])
	}
	return newest(world).Run.Won()
}

func (y try) begin(t *testing.T) (*sim.World, *sim.State) {
	t.Helper()
	world, start := worldOf(t, y.arena, y.players), new(sim.State)
	start.CopyFrom(newest(world))
	return world, start
}

// sloppy moves each change of each seat's buttons by up to three ticks, either way.
func (y try) sloppy(random *rand.Rand) try {
	moved := make([]sim.Inputs, len(y.inputs))
	for seat := range y.players {
		var held sim.Buttons
		from := 0
		for tick, inputs := range y.inputs {
			if inputs[seat] == held {
				continue
			}
			held, from = inputs[seat], max(tick+random.IntN(7)-3, from)
			for later := from; later < len(moved); later++ {
				moved[later][seat] = held
			}
		}
	}
	y.inputs = moved
	return y
}

func TestEveryStageIsWonAloneAndByTwoAndEveryMedalCanBeEarned(t *testing.T) {
	eachStage(t, "", func(t *testing.T, name string, arena *levels.Arena) {
		if problems := arena.Problems(); len(problems) > 0 {
			t.Errorf("the map has problems: %q", problems)
		}
		_, alone := solved(t, name, arena, 1)
		_, together := solved(t, name, arena, 2)
		medals := quest.MedalsOf(arena.Stage, alone)
		if text, err := scripts.ReadFile("scripts/" + name + ".feat.jsonl"); err == nil {
			_, last := scripted(t, arena, 1, text)
			medals |= quest.MedalsOf(arena.Stage, last)
		}
		if medals != quest.AllMedals {
			t.Errorf("the scripts for one earn only the medals %03b; the first takes %d ticks, and par is %d", medals, alone.Run.WonTick, arena.Stage.ParTicks)
		}
		if arena.Stage.Kind == "puzzle" && together.Run.WonTick >= alone.Run.WonTick {
			t.Errorf("two take %d ticks, and one %d: friends should have a faster way", together.Run.WonTick, alone.Run.WonTick)
		}
	})
}

// walksAway reports whether a panda can wait at its start, and then leave it by running and jumping.
func walksAway(world *sim.World, start *sim.State, seat int) bool {
	for _, way := range []sim.Buttons{sim.Left, sim.Right, sim.Left | sim.Jump, sim.Right | sim.Jump} {
		world.Ring().Reset(0).CopyFrom(start)
		for tick := 0; tick < 2*sim.TickRate && newest(world).Run.Wounds == 0; tick++ {
			var inputs sim.Inputs
			if tick >= sim.TickRate {
				inputs[seat] = way
			}
			world.Step(inputs)
			if panda := &newest(world).Bodies[seat]; panda.Grounded && (panda.Pos.X-start.Bodies[seat].Pos.X).Abs() > fixed.FromInt(2*levels.TileSize) {
				return true
			}
		}
	}
	return false
}

func TestThreeOrFourPandasAreNotTrappedAtTheStart(t *testing.T) {
	eachStage(t, "", func(t *testing.T, name string, arena *levels.Arena) {
		crowd := try{arena: arena, players: sim.MaxSeats}
		world, start := crowd.begin(t)
		for seat := range crowd.players {
			if !walksAway(world, start, seat) {
				t.Errorf("seat %d can't leave its start", seat)
			}
		}
		if arena.Stage.Kind != "puzzle" {
			return
		}
		solution, _ := solved(t, name, arena, 2)
		for crowd.inputs, crowd.players = solution.inputs, 3; crowd.players <= sim.MaxSeats; crowd.players++ {
			if !crowd.wins(crowd.begin(t)) {
				t.Errorf("the solution for two fails among %d", crowd.players)
			}
		}
	})
}

func TestPuzzlesForgiveSloppyTiming(t *testing.T) {
	eachStage(t, "puzzle", func(t *testing.T, name string, arena *levels.Arena) {
		for players := 1; players <= 2; players++ {
			solution, _ := solved(t, name, arena, players)
			world, start := solution.begin(t)
			won, random := 0, rand.New(rand.NewPCG(uint64(players), 0))
			for range *tries {
				if solution.sloppy(random).wins(world, start) {
					won++
				}
			}
			if t.Logf("%s for %d: %d of %d", name, players, won, *tries); 2*won < *tries {
				t.Error("fewer than half of the tries won")
			}
		}
	})
}

func TestNoPuzzleIsWonByItsSolutionWithoutRewind(t *testing.T) {
	eachStage(t, "puzzle", func(t *testing.T, name string, arena *levels.Arena) {
		solution, _ := solved(t, name, arena, 1)
		world, start := solution.begin(t)
		if !solution.wins(world, start) {
			t.Fatal("it doesn't win with Rewind either")
		}
		for i := range solution.inputs {
			solution.inputs[i][0] &^= sim.Rewind
		}
		if solution.wins(world, start) {
			t.Error("it wins")
		}
	})
}

func TestThereIsNoSolutionOfAnUnknownStageOrForThree(t *testing.T) {
	if _, err := Text("../solutions", 1); err == nil {
		t.Error("an unknown stage has one")
	}
	if _, err := Script(quest.Names()[0], 3); err == nil {
		t.Error("three pandas have one")
	}
}
