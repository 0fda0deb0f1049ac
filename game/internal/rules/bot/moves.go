package bot

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const (
	longestFlight = 100 // ticks
	takeOffTicks  = 12  // in which a move must leave the ground
)

// move is a way to leave a ledge: a button held throughout, and a direction
// held for part of the flight.
type move struct {
	button, direction sim.Buttons
	fromTick, toTick  int32
}

func allMoves() []move {
	moves := []move{{button: sim.Jump}, {button: sim.Down}}
	for _, direction := range []sim.Buttons{sim.Left, sim.Right} {
		moves = append(moves,
			move{0, direction, 0, longestFlight},
			move{0, direction, 0, takeOffTicks},
			move{sim.Jump, direction, 0, longestFlight},
			move{sim.Jump, direction, 0, 14},
			move{sim.Jump, direction, 0, 28},
			move{sim.Jump, direction, 10, longestFlight},
			move{sim.Jump, direction, 12, 26},
		)
	}
	return moves
}

func (m move) buttons(tick int32) sim.Buttons {
	if tick >= m.fromTick && tick < m.toTick {
		return m.button | m.direction
	}
	return m.button
}

// rehearse plays a move on a copy of a panda, and returns where and when it lands.
func (m move) rehearse(pilot *sim.Pilot, panda sim.Life, held sim.Buttons) (landing fixed.Vec, ticks int32, ok bool) {
	airborne := false
	for tick := range int32(longestFlight) {
		buttons := m.buttons(tick)
		pilot.Step(&panda, buttons, buttons&^held)
		held = buttons
		switch {
		case !panda.Grounded:
			airborne = true
		case airborne:
			return panda.Pos, tick + 1, true
		case tick >= takeOffTicks:
			return panda.Pos, 0, false
		}
	}
	return panda.Pos, longestFlight, true // still falling, toward whatever is below
}

// leap is a move under way.
type leap struct {
	move       move
	start, end rewind.Tick
}

func (l *leap) underWay(now rewind.Tick) bool { return now < l.end }

func (l *leap) buttons(now rewind.Tick) sim.Buttons { return l.move.buttons(int32(now - l.start)) }
