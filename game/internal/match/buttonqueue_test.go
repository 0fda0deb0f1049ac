package match

import (
	"slices"
	"testing"
	"time"

	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
)

func TestAQueueKeepsWhatHappensBetweenTicks(t *testing.T) {
	const jump, left = sim.Jump, sim.Left
	for name, test := range map[string]struct{ set, want []sim.Buttons }{
		"a hold":           {[]sim.Buttons{left}, []sim.Buttons{left, left}},
		"a tap":            {[]sim.Buttons{left, left | jump, left}, []sim.Buttons{left | jump, left, left}},
		"a tap and a hold": {[]sim.Buttons{jump, 0, jump}, []sim.Buttons{jump, 0, jump, jump}},
		"no endless queue": {slices.Repeat([]sim.Buttons{jump, 0}, 500), []sim.Buttons{jump, 0, jump, 0, 0, 0}},
	} {
		var queue ButtonQueue
		for _, held := range test.set {
			queue.Set(held)
		}
		for i, want := range test.want {
			if got := queue.Buttons(nil); got != want {
				t.Errorf("%s: tick %d has %b, want %b", name, i, got, want)
			}
		}
	}
}

func TestTapsThatNoTickCouldTakeAreDropped(t *testing.T) {
	var queue ButtonQueue
	var played []sim.Buttons
	m := botMatch(t, sim.TickRate, func(_ *setup.Match, c *Config) {
		c.Sources[0] = &queue
		c.Observe = func(w *sim.World, at tick) { played = append(played, w.Ring().At(at).Players[0].Held) }
	})
	now := time.Unix(1, 0)
	tapAndRun := func(button sim.Buttons, ticks int) {
		for range 2 {
			queue.Set(sim.Left | button)
			queue.Set(sim.Left)
		}
		for range ticks {
			now = m.Update(now)
		}
	}
	tapAndRun(sim.Rewind, 2*sim.TickRate)
	for _, pause := range []struct {
		tap   sim.Buttons
		ticks int
	}{{sim.Jump, sim.TickRate}, {sim.Punch, 5}, {sim.Jump, sim.TickRate}} {
		m.SetPause(true)
		tapAndRun(pause.tap, pause.ticks)
		m.SetPause(false)
		tapAndRun(0, 10)
	}
	var pressed sim.Buttons
	for _, held := range played {
		pressed |= held
	}
	if first := played[0]; first != sim.Left || pressed != sim.Left|sim.Punch {
		t.Errorf("tick 1 has %v, and the match saw %v; want what was held, and the tap from a short wait", first.Names(), pressed.Names())
	}
}
