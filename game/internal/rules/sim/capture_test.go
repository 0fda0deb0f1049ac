package sim

import (
	"slices"
	"testing"

	"backpaw/game/internal/rules/fixed"
)

func TestTrailsShowWhereABodyWillGoAndHasBeen(t *testing.T) {
	s := newScene(t, Coop)
	s.hold(Right|Jump, 100)
	s.hold(Rewind, 25)
	var frame Frame
	for _, buttons := range []Buttons{Rewind, 0} {
		s.hold(buttons, 2*TrailStride)
		tick := s.now.Tick
		s.Frame(tick, &frame)
		red := frame.Figures[0]
		want(t, "Prev", red.Prev, s.before.Bodies[0].Pos)
		want(t, "the nearest afterimage", frame.Trail[red.Behind.From].Pos, s.ring.At(tick - TrailStride).Bodies[0].Pos)
		ahead := frame.Trail[red.Ahead.From:red.Ahead.To]
		if len(ahead) < aheadPoints {
			t.Fatalf("the path ahead has %d points", len(ahead))
		}
		for _, point := range ahead {
			s.hold(buttons, TrailStride)
			want(t, "the path ahead", point.Pos, s.red().Pos)
		}
	}
}

func TestFrameNeedsNoHistory(t *testing.T) {
	s := newScene(t, Coop)
	s.hold(Right, 50)
	s.hold(Rewind, 15)
	s.ring.Reset(s.now.Tick)
	var frame Frame
	s.Frame(s.now.Tick, &frame)
	want(t, "trail points", len(frame.Trail), 0)
	want(t, "Prev", frame.Figures[0].Prev, s.red().Pos)
	want(t, "meter", frame.Players[0].Meter, fixed.Ratio(285, 300))
}

func TestALandingIsWhereARewoundBodyComesToRest(t *testing.T) {
	for _, kind := range []Kind{Crate, Boulder} {
		s := newScene(t, Coop)
		ref := s.add(kind, 300)
		s.wait(400)
		home := s.body(ref).Pos
		s.fling(ref, 0, 9)
		s.wait(60)
		s.hold(Rewind, 2)
		var frame Frame
		s.Frame(s.now.Tick, &frame)
		at := slices.IndexFunc(frame.Figures, func(f Figure) bool { return f.Ref == ref })
		figure := frame.Figures[at]
		want(t, "a landing", figure.Lands, true)
		want(t, "the landing", figure.Landing.Pos, home)
		want(t, "the turn", (s.before.Find(ref).Angle+figure.Spin-figure.Angle)%fixed.One, 0)

		s.hold(Rewind, 70)
		s.Frame(s.now.Tick, &frame)
		want(t, "its place", frame.Figures[at].Pos, home)
		want(t, "a landing, once there", frame.Figures[at].Lands, false)
	}
}

func TestALandingIsAsFarBackAsTheMeterReaches(t *testing.T) {
	for _, charms := range []Charms{0, 1 << SlowSand} {
		s := newScene(t, Coop)
		ref := s.add(Boulder, 300)
		s.wait(100)
		s.fling(ref, 0, 9)
		s.wait(100)
		s.now.Players[0].Meter, s.now.Players[0].Charms = 70*meterUnit, charms
		s.hold(Rewind, 2)
		tick := s.now.Tick
		for s.now.Players[0].Rewinding {
			s.hold(Rewind, 1)
		}
		s.now.Players[0].Charms ^= 1 << SlowSand // a frame goes by its own tick

		var frame Frame
		s.Frame(tick, &frame)
		at := slices.IndexFunc(frame.Figures, func(f Figure) bool { return f.Ref == ref })
		want(t, "a landing within a tick's roll", frame.Figures[at].Landing.Pos.Sub(s.before.Find(ref).Pos).Within(9*px), true)
	}
}

func TestSlowMotionKnowsWhereTheBlowLands(t *testing.T) {
	s := newScene(t, Versus)
	s.wait(60)
	s.blue().Health = 1
	s.blue().Pos = s.red().Pos.Add(fixed.Vec{X: 40 * px * s.red().Facing()})
	s.until(KnockedOut, Punch)
	fell := s.blue().Pos
	s.until(BlowShownAgain, 0)
	var frame Frame
	s.Frame(s.now.Tick, &frame)
	want(t, "slow motion", frame.SlowMotion, true)
	want(t, "who fell", frame.Felled, 1)
	want(t, "near the blow", frame.Blow.Sub(fell).Within(8*px), true)
}
