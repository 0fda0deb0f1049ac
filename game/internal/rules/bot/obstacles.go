package bot

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// Neither the chart nor the bot's foresight knows of props, so it finds them by running into them.

const (
	balkTicks    = 5
	clamberTicks = 24
	slowStride   = 2 * px // a tick
)

// stride notices when a panda runs on the spot.
type stride struct {
	x           fixed.Num
	direction   sim.Buttons
	balkedTicks int32
}

func (s *stride) observe(panda *sim.Body) {
	if s.balkedTicks++; panda.Action != sim.Running || panda.Time.Mode != rewind.Normal || (panda.Pos.X-s.x).Abs() > slowStride {
		s.balkedTicks = 0
	}
	s.x, s.direction = panda.Pos.X, toward(panda.Facing(), 0)
}

// clamber jumps at what is in the way, or punches it.
func (b *Bot) clamber() sim.Buttons {
	if b.hands.held&sim.Jump != 0 || b.random.Chance(35) {
		return b.tap(sim.Punch, b.stride.direction)
	}
	b.leap = leap{move{sim.Jump, b.stride.direction, 0, longestFlight, press{}}, b.tick, b.tick + clamberTicks}
	return b.leap.buttons(b.tick)
}
