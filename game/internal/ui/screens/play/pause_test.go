package play

import (
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/ui/session"
)

func TestTheMenuSaysWhetherTheMatchGoesOn(t *testing.T) {
	for _, test := range []struct {
		third            room.Place
		picture          match.Picture
		heading, awaited string
	}{
		{room.Place{}, match.Picture{}, "The match goes on", "Bo & Cy must"},
		{room.Place{Pausing: true}, match.Picture{}, "The match goes on", "Bo must"},
		{room.Place{Away: true}, match.Picture{}, "The match goes on", "Bo must"},
		{room.Place{}, match.Picture{Paused: true}, "Paused", ""},
		{room.Place{}, match.Picture{Status: match.Starting, Countdown: 1500 * time.Millisecond}, "Play in 2…", ""},
	} {
		test.third.Held = true
		d := NewDisplay(&session.Session{State: room.State{
			Role: room.Hosting, Together: true, Seats: 4, Names: [sim.MaxSeats]string{"Ann", "Bo", "Cy", "Bot"},
			Bots: [sim.MaxSeats]bool{3: true}, Places: [sim.MaxSeats]room.Place{{Held: true, Own: true}, {Held: true}, test.third},
		}})
		d.picture = test.picture
		heading, text := d.pauseStatus()
		if text = strings.NewReplacer("\u2068", "", "\u2069", "").Replace(text); heading != test.heading || !strings.Contains(text, test.awaited) {
			t.Errorf("with %+v it says %q, %q", test.third, heading, text)
		}
	}
}
