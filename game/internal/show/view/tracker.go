package view

import (
	"maps"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/levels"
)

// farthestStep is in pixels. A body that has gone further in a tick was put there, and didn't travel.
const farthestStep = 200

// Placer works out where bodies are drawn. A View has one, and so has a trace.
type Placer struct {
	arena  *levels.Arena
	bodies tracker
	pandas pandas
}

// NewPlacer returns a placer for the frames of one match.
func NewPlacer(arena *levels.Arena) *Placer { return &Placer{arena: arena} }

// Follow places the bodies of a scene, some seconds after the last.
func (p *Placer) Follow(scene *Scene, seconds float64) {
	p.bodies.follow(scene, seconds)
	p.pandas.follow(scene.Frame, &p.bodies, p.arena, seconds)
}

// Place returns where the centre of a figure of that scene is drawn, and its angle in turns.
func (p *Placer) Place(figure *sim.Figure) (center canvas.Point, turns float64) {
	b := p.bodies.of(figure.Ref)
	return b.shown, b.turns
}

// body is what the view remembers of one body, between pictures.
type body struct {
	picture   int          // the last that it was in
	step      canvas.Point // how far it moved in its last tick
	shown     canvas.Point // where it is drawn
	shownLast canvas.Point // and where it was, in the last picture
	turns     float64
	flash     float64 // seconds left of the flash of a hit

	steppingOut float64      // seconds left of an echo's entrance
	mark        canvas.Point // where a phantom's attack is aimed, if that was seen
}

// tracker draws each body between two ticks. It goes by refs: under lag two bodies of one slot may both be seen.
type tracker struct {
	byRef   map[sim.Ref]*body
	picture int
	absent  body
}

func (t *tracker) reset() { clear(t.byRef) }

// of returns the memory of a body in the picture, or else a blank that nothing keeps.
func (t *tracker) of(ref sim.Ref) *body {
	if b := t.byRef[ref]; b != nil {
		return b
	}
	t.absent = body{}
	return &t.absent
}

func (t *tracker) follow(scene *Scene, seconds float64) {
	if t.picture++; t.byRef == nil {
		t.byRef = map[sim.Ref]*body{}
	}
	for i := range scene.Frame.Figures {
		figure := &scene.Frame.Figures[i]
		b, prev, pos := t.byRef[figure.Ref], point(figure.Prev), point(figure.Pos)
		if b == nil {
			b = new(body)
			t.byRef[figure.Ref] = b
		}
		if pos.Sub(prev).Length() > farthestStep {
			prev = pos
		}
		b.picture, b.step = t.picture, pos.Sub(prev)
		b.shownLast, b.shown = b.shown, prev.Toward(pos, canvas.Clamp(scene.Blend))
		b.turns = number(figure.Angle) - scene.ticksBehind(figure)*number(figure.Spin)
		b.flash, b.steppingOut = b.flash-seconds, b.steppingOut-seconds
	}
	maps.DeleteFunc(t.byRef, func(_ sim.Ref, b *body) bool { return b.picture != t.picture })
}
