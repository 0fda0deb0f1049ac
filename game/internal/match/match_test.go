package match

import (
	"errors"
	"fmt"
	"runtime"
	"testing"
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

func botMatch(t testing.TB, countdownTicks int, change func(*setup.Match, *Config)) *Peer {
	t.Helper()
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		t.Fatal(err)
	}
	world := sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, sim.Practice), Arena: arena, Seed: 3}
	matchSetup, config := setup.Match{World: world, MaxTicks: 1800}, Config{}
	for seat := range world.Rules.Players {
		config.Sources[seat] = bot.New(world, sim.Seat(seat), bot.Options{Seed: uint64(seat)})
	}
	change(&matchSetup, &config)
	m, err := Offline(matchSetup, 0, countdownTicks, Owner{Prepare: func(setup.Match, []int) (Config, error) { return config, nil }})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func playOut(m *Peer, each func(now time.Time)) *Result {
	for now := time.Unix(1, 0); m.Result() == nil; {
		now = m.Update(now)
		each(now)
	}
	return m.Result()
}

func TestAFailedRecordingWarnsOnceAndThePlayGoesOn(t *testing.T) {
	warnings := 0
	result := playOut(botMatch(t, 0, func(_ *setup.Match, c *Config) {
		c.Record = func(setup.Match) (*replay.Writer, error) { return nil, errors.New("the disk is full") }
		c.Warn = func(string) { warnings++ }
	}), func(time.Time) {})
	if warnings != 1 || result.Ticks != 1800 || result.ReplayPath != "" {
		t.Errorf("%d warnings, %d ticks, replay %q", warnings, result.Ticks, result.ReplayPath)
	}
}

func TestTheMonitorShowsEveryTickAndChangesNothing(t *testing.T) {
	var monitor Monitor
	var picture Picture
	kills, ticks := 0, map[tick]bool{}
	watched := playOut(botMatch(t, 0, func(_ *setup.Match, c *Config) { c.Monitor = &monitor }), func(now time.Time) {
		monitor.Look(now, &picture)
		ticks[picture.Frame.Tick] = true
		for _, event := range picture.Events {
			if event.Kind == sim.Scored {
				kills++
			}
		}
	})
	unwatched := playOut(botMatch(t, 0, func(*setup.Match, *Config) {}), func(time.Time) {})
	if watched.Checksum != unwatched.Checksum || kills != watched.Kills || kills == 0 || len(ticks) != 1800 || picture.Status != Ended {
		t.Errorf("%d events for %d kills, %d ticks shown, status %d", kills, watched.Kills, len(ticks), picture.Status)
	}
}

func TestAPauseStopsTheTicksAndOwesNone(t *testing.T) {
	m := botMatch(t, 0, func(*setup.Match, *Config) {})
	start := time.Unix(1, 0)
	m.Update(start)
	m.SetPause(true)
	m.Update(start.Add(time.Minute))
	m.SetPause(false)
	if m.Update(start.Add(time.Minute + TickTime)); m.Match().Tick() != 2 {
		t.Errorf("it is at tick %d", m.Match().Tick())
	}
}

// BenchmarkHour reports the heap through an hour's recorded match that a window looks at.
func BenchmarkHour(b *testing.B) {
	const minute = 60 * sim.TickRate
	for b.Loop() {
		var monitor Monitor
		var picture Picture
		m := botMatch(b, 0, func(s *setup.Match, c *Config) {
			s.MaxTicks, c.Monitor = 60*minute, &monitor
			c.Record = func(h setup.Match) (*replay.Writer, error) { return replay.CreateIn(b.TempDir(), h) }
		})
		playOut(m, func(now time.Time) {
			monitor.Look(now, &picture)
			if at := picture.Frame.Tick; at == minute || at == 10*minute || at == 60*minute {
				var stats runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&stats)
				b.ReportMetric(float64(stats.HeapAlloc)/1e6, fmt.Sprintf("MB-at-%dmin", at/minute))
			}
		})
	}
}
