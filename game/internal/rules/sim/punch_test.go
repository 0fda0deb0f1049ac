package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
)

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

func TestATieRotatesAmongFourSeats(t *testing.T) {
	owners := map[Seat]bool{}
	for delay := range MaxSeats {
		s := newScene(t, Coop, players(MaxSeats))
		big := s.add(Big, 660)
		for seat := range MaxSeats {
			s.now.Bodies[seat].Pos, s.now.Bodies[seat].FacesLeft = fixed.Vec{X: 600 * px, Y: s.red().Pos.Y}, false
		}
		s.wait(delay)
		for range 5 {
			s.step(Inputs{Punch, Punch, Punch, Punch})
		}
		owners[s.body(big).Owner] = true
	}
	want(t, "owners", len(owners), MaxSeats)
}

func TestOnlyPunchingTheAirOnAndOnWindsAPanda(t *testing.T) {
	for name, c := range map[string]struct {
		buttons        Buttons
		punches, pause int
		target, winded bool
	}{
		"a combo of misses": {Punch, 3, 7, false, false},
		"mashing":           {Punch, 6, 7, false, true},
		"a punch a second":  {Punch, 20, 59, false, false},
		"mashing at a foe":  {Punch, 20, 7, true, false},
		"two uppercuts":     {Up | Punch, 2, 13, false, false},
		"three uppercuts":   {Up | Punch, 3, 13, false, true},
	} {
		s := newScene(t, Coop)
		if c.target {
			s.add(Shell, 350)
		}
		for range c.punches {
			s.tap(c.buttons, c.pause)
		}
		s.wait(30)
		want(t, name+" winds", s.counts[Stumbled] > 0, c.winded)
	}
}
