package controls

import (
	"math"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/store"
)

// layout names a pad's buttons, and both ends of each of its axes.
type layout struct {
	buttons []string
	axes    [][2]string
	sticks  int // how many of the first axes pair up into sticks
}

var standardLayout = layout{
	buttons: []string{
		"South", "East", "West", "North", "LeftShoulder", "RightShoulder", "LeftTrigger", "RightTrigger",
		"Select", "Start", "LeftStick", "RightStick", "DpadUp", "DpadDown", "DpadLeft", "DpadRight", "Home",
	},
	axes: [][2]string{
		{"LeftStickLeft", "LeftStickRight"}, {"LeftStickUp", "LeftStickDown"},
		{"RightStickLeft", "RightStickRight"}, {"RightStickUp", "RightStickDown"},
	},
	sticks: 4,
}

var numberedLayout = func() layout {
	const buttons, axes = 128, 16
	numbered := layout{sticks: 2}
	for i := range buttons {
		numbered.buttons = append(numbered.buttons, "Button"+strconv.Itoa(i))
	}
	for i := range axes {
		axis := "Axis" + strconv.Itoa(i)
		numbered.axes = append(numbered.axes, [2]string{axis + "-", axis + "+"})
	}
	return numbered
}()

func (l *layout) has(name string) bool {
	return slices.Contains(l.buttons, name) || l.axisOf(name) >= 0
}

// axisOf returns the axis with an end of that name, or -1.
func (l *layout) axisOf(name string) int {
	return slices.IndexFunc(l.axes, func(ends [2]string) bool { return slices.Contains(ends[:], name) })
}

type pad struct {
	device
	id         ebiten.GamepadID
	guid, name string
	standard   bool
	slot       int  // in the party; 0 for none
	used       bool // a button on it has been pressed
	was        []string
	guessed    store.Bindings
	parked     []parkedControl
}

// leanShare is how much of a stick's tilt must lie along an axis to count on
// it: 30° off the other axis, so that running doesn't also press up or down.
const leanShare = 0.5

// grip is how far a held control may slip back before it lets go, so that one
// resting on the edge of its dead zone doesn't chatter.
const grip = 0.8

// leastTravel keeps a dead zone of zero from counting rest as a press.
const leastTravel = 0.02

func (p *pad) layout() *layout {
	if p.standard {
		return &standardLayout
	}
	return &numberedLayout
}

func (p *pad) update(state *PadState, input *store.Input) {
	names := p.layout()
	p.was, p.held, p.struck = p.held, p.was[:0], p.struck[:0]
	for i, value := range state.Buttons[:min(len(state.Buttons), len(names.buttons))] {
		p.sense(names.buttons[i], value, travel(input.TriggerDeadZone))
	}
	for i, value := range state.Axes[:min(len(state.Axes), len(names.axes))] {
		threshold := travel(input.StickDeadZone)
		if other := i ^ 1; i < names.sticks && other < len(state.Axes) && !p.isParked(names.axes[other][:]...) {
			// A stick's dead zone is a circle, and beyond it only the angle counts.
			tilt := math.Hypot(value, state.Axes[other])
			threshold = max(leanShare*tilt, threshold*math.Abs(value)/max(tilt, leastTravel), leastTravel)
		}
		p.sense(names.axes[i][0], -value, threshold)
		p.sense(names.axes[i][1], value, threshold)
	}
}

func travel(deadZonePercent int) float64 { return max(float64(deadZonePercent)/100, leastTravel) }

func (p *pad) sense(name string, value, threshold float64) {
	wasHeld := slices.Contains(p.was, name)
	if wasHeld {
		threshold *= grip
	}
	if value > threshold && !p.isParked(name) {
		p.held = append(p.held, name)
		if !wasHeld {
			p.struck = append(p.struck, name)
		}
	}
}

func (p *pad) bindings(input *store.Input) store.Bindings {
	if p.standard {
		return input.Pad
	}
	if own, ok := input.OtherPads[p.guid]; ok {
		return own
	}
	return p.guessed
}
