package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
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

func TestAnyPartnerHelpsUpAmongFour(t *testing.T) {
	s := newScene(t, Coop, players(4))
	for seat, x := range []fixed.Num{100, 400, 430, 900} {
		s.now.Bodies[seat].Pos = fixed.Vec{X: x * px, Y: s.red().Pos.Y}
	}
	s.knockOut(&s.now.Bodies[0])
	s.knockOut(&s.now.Bodies[2])
	s.wait(int(s.rules.HelpTicks) - 1)
	want(t, "blue's action", s.blue().Action, Helping)
	s.until(Revived, 0)
	want(t, "the near one stands", s.now.Bodies[2].Standing(), true)
	want(t, "the far one stands", s.red().Standing(), false)
}
