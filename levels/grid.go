package levels

import (
	"slices"
	"strings"
)

// Grid returns a picture of the arena in text, a line for each row: # is
// solid, = a platform, P a player, S a spawner, C a crate, O a boulder, - a
// plank and I a pillar.
func (a *Arena) Grid() string {
	symbols := make([]byte, len(a.Cells))
	for i, cell := range a.Cells {
		symbols[i] = [...]byte{Empty: '.', Solid: '#', Platform: '='}[cell]
	}
	for _, r := range slices.Backward(roles[:]) {
		for _, p := range *r.points(a) {
			if !a.fits(r, p) {
				continue
			}
			symbols[a.cellOf(p)] = r.symbol
			// A long thing shows in each cell along it.
			for x := int32(TileSize); x < r.width/2; x += TileSize {
				symbols[a.cellOf(Point{p.X - x, p.Y})], symbols[a.cellOf(Point{p.X + x, p.Y})] = r.symbol, r.symbol
			}
			for y := int32(TileSize); r.isProp && y+TileSize <= r.height; y += TileSize {
				symbols[a.cellOf(Point{p.X, p.Y - y})] = r.symbol
			}
		}
	}
	var picture strings.Builder
	for row := range slices.Chunk(symbols, max(int(a.Width), 1)) {
		picture.Write(row)
		picture.WriteByte('\n')
	}
	return picture.String()
}
