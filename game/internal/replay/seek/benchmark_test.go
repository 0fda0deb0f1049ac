package seek

import (
	"fmt"
	"math"
	"runtime"
	"testing"
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

// BenchmarkSeek indexes practice matches between bots, and moves about in them.
func BenchmarkSeek(b *testing.B) {
	for _, test := range []struct {
		arena   string
		minutes rewind.Tick
	}{{levels.Default, 6}, {levels.Default, 60}, {"horde", 6}} {
		b.Run(fmt.Sprintf("%s/minutes=%d", test.arena, test.minutes), func(b *testing.B) {
			header := replaytest.Setup(b, test.arena, sim.Practice, 1)
			benchmarkSeek(b, replaytest.Record(b, header, test.minutes*replaytest.Hour/60, replaytest.Bots))
		})
	}
}

func benchmarkSeek(b *testing.B, r *replay.Replay) {
	_, ringBytes := heapGrowth(func() *sim.World { return replaytest.NewWorld(b, r.Setup.World) })
	cursor, allBytes := heapGrowth(func() *Cursor {
		_, cursor := indexed(b, r, limitsFor(r))
		cursor.Seek(r.Ticks(), math.MaxInt)
		return cursor
	})

	b.Run("index", func(b *testing.B) {
		for b.Loop() {
			indexed(b, r, limitsFor(r))
		}
		b.ReportMetric(float64(cursor.index.Progress().bytes())/1e6, "keyframes-MB")
		b.ReportMetric(float64(allBytes-ringBytes)/1e6, "heap-beside-ring-MB")
	})

	// The dearest ticks to reach are those furthest from their keyframes.
	b.Run("jump", func(b *testing.B) {
		var slowest time.Duration
		keyframes := cursor.index.Progress().keyframes
		for b.Loop() {
			for _, k := range keyframes {
				slowest = max(slowest, timeSeek(b, cursor, k.last))
			}
		}
		b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(keyframes)), "mean-ms")
		b.ReportMetric(slowest.Seconds()*1000, "worst-ms")
	})

	b.Run("backwards-8x", func(b *testing.B) {
		var slowest time.Duration
		for b.Loop() {
			for tick := r.Ticks(); tick >= 0; tick -= 8 {
				slowest = max(slowest, timeSeek(b, cursor, tick))
			}
		}
		b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N)/float64(r.Ticks()/8), "mean-ms")
		b.ReportMetric(slowest.Seconds()*1000, "worst-ms")
	})
}

func timeSeek(b *testing.B, cursor *Cursor, tick rewind.Tick) time.Duration {
	start := time.Now()
	if !cursor.Seek(tick, math.MaxInt) {
		b.Fatalf("tick %d is not reached", tick)
	}
	return time.Since(start)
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
