package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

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
		s := newScene(t, Coop, solid(10, 16, 14, 16))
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

func TestWallJumpsClimbAShaftButNotOneWall(t *testing.T) {
	for name, c := range map[string]struct {
		farWall      int32
		kicks, cells int
	}{"a shaft": {11, 5, 12}, "one wall": {39, 1, 6}} {
		s := newScene(t, Coop, solid(7, 0, 7, 19), solid(c.farWall, 0, c.farWall, 19), players(1))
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
