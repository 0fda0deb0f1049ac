package replay

import (
	"math/bits"

	"backpaw/game/internal/rules/sim"
	"backpaw/net/wire"
)

// Inputs are stored as changes. A change is one button going down or up, and is
// one number: buttonCount times the ticks since the change before, plus the
// button's bit. Msgpack spends one byte on a small number, so the faster a
// player mashes, the less each change costs.
const buttonCount = 16

// encodeChanges writes, for each seat, the changes that lead from the buttons
// held before through inputs.
func encodeChanges(e *wire.Encoder, seats int, before sim.Inputs, inputs []sim.Inputs) {
	e.Array(seats)
	for seat := range seats {
		var storage [CheckpointTicks * buttonCount]uint16
		changes, held, lastChange := storage[:0], before[seat], 0
		for tick, now := range inputs {
			for changed := uint16(held ^ now[seat]); changed != 0; changed &= changed - 1 {
				changes = append(changes, uint16((tick-lastChange)*buttonCount+bits.TrailingZeros16(changed)))
				lastChange = tick
			}
			held = now[seat]
		}
		e.Array(len(changes))
		for _, change := range changes {
			e.Uint(uint64(change))
		}
	}
}

// changes is the buttons that go down or up in each tick of a second.
type changes [CheckpointTicks]sim.Inputs

func decodeChanges(d *wire.Decoder, seats int) (c changes) {
	for seat := range d.Array(seats, seats) {
		tick := 0
		for range d.Array(0, CheckpointTicks*buttonCount) {
			change := int(d.Uint(uint64((CheckpointTicks-tick)*buttonCount - 1)))
			tick += change / buttonCount
			c[tick][seat] ^= 1 << (change % buttonCount)
		}
	}
	return c
}

// appendTo continues a log by some ticks.
func (c *changes) appendTo(log []sim.Inputs, ticks int) []sim.Inputs {
	var held sim.Inputs
	if len(log) > 0 {
		held = log[len(log)-1]
	}
	for _, changed := range c[:ticks] {
		for seat := range held {
			held[seat] ^= changed[seat]
		}
		log = append(log, held)
	}
	return log
}
