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
// one link for each tick that the body turns out to spend rewinding. An echo
// that steps out later has its panda's links, so its rewinds count as the panda's.
type draft struct {
	rules sim.Rules
	// shownFrom is the oldest tick that a frame shows whole. Slow motion makes it older than the keyframe.
	shownFrom rewind.Tick

	state    sim.State // without its bodies
	memories []memory
	pasts    []past // by slot
}

// past is the part of a body's past chain that isn't remembered yet.
type past struct {
	body    sim.Body // as it was at the keyframe
	link    rewind.Tick
	depth   int32
	started bool
}

// begin starts a keyframe at the ring's newest tick. It takes the tick before
// too, which is all that a rewind reads if it ends in the tick that it began.
func (d *draft) begin(ring *rewind.Ring[sim.State]) {
	now := ring.At(ring.Newest())
	*d = draft{rules: d.rules, shownFrom: now.Tick + 1, memories: d.memories[:0], pasts: d.pasts[:0]}
	d.state.CopyFrom(now)
	d.state.Bodies = nil
	for i := range now.Bodies {
		body := &now.Bodies[i]
		d.pasts = append(d.pasts, past{body: *body, link: body.Time.Past, depth: body.Time.Depth})
		if body.Kind == sim.Vacant {
			continue
		}
		recentTicks := rewind.Tick(2)
		if body.Time.Mode != rewind.Normal {
			recentTicks = afterimageTicks
		}
		d.rememberRecent(ring, recentTicks, body)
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
			d.follow(ring, d.pastOf(body), 1)
		}
	}
	if now.Tick == d.state.Tick {
		return
	}
	// A press of Rewind looks down the whole past of what the panda stands on, to see if it can be ridden.
	for seat := range d.rules.Players {
		pressed := now.Players[seat].Held &^ before.Players[seat].Held
		if carrier := int(before.Bodies[seat].Carrier); pressed&sim.Rewind != 0 && carrier > 0 && carrier <= len(before.Bodies) {
			d.follow(ring, d.pastOf(&before.Bodies[carrier-1]), d.rules.Limits().Depth)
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

// follow remembers some more links of a past. One that the ring has dropped is
// beyond the horizon, and will never be read.
func (d *draft) follow(ring *rewind.Ring[sim.State], p *past, links int32) {
	if p == nil {
		return
	}
	if !p.started {
		links, p.started = links+pathAheadLinks, true
		d.rememberRecent(ring, afterimageTicks, &p.body) // they may bridge to a rewind that just ended
	}
	for ; links > 0 && p.depth > 0; links-- {
		then := d.remember(ring, p.link, &p.body)
		if then == nil {
			break
		}
		p.link, p.depth = then.Time.Past, p.depth-1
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
	return &keyframe{
		state: d.state, stateBytes: len(p.encoding.AppendState(nil, &d.state)),
		last: last, packed: p.pack(inOrder(d.memories)),
	}
}
