package seek

import (
	"math"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// afterimageTicks is a little more than a frame looks back, to draw where a travelling body has been.
const afterimageTicks = sim.TickRate/2 + 2

// whole is a depth beyond the end of any chain.
const whole = math.MaxInt32

// draft is a keyframe whose ticks are still being played.
//
// Links that a body makes after the keyframe lead only to newer snapshots, or
// into the two chains that it had then. So those chains are all that it can
// read. The future chain is short and is kept whole. The past chain is kept only
// if the body turns out to rewind. Slimes and props can come in hundreds, so
// theirs is kept only as deep as it is read. An echo that steps out later has its panda's
// links, so its rewinds count as the panda's.
type draft struct {
	rules  sim.Rules
	puzzle bool
	// shownFrom is the oldest tick that a frame shows whole. Slow motion makes it older than the keyframe.
	shownFrom rewind.Tick
	work      int // bodies, summed over its ticks

	state    sim.State // without its bodies
	memories []memory
	pasts    []past // by slot
}

// past is a body as it was at the keyframe, where its past chain starts.
type past struct {
	body    sim.Body
	lead    int32 // how many states it has gone forward since, less those that it went back
	rewound bool

	relived, shown reach // by steps, and by frames
}

// reach is how much of a past chain is kept.
type reach struct {
	depth int32
	next  rewind.Tick
}

// begin starts a keyframe at the ring's newest tick. It takes the tick before
// too, which is all that a rewind reads if it ends in the tick that it began.
func (d *draft) begin(ring *rewind.Ring[sim.State]) {
	now := ring.At(ring.Newest())
	*d = draft{rules: d.rules, puzzle: d.puzzle, shownFrom: now.Tick + 1, state: *now, memories: d.memories[:0], pasts: d.pasts[:0]}
	d.state.Bodies = nil
	for i := range now.Bodies {
		body, none := &now.Bodies[i], reach{next: now.Bodies[i].Time.Past}
		d.pasts = append(d.pasts, past{body: *body, relived: none, shown: none})
		if body.Kind == sim.Vacant {
			continue
		}
		d.remember(ring, now.Tick, body, exact)
		d.remember(ring, now.Tick-1, body, exact)
		if body.Time.Mode != rewind.Normal {
			d.rememberAfterimage(ring, body)
		}
		if body.Time.Depth > 0 && body.Time.Past < now.Tick-1 { // slow motion has held it still
			d.remember(ring, body.Time.Past, body, exact)
		}
		for then := body; then != nil && then.Time.Future != 0; {
			then = d.remember(ring, then.Time.Future, body, exact)
		}
	}
	d.keepRewinding(ring) // a rewind under way reads on, even if the next tick ends it
}

// watch keeps ahead of what the ring's newest tick reads.
func (d *draft) watch(ring *rewind.Ring[sim.State]) {
	now, before := ring.At(ring.Newest()), ring.At(ring.Newest()-1)
	d.work += len(now.Bodies)
	for i := range d.pasts {
		p := &d.pasts[i]
		switch body, was := now.Find(p.body.Ref), before.Find(p.body.Ref); {
		case body == nil || was == nil:
		case body.Time.Past == before.Tick:
			p.lead++
		case body.Time.Past != was.Time.Past:
			p.lead--
			d.keep(ring, p, 1-p.lead, 0)
		}
		if d.puzzle && p.body.Kind.IsProp() { // a frame looks for those that no rewind would bring home
			d.keep(ring, p, 0, whole)
		}
	}
	d.keepRewinding(ring)
	// A press of Rewind looks down the whole past of what the panda stands on, to see if it can be ridden.
	for seat := range d.rules.Players {
		pressed := now.Players[seat].Held &^ before.Players[seat].Held
		if carrier := int(before.Bodies[seat].Carrier); pressed&sim.Rewind != 0 && carrier > 0 && carrier <= len(before.Bodies) {
			d.keep(ring, d.pastOf(&before.Bodies[carrier-1]), 0, whole)
		}
	}
	if now.Wave.SlowTicks > 0 {
		d.shownFrom = min(d.shownFrom, now.Wave.BlowTick-rewind.Tick(d.rules.SlowMotionTicks/sim.SlowMotion))
	}
}

func (d *draft) keepRewinding(ring *rewind.Ring[sim.State]) {
	for body, states := range ring.At(ring.Newest()).Foresight() {
		switch p := d.pastOf(body); {
		case p == nil:
		case body.Kind.IsSlime() || body.Kind.IsProp():
			d.keep(ring, p, 1-p.lead, states-p.lead)
		default:
			d.keep(ring, p, whole, 0)
		}
	}
}

// pastOf returns the chain that a body's links lead into, or nil if all its history is newer than the keyframe.
func (d *draft) pastOf(body *sim.Body) *past {
	switch slot := int(body.Ref.Slot); {
	case slot < len(d.pasts) && d.pasts[slot].body.Ref == body.Ref:
		return &d.pasts[slot]
	case body.Kind == sim.Echo:
		return &d.pasts[body.Owner]
	}
	return nil
}

// keep remembers a past chain: to one depth for steps to copy, and to another for frames to show.
func (d *draft) keep(ring *rewind.Ring[sim.State], p *past, relived, shown int32) {
	if p == nil {
		return
	}
	if !p.rewound && ring.Newest()-d.state.Tick < afterimageTicks {
		d.rememberAfterimage(ring, &p.body) // it may bridge to a rewind that just ended
	}
	p.rewound = true
	d.deepen(ring, &p.body, &p.relived, relived, exact)
	d.deepen(ring, &p.body, &p.shown, shown, sketch)
}

// deepen follows a chain further. A link that the ring has dropped is beyond the horizon, and will never be read.
func (d *draft) deepen(ring *rewind.Ring[sim.State], body *sim.Body, r *reach, depth int32, detail detail) {
	for ; r.depth < min(depth, body.Time.Depth); r.depth++ {
		then := d.remember(ring, r.next, body, detail)
		if then == nil {
			return
		}
		r.next = then.Time.Past
	}
}

func (d *draft) rememberAfterimage(ring *rewind.Ring[sim.State], body *sim.Body) {
	for age := range rewind.Tick(afterimageTicks) {
		d.remember(ring, d.state.Tick-age, body, sketch)
	}
}

// remember keeps a body as it was at a tick and returns it, if the ring holds it.
func (d *draft) remember(ring *rewind.Ring[sim.State], tick rewind.Tick, body *sim.Body, detail detail) *sim.Body {
	then := ring.At(tick).Recall(body)
	if then != nil {
		d.memories = append(d.memories, memoryOf(tick, then, detail))
	}
	return then
}

func (d *draft) finish(last rewind.Tick, p *packer) *keyframe {
	return newKeyframe(&d.state, last, d.work, d.memories, p)
}
