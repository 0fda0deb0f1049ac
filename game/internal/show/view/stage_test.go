package view

import (
	"strings"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/levels"
	"backpaw/rewind"
)

// Indexes of the workshop's parts.
const (
	theGate = iota
	theGoal
	theSpikes
	thePlate
	theLever
	theBell
	theClock
	theKey
	theCrate
	theFoe
)

// workshop returns a stage that has one of most parts.
func workshop() *levels.Arena {
	arena := emptyArena()
	arena.Name, arena.Stage = "Workshop", &levels.Stage{Kind: "puzzle", ParTicks: 2000, Feat: "jumps", FeatCount: 1}
	add := func(kind sim.Kind, width, height int32, targets ...int32) {
		at := levels.Point{X: 80 + 112*int32(len(arena.Parts)), Y: 640}
		arena.Parts = append(arena.Parts, levels.Part{Class: kind.String(), At: at, Width: width, Height: height, Targets: targets, Ticks: 60, OnTicks: 20})
	}
	add(sim.Gate, 32, 96)
	add(sim.Goal, 64, 64)
	add(sim.Spikes, 64, 16)
	add(sim.Plate, 64, 8, theGate)
	add(sim.Lever, 32, 48, theGate)
	add(sim.Bell, 48, 48, theSpikes)
	add(sim.Clock, 64, 64)
	add(sim.Key, 32, 32, theGoal)
	add(sim.Crate, 32, 32)
	add(sim.Hopper, 32, 32, theSpikes)
	arena.Parts[theFoe].Wave = 1
	return arena
}

func TestAllThatAStageSaysCanBeSeen(t *testing.T) {
	const panda = theFoe + 1
	base := func() (*levels.Arena, *sim.Frame) {
		arena := workshop()
		frame := openingFrame(arena, 0)
		frame.Tick, frame.Mode = 1000, sim.Quest
		addFigure(&frame, sim.Panda, 0, 900, 500)
		return arena, &frame
	}
	figure := func(index int, change func(*sim.Figure)) func(*levels.Arena, *sim.Frame) {
		return func(_ *levels.Arena, frame *sim.Frame) { change(&frame.Figures[index]) }
	}
	on := func(f *sim.Figure) { f.On, f.Action, f.ActionTick = true, sim.Working, 40 }
	gilded := func(f *sim.Figure) { f.Timeless = true }
	gone := func(f *sim.Figure) { f.Travel = fixed.One * 3 / 4 }
	requireAllDiffer(t, base, map[string]func(*levels.Arena, *sim.Frame){
		"plate down":     figure(thePlate, on),
		"lever thrown":   figure(theLever, on),
		"lever owned":    figure(theLever, func(f *sim.Figure) { f.Owner = 1 }),
		"bell rung":      figure(theBell, on),
		"bell dying":     figure(theBell, func(f *sim.Figure) { on(f); gone(f) }),
		"clock's hand":   figure(theClock, gone),
		"key turned":     figure(theKey, on),
		"gate open":      figure(theGate, gone),
		"spikes sunk":    figure(theSpikes, gone),
		"goal shut":      figure(theGoal, func(f *sim.Figure) { f.Action = sim.Idle }),
		"golden gate":    figure(theGate, gilded),
		"golden spikes":  figure(theSpikes, gilded),
		"golden lever":   figure(theLever, gilded),
		"golden clock":   figure(theClock, gilded),
		"golden crate":   figure(theCrate, gilded),
		"golden slime":   figure(theFoe, gilded),
		"loop":           figure(theCrate, func(f *sim.Figure) { f.Timeless, f.Loops = true, true }),
		"loop, back":     figure(theCrate, func(f *sim.Figure) { f.Timeless, f.Loops, f.Time = true, true, rewind.Rewinding }),
		"caught":         figure(panda, func(f *sim.Figure) { f.Action = sim.Caught }),
		"rewinding":      figure(panda, func(f *sim.Figure) { f.Time = rewind.Rewinding }),
		"faded echo":     figure(panda, func(f *sim.Figure) { f.Kind, f.Fade = sim.Echo, fixed.One }),
		"spent echo":     figure(panda, func(f *sim.Figure) { f.Kind, f.Fade, f.Spent = sim.Echo, fixed.One, true }),
		"ram":            func(a *levels.Arena, f *sim.Frame) { a.Stage.Backlash, f.Figures[panda].Time = true, rewind.Rewinding },
		"latching plate": func(a *levels.Arena, _ *sim.Frame) { a.Parts[thePlate].Latches = true },
		"latching lever": func(a *levels.Arena, _ *sim.Frame) { a.Parts[theLever].Latches = true },
		"clock's sector": func(a *levels.Arena, _ *sim.Frame) { a.Parts[theClock].OnTicks = 40 },
		"either":         func(a *levels.Arena, _ *sim.Frame) { a.Parts[theGate].Either = true },
		"another wire":   func(a *levels.Arena, _ *sim.Frame) { a.Parts[theClock].Targets = []int32{theGate} },
		"motto":          func(a *levels.Arena, _ *sim.Frame) { a.Stage.Motto = strings.Repeat("Wide words. ", 6) },
		"over par":       func(a *levels.Arena, _ *sim.Frame) { a.Stage.ParTicks = 900 },
		"fight":          func(a *levels.Arena, _ *sim.Frame) { a.Stage.Kind = "fight" },
		"second wave":    func(a *levels.Arena, f *sim.Frame) { a.Stage.Kind, f.Wave, f.Waves = "fight", 2, 4 },
		"foes beaten":    func(_ *levels.Arena, f *sim.Frame) { f.Run.Cleared = 1 },
		"feat lost":      func(_ *levels.Arena, f *sim.Frame) { f.Run.Jumps = 2 },
		"mounted":        func(_ *levels.Arena, f *sim.Frame) { f.Players[0].Mounted = true },
		"too late":       func(_ *levels.Arena, f *sim.Frame) { f.Players[0].Mounted, f.Players[0].TooLate = true, true },
	})
}

func TestEveryWireRunsFromItsSourceToALampOfItsOwn(t *testing.T) {
	wires := 0
	for _, stage := range quest.Stages() {
		lamps := map[canvas.Point]bool{}
		for _, row := range layWiring(stage.Arena).rows {
			for _, one := range row.wires {
				if lamps[one.lamp] {
					t.Errorf("%s has two lamps at %v", stage.Name, one.lamp)
				}
				if lamps[one.lamp] = true; isFoe(one.from.kind) || one.from.kind == sim.Key {
					continue
				}
				at := one.from.tag
				for _, l := range one.legs {
					if l.route[0] != at {
						t.Errorf("%s has a wire that breaks at %v", stage.Name, at)
					}
					at = l.route[len(l.route)-1]
				}
				if wires++; at != one.lamp {
					t.Errorf("%s has a wire that ends at %v, not at %v", stage.Name, at, one.lamp)
				}
			}
		}
	}
	if wires == 0 {
		t.Error("no stage has a wire")
	}
}

func TestAWireKeepsOutOfGatesAndOtherWires(t *testing.T) {
	arena := workshop()
	arena.Parts[thePlate].At.X, arena.Parts[theGate].At.X = 40, 144 // so that the gate is between the plate and the spikes
	arena.Parts[thePlate].Targets = []int32{theSpikes}
	w, owners := layWiring(arena), map[lane]*source{}
	for _, row := range w.rows {
		for _, one := range row.wires {
			for _, l := range one.legs {
				l.lanes(func(at canvas.Point, spot lane) {
					if nearLamp := at.Sub(one.lamp).Length() < 2*lampGap; w.gates[cellAt(at)] || !nearLamp && owners[spot] != nil && owners[spot] != one.from {
						t.Errorf("the %v's wire is in the way at %v", one.from.kind, at)
					}
					owners[spot] = one.from
				})
			}
		}
	}
}
