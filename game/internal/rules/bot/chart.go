package bot

import (
	"math"
	"slices"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

const (
	nowhere     = -1
	unreachable = math.MaxInt32
	strideTicks = 6  // to run across a cell
	leapTicks   = 12 // added to a move's flight, since running is surer
)

// spot is a cell on which a panda can stand.
type spot struct {
	pos      fixed.Vec // of a panda in its middle
	ledge    int       // the first spot of its unbroken row
	arrivals []route

	// The way to the chart's goal.
	ticksToGo int32
	next      int
	queued    bool
}

// route is a way to a spot from another.
type route struct {
	from  int
	ticks int32
}

// chart is where a panda can stand and how it gets from spot to spot. Routes
// are found by rehearsing every move, so they suit any arena and any rules.
type chart struct {
	width, height int32
	below         []int // for each cell, the first spot at or under it
	spots         []spot
	moves         []move
	goal          int // the ledge that the spots lead to
	queue         []int
}

func newChart(arena *levels.Arena, pilot *sim.Pilot, moves []move, dangers hazards) *chart {
	c := &chart{width: arena.Width, height: arena.Height, moves: moves, goal: nowhere}
	c.findSpots(arena, dangers)
	for from := range c.spots {
		c.findRoutes(from, pilot, dangers)
	}
	c.queue = make([]int, len(c.spots))
	return c
}

func (c *chart) findSpots(arena *levels.Arena, dangers hazards) {
	c.below = slices.Repeat([]int{nowhere}, int(c.width*c.height))
	for row := c.height - 1; row >= 0; row-- {
		ledge := nowhere
		for column := range c.width {
			cell := row*c.width + column
			open, floor := arena.At(column, row) != levels.Solid, arena.At(column, row+1) != levels.Empty
			feet := fixed.V(column*levels.TileSize+levels.TileSize/2, (row+1)*levels.TileSize)
			pos := feet.Sub(fixed.Vec{Y: sim.Panda.Half().Y})
			if open = open && !dangers.catch(pos); !open || !floor || arena.At(column, row-1) == levels.Solid {
				if ledge = nowhere; open && !floor {
					c.below[cell] = c.below[cell+c.width]
				}
				continue
			}
			if ledge == nowhere {
				ledge = len(c.spots)
			}
			c.below[cell] = len(c.spots)
			c.spots = append(c.spots, spot{pos: pos, ledge: ledge})
		}
	}
}

func (c *chart) findRoutes(from int, pilot *sim.Pilot, dangers hazards) {
	ledge := c.spots[from].ledge
	for _, to := range [...]int{from - 1, from + 1} {
		if to >= 0 && to < len(c.spots) && c.spots[to].ledge == ledge {
			c.spots[to].arrivals = append(c.spots[to].arrivals, route{from, strideTicks})
		}
	}
	panda := sim.Life{Motion: physics.Motion{Pos: c.spots[from].pos, Grounded: true}}
	for _, m := range c.moves {
		landing, ticks, ok := m.rehearse(pilot, dangers, panda, 0)
		if to := c.spotUnder(landing); ok && to != nowhere && c.spots[to].ledge != ledge {
			c.spots[to].arrivals = append(c.spots[to].arrivals, route{from, ticks + leapTicks})
		}
	}
}

// spotUnder returns the highest spot under any part of a body of a panda's width.
func (c *chart) spotUnder(pos fixed.Vec) int {
	row := min(max(physics.CellOf(pos.Y), 0), c.height-1)
	best, edge := nowhere, sim.Panda.Half().X
	for _, x := range [...]fixed.Num{pos.X, pos.X - edge, pos.X + edge - 1} {
		found := c.below[row*c.width+min(max(physics.CellOf(x), 0), c.width-1)]
		if found != nowhere && (best == nowhere || c.spots[found].pos.Y < c.spots[best].pos.Y) {
			best = found
		}
	}
	return best
}

// onOneLedge reports whether two places are over the same ledge.
func (c *chart) onOneLedge(a, b fixed.Vec) bool {
	first, second := c.spotUnder(a), c.spotUnder(b)
	return first != nowhere && second != nowhere && c.spots[first].ledge == c.spots[second].ledge
}

// leadTo points every spot along its quickest way to a ledge, by relaxing
// routes backwards from it until none improves.
func (c *chart) leadTo(ledge int) {
	if c.goal == ledge {
		return
	}
	c.goal = ledge
	head, tail := 0, 0
	improve := func(index, next int, ticks int32) {
		s := &c.spots[index]
		s.ticksToGo, s.next = ticks, next
		if !s.queued {
			s.queued, c.queue[tail%len(c.queue)] = true, index
			tail++
		}
	}
	for i := range c.spots {
		if c.spots[i].ticksToGo = unreachable; c.spots[i].ledge == ledge {
			improve(i, i, 0)
		}
	}
	for ; head < tail; head++ {
		index := c.queue[head%len(c.queue)]
		to := &c.spots[index]
		to.queued = false
		for _, r := range to.arrivals {
			if ticks := to.ticksToGo + r.ticks; ticks < c.spots[r.from].ticksToGo {
				improve(r.from, index, ticks)
			}
		}
	}
}
