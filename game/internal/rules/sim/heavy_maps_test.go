package sim_test

import (
	"slices"

	"backpaw/levels"
)

const (
	tile      = levels.TileSize
	mostParts = 120
)

// heavyMaps are the dearest legal maps that are known, each in its own way.
func heavyMaps() []*levels.Arena {
	const side = levels.MaxSide
	plate := levels.Part{Class: "plate", Width: 320, Height: 8}
	spikes := levels.Part{Class: "spikes", Width: 64, Height: 16}
	bell := levels.Part{Class: "bell", Width: 48, Height: 48, Ticks: 1}
	lift := levels.Part{Class: "lift", Width: 96, Height: 16, Ticks: 400, To: levels.Point{X: 1000, Y: 1100}}
	loop := levels.Part{Class: "plank", Width: 160, Height: 16, LoopTicks: 30}
	spread, stacked := rows(mostParts, 10, 192, 160, 96), rows(mostParts, mostParts, 64, 2, 0)
	return []*levels.Arena{
		heavy("swarm-in-12x10", 12, 10),
		heavy("swarm-in-a-pit", side, side, pit(4, 4)),
		heavy("swarm-in-the-biggest", side, side, maze, spawners),
		heavy("wall-of-700-crates", 48, 30, crates(rows(700, 35, 224, tile, tile)), func(a *levels.Arena) { a.Swarm = 100 }),
		heavy("crates-in-2x2", 2, 2, pit(2, 2), crates(rows(600, 1, 16, 0, 0))),
		heavy("heap-of-boulders", 12, 10, boulders(rows(750, 30, 40, 10, 10))),
		heavy("crossed-heap", 12, 10, pillars(rows(375, 30, 40, 10, 8)), planks(rows(375, 10, 100, 16, 5))),
		heavy("crossed-heap-and-swarm", 40, 30, pillars(rows(100, 30, 400, 10, 8)), planks(rows(100, 10, 400, 16, 5))),
		heavy("pillars-in-a-maze", 64, 24, maze, spawners, pillars(rows(60, 10, 90, 170, 33))),
		heavy("loops-in-a-heap", 12, 24, pit(12, 10), pillars(rows(225, 5, 92, 36, 4)), planks(rows(225, 30, 92, 6, 1)), parts(loop, rows(mostParts, 5, 90, 36, 1))),
		heavy("gates-and-crates", side, 36, spawners, gates, crates(rows(60, 60, 118, 64, 1))),
		heavy("gates-and-planks", 64, 36, gates, planks(rows(150, 10, 700, 16, 1))),
		heavy("plates-and-planks", 64, 36, parts(plate, spread), planks(rows(300, 10, 100, 170, 20))),
		heavy("lifts-and-planks", 64, 36, parts(lift, spread), planks(rows(200, 10, 100, 170, 20))),
		heavy("bells-in-a-pit", side, side, pit(12, 8), parts(bell, stacked), planks(rows(200, 10, 90, 20, 6))),
		heavy("spikes-in-a-pit", side, side, pit(12, 8), parts(spikes, stacked)),
	}
}

// heavy returns an empty room with the most bodies and the largest swarm, and then changes it.
func heavy(name string, width, height int32, changes ...func(*levels.Arena)) *levels.Arena {
	floor, right := height*tile, width*tile
	a := &levels.Arena{
		Name: name, Width: width, Height: height, Cells: make([]levels.Cell, width*height), BodyLimit: levels.MaxBodyLimit, Swarm: 5000,
		Players:  []levels.Point{{X: 96, Y: floor}, {X: right - 96, Y: floor}},
		Spawners: []levels.Point{{X: 32, Y: floor}, {X: right - 32, Y: floor}},
	}
	for _, change := range changes {
		change(a)
	}
	return a
}

// pit walls all play into a corner. The rest of the arena still counts as room for slimes.
func pit(width, height int32) func(*levels.Arena) {
	return func(a *levels.Arena) {
		top := a.Height - height - 1
		for i := range int32(len(a.Cells)) {
			if column, row := i%a.Width, i/a.Width; column == width && row >= top || column < width && row == top {
				a.Cells[i] = levels.Solid
			}
		}
		a.Players = []levels.Point{{X: 16, Y: a.Height * tile}, {X: width*tile - 16, Y: a.Height * tile}}
		a.Spawners = slices.Clone(a.Players)
	}
}

// maze fills the air with short platforms, each a face of its own.
func maze(a *levels.Arena) {
	for i := range int32(len(a.Cells)) {
		a.Cells[i] = levels.Platform * levels.Cell((i+i/a.Width)%2)
	}
}

// spawners spreads the most that a map can have over all of it.
func spawners(a *levels.Arena) {
	a.Spawners = rows(64, 16, tile, (a.Width-2)*tile/16, (a.Height*tile-100)/4)(a)
}

// layout gives the places of some things in an arena.
type layout func(*levels.Arena) []levels.Point

// rows lays things out from the floor up, so many in a row and so far apart.
func rows(count, inRow, left, across, up int32) layout {
	return func(a *levels.Arena) (places []levels.Point) {
		for i := range count {
			places = append(places, levels.Point{X: left + i%inRow*across, Y: a.Height*tile - i/inRow*up})
		}
		return places
	}
}

func crates(l layout) func(*levels.Arena)   { return func(a *levels.Arena) { a.Crates = l(a) } }
func planks(l layout) func(*levels.Arena)   { return func(a *levels.Arena) { a.Planks = l(a) } }
func boulders(l layout) func(*levels.Arena) { return func(a *levels.Arena) { a.Boulders = l(a) } }
func pillars(l layout) func(*levels.Arena)  { return func(a *levels.Arena) { a.Pillars = l(a) } }

func parts(part levels.Part, l layout) func(*levels.Arena) {
	return func(a *levels.Arena) {
		for _, part.At = range l(a) {
			a.Parts = append(a.Parts, part)
		}
	}
}

// gates hangs large gates out of everyone's way, and wires each to the next ones.
func gates(a *levels.Arena) {
	parts(levels.Part{Class: "gate", Width: 192, Height: 192}, rows(mostParts, 40, 128, tile, tile))(a)
	for i := range int32(mostParts) {
		a.Parts[i].At.Y -= 20 * tile
		for target := i + 1; target < min(i+9, mostParts); target++ {
			a.Parts[i].Targets = append(a.Parts[i].Targets, target)
		}
	}
}
