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
	return []*levels.Arena{
		heavy("swarm-in-12x10", 12, 10),
		heavy("swarm-in-biggest", side, side, spawnersEverywhere),
		heavy("swarm-in-pit", side, side, pit(4, 4)),
		heavy("swarm-in-pit2", side, side, pit(12, 8)),
		heavy("swarm-in-shaft", side, side, pit(2, 100)),
		heavy("swarm-in-slot", side, side, pit(60, 2)),
		heavy("wall-of-700-crates", 48, 30, crates(rows(700, 35, 224, tile, tile)), func(a *levels.Arena) { a.Swarm = 100 }),
		heavy("wall-and-swarm", 48, 30, crates(rows(350, 35, 224, tile, tile))),
		heavy("crates-in-2x2", 2, 2, pit(2, 2), crates(rows(600, 1, 16, 0, 0))),
		heavy("heap-of-planks", 12, 10, planks(rows(750, 10, 100, 16, 1))),
		heavy("heap-of-boulders", 12, 10, boulders(rows(750, 30, 40, 10, 10))),
		heavy("heap-of-pillars", 12, 10, pillars(rows(750, 30, 40, 10, 8))),
		heavy("stacks-of-planks", side, side, planks(rows(750, 24, 100, 165, 20))),
		heavy("rain-of-boulders", side, side, boulders(rows(750, 60, 100, 60, 250))),
		heavy("rain-of-planks", side, side, maze, planks(rows(750, 20, 100, 190, 96))),
		heavy("planks-and-swarm", 40, 30, planks(rows(200, 10, 100, 110, 10))),
		heavy("planks-in-pit", side, side, pit(8, 6), planks(rows(100, 10, 90, 8, 8))),
		heavy("planks-in-pit2", side, side, pit(12, 8), planks(rows(300, 10, 90, 20, 6))),
		heavy("boulders-in-pit", side, side, pit(12, 8), boulders(rows(200, 20, 30, 16, 16))),
		heavy("gates", 64, 36, gates),
		heavy("plates", 64, 36, devices(levels.Part{Class: "plate", Width: 320, Height: 8})),
		heavy("plates-and-planks", 64, 36, planks(rows(300, 10, 100, 170, 20)), devices(levels.Part{Class: "plate", Width: 320, Height: 8})),
		heavy("bells", 64, 36, devices(levels.Part{Class: "bell", Width: 48, Height: 48, Ticks: 1})),
		heavy("spikes", 64, 36, devices(levels.Part{Class: "spikes", Width: 320, Height: 16})),
		heavy("pits", 64, 36, devices(levels.Part{Class: "pit", Width: 320, Height: 64})),
		heavy("lifts", 64, 36, planks(rows(200, 10, 100, 170, 20)), devices(levels.Part{Class: "lift", Width: 96, Height: 16, Ticks: 400, To: levels.Point{X: 1000, Y: 1100}})),
		heavy("bells-in-pit", side, side, pit(12, 8), planks(rows(200, 10, 90, 20, 6)), onTheFloor(levels.Part{Class: "bell", Width: 48, Height: 48, Ticks: 1})),
		heavy("spikes-in-pit", side, side, pit(12, 8), onTheFloor(levels.Part{Class: "spikes", Width: 64, Height: 16})),
		heavy("pits-in-pit", side, side, pit(12, 8), onTheFloor(levels.Part{Class: "pit", Width: 64, Height: 200})),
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

func spawnersEverywhere(a *levels.Arena) {
	maze(a)
	a.Spawners = rows(64, 8, 200, 500, 500)(a)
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

func devices(part levels.Part) func(*levels.Arena) {
	return parts(part, rows(mostParts, 10, 192, 160, 96))
}
func onTheFloor(part levels.Part) func(*levels.Arena) {
	return parts(part, rows(mostParts, 120, 64, 2, 0))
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
