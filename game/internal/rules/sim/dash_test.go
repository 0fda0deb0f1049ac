package sim

import (
	"testing"

	"backpaw/levels"
)

func TestADashCrossesFourCellsAndMustRest(t *testing.T) {
	s := newScene(t, Coop)
	s.tap(Dash, 9)
	want(t, "its place", s.red().Pos.X.Floor(), 430)
	want(t, "on the ground", s.red().Grounded, true)
	s.tap(Dash, 31)
	want(t, "dashes while resting", s.counts[Dashed], 1)
	s.tap(Dash|Left, 0)
	want(t, "dashes", s.counts[Dashed], 2)
	want(t, "it faces left", s.red().FacesLeft, true)
}

func TestADashInTheAirIsLevelAndComesOnce(t *testing.T) {
	s := newScene(t, Coop, func(setup *Setup) { setup.Arena.Players[0].Y, setup.Rules.DashRestTicks = 100, 0 })
	height := s.red().Pos.Y
	s.tap(Dash, 9)
	want(t, "its height", s.red().Pos.Y, height)
	s.tap(Dash, 9)
	want(t, "dashes", s.counts[Dashed], 1)
}

func TestADashSlipsThroughSpikesButNotWalls(t *testing.T) {
	s := newScene(t, Coop, withCells(levels.Solid, 13, 0, 13, 19))
	s.body(s.add(Spiky, 340)).start(Bristling)
	s.tap(Dash, 20)
	want(t, "wounds", s.counts[Wounded], 0)
	want(t, "its place", s.red().Pos.X.Floor(), 13*levels.TileSize-14)
}

func TestWallJumpsClimbAShaftButNotOneWall(t *testing.T) {
	for name, c := range map[string]struct {
		farWall      int32
		kicks, cells int
	}{"a shaft": {11, 5, 12}, "one wall": {39, 1, 6}} {
		s := newScene(t, Coop, withCells(levels.Solid, 7, 0, 7, 19), withCells(levels.Solid, c.farWall, 0, c.farWall, 19), players(1))
		toward, ground, top := Left, s.red().Pos.Y, s.red().Pos.Y
		s.hold(Left, 10)
		for tick := 0; tick < 130 && (tick < 5 || !s.red().Grounded); tick++ {
			if s.red().KickedWall != 0 && c.kicks > 1 {
				toward = map[int8]Buttons{-1: Right, 1: Left}[s.red().KickedWall]
			}
			s.hold(toward|Jump*Buttons(min(tick%20, 1)), 1)
			top = min(top, s.red().Pos.Y)
		}
		if cells := int((ground - top).Floor() / levels.TileSize); s.counts[WallJumped] < c.kicks || cells < c.cells || c.kicks == 1 && s.counts[WallJumped] > 1 {
			t.Errorf("%s: %d kicks took it %d cells up", name, s.counts[WallJumped], cells)
		}
	}
}

func TestHoldingOnToAWallSlowsAFall(t *testing.T) {
	s := newScene(t, Coop, func(setup *Setup) { setup.Arena.Players[0] = levels.Point{X: 16, Y: 100} })
	s.hold(Left, 40)
	want(t, "its action", s.red().Action, WallSliding)
	want(t, "its speed", s.red().Vel.Y, s.rules.WallSlideSpeed)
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
