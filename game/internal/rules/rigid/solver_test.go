package rigid

import (
	"math"
	"math/rand/v2"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/levels"
)

const heapSeeds = 40

// Sleep would hide a stack that creeps or shivers, so it is kept awake.
func TestAColumnOfTwentyStandsForAMinuteWithoutSleep(t *testing.T) {
	s := newScene()
	s.sleepless = true
	top := s.column(600, 20, 0)
	built := top.Pos
	s.run(3 * second)
	stood := top.Pos
	for range 60 * second {
		if s.run(1); !top.Pos.Sub(stood).Within(px / 4) {
			t.Fatalf("by tick %d the top has moved %.2f px", s.tick, pixels(top.Pos.Sub(stood).Len()))
		}
	}
	if sag := pixels(stood.Sub(built).Len()); sag > 2 {
		t.Errorf("it sagged %.2f px", sag)
	}
}

func TestANudgedStackStopsRocking(t *testing.T) {
	for name, build := range map[string]func(*scene){
		"a slender column": func(s *scene) { s.column(640, 11, 0) },
		"a block on a bridge": func(s *scene) {
			s.fill(levels.Solid, 15, 27, 17, 27)
			s.fill(levels.Solid, 22, 27, 24, 27)
			s.add(&plank, 640, 32)
			for i := range int32(8) {
				s.add(&crate, 624+i%2*32, 48+i/2*32)
			}
			s.add(&crate, 640, 48+4*32)
		},
	} {
		for nudge := px / 8; nudge < px; nudge += px / 8 {
			s := newScene()
			build(s)
			s.run(second)
			top := s.things[len(s.things)-1]
			stood := top.Pos
			for _, thing := range s.things {
				thing.Vel.X = nudge.Mul((floorY*px - thing.Pos.Y) / 400)
				thing.Wake()
			}
			s.run(5 * second)
			if sunk := pixels(top.Pos.Y - stood.Y); !s.asleep() || math.Abs(sunk) > 1 {
				t.Errorf("%s, nudged by %.2f: it has sunk %.2f px, and asleep is %v", name, pixels(nudge), sunk, s.asleep())
			}
		}
	}
}

// The cage's walls and floor are one cell thick, with room beyond to tunnel into.
const cageLeft, cageRight, cageFloor = 13, 26, 25

// heap throws things of every shape about a cage, at up to the top speed. None starts inside another.
func heap(seed uint64) *scene {
	s, random := newScene(), rand.New(rand.NewPCG(seed, 1))
	s.fill(levels.Solid, cageLeft, 0, cageRight, cageFloor)
	s.fill(levels.Empty, cageLeft+1, 0, cageRight-1, cageFloor-1)
	s.fill(levels.Solid, 19, cageFloor-2, 19, cageFloor)
	upTo := func(limit fixed.Num) fixed.Num { return fixed.Num(random.Int32N(int32(2*limit))) - limit }
	for len(s.things) < 14 {
		shape := []*Shape{&crate, &crate, &crate, &plank, &pillar, &boulder}[random.IntN(6)]
		pos, angle := fixed.V(640, 360).Add(fixed.Vec{X: upTo(110 * px), Y: upTo(270 * px)}), fixed.Num(random.IntN(int(fixed.One)))
		if outline := shape.At(pos, angle); s.overlapWithThings(&outline, nil) == 0 {
			s.add(shape, 0, 0).Motion = physics.Motion{
				Pos: pos, Angle: angle, Vel: fixed.Vec{X: upTo(physics.SpeedLimit), Y: upTo(physics.SpeedLimit)}, Spin: upTo(px / 60),
			}
		}
	}
	return s
}

func overlap(a, b *Outline) float64 {
	if t, ok := a.Touches(b, 0); ok {
		return -pixels(t.Deepest().Gap)
	}
	return 0
}

func (s *scene) overlapWithThings(outline *Outline, self *thing) (deepest float64) {
	for _, other := range s.things {
		if theirs := other.shape.At(other.Pos, other.Angle); other != self {
			deepest = max(deepest, overlap(outline, &theirs))
		}
	}
	return deepest
}

// overlaps returns the deepest that any thing is in a wall, and in another thing.
func (s *scene) overlaps() (walls, things float64) {
	for _, t := range s.things {
		outline := t.shape.At(t.Pos, t.Angle)
		things = max(things, s.overlapWithThings(&outline, t))
		lo, hi := t.Pos.Sub(outline.Extent()), t.Pos.Add(outline.Extent())
		for row := physics.CellOf(lo.Y); row <= physics.CellOf(hi.Y); row++ {
			for column := physics.CellOf(lo.X); column <= physics.CellOf(hi.X); column++ {
				if wall := Upright(fixed.V(column*32+16, row*32+16), fixed.V(16, 16)); s.arena.At(column, row) == levels.Solid {
					walls = max(walls, overlap(&wall, &outline))
				}
			}
		}
	}
	return walls, things
}

func TestNothingTunnelsOrEndsInAWall(t *testing.T) {
	var worstWalls, worstThings float64
	for seed := range uint64(heapSeeds) {
		s := heap(seed)
		for ; !s.asleep(); s.run(1) {
			if s.tick > 20*second {
				t.Fatalf("seed %d: it never comes to rest", seed)
			}
			walls, things := s.overlaps()
			worstWalls, worstThings = max(worstWalls, walls), max(worstThings, things)
			for _, thing := range s.things {
				if column := physics.CellOf(thing.Pos.X); column <= cageLeft || column >= cageRight || physics.CellOf(thing.Pos.Y) >= cageFloor {
					t.Fatalf("seed %d, tick %d: one is out of the cage: %+v", seed, s.tick, thing.Motion)
				}
			}
		}
		if walls, things := s.overlaps(); max(walls, things) > 1 {
			t.Errorf("seed %d: at rest, one is %.2f px in a wall, and one %.2f px in another", seed, walls, things)
		}
	}
	t.Logf("in passing: %.1f px in a wall, and %.1f px in another", worstWalls, worstThings)
	if max(worstWalls, worstThings) >= 8 {
		t.Error("that is half a plank's thickness")
	}
}

// energy returns the height in pixels to which all the scene's energy would lift all its mass.
func (s *scene) energy() float64 {
	var energy, mass float64
	for _, t := range s.things {
		speed := math.Hypot(pixels(t.Vel.X), pixels(t.Vel.Y))
		swirl := pixels(t.shape.swirl(fine(t.Spin, t.FineSpin)))
		energy += float64(t.shape.Mass) * ((speed*speed+swirl*swirl)/2/pixels(gravity) + floorY - pixels(t.Pos.Y))
		mass += float64(t.shape.Mass)
	}
	return energy / mass
}

// Parting an overlap gives back the height that sinking in took. Nothing else may be regained.
func TestNoContactAddsEnergy(t *testing.T) {
	var worst float64
	for seed := range uint64(heapSeeds) {
		s := heap(seed)
		least, ceiling := s.energy(), s.energy()
		for !s.asleep() && s.tick < 20*second {
			s.run(1)
			energy := s.energy()
			if energy > ceiling+0.02 {
				t.Fatalf("seed %d, tick %d: it has gained enough to lift it %.3f px", seed, s.tick, energy-ceiling)
			}
			walls, things := s.overlaps()
			least, ceiling, worst = min(least, energy), min(ceiling, energy+walls+things), max(worst, energy-least)
		}
	}
	t.Logf("overlaps gave back at most %.2f px of height", worst)
}

func TestAPlatformBearsOnlyWhatFallsOntoIt(t *testing.T) {
	s := newScene()
	s.fill(levels.Platform, 10, 24, 30, 24)
	box := s.add(&crate, 600, 0)
	box.Vel.Y = -physics.SpeedLimit
	s.run(3 * second)
	if height := floorY - pixels(box.Pos.Y) - 16; math.Abs(height-4*levels.TileSize) > 0.1 {
		t.Errorf("a crate thrown up through a platform rests %.2f px high", height)
	}
}

func TestACrateSlidesOverSeamsWithoutCatching(t *testing.T) {
	slide := func(onCrates bool) float64 {
		s := newScene()
		if onCrates {
			for i := range int32(12) {
				s.add(&crate, 400+32*i, 0)
			}
		} else {
			s.fill(levels.Solid, 0, 27, 39, 27)
		}
		slider := s.add(&crate, 400, 32)
		s.run(second)
		slider.Vel.X = 10 * px
		slider.Wake()
		s.run(2 * second)
		return pixels(slider.Pos.X) - 400
	}
	ideal := 10 * 10 / (2 * pixels(crate.Grip) * pixels(gravity))
	if cells, crates := slide(false), slide(true); math.Abs(cells-ideal) > 5 || math.Abs(crates-ideal) > 10 {
		t.Errorf("it slid %.0f px over cells and %.0f over crates, want %.0f", cells, crates, ideal)
	}
}

func TestTooManyBodiesTakeTurnsAndAllGetDown(t *testing.T) {
	s := newScene()
	for i := range int32(36 * 10) {
		s.add(&crate, 20+i%36*35, 40+i/36*40)
	}
	for ; !s.asleep() && s.tick < 60*second; s.run(1) {
		if oneBody := int32(bodyWork + (maxFaces+maxNear)*(testWork+contactWork+overlapWork)); s.solver != nil && s.solver.work < -oneBody {
			t.Fatalf("tick %d took %d work", s.tick, MaxWork-s.solver.work)
		}
	}
	t.Logf("it took %d ticks", s.tick)
	for i, box := range s.things {
		if height := floorY - pixels(box.Pos.Y); height > 10*32 || !box.Asleep() {
			t.Fatalf("crate %d is %.0f px up: %+v", i, height, box.Motion)
		}
	}
}
