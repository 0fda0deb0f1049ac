package levels

// nudgeCells is how far an object may be moved to get it out of a wall.
const nudgeCells = 2

func (a *Arena) contains(p Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X <= a.Width*TileSize && p.Y <= a.Height*TileSize
}

// fits reports whether a thing that stands at p is clear of the walls.
func (a *Arena) fits(r role, p Point) bool {
	left, top := p.X-r.width/2, p.Y-r.height
	if !a.contains(p) || left < 0 || top < 0 {
		return false
	}
	for row := top / TileSize; row <= (p.Y-1)/TileSize; row++ {
		for column := left / TileSize; column <= (left+r.width-1)/TileSize; column++ {
			if a.At(column, row) == Solid {
				return false
			}
		}
	}
	return true
}

// nearestRoom returns the place nearest to p where a thing fits. That is p
// itself, or a place where the thing is flush with the side of a cell.
func (a *Arena) nearestRoom(r role, p Point) (nearest Point, found bool) {
	if a.fits(r, p) {
		return p, true
	}
	xs, ys := []int32{p.X}, []int32{p.Y}
	for step := int32(-nudgeCells); step <= nudgeCells; step++ {
		left, top := (p.X/TileSize+step)*TileSize, (p.Y/TileSize+step)*TileSize
		xs = append(xs, left+r.width/2, left+TileSize-r.width/2)
		ys = append(ys, top, top+r.height)
	}
	for _, y := range ys {
		for _, x := range xs {
			q := Point{x, y}
			if (!found || distanceSquared(q, p) < distanceSquared(nearest, p)) && a.fits(r, q) {
				nearest, found = q, true
			}
		}
	}
	return nearest, found
}

func distanceSquared(p, q Point) int32 {
	return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y)
}

// standingPlaces returns the foot of each cell where a panda can stand, from the bottom up.
func (a *Arena) standingPlaces() []Point {
	var places []Point
	for row := a.Height; row > 0; row-- {
		for column := range a.Width {
			p := Point{column*TileSize + TileSize/2, row * TileSize}
			if a.At(column, row) != Empty && a.fits(player, p) {
				places = append(places, p)
			}
		}
	}
	return places
}

// cellOf returns the index of the cell that holds the feet of a thing at p.
func (a *Arena) cellOf(p Point) int32 {
	return (p.Y-1)/TileSize*a.Width + p.X/TileSize
}

// chambers numbers each cell by the open space that it is part of, from 1.
// Solid cells get 0.
func (a *Arena) chambers() []int {
	chamber := make([]int, len(a.Cells))
	count := 0
	var flood func(column, row int32)
	flood = func(column, row int32) {
		if a.At(column, row) == Solid || chamber[row*a.Width+column] != 0 {
			return
		}
		chamber[row*a.Width+column] = count
		flood(column-1, row)
		flood(column+1, row)
		flood(column, row-1)
		flood(column, row+1)
	}
	for i := range int32(len(a.Cells)) {
		if a.Cells[i] != Solid && chamber[i] == 0 {
			count++
			flood(i%a.Width, i/a.Width)
		}
	}
	return chamber
}
