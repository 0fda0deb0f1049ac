package anim

import (
	"math"
	"strings"

	"backpaw/game/internal/show/canvas"
)

// pose is how a bone lies on its parent; in a key, how it differs from rest.
type pose struct {
	shift   canvas.Point
	degrees float64 // clockwise
	scale   canvas.Point
	alpha   float64
	part    int // its number; 0 for none, which in a key means the usual one
}

func (l *Library) readPose(e *element) pose {
	size, name := e.number("scale", 1), e.text("part", "")
	number, known := l.partNumbers[name]
	if name != "" && !known {
		e.fail("no part is called %q", name)
	}
	return pose{
		shift:   canvas.Pt(e.number("x", 0), e.number("y", 0)),
		degrees: e.number("turn", 0),
		scale:   canvas.Pt(e.number("sx", 1), e.number("sy", 1)).Mul(size),
		alpha:   e.number("alpha", 1),
		part:    number,
	}
}

func (p pose) plus(change pose) pose {
	p.shift = p.shift.Add(change.shift)
	p.degrees += change.degrees
	p.scale = canvas.Pt(p.scale.X*change.scale.X, p.scale.Y*change.scale.Y)
	p.alpha *= change.alpha
	if change.part != 0 {
		p.part = change.part
	}
	return p
}

func (p pose) toward(next pose, share float64) pose {
	p.shift = p.shift.Toward(next.shift, share)
	p.degrees = canvas.Lerp(p.degrees, next.degrees, share)
	p.scale = p.scale.Toward(next.scale, share)
	p.alpha = canvas.Lerp(p.alpha, next.alpha, share)
	return p
}

// ease is the pace of the way to a key.
type ease int

const (
	smooth ease = iota
	linear
	slowStart
	slowEnd
)

func (e ease) of(share float64) float64 {
	switch e {
	case linear:
		return share
	case slowStart:
		return share * share
	case slowEnd:
		return share * (2 - share)
	default:
		return share * share * (3 - 2*share)
	}
}

type key struct {
	pose
	tick float64
	ease ease
}

// track is one bone's keys, in order of time.
type track struct {
	keys      []key
	loopTicks float64 // 0 to hold the last key
}

func (t *track) at(ticks float64) pose {
	if t.loopTicks > 0 {
		ticks -= t.loopTicks * math.Floor(ticks/t.loopTicks)
	}
	if ticks <= 0 {
		return t.keys[0].pose
	}
	for i := 1; i < len(t.keys); i++ {
		if from, to := &t.keys[i-1], &t.keys[i]; ticks < to.tick {
			return from.toward(to.pose, to.ease.of((ticks-from.tick)/(to.tick-from.tick)))
		}
	}
	return t.keys[len(t.keys)-1].pose
}

// readTrack reads a <track> of keys, or a <hold>, which is a track of one key.
func (l *Library) readTrack(e *element, loopTicks float64) *track {
	if e.name == "hold" {
		return &track{keys: []key{{pose: l.readPose(e)}}}
	}
	made := &track{loopTicks: loopTicks}
	for i, child := range e.childrenNamed("key") {
		next := key{l.readPose(child), child.number("tick", 0), ease(child.choice("ease", "smooth", "linear", "in", "out"))}
		switch {
		case i == 0 && next.tick != 0:
			child.fail("the first key must be at tick 0")
		case i > 0 && next.tick <= made.keys[i-1].tick:
			child.fail("tick %g must be later than the key before", next.tick)
		case loopTicks > 0 && next.tick > loopTicks:
			child.fail("tick %g is beyond the loop's %g ticks", next.tick, loopTicks)
		}
		made.keys = append(made.keys, next)
	}
	if len(made.keys) == 0 {
		e.fail("it needs a <key>")
	} else if made.keys[len(made.keys)-1].tick < loopTicks {
		again := made.keys[0]
		again.tick = loopTicks
		made.keys = append(made.keys, again)
	}
	return made
}

// readAnimation gives each track of an <animation> to each of its rigs, in each of its actions.
func (l *Library) readAnimation(e *element, defaultRigs string) {
	rigNames, actionNames := strings.Fields(e.text("rigs", defaultRigs)), strings.Fields(e.required("actions"))
	loopTicks := e.number("loop", 0)
	if loopTicks != 0 && loopTicks < 1 {
		e.fail("loop must be at least 1 tick")
	}
	for _, child := range e.childrenNamed("track", "hold") {
		boneName, made := child.required("bone"), l.readTrack(child, loopTicks)
		for _, rigName := range rigNames {
			if l.rigs[rigName] == nil {
				e.fail("no rig is called %q", rigName)
				return
			}
			l.rigs[rigName].animate(child, boneName, actionNames, made)
		}
	}
}

func (r *rig) animate(e *element, boneName string, actionNames []string, t *track) {
	bone := r.find(boneName)
	if bone < 0 {
		e.fail("one of the rigs has no bone called %q", boneName)
		return
	}
	for _, name := range actionNames {
		if r.actions[name] == nil {
			r.actions[name] = new(action)
		}
		if r.actions[name][bone] != nil {
			e.fail("the bone %q already has a track in the action %q", boneName, name)
			return
		}
		r.actions[name][bone] = t
	}
}
