package replay_test

import (
	"testing"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/rewind"
)

func TestParseTickAndClock(t *testing.T) {
	for text, want := range map[string]rewind.Tick{
		"0": 0, "720": 720, "12s": 720, "1m30s": 5400, "0.5s": 30, "1:30": 5400, "90:00": 324000,
		"1:30.5": 5430, "1:02:05": 223500, "24h": setup.MaxTicks,
	} {
		if got, err := replay.ParseTick(text); got != want || err != nil {
			t.Errorf("%q is tick %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "-1", "-1s", "1.5", "1:60", "1:5", "1:60:00", "25h", "99999999999", "soon", "NaN"} {
		if got, err := replay.ParseTick(text); err == nil {
			t.Errorf("%q passes as tick %d", text, got)
		}
	}
	if got := replay.Clock(59) + " " + replay.Clock(5400) + " " + replay.Clock(223500); got != "0:00 1:30 1:02:05" {
		t.Errorf("the clock shows %s", got)
	}
}
