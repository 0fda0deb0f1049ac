package physics

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

const gravity = fixed.One * 7 / 10

func terrainOf(rows ...string) *Terrain {
	arena := levels.Arena{Width: int32(len(rows[0])), Height: int32(len(rows))}
	for _, char := range strings.Join(rows, "") {
		arena.Cells = append(arena.Cells, levels.Cell(strings.IndexRune(".#=", char)))
	}
	return NewTerrain(&arena)
}

func emptyRoom(side int32) *Terrain {
	return NewTerrain(&levels.Arena{Width: side, Height: side, Cells: make([]levels.Cell, side*side)})
}

func box(x, y int32) Collider {
	shape := &Shape{Half: fixed.V(16, 16), Mass: 6, Restitution: fixed.One / 3, Friction: fixed.One / 2}
	return Collider{Motion: &Motion{Pos: fixed.V(x, y)}, Shape: shape}
}

func ball(x, y int32) Collider {
	body := box(x, y)
	body.Round = true
	return body
}

// run plays ticks as a game would.
func run(terrain *Terrain, gravity fixed.Num, ticks int, bodies ...Collider) {
	grid := NewGrid(terrain, len(bodies))
	for range ticks {
		for _, body := range bodies {
			terrain.Advance(body.Motion, body.Shape, gravity)
		}
		for i, j := range grid.Pairs(bodies) {
			if contact, ok := Touch(bodies[i], bodies[j]); ok {
				terrain.Resolve(bodies[i], bodies[j], contact)
			}
		}
	}
}

func float(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

func randomVec(random *rand.Rand, limit fixed.Num) fixed.Vec {
	return fixed.Vec{X: fixed.Num(random.Int32N(int32(2*limit+1))) - limit, Y: fixed.Num(random.Int32N(int32(2*limit+1))) - limit}
}

func totals(bodies ...Collider) (momentumX, momentumY, energy float64) {
	for _, body := range bodies {
		mass, x, y := float64(body.Mass), float(body.Vel.X), float(body.Vel.Y)
		momentumX, momentumY, energy = momentumX+mass*x, momentumY+mass*y, energy+mass*(x*x+y*y)/2
	}
	return momentumX, momentumY, energy
}

func TestCollisionsConserveMomentumAndElasticOnesEnergy(t *testing.T) {
	random, terrain, bounces := rand.New(rand.NewPCG(1, 1)), emptyRoom(20), 0
	for range 5000 {
		a, b := box(300, 300), box(300, 300)
		b.Pos = b.Pos.Add(randomVec(random, 32*fixed.One))
		elastic := random.IntN(2) == 0
		for _, body := range []Collider{a, b} {
			body.Round, body.Mass, body.Vel = random.IntN(2) == 0, 1+random.Int32N(30), randomVec(random, 4*fixed.One)
			if elastic {
				body.Restitution = fixed.One
			}
		}
		contact, ok := Touch(a, b)
		if !ok || contact.Closing(a.Vel, b.Vel) <= RestSpeed {
			continue
		}
		bounces++
		x0, y0, energy0 := totals(a, b)
		terrain.Resolve(a, b, contact)
		x1, y1, energy1 := totals(a, b)
		if math.Hypot(x1-x0, y1-y0) > 0.02 {
			t.Fatalf("momentum went from (%f, %f) to (%f, %f)", x0, y0, x1, y1)
		}
		if change := energy1/energy0 - 1; change > 0.001 || elastic && change < -0.001 {
			t.Fatalf("energy went from %f to %f; elastic is %v", energy0, energy1, elastic)
		}
		if contact.Closing(a.Vel, b.Vel) >= 0 {
			t.Fatal("the bodies didn't bounce apart")
		}
	}
	if bounces < 1000 {
		t.Fatalf("only %d pairs collided", bounces)
	}
}

func TestNothingTunnelsThroughTerrain(t *testing.T) {
	terrain := terrainOf(
		".......",
		".#####.",
		".#...#.",
		".#...#.",
		".#####.",
		".......",
	)
	random := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		body := ball(112, 96)
		body.Half, body.Restitution = fixed.V(4, 4), fixed.One
		for range 100 {
			body.Vel = body.Vel.Add(randomVec(random, 100*SpeedLimit))
			terrain.Advance(body.Motion, body.Shape, gravity)
			if x, y := body.Pos.X.Floor(), body.Pos.Y.Floor(); x < 68 || x > 156 || y < 68 || y > 124 {
				t.Fatalf("it escaped to (%d, %d)", x, y)
			}
		}
	}
}

func TestBodiesMeetingAtTheSpeedLimitDoNotCross(t *testing.T) {
	for gap := range int32(60) {
		for _, shape := range []func(x, y int32) Collider{box, ball} {
			a, b := shape(200, 300), shape(232+gap, 300)
			c, d := shape(500, 200), shape(500, 232+gap)
			a.Vel.X, b.Vel.X, c.Vel.Y, d.Vel.Y = SpeedLimit, -SpeedLimit, SpeedLimit, -SpeedLimit
			run(emptyRoom(20), 0, 6, a, b, c, d)
			if a.Pos.X >= b.Pos.X || a.Vel.X >= 0 || c.Pos.Y >= d.Pos.Y || c.Vel.Y >= 0 {
				t.Fatalf("from %d apart: %+v %+v, %+v %+v", gap, a.Motion, b.Motion, c.Motion, d.Motion)
			}
		}
	}
}

func TestOverlapsResolveOverAFewTicksAndNeverIntoAWall(t *testing.T) {
	corridor, room := terrainOf("######", "......", "######"), emptyRoom(6)
	for _, terrain := range []*Terrain{corridor, room} {
		for offset := range int32(12) {
			for _, shape := range []func(x, y int32) Collider{box, ball} {
				a, b := box(16, 48), shape(16+offset, 48)
				from := b.Pos
				run(terrain, 0, 1, a, b)
				if moved := b.Pos.Sub(from); !moved.Within(easeOut + 1) {
					t.Fatalf("offset %d: it jumped by %v", offset, moved)
				}
				run(terrain, 0, 10, a, b)
				if contact, ok := Touch(a, b); ok && contact.Depth > fixed.One/100 {
					t.Fatalf("offset %d: they still overlap by %f", offset, float(contact.Depth))
				}
				if terrain.Blocked(a.Pos, a.Half) || terrain.Blocked(b.Pos, b.Half) {
					t.Fatalf("offset %d: in a wall at %v or %v", offset, a.Pos, b.Pos)
				}
			}
		}
	}
}

func TestStacksRestWithoutJitter(t *testing.T) {
	var crates []Collider
	for level := range int32(18) {
		crates = append(crates, box(48, 624-32*level), box(80, 624-32*level))
		for i := range max(5-level, 0) { // a pyramid
			crates = append(crates, box(200+16*level+32*i, 624-32*level))
		}
	}
	rand.New(rand.NewPCG(3, 3)).Shuffle(len(crates), func(i, j int) { crates[i], crates[j] = crates[j], crates[i] })
	var want []Motion
	for _, crate := range crates {
		want = append(want, Motion{Pos: crate.Pos, Grounded: true})
	}
	for tick := range 300 {
		run(emptyRoom(20), gravity, 1, crates...)
		for i, crate := range crates {
			if *crate.Motion != want[i] {
				t.Fatalf("tick %d: got %+v, want %+v", tick, *crate.Motion, want[i])
			}
		}
	}
}

func TestPlatformsStopOnlyWhatFallsOnThem(t *testing.T) {
	terrain := terrainOf("...", "...", "===", "...", "...")
	body := box(48, 144)
	body.Vel.Y = -14 * fixed.One
	run(terrain, gravity, 80, body)
	if body.Pos != fixed.V(48, 48) || !body.Grounded {
		t.Fatalf("it should have passed up and landed on top, but is at %v", body.Pos)
	}
	if !terrain.DropThrough(body.Motion, body.Shape) {
		t.Fatal("it couldn't drop")
	}
	run(terrain, gravity, 80, body)
	if body.Pos != fixed.V(48, 144) || terrain.DropThrough(body.Motion, body.Shape) {
		t.Fatalf("it should stand on the floor for good, but is at %v", body.Pos)
	}
}

func TestBouldersRollWithoutSlippingAndTipOffLedges(t *testing.T) {
	boulder := ball(100, 624)
	boulder.Rolls, boulder.Friction, boulder.Grounded, boulder.Vel.X = true, fixed.One/16, true, 3*fixed.One
	run(emptyRoom(20), gravity, 100, boulder)
	turns := (float(boulder.Pos.X) - 100) / (2 * math.Pi * 16)
	if boulder.Vel.X != 0 || turns < 0.5 || math.Abs(float(boulder.Angle)-turns) > 0.01 {
		t.Fatalf("it rolled %f turns' length, and turned by %f", turns, float(boulder.Angle))
	}
	boulder.Pos = fixed.V(68, 16)
	run(terrainOf("......", "##....", "##...."), gravity, 60, boulder)
	if boulder.Pos.Y != fixed.FromInt(80) {
		t.Fatalf("it hangs at %v", boulder.Pos)
	}
}

func TestGridFindsEachOverlapOnce(t *testing.T) {
	random, terrain := rand.New(rand.NewPCG(4, 4)), emptyRoom(21)
	var bodies []Collider
	for range 300 {
		body := box(30+random.Int32N(613), 30+random.Int32N(613))
		body.Half = fixed.V(1+random.Int32N(30), 1+random.Int32N(30))
		bodies = append(bodies, body)
	}
	found := map[[2]int]int{}
	for i, j := range NewGrid(terrain, len(bodies)).Pairs(bodies) {
		found[[2]int{min(i, j), max(i, j)}]++
	}
	for j := range bodies {
		for i := range j {
			if _, touch := Touch(bodies[i], bodies[j]); touch != (found[[2]int{i, j}] == 1) {
				t.Fatalf("%d and %d: touching is %v, but found %d times", i, j, touch, found[[2]int{i, j}])
			}
		}
	}
}

func TestFitFindsTheNearestRoom(t *testing.T) {
	terrain := terrainOf("#####", "#.#..", "###..")
	for _, c := range []struct {
		pos, half, want fixed.Vec
		fits            bool
	}{
		{fixed.V(48, 48), fixed.V(16, 16), fixed.V(48, 48), true},
		{fixed.V(40, 40), fixed.V(10, 10), fixed.V(42, 42), true},
		{fixed.V(48, 48), fixed.V(30, 30), fixed.V(126, 62), true},
		{fixed.V(48, 48), fixed.V(30, 40), fixed.V(48, 48), false},
	} {
		if got, fits := terrain.Fit(c.pos, c.half, 3); got != c.want || fits != c.fits {
			t.Errorf("Fit(%v, %v) = %v, %v", c.pos, c.half, got, fits)
		}
	}
}
