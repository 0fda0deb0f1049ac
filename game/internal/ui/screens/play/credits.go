package play

import (
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// creditTicks is how long a bot must play a seat that a person has left, for the results to name the bot.
const creditTicks = 5 * sim.TickRate

// credits are the names for a match's results. Seats change hands, so neither the setup's nor the room's would do.
type credits struct {
	match     int
	names     [sim.MaxSeats]string
	heldUntil [sim.MaxSeats]rewind.Tick // by a person
}

func (d *Display) followCredits() {
	if d.State.Phase != room.Playing {
		return
	}
	if d.credits.match != d.State.Matches {
		d.credits = credits{match: d.State.Matches, names: d.State.Names}
	}
	tick := d.picture.Frame.Tick
	for seat := range sim.Seat(d.State.Seats) {
		if d.HasPerson(seat) {
			d.credits.heldUntil[seat] = tick
		}
		if d.HasPerson(seat) || tick > d.credits.heldUntil[seat]+creditTicks {
			d.credits.names[seat] = d.State.Names[seat]
		}
	}
}

// Credits returns who played each seat of the match that has a result.
func (d *Display) Credits() [sim.MaxSeats]string {
	if d.credits.match != d.State.Matches { // it came and went between two frames
		return d.Result.Setup.Names
	}
	return d.credits.names
}
