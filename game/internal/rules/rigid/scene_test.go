package rigid

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/levels"
)

const (
	floorY  = 28 * levels.TileSize
	second  = 60
	gravity = px * 56 / 100
)

var (
	crate   = Shape{Half: fixed.V(16, 16), Mass: 6, Grip: px * 6 / 10, Bounce: px * 3 / 10}.Solid()
	plank   = Shape{Half: fixed.V(80, 8), Mass: 10, Grip: px * 6 / 10, Bounce: px / 5}.Solid()
	pillar  = Shape{Half: fixed.V(16, 48), Mass: 20, Grip: px * 6 / 10, Bounce: px / 8}.Solid()
	boulder = Shape{Half: fixed.V(24, 24), Round: true, Mass: 30, Grip: px * 6 / 10, Bounce: px / 2, Drag: px / 16}.Solid()
)

// thing is all that a caller stores of a body.
type thing struct {
	physics.Motion
	Loads
	shape *Shape
}

// scene is an arena with a floor, and the things in it.
type scene struct {
	arena     *levels.Arena
	solver    *Solver
	things    []*thing
	tick      uint32
	sleepless bool
}

func newScene() *scene {
	s := &scene{arena: &levels.Arena{Width: 40, Height: 30, Cells: make([]levels.Cell, 40*30)}}
	s.fill(levels.Solid, 0, 28, 39, 29)
	return s
}

func (s *scene) fill(cell levels.Cell, left, top, right, bottom int32) {
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			s.arena.Cells[row*s.arena.Width+column] = cell
		}
	}
}

// add stands a thing with the middle of its underside at x, so high above the floor.
func (s *scene) add(shape *Shape, x, height int32) *thing {
	t := &thing{shape: shape}
	t.Pos = fixed.V(x, floorY-height).Sub(fixed.Vec{Y: shape.Half.Y})
	s.things = append(s.things, t)
	return t
}

// column stacks crates, each so far right of the last, and returns the top one.
func (s *scene) column(x, count, lean int32) (top *thing) {
	for i := range count {
		top = s.add(&crate, x+i*lean, i*32)
	}
	return top
}

func (s *scene) load() {
	if s.solver == nil {
		s.solver = NewSolver(s.arena, levels.MaxBodyLimit)
	}
	s.solver.Clear()
	for id, t := range s.things {
		if s.sleepless {
			t.Wake()
		}
		s.solver.Add(uint16(id), t.shape, &t.Motion, &t.Loads)
	}
}

func (s *scene) step() []Strike {
	s.tick++
	return s.solver.Step(gravity, s.tick, MaxWork)
}

func (s *scene) run(ticks int) {
	for range ticks {
		s.load()
		s.step()
	}
}

func (s *scene) asleep() bool {
	for _, t := range s.things {
		if !t.Asleep() {
			return false
		}
	}
	return true
}

func pixels(n fixed.Num) float64 { return float64(n) / float64(px) }
