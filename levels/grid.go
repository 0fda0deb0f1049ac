package levels

import (
	"cmp"
	"slices"
	"strings"
)

// Grid returns a picture of the arena in text, a line for each row: # is
// solid, = a platform, P a player, S a spawner, C a crate, O a boulder, - a
// plank and I a pillar. [Arena.Describe] has a legend for the parts.
func (a *Arena) Grid() string {
	symbols := make([]byte, len(a.Cells))
	for i, cell := range a.Cells {
		symbols[i] = [...]byte{Empty: '.', Solid: '#', Platform: '='}[cell]
	}
	for _, p := range slices.Backward(a.Parts[:min(len(a.Parts), maxParts)]) {
		a.drawPart(symbols, p)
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

// drawPart marks the cells that a part mostly covers.
func (a *Arena) drawPart(symbols []byte, p Part) {
	draw := func(at Point, symbol byte) {
		const half = TileSize / 2
		b := boxAt(at, p.Width, p.Height)
		core := box{b.left + half, min(b.top+half, b.bottom-1), max(b.right-half, b.left+half+1), b.bottom}
		for _, cell := range a.cellsUnder(core) {
			symbols[cell] = symbol
		}
	}
	if p.To != (Point{}) {
		draw(p.To, stopSymbol)
	}
	draw(p.At, cmp.Or(classNamed(p.Class).symbol, '?'))
}
