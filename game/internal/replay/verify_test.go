package replay_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

func TestVerifyReachesTheRecordedResult(t *testing.T) {
	header := replaytest.Setup(t, levels.Default, sim.Practice, 1)
	for _, ticks := range []rewind.Tick{0, 1, 59, 60, 61, 5407} {
		r := replaytest.Record(t, header, ticks, replaytest.Bots)
		result, err := replay.Verify(r)
		if err != nil || r.Damage != nil || result != *r.Footer || result.Ticks != ticks {
			t.Errorf("%d ticks: got %+v, %v, %v", ticks, result, err, r.Damage)
		}
		if ticks > 5000 && (result.Kills == 0 || result.Rewinds == 0) {
			t.Errorf("nothing happened: %+v", result)
		}
	}
}

func TestAMismatchNamesItsTick(t *testing.T) {
	for name, test := range map[string]struct {
		spoil          func(*replay.Replay)
		tick, lastGood rewind.Tick
	}{
		"another seed":       {func(r *replay.Replay) { r.Setup.World.Seed++ }, 60, 0},
		"another input":      {func(r *replay.Replay) { r.Inputs[179][0] ^= sim.Left }, 180, 120},
		"another last state": {func(r *replay.Replay) { r.Footer.Checksum++ }, 317, 300},
		"another score":      {func(r *replay.Replay) { r.Footer.Kills += 100 }, 317, 300},
	} {
		r, _ := sample(t, 1)
		test.spoil(r)
		result, err := replay.Verify(r)
		mismatch, ok := errors.AsType[*replay.Mismatch](err)
		if !ok || mismatch.LastGood != test.lastGood || result.Ticks != test.tick || result.End != replay.Desync ||
			!strings.Contains(err.Error(), fmt.Sprint("at tick ", test.tick)) {
			t.Errorf("%s: got %+v, %v", name, result, err)
		}
	}
}

// BenchmarkVerify reads and verifies practice matches on the default arena.
func BenchmarkVerify(b *testing.B) {
	for _, test := range []struct {
		name    string
		ticks   rewind.Tick
		players func(sim.Setup) replaytest.Players
	}{
		{"bots/minutes=6", replaytest.Hour / 10, replaytest.Bots},
		{"bots/minutes=60", replaytest.Hour, replaytest.Bots},
		{"mashers/minutes=60", replaytest.Hour, replaytest.Mashers},
	} {
		b.Run(test.name, func(b *testing.B) {
			path := replaytest.Record(b, replaytest.Setup(b, levels.Default, sim.Practice, 1), test.ticks, test.players).Path
			for b.Loop() {
				r, err := replay.Read(path)
				if err == nil {
					_, err = replay.Verify(r)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			file, err := os.Stat(path)
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(b.N)*float64(test.ticks)/sim.TickRate/b.Elapsed().Seconds(), "x-real-time")
			b.ReportMetric(float64(file.Size())/1000, "file-kB")
		})
	}
}
