package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

// droppedCrate has a crate of red's fall 200 px, and stands a panda on it.
func droppedCrate(t *testing.T, rider Seat) (*scene, Ref) {
	s := newScene(t, Coop)
	crate := s.add(Crate, 600)
	s.body(crate).Pos.Y -= 200 * px
	s.body(crate).claim(0)
	s.wait(TickRate)
	s.placeOn(&s.now.Bodies[rider], s.body(crate))
	s.wait(5)
	return s, crate
}

func TestAPandaRidesItsOwnCrateUpAndBackDown(t *testing.T) {
	s, crate := droppedCrate(t, 0)
	for tick := range 2 * TickRate {
		s.hold(heldIf(tick < 64, Rewind), 1)
		if !s.red().standsOn(s.body(crate)) || s.red().Time.Mode != normal || s.body(crate).Time.Mode == normal {
			t.Fatalf("tick %d: red is %+v", tick, s.red())
		}
		if tick == 63 {
			near(t, "red's feet", s.feet(s.red()), (floorY-232)*px, 2*px)
		}
	}
	near(t, "red's feet", s.feet(s.red()), (floorY-32)*px, px)
}

func TestAPandaRidesTheTowerThatItToppledBackUp(t *testing.T) {
	for seed := range uint64(6) {
		s := newScene(t, Coop, onArena("tower"), func(setup *Setup) { setup.Seed = seed })
		top := s.props()[len(s.homes)-1]
		s.hold(Right, 55)
		s.tap(Punch, 150)
		s.placeOn(s.red(), s.body(top.Ref))
		s.wait(10)
		s.hold(Rewind, 180)
		want(t, "the top crate's motion", s.body(top.Ref).Motion, top.Motion)
		want(t, "red rides", s.red().standsOn(&top) && s.red().present(), true)
	}
}

func TestARewindingCrateCarriesPartnersSlimesAndProps(t *testing.T) {
	for _, kind := range []Kind{Panda, Hopper, Crate} {
		s, crate := droppedCrate(t, 1)
		rider := s.blue().Ref
		if kind != Panda {
			s.blue().Pos.X = 1200 * px
			rider = s.add(kind, 600)
			s.placeOn(s.body(rider), s.body(crate))
		}
		s.wait(5)
		highest := s.feet(s.body(rider))
		for range 69 {
			s.hold(Rewind, 1)
			highest = min(highest, s.feet(s.body(rider)))
		}
		want(t, kind.String()+" was lifted", highest <= (floorY-230)*px, true)
		want(t, kind.String()+"'s mode", s.body(rider).Time.Mode, normal)
	}
}

func TestARewindingCrateNeverPushesItsRiderIntoAWall(t *testing.T) {
	s := newScene(t, Coop, solid(15, 11, 22, 12))
	crate := s.add(Crate, 600)
	s.body(crate).Pos.Y -= 190 * px
	s.body(crate).claim(0)
	s.wait(TickRate)
	s.placeOn(s.red(), s.body(crate))
	s.wait(5)
	for tick := range 4 * TickRate {
		if s.hold(heldIf(tick < TickRate, Rewind), 1); s.inWall(s.red()) {
			t.Fatalf("tick %d: red is at %v", tick, s.red().Pos)
		}
	}
	want(t, "red stands clear", s.red().Grounded && !s.covers(s.red().Pos, Panda.Half().Sub(fixed.V(1, 1)), s.body(crate)), true)
}

func TestAPandaRidesItsOwnFlyerBackAlongItsPath(t *testing.T) {
	s := newScene(t, Coop)
	flyer := s.hatch(Flyer, fixed.V(900, 200)).Ref
	s.body(flyer).start(Hovering)
	s.body(flyer).RestTicks = 30000
	s.body(flyer).claim(0)
	s.wait(TickRate)
	s.placeOn(s.red(), s.body(flyer))
	s.red().Pos.Y -= 2 * px
	s.wait(10)
	from := s.red().Pos
	s.hold(Rewind, TickRate)
	want(t, "red rides", s.red().standsOn(s.body(flyer)), true)
	want(t, "red's mode", s.red().Time.Mode, normal)
	want(t, "it was carried far", from.X-s.red().Pos.X > 100*px, true)
}

func TestPandasStandOnEachOtherAndDropOff(t *testing.T) {
	s := newScene(t, Coop, players(3))
	third := func() *Body { return &s.now.Bodies[2] }
	s.placeOn(s.blue(), s.red())
	s.placeOn(third(), s.blue())
	s.wait(5)
	s.hold(Right, 30)
	s.tap(Jump, TickRate)
	want(t, "red went", s.red().Pos.X > 400*px, true)
	want(t, "blue's place", s.blue().Pos, s.red().Pos.Sub(fixed.V(0, 58)))
	want(t, "the third's place", third().Pos, s.red().Pos.Sub(fixed.V(0, 116)))
	s.both(0, Down, 2)
	s.wait(TickRate)
	want(t, "blue's feet", s.feet(s.blue()), floorY*px)
}

func TestAPandaStandsOnItsEcho(t *testing.T) {
	s := newScene(t, Coop)
	s.wait(3 * TickRate)
	s.hold(Rewind, 2*TickRate)
	s.wait(2)
	s.hold(Jump, 20)
	s.wait(TickRate)
	want(t, "echoes", s.counts[EchoBorn], 1)
	want(t, "red's feet", s.feet(s.red()), (floorY-58)*px)
	s.until(EchoFaded, 0)
	s.wait(TickRate)
	want(t, "red's feet", s.feet(s.red()), floorY*px)
}

func TestAPandaGetsOutOfAHeapThatBuriesIt(t *testing.T) {
	s := newScene(t, Coop, solid(7, 10, 8, 19), solid(10, 10, 11, 19), func(setup *Setup) {
		setup.Arena.Players[0].X = 304
		for i := range int32(4) {
			setup.Arena.Crates = append(setup.Arena.Crates, levels.Point{X: 304, Y: floorY - 100 - 32*i})
		}
	})
	s.wait(5 * TickRate)
	for _, crate := range s.props() {
		want(t, "red is under a crate", crate.Pos.Y < s.red().Pos.Y, false)
	}
}

func TestASlimeFallsWhenACogTakesTheSlotOfItsRock(t *testing.T) {
	s := bossScene(t, Timekeeper, players(MaxSeats))
	s.skipTo(3)
	s.until(Shook, 0)
	s.wait(chimeTicks - 10)
	rock, slime := s.add(Crate, 900), s.add(Hopper, 900)
	s.body(rock).Charges = freshRock
	s.placeOn(s.body(slime), s.body(rock))
	s.wait(9)
	want(t, "it stands on the rock", s.body(slime).standsOn(s.body(rock)), true)
	s.body(rock).Time.Depth = s.rockTicks()
	s.wait(1)
	want(t, "what has the rock's slot", s.now.Bodies[rock.Slot].Kind, Rubble)
	s.wait(20)
	want(t, "its feet", s.feet(s.body(slime)), floorY*px)
}
