package sim

import "backpaw/game/internal/rules/rigid"

// A legal map can pack all its bodies into one pit, where each touches every
// other. So a tick has only so much work to give, and what one part of it uses
// the next has less of. The prices come from profiles of BenchmarkHeavyMap.
// No built-in map reaches a bound, and rules 1 has none.
const (
	maxPairs    = 1800 // of upright bodies that overlap. The horde has up to 1,300
	leastPairs  = 400
	maxMeetings = 300  // between an upright body and a prop
	leastWork   = 500  // in which the solver can move all the horde's props
	maxPiled    = 256  // props that blows may claim
	maxLooks    = 2000 // by devices, at the bodies near them
)

// budget is what this tick has used up.
type budget struct{ pairs, meetings, piled, looks, bumps, topples int }

func (w *World) outOfPairs() bool {
	return w.rules.RigidProps == On && w.pairs >= max(maxPairs-6*(len(w.homes)+len(w.devices)), leastPairs)
}

func (w *World) outOfMeetings() bool {
	return w.rules.RigidProps == On && w.meetings >= maxMeetings-w.pairs/10
}

// packed reports whether the crowd has used up its share, so that more slimes must wait.
func (w *World) packed() bool { return w.outOfPairs() || w.outOfMeetings() }

// solverWork returns what is left for the solver.
func (w *World) solverWork() int32 {
	used := len(w.now.Bodies) + len(w.homes)/3 + 4*len(w.devices) + w.pairs/2 + 2*w.meetings
	return int32(max(rigid.MaxWork-used, leastWork))
}
