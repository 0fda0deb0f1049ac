package sim_test

import (
	"slices"
	"testing"
	"time"
)

// stopwatch keeps the best time of each lap of a job that is done again and
// again. The work is the same each time, so all beyond the best is noise.
type stopwatch struct {
	lapTicks int
	best     []time.Duration
}

func (s *stopwatch) time(lap int, job func()) {
	start := time.Now()
	job()
	took := time.Since(start)
	if lap == len(s.best) {
		s.best = append(s.best, took)
	}
	s.best[lap] = min(s.best[lap], took)
}

// stepMicros returns the mean cost of a step.
func (s *stopwatch) stepMicros() float64 {
	var total time.Duration
	for _, took := range s.best {
		total += took
	}
	return total.Seconds() * 1e6 / float64(len(s.best)*s.lapTicks)
}

func (s *stopwatch) report(b *testing.B, baseline *stopwatch) {
	b.ReportMetric(0, "ns/op") // an op is both jobs
	b.ReportMetric(s.stepMicros(), "µs/step")
	b.ReportMetric(baseline.stepMicros(), "baseline-µs/step")
	b.ReportMetric(s.stepMicros()/baseline.stepMicros(), "ratio")
	b.ReportMetric(float64(slices.Max(s.best))/float64(slices.Max(baseline.best)), "worst-lap-ratio")
}
