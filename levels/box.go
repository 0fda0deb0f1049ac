package levels

// box is a rectangle, in pixels. Its right and bottom edges are outside it.
type box struct{ left, top, right, bottom int32 }

// boxAt returns the room of a thing that stands at a point.
func boxAt(foot Point, width, height int32) box {
	left := foot.X - width/2
	return box{left, foot.Y - height, left + width, foot.Y}
}

func (p *Part) box() box { return boxAt(p.At, p.Width, p.Height) }

// clip returns what of a box is inside the arena.
func (a *Arena) clip(b box) box {
	return box{max(b.left, 0), max(b.top, 0), min(b.right, a.Width*TileSize), min(b.bottom, a.Height*TileSize)}
}

func (a *Arena) holds(b box) bool { return a.clip(b) == b }

func (r role) boxAt(foot Point) box { return boxAt(foot, r.width, r.height) }

func (b box) overlaps(c box) bool {
	return b.left < c.right && c.left < b.right && b.top < c.bottom && c.top < b.bottom
}

// cellsUnder returns the index of each cell that a box covers any of.
func (a *Arena) cellsUnder(b box) (cells []int32) {
	b = a.clip(b)
	for row := b.top / TileSize; row*TileSize < b.bottom; row++ {
		for column := b.left / TileSize; column*TileSize < b.right; column++ {
			cells = append(cells, row*a.Width+column)
		}
	}
	return cells
}
