package sim

import "backpaw/levels"

// startsIn returns where each seat's panda starts, also if the arena has too few starts.
func startsIn(setup Setup) (starts [MaxSeats]levels.Point) {
	for seat := range starts {
		starts[seat] = setup.Arena.Players[seat%len(setup.Arena.Players)]
	}
	return starts
}
