package bot

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

const floorY = 18 * levels.TileSize

func stageSetup(arena *levels.Arena, players int32) sim.Setup {
	return sim.Setup{Rules: sim.StageRules(arena.Stage, false).WithPlayers(players), Arena: arena}
}

func stagesOf(t *testing.T, kind string) (stages []*levels.Arena) {
	t.Helper()
	for _, name := range quest.Names() {
		arena, err := levels.BuiltinStage(name)
		if err != nil {
			t.Fatal(err)
		}
		if arena.Stage.Kind == kind {
			stages = append(stages, arena)
		}
	}
	return stages
}

func partAt(class string, x, width, height int32) levels.Part {
	return levels.Part{Class: class, At: levels.Point{X: x, Y: floorY}, Width: width, Height: height}
}

// course is a fight on a flat floor, with a hopper by the start at x 200 and a goal at x 1200.
// Wires count from the first of the parts.
func course(parts ...levels.Part) *levels.Arena {
	hopper := partAt("hopper", 100, 32, 32)
	hopper.Wave, hopper.Count = 1, 1
	arena := &levels.Arena{
		Width: 40, Height: 23, Cells: make([]levels.Cell, 40*23), BodyLimit: 32, Swarm: 100,
		Players:  []levels.Point{{X: 200, Y: floorY}, {X: 300, Y: floorY}},
		Spawners: []levels.Point{{X: 100, Y: floorY}},
		Parts:    append(parts, hopper, partAt("goal", 1200, 64, 64)),
		Stage:    &levels.Stage{Kind: "fight", Level: 1, ParTicks: 1, Feat: "wounds"},
	}
	paint(arena, levels.Solid, 0, 18, 39, 22)
	return arena
}

func paint(arena *levels.Arena, cell levels.Cell, left, top, right, bottom int32) {
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			arena.Cells[row*arena.Width+column] = cell
		}
	}
}

// pitCourse has a hole from x 576 to 704.
func pitCourse() *levels.Arena {
	pit := partAt("pit", 640, 128, 64)
	pit.At.Y += 96
	arena := course(pit)
	paint(arena, levels.Empty, 18, 18, 21, 20)
	return arena
}

// clockCourse has timed spikes in a tunnel, where no jump clears them.
func clockCourse() *levels.Arena {
	clock := partAt("clock", 400, 64, 64)
	clock.Ticks, clock.OnTicks, clock.Targets = 240, 120, []int32{1}
	arena := course(clock, partAt("spikes", 640, 192, 16))
	paint(arena, levels.Solid, 14, 0, 25, 15)
	return arena
}

// gateCourse has a gate that never opens, and a way over it that starts well before it.
func gateCourse() *levels.Arena {
	arena := course(partAt("gate", 848, 32, 192))
	paint(arena, levels.Platform, 10, 15, 13, 15)
	paint(arena, levels.Solid, 15, 11, 26, 11)
	return arena
}

func TestItGetsPastEachObstacleToTheGoalUnhurt(t *testing.T) {
	for name, arena := range map[string]*levels.Arena{
		"pit": pitCourse(), "spikes": course(partAt("spikes", 640, 96, 16)), "timed spikes": clockCourse(), "gate": gateCourse(),
	} {
		for _, skill := range []Skill{Easy, Normal, Hard} {
			for _, delayTicks := range []int{0, 8} {
				m := newMatch(t, stageSetup(arena, 1), Options{Skill: skill}, delayTicks).play(30)
				if !m.state().Run.Won() || m.events[sim.Trapped] > 0 {
					t.Errorf("%s, %v, delay %d: it was caught %d times, and is at %v", name, skill, delayTicks, m.events[sim.Trapped], m.state().Bodies[0].Pos)
				}
			}
		}
	}
}

func TestItRewindsOutOfAPitOrElseWaits(t *testing.T) {
	for noRewind, sentBack := range map[bool]int{false: 0, true: 1} {
		m := newMatch(t, stageSetup(pitCourse(), 1), Options{NoRewind: noRewind}, 0)
		bot := m.bots[0]
		m.bots[0], m.blind = nil, func(int) sim.Buttons { return sim.Right }
		for i := 0; i < 5*sim.TickRate && m.events[sim.Trapped] == 0; i++ {
			m.step()
		}
		m.bots[0] = bot
		if m.play(30); !m.state().Run.Won() || m.events[sim.Trapped] != 1 || m.events[sim.SentBack] != sentBack {
			t.Errorf("no rewind %v: won is %v, caught %d times and sent back %d", noRewind, m.state().Run.Won(), m.events[sim.Trapped], m.events[sim.SentBack])
		}
	}
}

func TestInAPuzzleItStepsOffAPlateAndWatches(t *testing.T) {
	plate := partAt("plate", 300, 96, 8)
	plate.Targets = []int32{1}
	arena := course(plate, partAt("gate", 848, 32, 192))
	arena.Stage.Kind, arena.Parts[2] = "puzzle", partAt("peach", 40, 32, 32)
	m := newMatch(t, stageSetup(arena, 2), Options{}, 0)
	m.bots[0] = nil
	if m.play(2); m.events[sim.SwitchedOff] == 0 {
		t.Errorf("it is still on the plate, at %v", m.state().Bodies[1].Pos)
	}
	m.state().Bodies[1].Pos.X = 500 * px
	for _, x := range []int32{700, 90, 700} {
		m.state().Bodies[0].Pos.X = fixed.FromInt(x)
		if partner := &m.play(1).state().Bodies[1]; partner.FacesLeft != (x == 90) {
			t.Errorf("it has its back to a panda at x %d", x)
		}
	}
}

// The first panda turns up on each side in turn, and each puzzle must go just as it does beside partners who press nothing.
func TestItLeavesEveryPuzzleAlone(t *testing.T) {
	for _, arena := range stagesOf(t, "puzzle") {
		setup := stageSetup(arena, sim.MaxSeats)
		setup.Rules.HorizonTicks = sim.TickRate
		watched, idle := newMatch(t, setup, Options{}, 0), standStill(newMatch(t, setup, Options{}, 0))
		watched.bots[0] = nil
		for tick := range 3 * sim.TickRate {
			for _, m := range []*match{watched, idle} {
				if tick%sim.TickRate == 0 {
					m.state().Bodies[0].Pos = fixed.V(20+int32(tick/sim.TickRate%2)*1240, 32)
				}
				for _, buttons := range m.step() {
					if buttons&^sideways != 0 {
						t.Fatalf("%s: it pressed %v", arena.Name, buttons.Names())
					}
				}
			}
		}
		for _, kind := range []sim.EventKind{sim.SwitchedOn, sim.Taken, sim.Trapped} {
			if watched.events[kind] > idle.events[kind] {
				t.Errorf("%s: there were %d of event %d, and %d with idle partners", arena.Name, watched.events[kind], kind, idle.events[kind])
			}
		}
	}
}

// TestCurve in package solutions measures this over many seeds.
func TestOneToFourBotsWinEveryFight(t *testing.T) {
	for i, arena := range stagesOf(t, "fight") {
		setup := stageSetup(arena, int32(1+i%sim.MaxSeats))
		setup.Rules.HorizonTicks = 6 * sim.TickRate
		if m := newMatch(t, setup, Options{Skill: Hard}, 0).play(180); !m.state().Run.Won() {
			t.Errorf("%s: they got to wave %d", arena.Name, m.state().Wave.Number)
		}
	}
}
