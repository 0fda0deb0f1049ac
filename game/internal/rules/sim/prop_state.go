package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
)

func (k Kind) propTraits() traits {
	switch k {
	case Crate:
		return traits{Shape: physics.Shape{Half: fixed.V(16, 16), Mass: 6, Restitution: px * 3 / 10, Friction: px / 2}, knockPercent: 90}
	case Boulder:
		return traits{Shape: physics.Shape{Half: fixed.V(24, 24), Round: true, Rolls: true, Mass: 30, Restitution: px / 2, Friction: px / 24}, knockPercent: 80}
	case Plank:
		return traits{Shape: physics.Shape{Half: fixed.V(64, 8), Mass: 10}, knockPercent: 70}
	case Pillar:
		return traits{Shape: physics.Shape{Half: fixed.V(16, 64), Mass: 24}, knockPercent: 50}
	}
	return traits{}
}

// PropLife is what rigid bodies add to a body's Life.
type PropLife struct{}

// propLifeSize is the length of a PropLife's encoding.
const propLifeSize = 0

func (p *PropLife) fields(*codec) {}

// PropMemory is what the rigid-body solver keeps from tick to tick, outside the bodies.
type PropMemory struct{}

// maxPropMemorySize bounds the length of a PropMemory's encoding.
const maxPropMemorySize = 0

// prepare allocates all that a snapshot of an arena will need.
func (m *PropMemory) prepare(*World) {}

// refilled returns a deep copy of other in m's memory.
func (m *PropMemory) refilled(other *PropMemory) PropMemory { return *other }

func (m *PropMemory) fields(*codec) {}

// propScratch is the part of a World that props work in.
type propScratch struct {
	homes    []home
	footings []footing // by slot
	stack    []*Body
	topples  int // in this tick
}

func (w *World) prepareProps() {
	limit := int(w.arena.BodyLimit)
	w.propScratch = propScratch{homes: homesIn(&w.arena), footings: make([]footing, limit), stack: make([]*Body, 0, limit)}
}

// moveProps is the props' stage of a tick, after all else has moved alone.
func (w *World) moveProps() {}

// hitProp sends a prop flying. It has been claimed.
func (w *World) hitProp(prop *Body, b blow) {
	if prop.Kind == Crate {
		w.topple(prop, b.by, b.velocity.X.Sign())
	}
	prop.launch(b.velocity, b.chain)
	prop.Spin, prop.RestTicks = b.velocity.X.Mul(tumbleTurns), 0
	prop.freeze(b.freezeTicks)
}

// covers reports whether an upright box overlaps a body.
func (w *World) covers(centre, half fixed.Vec, b *Body) bool {
	return b.Pos.Sub(centre).Inside(half.Add(w.traits[b.Kind].Half))
}

// ArenaFits returns why an arena needs newer rules, if it does.
func (s Setup) arenaFits() error { return nil }
