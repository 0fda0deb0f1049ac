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
// held for part of the flight. It may have a second press in the air.
type move struct {
	button, direction sim.Buttons
	fromTick, toTick  int32
	second            press
}

// press is the buttons that a move changes to at a tick, having let go of all
// but the direction just before. The zero value is none.
type press struct {
	buttons sim.Buttons
	tick    int32
}

func allMoves(rules *sim.Rules) []move {
	moves := []move{{button: sim.Jump}, {button: sim.Down}}
	for _, direction := range []sim.Buttons{sim.Left, sim.Right} {
		moves = append(moves,
			move{0, direction, 0, longestFlight, press{}},
			move{0, direction, 0, takeOffTicks, press{}},
			move{sim.Jump, direction, 0, longestFlight, press{}},
			move{sim.Jump, direction, 0, 14, press{}},
			move{sim.Jump, direction, 0, 28, press{}},
			move{sim.Jump, direction, 10, longestFlight, press{}},
			move{sim.Jump, direction, 12, 26, press{}},
		)
		if rules.DashSpeed > 0 {
			moves = append(moves, move{sim.Jump, direction, 0, longestFlight, press{sim.Dash | direction, 24}})
		}
		if rules.WallKickSpeed > 0 {
			moves = append(moves,
				move{sim.Jump, direction, 0, longestFlight, press{sim.Jump | direction, 22}},
				move{sim.Jump, direction, 0, longestFlight, press{sim.Jump | direction ^ (sim.Left | sim.Right), 22}},
			)
		}
	}
	return moves
}

func (m move) buttons(tick int32) sim.Buttons {
	switch hasSecond := m.second.buttons != 0; {
	case hasSecond && tick >= m.second.tick:
		return m.second.buttons
	case hasSecond && tick >= m.second.tick-quickestTicks:
		return m.direction
	case tick >= m.fromTick && tick < m.toTick:
		return m.button | m.direction
	}
	return m.button
}

// rehearse plays a move on a copy of a panda, and returns where and when it lands, if it lands safely.
func (m move) rehearse(pilot *sim.Pilot, dangers hazards, panda sim.Life, held sim.Buttons) (landing fixed.Vec, ticks int32, ok bool) {
	airborne := false
	for tick := range int32(longestFlight) {
		buttons := m.buttons(tick)
		pilot.Step(&panda, buttons, buttons&^held)
		held = buttons
		switch {
		case dangers.catch(panda.Pos):
			return panda.Pos, 0, false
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
