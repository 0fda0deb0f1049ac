package seek

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// A frame reads history too, to draw a travelling body's trails. These are a
// little more than it follows the body's links, and looks back for afterimages.
const (
	pathAheadLinks  = sim.TickRate + 4
	afterimageTicks = sim.TickRate / 3
)

// draft is a keyframe whose ticks are still being played.
//
// Links that a body makes after the keyframe lead only to newer snapshots, or
// into the two chains that it had then. So those chains are all that it can
// read. The future chain is short and is kept whole. The past chain is followed
// one link for each tick that the body turns out to spend rewinding.
type draft struct {
	state    sim.State // without its bodies
	memories []memory
	pasts    []past // by slot
}

// past is the part of a body's past chain that isn't remembered yet.
type past struct {
	ref     sim.Ref
	link    rewind.Tick
	depth   int32
	started bool
}

// begin starts a keyframe at the ring's newest tick. It takes the tick before
// too, which is all that a rewind reads if it ends in the tick that it began.
func (d *draft) begin(ring *rewind.Ring[sim.State]) {
	now := ring.At(ring.Newest())
	*d = draft{state: *now, memories: d.memories[:0], pasts: d.pasts[:0]}
	d.state.Bodies = nil
	for i := range now.Bodies {
		body := &now.Bodies[i]
		d.pasts = append(d.pasts, past{ref: body.Ref, link: body.Time.Past, depth: body.Time.Depth})
		if body.Kind == sim.Vacant {
			continue
		}
		recentTicks := rewind.Tick(2)
		if body.Time.Mode != rewind.Normal {
			recentTicks = afterimageTicks
		}
		d.rememberRecent(ring, recentTicks, body.Ref)
		for then := body; then != nil && then.Time.Future != 0; {
			then = d.remember(ring, then.Time.Future, body.Ref)
		}
	}
	d.watch(ring) // a rewind under way reads on, even if the next tick ends it
}

// watch keeps ahead of the bodies that rewind in the ring's newest tick. A link
// that the ring has dropped is beyond the horizon, and will never be read.
func (d *draft) watch(ring *rewind.Ring[sim.State]) {
	bodies := ring.At(ring.Newest()).Bodies
	for slot := range min(len(bodies), len(d.pasts)) {
		p := &d.pasts[slot]
		if bodies[slot].Time.Mode != rewind.Rewinding || bodies[slot].Ref != p.ref {
			continue
		}
		links := 1
		if !p.started {
			links, p.started = pathAheadLinks, true
			d.rememberRecent(ring, afterimageTicks, p.ref) // they may bridge to a rewind that just ended
		}
		for ; links > 0 && p.depth > 0; links-- {
			then := d.remember(ring, p.link, p.ref)
			if then == nil {
				break
			}
			p.link, p.depth = then.Time.Past, p.depth-1
		}
	}
}

// rememberRecent keeps a body as it was in the last ticks up to the keyframe.
func (d *draft) rememberRecent(ring *rewind.Ring[sim.State], ticks rewind.Tick, ref sim.Ref) {
	for age := range ticks {
		d.remember(ring, d.state.Tick-age, ref)
	}
}

// remember keeps a body as it was at a tick and returns it, if the ring holds it.
func (d *draft) remember(ring *rewind.Ring[sim.State], tick rewind.Tick, ref sim.Ref) *sim.Body {
	body := ring.At(tick).Find(ref)
	if body != nil {
		d.memories = append(d.memories, memory{tick, *body})
	}
	return body
}

func (d *draft) finish(last rewind.Tick, p *packer) *keyframe {
	return &keyframe{state: d.state, last: last, packed: p.pack(inOrder(d.memories))}
}
