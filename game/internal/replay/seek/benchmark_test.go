package seek

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

// BenchmarkSeek indexes practice matches between bots, and moves about in each
// by turns with an hour of the default arena.
func BenchmarkSeek(b *testing.B) {
	baseline := openViewer(b, levels.Default, 60)
	for _, arena := range []string{levels.Default, "horde"} {
		for _, minutes := range []rewind.Tick{6, 60} {
			b.Run(fmt.Sprintf("%s/minutes=%d", arena, minutes), func(b *testing.B) {
				v := openViewer(b, arena, minutes)
				b.Run("anywhere", func(b *testing.B) {
					compare(b, v, baseline, anywhere)
					b.ReportMetric(v.indexing.Seconds(), "index-s")
					b.ReportMetric(float64(v.index.Progress().bytes())/1e6, "keyframes-MB")
					b.ReportMetric(float64(v.heapBytes)/1e6, "heap-beside-ring-MB")
				})
				b.Run("furthest", func(b *testing.B) { compare(b, v, baseline, furthest) })
				b.Run("backwards-8x", func(b *testing.B) { compare(b, v, baseline, backwards) })
			})
		}
	}
}

// viewer is a cursor in an indexed replay, and what that cost.
type viewer struct {
	*Cursor
	indexing  time.Duration
	heapBytes int64 // beside the ring
}

func openViewer(b *testing.B, arena string, minutes rewind.Tick) (v viewer) {
	r := replaytest.Record(b, replaytest.Setup(b, arena, sim.Practice, 1), minutes*replaytest.Hour/60, replaytest.Bots)
	_, ringBytes := heapGrowth(func() *sim.World { return replaytest.NewWorld(b, r.Setup.World) })
	v.Cursor, v.heapBytes = heapGrowth(func() *Cursor {
		start := time.Now()
		index, cursor := indexed(b, r, limitsFor(r))
		v.indexing = time.Since(start)
		for _, k := range index.Progress().keyframes { // so that its scratch is as large as it gets
			cursor.Seek(k.state.Tick+1, 1)
		}
		return cursor
	})
	v.heapBytes -= ringBytes
	return v
}

// route lists the ticks to seek in a replay.
type route func(Progress) []rewind.Tick

func anywhere(p Progress) (ticks []rewind.Tick) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		ticks = append(ticks, rewind.Tick(random.IntN(int(p.Ticks))))
	}
	return ticks
}

// furthest is the last tick that each keyframe serves, which is its dearest.
func furthest(p Progress) (ticks []rewind.Tick) {
	for _, k := range p.keyframes {
		ticks = append(ticks, k.last)
	}
	return ticks
}

// backwards plays the last minute at eight times the speed.
func backwards(p Progress) (ticks []rewind.Tick) {
	for tick := p.Ticks; tick > p.Ticks-replaytest.Hour/60; tick -= 8 {
		ticks = append(ticks, tick)
	}
	return ticks
}

func compare(b *testing.B, subject, baseline viewer, route route) {
	var watch, baseWatch stopwatch
	for b.Loop() {
		baseWatch.follow(baseline, route)
		watch.follow(subject, route)
	}
	mean, worst := watch.millis()
	baseMean, baseWorst := baseWatch.millis()
	b.ReportMetric(0, "ns/op") // an op is both routes
	b.ReportMetric(mean, "mean-ms")
	b.ReportMetric(worst, "worst-ms")
	b.ReportMetric(mean/baseMean, "mean-ratio")
	b.ReportMetric(worst/baseWorst, "worst-ratio")
}

// stopwatch keeps the best time of each few steps of each seek. The work is the
// same in every round, so all beyond the best is noise.
type stopwatch struct{ best [][]time.Duration }

func (s *stopwatch) follow(v viewer, route route) {
	const lapSteps = 16
	v.Seek(1, 1)
	for i, tick := range route(v.index.Progress()) {
		if i == len(s.best) {
			s.best = append(s.best, nil)
		}
		for lap, there := 0, false; !there; lap++ {
			start := time.Now()
			there = v.Seek(tick, lapSteps)
			took := time.Since(start)
			if lap == len(s.best[i]) {
				s.best[i] = append(s.best[i], took)
			}
			s.best[i][lap] = min(s.best[i][lap], took)
		}
	}
}

func (s *stopwatch) millis() (mean, worst float64) {
	for _, laps := range s.best {
		var took time.Duration
		for _, lap := range laps {
			took += lap
		}
		millis := took.Seconds() * 1000
		mean, worst = mean+millis/float64(len(s.best)), max(worst, millis)
	}
	return mean, worst
}

// heapGrowth returns what build makes, and the bytes of heap that it keeps.
func heapGrowth[T any](build func() T) (T, int64) {
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	built := build()
	runtime.GC()
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(built)
	return built, int64(after.HeapAlloc) - int64(before.HeapAlloc)
}
