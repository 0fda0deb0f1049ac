package game_test

import (
	"testing"
	"time"

	"backpaw/game"
)

func TestLagIsReadAsPeopleWriteIt(t *testing.T) {
	for _, text := range []string{"120ms", "0.12s", "120", "120.0", "120 ms", "120MS"} {
		var d game.Duration
		if err := d.UnmarshalText([]byte(text)); err != nil || time.Duration(d) != 120*time.Millisecond {
			t.Errorf("%q gave %v, %v", text, time.Duration(d), err)
		}
	}
	for _, text := range []string{"5%", "5", "5.0", " 5 %"} {
		var p game.Percent
		if err := p.UnmarshalText([]byte(text)); err != nil || p != 5 {
			t.Errorf("%q gave %v, %v", text, p, err)
		}
	}
	for _, text := range []string{"", "-1", "1e9", "NaN", "inf", "11s", "1,5", "%"} {
		if new(game.Duration).UnmarshalText([]byte(text)) == nil || new(game.Percent).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func FuzzFlagValues(f *testing.F) {
	for _, text := range []string{"120ms", "5%", "auto", "3"} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var d game.Duration
		var p game.Percent
		_, _, _ = d.UnmarshalText(text), p.UnmarshalText(text), new(game.InputDelay).UnmarshalText(text)
		if inRange := d >= 0 && time.Duration(d) <= 10*time.Second && p >= 0 && p <= 100; !inRange {
			t.Errorf("%q gave %v and %v", text, d, p)
		}
	})
}
