package sim

import (
	"math"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
)

const (
	landingTicks     = 6
	throwTicks       = 14
	punchBufferTicks = 10
	windedStrain     = 120 // more than a whole combo of misses brings
	comboTicks       = 16  // after a punch, in which the next continues the combo

	apexSpeed    = 2 * px      // below which a held jump has half gravity
	airControl   = px * 7 / 10 // of the acceleration on the ground
	skid         = px / 3      // slows a panda that is hurt or down
	lungeSpeed   = 3 * px
	uppercutLift = 8 * px
	diveRebound  = 10 * px
)

// Pilot moves a panda by its buttons, through the terrain alone. The world
// uses one for all pandas, and a bot can use one to try a jump in its head.
type Pilot struct {
	rules   Rules
	shape   physics.Shape
	terrain *physics.Terrain
}

// Moves is what a panda did in a tick, beyond moving.
type Moves struct {
	Jumped, WallJumped, Dashed, Stumbled bool
	LandingSpeed                         fixed.Num
}

// NewPilot returns a pilot for a valid setup.
func NewPilot(setup Setup) *Pilot {
	return &Pilot{setup.Rules, Panda.traits().Shape, physics.NewTerrain(setup.Arena)}
}

// Step moves a panda through one tick. Pressed is the held buttons that are new.
func (p *Pilot) Step(panda *Life, held, pressed Buttons) (moves Moves) {
	// Presses are remembered even in a freeze, so a hit never eats the next one.
	if pressed&Jump != 0 {
		panda.JumpBufferTicks = uint8(p.rules.JumpBufferTicks) + 1
	}
	if pressed&Punch != 0 {
		panda.PunchBufferTicks = punchBufferTicks
	}
	if pressed&Dash != 0 {
		panda.DashBufferTicks = dashBufferTicks
	}
	if !panda.age() {
		return moves
	}
	if panda.Grounded {
		panda.CoyoteTicks = uint8(p.rules.CoyoteTicks) + 1
		panda.DashedAloft, panda.KickedWall = false, 0
		moves.LandingSpeed = p.land(panda)
	}
	moves.Stumbled = p.stumble(panda)
	switch {
	case panda.Action == Downed || panda.Action == Caught || panda.Action == Hurt && panda.ActionTick < p.rules.HurtTicks:
		panda.Vel.X = panda.Vel.X.Approach(0, skid)
	case panda.Action == Winded && panda.ActionTick < p.rules.WindedTicks:
		p.run(panda, held)
	case panda.Action == Dashing && p.dashOn(panda):
	case p.dash(panda, held):
		moves.Dashed = true
	default:
		p.drop(panda, held, pressed)
		moves.Jumped = p.jump(panda)
		moves.WallJumped = p.wallJump(panda)
		p.punch(panda, held)
		p.run(panda, held)
		p.pose(panda, held)
	}
	p.fall(panda, held)

	countDown(&panda.CoyoteTicks)
	countDown(&panda.JumpBufferTicks)
	countDown(&panda.PunchBufferTicks)
	countDown(&panda.ComboTicks)
	countDown(&panda.DashBufferTicks)
	countDown(&panda.DashTicks)
	countDown(&panda.Strain)
	return moves
}

// land ends a fall or a dive, and returns about how fast a fall was.
func (p *Pilot) land(panda *Life) (speed fixed.Num) {
	if panda.Action == Falling {
		speed = min(p.rules.Gravity*fixed.Num(min(panda.ActionTick, TickRate)), p.rules.FallSpeed)
	}
	if panda.Action == Falling || panda.Action == Diving {
		panda.start(Landing)
	}
	return speed
}

// drop takes a tap of Down alone, so that a thumb rolling over it drops nobody.
func (p *Pilot) drop(panda *Life, held, pressed Buttons) {
	tapped := pressed&Down != 0 && held&(Left|Right) == 0
	jumpedDown := held&Down != 0 && panda.JumpBufferTicks > 0
	if (tapped || jumpedDown) && p.terrain.DropThrough(&panda.Motion, &p.shape) {
		panda.JumpBufferTicks, panda.CoyoteTicks = 0, 0
	}
}

func (p *Pilot) jump(panda *Life) bool {
	if panda.JumpBufferTicks == 0 || panda.CoyoteTicks == 0 {
		return false
	}
	panda.JumpBufferTicks, panda.CoyoteTicks = 0, 0
	panda.Vel.Y, panda.Grounded, panda.Jumping = -p.rules.JumpSpeed, false, true
	if !panda.committed() {
		panda.start(Rising)
	}
	return true
}

// committed reports whether a punch is too young to give way to another move.
func (l *Life) committed() bool {
	return l.Action.IsPunch() && l.ActionTick <= l.Action.punch().lastTick+2
}

func (p *Pilot) punch(panda *Life, held Buttons) {
	if panda.PunchBufferTicks == 0 || panda.committed() {
		return
	}
	panda.PunchBufferTicks, panda.Connected = 0, false
	panda.strain(p.rules.StrainPerPunch)
	panda.face(held.Across())
	switch {
	case held&Up != 0:
		panda.start(Uppercut)
		panda.strain(p.rules.StrainPerPunch * 3 / 5) // it guards all round, so it must not be kept up
		if panda.Grounded {
			panda.throw(fixed.Vec{X: panda.Vel.X, Y: -uppercutLift})
			panda.CoyoteTicks = 0
		}
	case held&Down != 0 && !panda.Grounded:
		panda.start(Diving)
		panda.CoyoteTicks = 0
	default:
		if panda.ComboTicks == 0 || panda.NextPunch > Smash {
			panda.NextPunch = Jab
		}
		panda.start(panda.NextPunch)
		panda.NextPunch++
		panda.ComboTicks = uint8(panda.Action.punch().ticks + comboTicks)
		if panda.Grounded && panda.Vel.X.Abs() < lungeSpeed {
			panda.Vel.X = lungeSpeed * panda.Facing()
		}
	}
}

func (l *Life) strain(amount int32) {
	l.Strain = uint8(min(max(int32(l.Strain)+amount, 0), math.MaxUint8))
}

// stumble winds a panda that has punched the air once too often, and reports
// whether it did. So mashing the button is no defence.
func (p *Pilot) stumble(panda *Life) bool {
	if panda.Strain < windedStrain || !panda.Action.IsPunch() || panda.committed() {
		return false
	}
	panda.Strain, panda.ComboTicks = 0, 0
	panda.start(Winded)
	return true
}

func (p *Pilot) run(panda *Life, held Buttons) {
	goal, acceleration := p.rules.RunSpeed*held.Across(), p.rules.RunAcceleration
	if !panda.Grounded {
		acceleration = acceleration.Mul(airControl)
	}
	switch {
	case panda.Action == Winded && panda.Grounded:
		goal /= 3
	case !panda.committed():
		panda.face(held.Across())
	case panda.Grounded || panda.Action == Diving: // a punch plants the feet
		goal, acceleration = goal/3, acceleration/2
	}
	panda.Vel.X = panda.Vel.X.Approach(goal, acceleration)
}

// pose picks the action of a panda that is doing nothing special.
func (p *Pilot) pose(panda *Life, held Buttons) {
	still := panda.Grounded && held.Across() == 0
	switch action := panda.Action; {
	case action.IsPunch() && panda.ActionTick < action.punch().ticks:
	case action == Throwing && panda.ActionTick < throwTicks:
	case action == Landing && panda.Grounded && panda.ActionTick < landingTicks:
	case still && (action == Helping || action == Cheering):
	case still:
		panda.keep(Idle)
	case panda.Grounded:
		panda.keep(Running)
	case panda.Vel.Y < 0:
		panda.keep(Rising)
	case p.touchesWall(panda, held.Across()):
		panda.keep(WallSliding)
	default:
		panda.keep(Falling)
	}
}

func (p *Pilot) fall(panda *Life, held Buttons) {
	gravity, fastest := p.rules.Gravity, p.rules.FallSpeed
	panda.Jumping = panda.Jumping && panda.Vel.Y < apexSpeed && !panda.Grounded
	switch {
	case panda.Action == Diving:
		gravity, fastest = 2*physics.SpeedLimit, physics.SpeedLimit
	case panda.Action == Dashing:
		gravity, fastest = 0, 0
	case panda.Action == WallSliding:
		fastest = p.rules.WallSlideSpeed
	case panda.Jumping && held&Jump == 0 && panda.Vel.Y < 0:
		gravity *= 3
	case panda.Jumping && held&Jump != 0 && panda.Vel.Y > -apexSpeed:
		gravity /= 2
	}
	panda.Vel.Y = min(panda.Vel.Y+gravity, fastest)
	if !panda.Grounded {
		p.terrain.RoundCorner(&panda.Motion, &p.shape, p.rules.CornerReach)
	}
	p.terrain.Advance(&panda.Motion, &p.shape, 0)
	if panda.Action == Dashing { // it doesn't fall, so it must feel for the ground
		feet := panda.Pos
		_, panda.Grounded = p.terrain.Slide(&feet, &p.shape, fixed.Vec{Y: 1})
	}
}
