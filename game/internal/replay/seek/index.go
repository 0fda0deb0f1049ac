package seek

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/recap"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// limits trades memory against the time that a seek takes.
type limits struct {
	spacingTicks rewind.Tick // between keyframes, until thinning doubles it
	bytes        int         // of keyframes, beyond which every other one goes
}

// limitsFor spaces a long replay's keyframes wider from the start, since
// thinning them would cost more than playing it.
func limitsFor(r *replay.Replay) limits {
	const mostKeyframes = 360
	// Thinning needs half as much again while it runs, and the recap takes up to
	// 8 MB: under 40 MB in all.
	return limits{spacingTicks: max(4*sim.TickRate, r.Ticks()/mostKeyframes), bytes: 20_000_000}
}

// Index is a replay's keyframes, marks and recap. It can be used while it is
// still being built, from any goroutine.
type Index struct {
	// Recap shows any indexed tick roughly, without seeking.
	Recap *recap.Recap

	replay   *replay.Replay
	progress atomic.Pointer[Progress]
	cancel   context.CancelFunc
	done     chan struct{}
}

// Progress is an index as it stood at one moment.
type Progress struct {
	Ticks rewind.Tick // the last that can be sought
	Done  bool
	Err   error  // a [*replay.Mismatch] that ended the index early
	Marks []Mark // in order of time

	keyframes []*keyframe
}

// Start begins to index a replay, and returns at once with a cursor at tick 0.
// The index must be closed.
func Start(r *replay.Replay) (*Index, *Cursor, error) { return start(r, limitsFor(r)) }

func start(r *replay.Replay, limits limits) (*Index, *Cursor, error) {
	world, err := sim.NewWorld(r.Setup.World)
	if err != nil {
		return nil, nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	x := &Index{Recap: recap.New(r.Setup.World), replay: r, cancel: cancel, done: make(chan struct{})}
	x.progress.Store(&Progress{})
	b := &builder{index: x, limits: limits, draft: draft{rules: r.Setup.World.Rules}, packer: newPacker(r.Setup.World.Rules.Encoding())}
	go func() {
		defer close(x.done)
		b.run(ctx)
	}()
	return x, newCursor(x, world), nil
}

// Progress returns how far the index has come.
func (x *Index) Progress() Progress { return *x.progress.Load() }

// Close stops the indexing. What is indexed stays usable.
func (x *Index) Close() {
	x.cancel()
	<-x.done
}

// serving returns the keyframe from which a tick is played, or nil if it isn't indexed.
func (p *Progress) serving(tick rewind.Tick) *keyframe {
	i, _ := slices.BinarySearchFunc(p.keyframes, tick, func(k *keyframe, tick rewind.Tick) int { return cmp.Compare(k.last, tick) })
	if tick < 0 || tick > p.Ticks || i == len(p.keyframes) {
		return nil
	}
	return p.keyframes[i]
}

// builder is the goroutine that fills an index. It only appends to the slices
// that it has published, so readers need no lock.
type builder struct {
	index    *Index
	limits   limits
	packer   *packer
	draft    draft
	progress Progress
	bytes    int
}

func (b *builder) run(ctx context.Context) {
	r := b.index.replay
	world, err := sim.NewWorld(r.Setup.World)
	if err == nil {
		err = r.Play(world, func(tick rewind.Tick) bool {
			b.visit(ctx, world, tick)
			return ctx.Err() == nil
		})
	}
	if mismatch, ok := errors.AsType[*replay.Mismatch](err); ok {
		b.keep(mismatch.LastGood)
	}
	b.progress.Done, b.progress.Err = true, err
	b.publish()
}

func (b *builder) visit(ctx context.Context, world *sim.World, tick rewind.Tick) {
	lastTick := b.index.replay.Ticks()
	b.index.Recap.Add(world, tick)
	if tick == 0 {
		b.draft.begin(world.Ring())
		return
	}
	b.progress.Marks = appendMarks(b.progress.Marks, world.Events(), lastTick/maxMarks)
	b.draft.watch(world.Ring())
	if tick-b.draft.state.Tick < b.limits.spacingTicks && tick < lastTick {
		return
	}
	b.keep(tick)
	b.publish()
	b.draft.begin(world.Ring())
	for b.bytes > b.limits.bytes && len(b.progress.keyframes) > 1 && ctx.Err() == nil {
		b.thin(ctx)
	}
}

// keep finishes the draft, as the keyframe for the ticks up to last. Slow motion
// shows whole snapshots, so it is served by a keyframe from before them.
func (b *builder) keep(last rewind.Tick) {
	if last <= b.progress.Ticks {
		return
	}
	k, kept := b.draft.finish(last, b.packer), b.progress.keyframes
	for len(kept) > 0 && k.state.Tick >= b.draft.shownFrom {
		previous := kept[len(kept)-1]
		k, kept = previous.merged(k, b.packer), slices.Clip(kept[:len(kept)-1]) // clipped, since readers still have the rest
		b.bytes -= previous.size()
	}
	kept = append(kept, k)
	b.progress.Ticks, b.progress.keyframes = last, kept
	b.bytes += k.size()
}

func (b *builder) publish() {
	progress := b.progress
	b.index.progress.Store(&progress)
}

// thin merges the keyframes in pairs.
func (b *builder) thin(ctx context.Context) {
	var thinned []*keyframe
	bytes := 0
	for pair := range slices.Chunk(b.progress.keyframes, 2) {
		if ctx.Err() != nil {
			return
		}
		k := pair[0]
		if len(pair) == 2 {
			k = k.merged(pair[1], b.packer)
		}
		thinned, bytes = append(thinned, k), bytes+k.size()
	}
	b.progress.keyframes, b.bytes = thinned, bytes
	b.limits.spacingTicks = min(2*b.limits.spacingTicks, setup.MaxTicks)
	b.publish()
}
