package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

func inTeams(setup *Setup) { setup.Rules.Teams = On }

func TestTheLastSideStandingWinsTheRound(t *testing.T) {
	s := newScene(t, Versus, players(4))
	s.knockOut(&s.now.Bodies[0])
	s.knockOut(&s.now.Bodies[1])
	s.wait(300)
	want(t, "rounds ended with two up", s.counts[RoundEnded], 0)
	s.knockOut(&s.now.Bodies[3])
	s.until(RoundEnded, 0)
	want(t, "the winner", s.now.Winner, 2)

	s = newScene(t, Versus, players(4), inTeams)
	for _, seat := range []Seat{0, 1, 2} {
		s.knockOut(&s.now.Bodies[seat])
	}
	s.until(RoundEnded, 0)
	want(t, "the winning side", s.now.Winner, 1)
	for seat, rounds := range []int32{0, 1, 0, 1} {
		want(t, Seat(seat).Name()+"'s rounds", s.now.Players[seat].Rounds, rounds)
	}
}

func TestTeammatesDontHurtEachOtherAndHelpEachOtherUp(t *testing.T) {
	s := newScene(t, Versus, players(4), inTeams)
	mate := func() *Body { return &s.now.Bodies[2] }
	s.red().Pos.X, s.red().FacesLeft, mate().Pos = 600*px, false, fixed.Vec{X: 640 * px, Y: s.red().Pos.Y}
	s.tap(Punch, 20)
	s.tap(Bolt, 20)
	want(t, "harm", s.counts[Wounded]+s.counts[BoltHit], 0)
	s.knockOut(mate())
	s.until(Revived, 0)
}

func TestIdleRivalsFinish(t *testing.T) {
	s := newScene(t, Versus)
	for !s.now.Over() && s.now.Tick < 4*60*TickRate {
		s.wait(1)
	}
	want(t, "over", s.now.Over(), true)
	want(t, "the winner", s.now.Winner, Nobody)
	want(t, "sudden deaths", s.counts[SuddenDeath], 3)
}

func TestSuddenDeathGoesToTheHealthierAndNoRewindHeals(t *testing.T) {
	s := newScene(t, Versus, func(setup *Setup) { setup.Rules.RoundTicks = 300 })
	s.until(SuddenDeath, 0)
	s.wound(s.red(), 2, fixed.Vec{}, 1)
	s.wait(20)
	health := s.red().Health
	s.hold(Rewind, 60)
	want(t, "health", s.red().Health, health-10)
	s.until(KnockedOut, 0)
	s.hold(Rewind, 60)
	s.until(RoundEnded, 0)
	want(t, "the winner", s.now.Winner, 1)
}

func TestAForcedRewindNeverHealsAndLeavesNoEcho(t *testing.T) {
	for name, force := range map[string]func(*scene){
		"a bolt":   func(s *scene) { s.until(BoltHit, Bolt); s.wait(90) },
		"a bubble": func(s *scene) { s.hold(Rewind, 90) },
	} {
		s := newScene(t, Versus, func(setup *Setup) { setup.Rules.Scope, setup.Arena.Players[1].X = ScopeBubble, 360 })
		s.wait(100)
		s.tap(Punch, 13)
		s.tap(Punch, 20)
		want(t, "health after two jabs", s.blue().Health, 82)
		force(s)
		want(t, "blue's mode after "+name, s.blue().Time.Mode, rewind.Rewinding)
		s.both(0, Right, 5)
		want(t, "health after "+name, s.blue().Health, 82)
		want(t, "echoes after "+name, s.now.Players[1].Echoes, 0)
	}
}

func TestPickups(t *testing.T) {
	s := newScene(t, Versus, func(setup *Setup) { setup.Arena.Players[1].X = 360 })
	s.red().Health, s.now.Players[0].Meter = 50, 0
	for _, kind := range []Kind{Bamboo, Hourglass, Pepper} {
		s.add(kind, 300)
	}
	s.tap(Punch, 10)
	want(t, "health", s.red().Health, 80)
	want(t, "the meter", s.now.Players[0].MeterTicks(), s.rules.MeterTicks)
	want(t, "the rival's health", s.blue().Health, 82)
	s.wait(40 * TickRate)
	want(t, "pickups put out", s.counts[Spawned], mostPickups)
}

func TestTheDecidingBlowIsShownAgainFromTheRing(t *testing.T) {
	s := newScene(t, Versus, func(setup *Setup) { setup.Arena.Players[1].X = 700 })
	s.blue().Health = 1
	s.hold(Right, 64)
	s.until(KnockedOut, Punch)
	struck := s.red().Pos
	s.until(RoundEnded, Left)
	var frame Frame
	s.Frame(s.now.Tick, &frame)
	want(t, "blue's action at first", frame.Figures[1].Action, Idle)
	s.until(BlowShownAgain, Left)
	s.wait(SlowMotion - 1)
	s.Frame(s.now.Tick, &frame)
	want(t, "slow motion", frame.SlowMotion, true)
	want(t, "red's place", frame.Figures[0].Pos, struck)
	want(t, "blue's action", frame.Figures[1].Action, Downed)
	s.until(RoundStarted, 0)
}

// Else three who took turns could hold it up for ever.
func TestTheCountDoesNotWaitForARewindThatCannotReachTheFall(t *testing.T) {
	s := newScene(t, Versus, players(3))
	s.knockOut(s.red())
	s.wait(400)
	s.knockOut(s.blue())
	s.hold(Rewind, int(s.rules.DefeatTicks))
	want(t, "red's time", s.red().Time.Mode, rewind.Rewinding)
	want(t, "the count of rounds", s.counts[RoundEnded], 1)
}

func TestABoltLeavesTheHealthOfAPandaThatWasJustHelpedUp(t *testing.T) {
	s := newScene(t, Versus, players(4), inTeams)
	s.now.Bodies[2].Pos = s.red().Pos
	s.knockOut(s.red())
	s.until(Revived, 0)
	s.wait(50)
	s.forceRewind(s.red(), 1)
	for range 250 {
		if s.wait(1); s.red().Health != 40 || !s.red().Standing() {
			t.Fatalf("tick %d: health %d, action %d", s.now.Tick, s.red().Health, s.red().Action)
		}
	}
}

func TestAStoppedClockOffersNoMorePickups(t *testing.T) {
	s := newScene(t, Versus)
	s.red().Pos.X = 800 * px
	for s.now.Wave.Ticks < s.rules.PickupTicks/2 {
		s.wait(1)
	}
	s.knockOut(s.blue())
	s.wait(110)
	want(t, "the count of pickups", s.counts[PickedUp], 1)
}

func TestTheDecidingBlowIsNotOneThatWasTakenBack(t *testing.T) {
	s := newScene(t, Versus)
	s.wait(100)
	s.knockOut(s.blue())
	blow := s.now.Tick
	s.wait(60)
	s.knockOut(s.red())
	s.wait(5)
	s.hold(Rewind, 20)
	s.until(RoundEnded, 0)
	want(t, "the winner", s.now.Winner, 0)
	want(t, "the tick shown again", s.now.Wave.BlowTick, blow)
}

func TestKnockoutsAreCountedAndTheNextRoundSwapsTheStarts(t *testing.T) {
	s := newScene(t, Versus, players(4))
	third := s.now.Bodies[2].Pos.X
	for seat := 1; seat < 4; seat++ {
		s.hit(&s.now.Bodies[seat], blow{by: 0, damage: 100, chain: 1})
	}
	s.until(RoundStarted, 0)
	want(t, "red's knockouts", s.now.Players[0].Knockouts, 3)
	want(t, "red's place", s.red().Pos.X, third)
}

func TestVersusIsBestOfFive(t *testing.T) {
	s := newScene(t, Versus)
	for _, loser := range []Seat{0, 1, Nobody, 0, 1, 0} {
		want(t, "over early", s.now.Over(), false)
		want(t, "fresh health", s.red().Health+s.blue().Health, 200)
		for seat := range Seat(2) {
			if loser == seat || loser == Nobody {
				s.knockOut(&s.now.Bodies[seat])
			}
		}
		s.until(RoundEnded, 0)
		s.wait(int(s.now.Wave.SlowTicks + s.rules.BreatherTicks))
	}
	want(t, "over", s.now.Over(), true)
	want(t, "winner", s.now.Winner, 1)
	want(t, "red's rounds", s.now.Players[0].Rounds, 2)
}

func TestRivalsCanTradeBlows(t *testing.T) {
	s := newScene(t, Versus, func(setup *Setup) { setup.Arena.Players[1].X = 360 })
	s.both(Punch, Punch, 5)
	want(t, "wounds", s.counts[Wounded], 2)
}

func TestATimeBoltRewindsTheRivalAloneForASecondAndAHalf(t *testing.T) {
	s := newScene(t, Versus)
	crate := s.add(Crate, 100)
	s.body(crate).claim(1)
	s.wait(100)
	s.until(BoltHit, Bolt)
	struckAt, meter := s.blue().ActionTick, s.now.Players[1].Meter
	s.both(0, Left, 90)
	want(t, "mode", s.blue().Time.Mode, rewind.Rewinding)
	want(t, "ticks rewound", struckAt-s.blue().ActionTick, 90)
	want(t, "its crate's mode", s.body(crate).Time.Mode, rewind.Normal)
	want(t, "its meter", s.now.Players[1].Meter, meter)
	s.wait(1)
	want(t, "mode afterwards", s.blue().Time.Mode, rewind.Replaying)
}
