package seek

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// afterimageTicks is a little more than a frame looks back, to draw where a travelling body has been.
const afterimageTicks = sim.TickRate/2 + 2

// draft is a keyframe whose ticks are still being played.
//
// Links that a body makes after the keyframe lead only to newer snapshots, or
// into the two chains that it had then. So those chains are all that it can
// read. The future chain is short and is kept whole. The past chain is kept only
// if the body turns out to rewind, and then whole, since a frame shows where it
// will land. An echo that steps out later has its panda's links, so its rewinds
// count as the panda's.
type draft struct {
	rules sim.Rules
	// shownFrom is the oldest tick that a frame shows whole. Slow motion makes it older than the keyframe.
	shownFrom rewind.Tick

	state    sim.State // without its bodies
	memories []memory
	pasts    []past // by slot
}

// past is a body as it was at the keyframe, where its past chain starts.
type past struct {
	body sim.Body
	kept bool
}

// begin starts a keyframe at the ring's newest tick. It takes the tick before
// too, which is all that a rewind reads if it ends in the tick that it began.
func (d *draft) begin(ring *rewind.Ring[sim.State]) {
	now := ring.At(ring.Newest())
	*d = draft{rules: d.rules, shownFrom: now.Tick + 1, state: *now, memories: d.memories[:0], pasts: d.pasts[:0]}
	d.state.Bodies = nil
	for i := range now.Bodies {
		body := &now.Bodies[i]
		d.pasts = append(d.pasts, past{body: *body})
		if body.Kind == sim.Vacant {
			continue
		}
		recentTicks := rewind.Tick(2)
		if body.Time.Mode != rewind.Normal {
			recentTicks = afterimageTicks
		}
		d.rememberRecent(ring, recentTicks, body)
		if body.Time.Depth > 0 && body.Time.Past < now.Tick-1 { // slow motion has held it still
			d.remember(ring, body.Time.Past, body)
		}
		for then := body; then != nil && then.Time.Future != 0; {
			then = d.remember(ring, then.Time.Future, body)
		}
	}
	d.watch(ring) // a rewind under way reads on, even if the next tick ends it
}

// watch keeps ahead of what the ring's newest tick reads.
func (d *draft) watch(ring *rewind.Ring[sim.State]) {
	now, before := ring.At(ring.Newest()), ring.At(ring.Newest()-1)
	for i := range now.Bodies {
		if body := &now.Bodies[i]; body.Time.Mode == rewind.Rewinding {
			d.keep(ring, d.pastOf(body))
		}
	}
	if now.Tick == d.state.Tick {
		return
	}
	// A press of Rewind looks down the whole past of what the panda stands on, to see if it can be ridden.
	for seat := range d.rules.Players {
		pressed := now.Players[seat].Held &^ before.Players[seat].Held
		if carrier := int(before.Bodies[seat].Carrier); pressed&sim.Rewind != 0 && carrier > 0 && carrier <= len(before.Bodies) {
			d.keep(ring, d.pastOf(&before.Bodies[carrier-1]))
		}
	}
	if now.Wave.SlowTicks > 0 {
		d.shownFrom = min(d.shownFrom, now.Wave.BlowTick-rewind.Tick(d.rules.SlowMotionTicks/sim.SlowMotion))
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

// keep remembers a past chain. A link that the ring has dropped is beyond the
// horizon, and will never be read.
func (d *draft) keep(ring *rewind.Ring[sim.State], p *past) {
	if p == nil || p.kept {
		return
	}
	p.kept = true
	d.rememberRecent(ring, afterimageTicks, &p.body) // they may bridge to a rewind that just ended
	for then, depth := &p.body, p.body.Time.Depth; then != nil && depth > 0; depth-- {
		then = d.remember(ring, then.Time.Past, &p.body)
	}
}

// rememberRecent keeps a body as it was in the last ticks up to the keyframe.
func (d *draft) rememberRecent(ring *rewind.Ring[sim.State], ticks rewind.Tick, body *sim.Body) {
	for age := range ticks {
		d.remember(ring, d.state.Tick-age, body)
	}
}

// remember keeps a body as it was at a tick and returns it, if the ring holds it.
func (d *draft) remember(ring *rewind.Ring[sim.State], tick rewind.Tick, body *sim.Body) *sim.Body {
	then := ring.At(tick).Recall(body)
	if then != nil {
		d.memories = append(d.memories, memory{tick, *then})
	}
	return then
}

func (d *draft) finish(last rewind.Tick, p *packer) *keyframe {
	return &keyframe{state: d.state, last: last, packed: p.pack(inOrder(d.memories))}
}
