package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

func withCells(cell levels.Cell, left, top, right, bottom int32) func(*Setup) {
	return func(setup *Setup) { fill(setup.Arena, cell, left, top, right, bottom) }
}

// jumpHeight holds Jump for some ticks, and returns the pixels risen and the ticks in the air.
func jumpHeight(s *scene, holdTicks int) (pixels int32, airTicks int) {
	ground := s.red().Pos.Y
	for ; airTicks == 0 || !s.red().Grounded; airTicks++ {
		if airTicks < holdTicks {
			s.hold(Jump, 1)
		} else {
			s.wait(1)
		}
		pixels = max(pixels, (ground - s.red().Pos.Y).Floor())
	}
	return pixels, airTicks
}

func TestJumpHeightFollowsTheButton(t *testing.T) {
	full, heldTicks := jumpHeight(newScene(t, Coop), 100)
	short, _ := jumpHeight(newScene(t, Coop), 2)
	_, releasedTicks := jumpHeight(newScene(t, Coop), 19)
	if full < 4*32+4 || full > 4*32+16 || short > full/2 {
		t.Errorf("a full jump rises %d pixels, and a tap %d", full, short)
	}
	if heldTicks < releasedTicks+2 {
		t.Errorf("a held jump doesn't hang at its apex: %d ticks against %d", heldTicks, releasedTicks)
	}
}

func TestARunningJumpCrossesFiveCells(t *testing.T) {
	s := newScene(t, Coop, withCells(levels.Empty, 12, 20, 16, 22))
	for s.red().Pos.X < 12*32*px-20*px {
		s.hold(Right, 1)
	}
	s.until(Landed, Right|Jump)
	want(t, "the height of its feet", (s.red().Pos.Y + Panda.Half().Y).Floor(), floorY)
}

func TestCoyoteTime(t *testing.T) {
	for lateTicks, jumps := range map[int]int{1: 1, 6: 1, 7: 0} {
		s := newScene(t, Coop, withCells(levels.Empty, 12, 20, 30, 22))
		for s.red().Grounded {
			s.hold(Right, 1)
		}
		s.hold(Right, lateTicks-1)
		s.hold(Right|Jump, 1)
		want(t, "jumps", s.counts[Jumped], jumps)
	}
}

func TestJumpBuffer(t *testing.T) {
	_, airTicks := jumpHeight(newScene(t, Coop), 1)
	for earlyTicks, jumps := range map[int]int{1: 2, 5: 2, 6: 1} {
		s := newScene(t, Coop)
		s.tap(Jump, airTicks-1-earlyTicks)
		s.hold(Jump, 10)
		want(t, "jumps", s.counts[Jumped], jumps)
	}
}

func TestCornerCorrection(t *testing.T) {
	for clipped, slips := range map[int32]bool{10: true, 16: false} {
		s := newScene(t, Coop, withCells(levels.Solid, 10, 16, 14, 16))
		s.red().Pos.X = fixed.FromInt(10*32+clipped) - Panda.Half().X
		height, _ := jumpHeight(s, 100)
		want(t, "slipped past the ceiling", height > 100, slips)
	}
}

func TestDroppingThroughAPlatform(t *testing.T) {
	for buttons, drops := range map[Buttons]bool{Down: true, Down | Jump | Right: true, Down | Right: false} {
		s := newScene(t, Coop, withCells(levels.Platform, 5, 17, 30, 17))
		s.until(Landed, Jump)
		s.wait(1)
		s.tap(buttons, 40)
		want(t, "back on the floor", s.red().Pos.Y > 17*32*px, drops)
	}
}

func TestComboEndsInALaunchAndFreezesOnlyThoseInvolved(t *testing.T) {
	s := newScene(t, Coop)
	slime := s.add(Hopper, 350)
	s.body(slime).Health = 10
	for _, c := range []struct{ punch, effect Action }{{Jab, Hurt}, {Cross, Hurt}, {Smash, Launched}} {
		s.tap(Punch, 0)
		s.until(Hit, 0)
		want(t, "punch", s.red().Action, c.punch)
		want(t, "effect", s.body(slime).Action, c.effect)
		red, target, blueTick := s.red().Pos, s.body(slime).Pos, s.blue().ActionTick
		s.wait(3)
		want(t, "frozen", s.red().Pos == red && s.body(slime).Pos == target, true)
		want(t, "blue's clock", s.blue().ActionTick, blueTick+3)
		s.wait(5)
	}
	want(t, "health", s.body(slime).Health, 6)
}

func TestUppercutLaunchesUpAndDiveSlams(t *testing.T) {
	s := newScene(t, Coop)
	slime := s.add(Hopper, 340)
	s.until(Hit, Up|Punch)
	want(t, "flies upward", s.body(slime).Velocity().Y < -10*px, true)

	s = newScene(t, Coop)
	left, right := s.add(Hopper, 230), s.add(Hopper, 370)
	s.hold(Jump, 15)
	s.until(Slammed, Down|Punch)
	want(t, "both fly outward", s.body(left).Velocity().X < 0 && s.body(right).Velocity().X > 0, true)
}

func TestAHurtPandaIsBrieflyInvulnerable(t *testing.T) {
	s := newScene(t, Coop)
	slime := s.add(Hopper, 900)
	want(t, "first wound", s.maul(s.red(), s.body(slime)), true)
	s.wait(int(s.rules.InvulnerableTicks))
	want(t, "a wound soon after", s.maul(s.red(), s.body(slime)), false)
	s.wait(woundFreeze)
	want(t, "a later wound", s.maul(s.red(), s.body(slime)), true)
}

func TestChainHitsHurtAndPassTheOwnerOn(t *testing.T) {
	s := newScene(t, Coop)
	first, second, third := s.add(Hopper, 500), s.add(Hopper, 550), s.add(Hopper, 660)
	s.fling(first, 1, 14)
	s.wait(60)
	for chain, ref := range []Ref{first, second, third} {
		want(t, "owner", s.body(ref).Owner, 1)
		want(t, "place in the chain", int(s.body(ref).Chain), chain+1)
		want(t, "hurt", s.body(ref).Health < 3, ref != first)
	}
}

func TestFlyingBodiesHurtOnlyARival(t *testing.T) {
	for mode, wounds := range map[Mode]int{Coop: 0, Versus: 1} {
		s := newScene(t, mode)
		s.fling(s.add(Boulder, 1100), 0, 12)
		s.fling(s.add(Boulder, 400), 0, -12)
		s.wait(30)
		want(t, "wounds in "+mode.String(), s.counts[Wounded], wounds)
		want(t, "red's health", s.red().Health, 100)
	}
}

func TestTheTicksParityBreaksATie(t *testing.T) {
	for delay := range 2 {
		s := newScene(t, Coop, func(setup *Setup) { setup.Arena.Players[1].X = 410 })
		slime := s.add(Hopper, 355)
		s.wait(delay)
		s.both(Punch, Punch, 3)
		want(t, "hits", s.counts[Hit], 2)
		want(t, "owner", s.body(slime).Owner, Seat(s.now.Tick%2))
	}
}
