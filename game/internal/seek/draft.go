package seek

import (
	"backpaw/game/internal/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

// afterimageTicks is more than a travelling body's afterimages reach back.
const afterimageTicks = sim.TickRate / 2

// draft is a keyframe whose ticks are still being played.
type draft struct {
	state      sim.State // without its bodies
	memories   []memory
	remembered [levels.MaxBodyLimit]bool // by slot: it has all that this body can reach
}

// begin starts a keyframe at the ring's newest tick. It takes the tick before
// too, which is all that a rewind reads if it ends in the tick that it began.
func (d *draft) begin(ring *rewind.Ring[sim.State]) {
	now := ring.Newest()
	*d = draft{state: *ring.At(now), memories: d.memories[:0]}
	d.state.Bodies = nil
	for tick := max(now-1, 0); tick <= now; tick++ {
		for _, body := range ring.At(tick).Bodies {
			if body.Kind != sim.Vacant {
				d.memories = append(d.memories, memory{tick, body})
			}
		}
	}
}

// watch looks at the newest tick for bodies that have left the present. The
// ring still holds whatever they can reach, since they are reading it.
func (d *draft) watch(ring *rewind.Ring[sim.State]) {
	now, before := ring.At(ring.Newest()), ring.At(ring.Newest()-1)
	for slot := range before.Bodies {
		was := &before.Bodies[slot]
		travels := was.Time.Mode != rewind.Normal || (slot < len(now.Bodies) && now.Bodies[slot].Time.Mode != rewind.Normal)
		if travels && !d.remembered[slot] && was.Kind != sim.Vacant {
			d.remembered[slot] = true
			d.rememberTimeline(ring, was)
		}
	}
}

// rememberTimeline follows both of a body's links to their ends. Links that it
// makes later lead only to newer snapshots, or into these two chains.
func (d *draft) rememberTimeline(ring *rewind.Ring[sim.State], body *sim.Body) {
	for then, depth := body, body.Time.Depth; then != nil && depth > 0; depth-- {
		then = d.remember(ring, then.Time.Past, body.Ref)
	}
	for then := body; then != nil && then.Time.Future != 0; {
		then = d.remember(ring, then.Time.Future, body.Ref)
	}
	if body.Time.Mode != rewind.Normal {
		for age := range rewind.Tick(afterimageTicks) {
			d.remember(ring, d.state.Tick-age, body.Ref)
		}
	}
}

// remember returns a body as it was at a tick, or nil, and keeps it if that is
// before the keyframe.
func (d *draft) remember(ring *rewind.Ring[sim.State], tick rewind.Tick, ref sim.Ref) *sim.Body {
	body := ring.At(tick).Find(ref)
	if body != nil && tick < d.state.Tick {
		d.memories = append(d.memories, memory{tick, *body})
	}
	return body
}

func (d *draft) finish(last rewind.Tick, p *packer) *keyframe {
	return &keyframe{state: d.state, last: last, packed: p.pack(inOrder(d.memories))}
}
