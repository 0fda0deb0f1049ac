package view

import (
	"math"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/rewind"
)

const (
	correctionSeconds = 0.07 // in which a correction shrinks to about a third
	farthestGlide     = 200  // pixels; a larger correction is a jump
)

// body is what the view remembers of one body, between frames.
type body struct {
	ref       sim.Ref
	tick      rewind.Tick  // of the frame that it was last in
	pos       canvas.Point // its true place then
	step      canvas.Point // how far it had moved in that tick
	offset    canvas.Point // from its true place to where it is drawn
	shown     canvas.Point // where it is drawn
	shownLast canvas.Point // and where it was, in the last picture
	flash     float64      // seconds left of the flash of a hit
	known     bool

	steppingOut float64      // seconds left of an echo's entrance
	mark        canvas.Point // where a phantom's attack is aimed, if that was seen
}

// tracker works out where to draw each body: between two ticks, and gliding
// to its true place after a misprediction.
type tracker struct {
	slots     []body
	tick      rewind.Tick // of the last frame
	rollbacks int
}

func (t *tracker) reset() { clear(t.slots) }

// of returns the memory of a body's slot.
func (t *tracker) of(ref sim.Ref) *body {
	if missing := int(ref.Slot) + 1 - len(t.slots); missing > 0 {
		t.slots = append(t.slots, make([]body, missing)...)
	}
	return &t.slots[ref.Slot]
}

func (t *tracker) follow(scene *Scene, seconds float64) {
	frame, remaining := scene.Frame, math.Exp(-seconds/correctionSeconds)
	for i := range frame.Figures {
		figure := &frame.Figures[i]
		b, prev, pos := t.of(figure.Ref), point(figure.Prev), point(figure.Pos)
		if !b.known || b.ref != figure.Ref || b.tick != t.tick {
			*b = body{ref: figure.Ref, known: true}
		} else if scene.Rollbacks != t.rollbacks {
			b.offset = b.offset.Add(b.misprediction(frame.Tick, prev, pos))
		}
		if b.offset = b.offset.Mul(remaining); b.offset.Length() > farthestGlide {
			b.offset = canvas.Point{}
		}
		if pos.Sub(prev).Length() > farthestGlide {
			prev = pos // it was put somewhere else, and didn't travel
		}
		b.tick, b.pos, b.step = frame.Tick, pos, pos.Sub(prev)
		b.shownLast, b.shown = b.shown, prev.Toward(pos, canvas.Clamp(scene.Blend)).Add(b.offset)
		b.flash, b.steppingOut = b.flash-seconds, b.steppingOut-seconds
	}
	t.tick, t.rollbacks = frame.Tick, scene.Rollbacks
}

// misprediction returns how far the body's remembered place is from where a
// newer frame says that it was. It is exact when frames are at most a tick
// apart, so a body that was predicted rightly never lags.
func (b *body) misprediction(tick rewind.Tick, prev, pos canvas.Point) canvas.Point {
	if tick == b.tick {
		return b.pos.Sub(pos)
	}
	unseenTicks := float64(tick - 1 - b.tick)
	meanStep := b.step.Toward(pos.Sub(prev), 0.5)
	return b.pos.Add(meanStep.Mul(unseenTicks)).Sub(prev)
}
