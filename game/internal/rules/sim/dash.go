package sim

import "backpaw/game/internal/rules/fixed"

const (
	dashBufferTicks = 6
	wallReach       = 6 * px // within which a panda can kick off a wall
	wallJumpShare   = px * 9 / 10
)

// dash starts one if it is wanted and ready, and reports whether it did. It cuts
// a punch short, but not a dive.
func (p *Pilot) dash(panda *Life, held Buttons) bool {
	if panda.DashBufferTicks == 0 || panda.DashTicks > 0 || panda.DashedAloft || panda.Action == Diving || p.rules.DashSpeed == 0 {
		return false
	}
	panda.DashBufferTicks, panda.DashTicks = 0, uint8(p.rules.DashTicks+p.rules.DashRestTicks)
	panda.DashedAloft, panda.Jumping = !panda.Grounded, false
	panda.face(held.Across())
	panda.start(Dashing)
	return p.dashOn(panda)
}

// dashOn holds a dash's course, and reports whether it goes on. It ends at a run.
func (p *Pilot) dashOn(panda *Life) bool {
	if panda.ActionTick >= p.rules.DashTicks {
		panda.Vel.X = panda.Vel.X.Clamp(p.rules.RunSpeed)
		return false
	}
	panda.Vel = fixed.Vec{X: p.rules.DashSpeed * panda.Facing()}
	return true
}

// touchesWall reports whether a panda could kick off a wall on one side: -1 or 1.
func (p *Pilot) touchesWall(panda *Life, side fixed.Num) bool {
	return p.rules.WallKickSpeed > 0 && side != 0 && p.terrain.Blocked(panda.Pos.Add(fixed.Vec{X: wallReach * side}), p.shape.Half)
}

// wallJump kicks off a wall, and reports whether it did. Kicks must change
// sides, so a shaft can be climbed but a single wall can't.
func (p *Pilot) wallJump(panda *Life) bool {
	if panda.JumpBufferTicks == 0 || panda.Grounded || panda.Action == Diving {
		return false
	}
	for _, side := range [...]fixed.Num{panda.Facing(), -panda.Facing()} {
		if int8(side) == panda.KickedWall || !p.touchesWall(panda, side) {
			continue
		}
		panda.JumpBufferTicks, panda.KickedWall, panda.DashedAloft, panda.Jumping = 0, int8(side), false, true
		panda.Vel = fixed.Vec{X: -p.rules.WallKickSpeed * side, Y: -p.rules.JumpSpeed.Mul(wallJumpShare)}
		panda.face(-side)
		panda.start(Rising)
		return true
	}
	return false
}
