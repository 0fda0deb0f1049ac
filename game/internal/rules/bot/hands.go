package bot

import "backpaw/game/internal/rules/sim"

const (
	burstChanges  = 3 // that rested hands can make in quick succession
	quickestTicks = 4 // between any two changes

	maxDelayTicks = 40 // the longest input delay that a bot notices
	memoryTicks   = 128
)

// hands holds the buttons. It limits how often they change, and learns how
// late they take effect.
type hands struct {
	changeTicks int32 // between changes of buttons, on average

	held       sim.Buttons
	stillTicks int32 // since the last change
	energy     int32 // a tick adds one, and a change costs changeTicks

	count         uint32                   // of ticks
	sent, applied [memoryTicks]sim.Buttons // by count
	delayTicks    uint32
}

func (h *hands) canChange(times int32) bool {
	return h.stillTicks >= quickestTicks && h.energy >= times*h.changeTicks
}

// busyTicks returns how long some buttons would be held before the hands could change again.
func (h *hands) busyTicks(buttons sim.Buttons) int32 {
	if buttons == h.held {
		return 0
	}
	return max(quickestTicks, 2*h.changeTicks-h.energy)
}

// press moves to the wanted buttons if the hands are able, and returns those held.
func (h *hands) press(wanted sim.Buttons) sim.Buttons {
	if wanted != h.held && h.canChange(1) {
		h.held, h.stillTicks = wanted, 0
		h.energy -= h.changeTicks
	}
	h.stillTicks++
	h.energy = min(h.energy+1, burstChanges*h.changeTicks)
	h.sent[h.count%memoryTicks] = h.held
	h.count++
	return h.held
}

// sentAgo returns the buttons of an earlier tick: 1 is the last.
func (h *hands) sentAgo(ticks uint32) sim.Buttons { return h.sent[(h.count-ticks)%memoryTicks] }

// observe notes the buttons that the world has just applied. If they aren't
// those expected, it finds the delay that best explains the last second.
func (h *hands) observe(applied sim.Buttons) {
	h.applied[h.count%memoryTicks] = applied
	if applied == h.sentAgo(h.delayTicks+1) {
		return
	}
	best := h.fit(h.delayTicks)
	for delay := range uint32(maxDelayTicks + 1) {
		if fit := h.fit(delay); fit > best {
			h.delayTicks, best = delay, fit
		}
	}
}

// fit counts the recent ticks that a delay explains.
func (h *hands) fit(delayTicks uint32) (matches int) {
	for age := range uint32(sim.TickRate) {
		if h.applied[(h.count-age)%memoryTicks] == h.sentAgo(age+delayTicks+1) {
			matches++
		}
	}
	return matches
}
