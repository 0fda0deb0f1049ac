package replay

import (
	"cmp"
	"context"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// Span is the ticks from First to Last, both included.
type Span struct{ First, Last rewind.Tick }

// Ticks returns how many it has.
func (s Span) Ticks() rewind.Tick { return s.Last - s.First + 1 }

// Frames simulates up to a span, calls visit with each of its ticks, and goes on
// to the next checkpoint, so that a tick that was shown wrongly ends in an error.
func (r *Replay) Frames(ctx context.Context, span Span, visit func(*sim.Frame, []sim.Event) error) error {
	world, err := sim.NewWorld(r.Setup.World)
	if err != nil {
		return err
	}
	var frame sim.Frame
	mismatch := r.Play(world, func(tick rewind.Tick) bool {
		browser.Yield()
		if err = context.Cause(ctx); err == nil && tick >= span.First && tick <= span.Last {
			world.Frame(tick, &frame)
			err = visit(&frame, world.Events())
		}
		return err == nil && (tick < span.Last || tick%CheckpointTicks != 0)
	})
	return cmp.Or(err, mismatch)
}
