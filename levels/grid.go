package levels

import (
	"slices"
	"strings"
)

// Grid returns a picture of the arena in text, a line for each row: # is
// solid, = a platform, P a player, S a spawner, C a crate and O a boulder.
func (a *Arena) Grid() string {
	symbols := make([]byte, len(a.Cells))
	for i, cell := range a.Cells {
		symbols[i] = [...]byte{Empty: '.', Solid: '#', Platform: '='}[cell]
	}
	for _, r := range slices.Backward(roles[:]) {
		for _, p := range *r.points(a) {
			if a.fits(r, p) {
				symbols[a.cellOf(p)] = r.symbol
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
