package levels

import "slices"

const (
	autoSpawners = 4
	startGap     = 3 * TileSize // between the pandas, where there is room
)

// bigSlime is the room that the largest slime likes at a spawner.
var bigSlime = role{width: 3 * TileSize, height: 2 * TileSize}

// placeMissing adds the starts and spawners that a map lacks, as far as there is room.
func (a *Arena) placeMissing() {
	places := a.homePlaces()
	if len(places) == 0 {
		return
	}
	// The pandas start side by side, low down in the middle.
	if len(a.Players) == 0 {
		target := Point{a.Width*TileSize/2 - startGap/2, a.Height * TileSize}
		a.Players = append(a.Players, best(places, func(p Point) int32 { return -distanceSquared(p, target) }))
	}
	if len(a.Players) == 1 {
		first := a.Players[0]
		free := slices.DeleteFunc(slices.Clone(places), func(p Point) bool { return a.cellOf(p) == a.cellOf(first) })
		if len(free) > 0 {
			target := Point{first.X + startGap, first.Y}
			a.Players = append(a.Players, best(free, func(p Point) int32 { return -distanceSquared(p, target) }))
		}
	}
	if len(a.Spawners) == 0 {
		a.placeSpawners(places)
	}
	a.sortObjects()
}

// placeSpawners puts each spawner as far as it can from the pandas and the others.
func (a *Arena) placeSpawners(places []Point) {
	roomy := slices.DeleteFunc(slices.Clone(places), func(p Point) bool { return !a.fits(bigSlime, p) })
	if len(roomy) > 0 {
		places = roomy
	}
	for range autoSpawners {
		taken := slices.Concat(a.Players, a.Spawners)
		clearance := func(p Point) int32 {
			return distanceSquared(p, best(taken, func(q Point) int32 { return -distanceSquared(p, q) }))
		}
		farthest := best(places, clearance)
		if len(a.Spawners) > 0 && clearance(farthest) < startGap*startGap {
			return
		}
		a.Spawners = append(a.Spawners, farthest)
	}
}

// homePlaces returns the standing places in the first player's chamber or,
// if that has no room for two, in the chamber that has the most.
func (a *Arena) homePlaces() []Point {
	chamber := a.chambers()
	byChamber := make([][]Point, slices.Max(chamber)+1)
	for _, p := range a.safePlaces() {
		byChamber[chamber[a.cellOf(p)]] = append(byChamber[chamber[a.cellOf(p)]], p)
	}
	if len(a.Players) > 0 {
		if home := byChamber[chamber[a.cellOf(a.Players[0])]]; len(home) >= playerStarts {
			return home
		}
	}
	if largest := best(byChamber, func(places []Point) int32 { return int32(len(places)) }); len(largest) >= playerStarts {
		return largest
	}
	return slices.Concat(byChamber...)
}

// safePlaces returns the standing places that are clear of gates, spikes and pits, if two are.
func (a *Arena) safePlaces() []Point {
	safe := a.standingPlaces()
	for _, part := range a.Parts[:min(len(a.Parts), maxParts)] {
		if part.isInTheWay() {
			safe = slices.DeleteFunc(safe, func(p Point) bool { return part.box().overlaps(player.boxAt(p)) })
		}
	}
	if len(safe) < playerStarts {
		return a.standingPlaces()
	}
	return safe
}

// best returns the first of the candidates with the highest score.
func best[T any](candidates []T, score func(T) int32) T {
	winner, highest := candidates[0], score(candidates[0])
	for _, candidate := range candidates[1:] {
		if s := score(candidate); s > highest {
			winner, highest = candidate, s
		}
	}
	return winner
}
