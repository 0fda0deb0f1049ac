package lagfilter

import (
	"testing"

	"backpaw/game/internal/rules/sim"
)

func TestALagFollowsTheLinkAndNotItsMishaps(t *testing.T) {
	var l lateness
	now := tick(0)
	// play runs ticks in which the second seat's inputs come so late, and it presses a button in every tenth, if at all.
	play := func(ticks, late tick, presses bool) {
		for range ticks {
			now++
			if pressed := now - late; presses && pressed%10 == 0 && pressed > 0 {
				for at := pressed; at < now; at++ {
					l.note(at, sim.Inputs{1: sim.Punch * sim.Buttons(max(1-(at-pressed), 0))})
				}
				if late == 0 {
					l.note(now, sim.Inputs{1: sim.Punch})
				}
			}
			if l.newest < now {
				l.note(now, sim.Inputs{})
			}
			l.follow(Viewpoint{Tick: now, Confirmed: now - late})
		}
	}
	for _, step := range []struct {
		why         string
		ticks, late tick
		presses     bool
		want        int32
	}{
		{"before any press", 100, 20, false, 20},
		{"an outage", 12, 60, true, 60},
		{"no press since the outage", 200, 2, false, 2},
		{"a far link", 200, 25, true, 25},
		{"one late datagram", 10, 40, true, 25},
		{"a delay that covers the link", 100, 0, true, 0},
	} {
		if play(step.ticks, step.late, step.presses); l.of(1) != step.want {
			t.Errorf("%s: the lag is %d, want %d", step.why, l.of(1), step.want)
		}
	}
}
