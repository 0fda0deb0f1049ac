package seek

import (
	"slices"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// memory is one body in one snapshot.
type memory struct {
	tick   rewind.Tick
	detail detail
	body   sim.Body
}

// detail is how much of a body a memory holds.
type detail int32

const (
	exact  detail = iota
	sketch        // only what a trail shows, and the links that it follows
)

func memoryOf(tick rewind.Tick, body *sim.Body, detail detail) memory {
	if detail == exact {
		return memory{tick, exact, *body}
	}
	kept := sim.Body{Kind: body.Kind, Ref: body.Ref, Time: body.Time}
	kept.Pos, kept.Angle, kept.Action, kept.ActionTick, kept.FacesLeft = body.Pos, body.Angle, body.Action, body.ActionTick, body.FacesLeft
	return memory{tick, sketch, kept}
}

// inOrder sorts memories so that each resembles the one before, and of repeats keeps the fullest.
func inOrder(memories []memory) []*memory {
	// Numbers sort several times faster. These hold a slot, a tick, a detail and an index.
	const slotShift, tickShift, detailShift = 54, 30, 29
	keys := make([]uint64, len(memories))
	for i := range memories {
		m := &memories[i]
		keys[i] = uint64(m.body.Ref.Slot)<<slotShift | uint64(m.tick)<<tickShift | uint64(m.detail)<<detailShift | uint64(i)
	}
	slices.Sort(keys)
	keys = slices.CompactFunc(keys, func(a, b uint64) bool { return a>>tickShift == b>>tickShift })
	sorted := make([]*memory, len(keys))
	for i, key := range keys {
		sorted[i] = &memories[key%(1<<detailShift)]
	}
	return sorted
}
