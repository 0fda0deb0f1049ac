package controls

import (
	"math"
	"slices"
	"time"
)

// parkedControl is a button, or the end of an axis, that was down when its pad
// came. It may be a pedal, a trigger or a throttle, which rests there. So it
// counts only once it has been seen to move, and to stay near zero as a stick does.
type parkedControl struct {
	name    string
	from    float64 // how far down it was at first
	resting time.Duration
}

// restTime is longer than a trigger takes to pass through the middle of its axis.
const restTime = 150 * time.Millisecond

// park sets aside all that is held in the pad's first frame.
func (p *pad) park(state *PadState) {
	for _, name := range p.held {
		p.parked = append(p.parked, parkedControl{name: name, from: p.distanceFromZero(state, name)})
	}
	p.held, p.struck = nil, nil
}

func (p *pad) watchParked(state *PadState, elapsed time.Duration) {
	for i := range p.parked {
		control := &p.parked[i]
		if control.resting += elapsed; p.distanceFromZero(state, control.name) > control.from/2 {
			control.resting = 0
		}
	}
	p.parked = slices.DeleteFunc(p.parked, func(control parkedControl) bool { return control.resting >= restTime })
}

func (p *pad) isParked(names ...string) bool {
	return slices.ContainsFunc(p.parked, func(control parkedControl) bool { return slices.Contains(names, control.name) })
}

func (p *pad) distanceFromZero(state *PadState, name string) float64 {
	if button := slices.Index(p.layout().buttons, name); button >= 0 && button < len(state.Buttons) {
		return state.Buttons[button]
	}
	if axis := p.layout().axisOf(name); axis >= 0 && axis < len(state.Axes) {
		return math.Abs(state.Axes[axis])
	}
	return 0
}
