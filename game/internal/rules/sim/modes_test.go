package sim

import (
	"testing"

	"backpaw/rewind"
)

func TestCoopIsLostWhenAllHaveBeenDownForThreeSeconds(t *testing.T) {
	s := newScene(t, Coop)
	s.knockOut(s.red())
	s.wait(400)
	s.knockOut(s.blue())
	s.wait(3*TickRate - 1)
	want(t, "over early", s.now.Over(), false)
	s.wait(1)
	want(t, "over", s.now.Over(), true)

	var last State
	last.CopyFrom(s.now)
	s.hold(Rewind|Left, 5)
	last.Tick += 5
	where, _ := newest.Diff(&last, s.now)
	want(t, "a change after the end", where, "")
	want(t, "endings", s.counts[MatchEnded], 1)
}

func TestPracticeNeverEndsByDefeat(t *testing.T) {
	s := newScene(t, Practice)
	s.knockOut(s.red())
	s.knockOut(s.blue())
	s.wait(400)
	want(t, "over", s.now.Over(), false)
	want(t, "health", s.red().Health, 100)
}

func TestAPartnerHelpsUpByStandingBeside(t *testing.T) {
	s := newScene(t, Coop, func(setup *Setup) { setup.Arena.Players[1].X = 400 })
	s.knockOut(s.blue())
	s.wait(100)
	want(t, "standing without help", s.blue().Standing(), false)
	s.hold(Right, 14)
	s.wait(30)
	want(t, "the helper's action", s.red().Action, Helping)
	s.until(Revived, 0)
	s.wait(1)
	want(t, "health", s.blue().Health, 40)
	want(t, "the helper's action afterwards", s.red().Action, Idle)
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
