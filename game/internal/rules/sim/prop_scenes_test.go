package sim

import (
	"slices"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

// column is the feet of a stack of crates on the floor, each so far right of the last.
func column(x, count, lean int32) (feet []levels.Point) {
	for i := range count {
		feet = append(feet, levels.Point{X: x + i*lean, Y: floorY - i*levels.TileSize})
	}
	return feet
}

func crates(feet ...levels.Point) func(*Setup) {
	return func(setup *Setup) { setup.Arena.Crates = feet }
}

func planks(feet ...levels.Point) func(*Setup) {
	return func(setup *Setup) { setup.Arena.Planks = feet }
}

// tilt returns how many degrees a prop is from lying or standing square.
func tilt(prop *Body) int32 {
	off := prop.Angle % quarterTurn
	return (min(off, quarterTurn-off)*360 + fixed.One/2).Floor()
}

// summit returns the height above the floor of the highest prop's centre.
func (s *scene) summit() (height fixed.Num) {
	for _, prop := range s.props() {
		height = max(height, floorY*px-prop.Pos.Y)
	}
	return height
}

func TestATowerOfTwentyStandsStillForAMinute(t *testing.T) {
	s := newScene(t, Coop, crates(column(700, 20, 0)...))
	stood := slices.Clone(s.props())
	near(t, "its height", s.summit(), (20*32-16)*px, 2*px)
	for range 60 * TickRate {
		s.wait(1)
		for i, crate := range s.props() {
			if crate.Motion != stood[i].Motion {
				t.Fatalf("crate %d has moved at tick %d", i, s.now.Tick)
			}
		}
	}
}

func TestALeaningStackFallsAndAStraighterOneStands(t *testing.T) {
	for lean, falls := range map[int32]bool{13: true, 2: false} {
		s := newScene(t, Coop, crates(column(600, 8, lean)...))
		s.wait(5 * TickRate)
		want(t, "it fell", s.summit() < 4*32*px, falls)
		want(t, "it lies still", s.props()[7].Asleep(), true)
	}
}

func TestAPlankTipsOffALedgeAndRestsTilted(t *testing.T) {
	for overhang, tips := range map[int32]bool{70: false, 90: true} {
		s := newScene(t, Coop, solid(15, 19, 19, 19), planks(levels.Point{X: 640 - 80 + overhang, Y: floorY - 32}))
		s.wait(3 * TickRate)
		plank := &s.props()[0]
		want(t, "it lies still", plank.Asleep(), true)
		if tilted := tilt(plank) > 10; tilted != tips {
			t.Errorf("with %d px over the edge it is tilted %d°", overhang, tilt(plank))
		}
	}
}

func TestAPlankBridgesAGapAndBearsAPanda(t *testing.T) {
	s := newScene(t, Coop, solid(0, 15, 12, 19), solid(17, 15, 30, 19), planks(levels.Point{X: 480, Y: 400}), func(setup *Setup) {
		setup.Arena.Players[0].Y, setup.Arena.Spawners[0].X = 480, 1100
	})
	s.wait(2 * TickRate)
	plank := &s.props()[0]
	for s.red().Pos.X < 620*px && s.now.Tick < 4*TickRate {
		if s.hold(Right, 1); s.feet(s.red()) > 480*px {
			t.Fatalf("red fell at %v", s.red().Pos)
		}
	}
	want(t, "red is across", s.red().Pos.X >= 620*px, true)
	near(t, "the plank's x", s.body(plank.Ref).Pos.X, 480*px, px)
	near(t, "the plank's y", s.body(plank.Ref).Pos.Y, 472*px, px)
}

func TestAPandasWeightTipsAPlank(t *testing.T) {
	s := newScene(t, Coop, solid(15, 18, 19, 19), planks(levels.Point{X: 625, Y: floorY - 64}))
	s.placeOn(s.red(), &s.props()[0])
	s.wait(TickRate)
	want(t, "the tilt while it stands over the ledge", tilt(&s.props()[0]), 0)
	s.hold(Right, 12)
	s.wait(2 * TickRate)
	want(t, "it tipped", tilt(&s.props()[0]) > 10, true)
}

func TestPandasAndSlimesGoUpATiltedPlank(t *testing.T) {
	ramp := func() *scene {
		s := newScene(t, Coop, solid(20, 18, 30, 19), planks(levels.Point{X: 600, Y: floorY - 64}), func(setup *Setup) { setup.Arena.Spawners[0].X = 100 })
		s.wait(3 * TickRate)
		want(t, "it is a ramp", tilt(&s.props()[0]) > 20, true)
		return s
	}
	s := ramp()
	for s.red().Pos.X < 580*px && s.now.Tick < 5*TickRate {
		s.hold(Right, 1)
	}
	s.wait(10)
	stood := s.red().Pos
	s.wait(TickRate)
	near(t, "how far red slid", s.red().Pos.Sub(stood).Len(), 0, px)
	for _, way := range []Buttons{Left, Right} {
		for range 12 {
			if s.hold(way, 1); !s.red().Grounded {
				t.Fatalf("red left the slope at %v", s.red().Pos)
			}
		}
	}
	s.hold(Right, 45)
	near(t, "red's feet", s.feet(s.red()), (floorY-64)*px, 0)

	s = ramp()
	s.red().Pos = fixed.V(950, floorY-64-29)
	slime := s.add(Hopper, 400)
	s.body(slime).RestTicks = 0
	s.until(Wounded, 0)
}

func TestRunningIntoTheTowerNeverLiftsIt(t *testing.T) {
	s := newScene(t, Coop, onArena("tower"))
	stood, highest := s.summit(), s.summit()
	for tick := range 6 * TickRate {
		s.hold(heldIf(tick < 2*TickRate, Right), 1)
		highest = max(highest, s.summit())
	}
	t.Logf("it rose by %.3f px", float64(highest-stood)/float64(px))
	near(t, "its greatest height", highest, stood, px/4) // soft contacts give a little, and take it back
	near(t, "how far red got", s.red().Pos.X, 608*px, 40*px)
}

func TestAPandaPushesACrateButNotThroughAWall(t *testing.T) {
	s := newScene(t, Coop, crates(column(350, 1, 0)...), solid(15, 15, 15, 19))
	s.hold(Right, 3*TickRate)
	near(t, "the crate's x", s.props()[0].Pos.X, (480-16)*px, px/2)
	near(t, "red's x", s.red().Pos.X, (480-32-14)*px, px)
	want(t, "red's feet", s.feet(s.red()), floorY*px)
}

// Red stands on the tower and blue knocks it down. It is blue's, so blue's rewind rebuilds it.
func TestAToppledTowerRewindsToExactlyWhereItStoodWithAPandaOnTop(t *testing.T) {
	s := newScene(t, Coop, crates(column(1150, 6, 0)...))
	top := s.props()[5].Ref
	s.wait(3 * TickRate)
	stood := slices.Clone(s.props())
	s.both(0, Punch, 1)
	s.wait(2 * TickRate)
	want(t, "it fell", s.summit() < 3*32*px, true)
	s.placeOn(s.red(), s.body(top))
	s.wait(10)
	s.both(0, Rewind, 2*TickRate+20)
	for i, crate := range s.props() {
		want(t, "a crate's motion", crate.Motion, stood[i].Motion)
	}
	want(t, "red rides", s.red().standsOn(s.body(top)), true)
	want(t, "red's mode", s.red().Time.Mode, normal)
	near(t, "red's feet", s.feet(s.red()), (floorY-6*32)*px, px)
}

func TestAFallingPropHurtsSlimesAndWearsShells(t *testing.T) {
	for _, kind := range []Kind{Crate, Plank, Pillar, Boulder} {
		s := newScene(t, Coop)
		big, shell := s.add(Big, 600), s.add(Shell, 900)
		armour := s.body(shell).ArmourTicks
		for _, x := range []int32{600, 900} {
			prop := s.body(s.add(kind, x))
			prop.Pos.Y -= 200 * px
			prop.claim(0)
		}
		s.wait(45)
		want(t, kind.String()+": hurt", s.body(big).Health < s.body(big).MaxHealth, true)
		want(t, kind.String()+": the slime's owner", s.body(big).Owner, 0)
		want(t, kind.String()+": worn", int32(armour-s.body(shell).ArmourTicks) > s.rules.ShellTicks/propsPerShell, true)
		want(t, kind.String()+": cracked at once", s.counts[Cracked], 0)
	}
}

func TestAKillByAPropOutOfTimeIsItsOwnersTimeKill(t *testing.T) {
	for name, c := range map[string]struct {
		matrix    Matrix
		rewinds   int // before the slime comes
		timeKills int32
	}{"flying": {MatrixPaper, 0, 0}, "replaying": {MatrixPaper, 60, 1}, "rewinding": {MatrixBacklash, 1, 1}} {
		s := newScene(t, Coop, func(setup *Setup) { setup.Rules.Matrix = c.matrix })
		crate := s.add(Crate, 500)
		s.wait(30)
		s.fling(crate, 1, 13)
		if c.rewinds > 0 {
			s.wait(50)
			s.both(0, Rewind, c.rewinds)
		}
		s.body(s.add(Hopper, 570)).Health = 1
		if c.matrix == MatrixBacklash {
			s.both(0, Rewind, 50)
		}
		s.wait(2 * TickRate)
		want(t, name+": blue's kills", s.now.Players[1].Kills, 1)
		want(t, name+": blue's time kills", s.now.Players[1].TimeKills, c.timeKills)
	}
}
