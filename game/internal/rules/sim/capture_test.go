package sim

import (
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
