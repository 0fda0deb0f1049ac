package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

// An echo is a fork in a panda's timeline. It is born with the panda's links
// into the ring, and the panda gives up its future. From then on the echo is an
// ordinary Replaying body whose older links lead to its panda's slot (see
// State.Recall), so it needs no history of its own, and rewinds like any other.

// mostEchoes bounds Rules.MaxEchoes: Body.EchoStruck has a bit for each.
const mostEchoes = 3

// slotsForEchoes returns how many slots to keep from slimes, so that a crowd
// never denies a player an echo. In a tiny arena they share what there is.
func (w *World) slotsForEchoes() int {
	free := int(w.arena.BodyLimit-w.rules.Players) - w.fixtures()
	return min(int(w.rules.Players*w.rules.MaxEchoes), free/2)
}

// leaveEcho hands the rest of a panda's replay to an echo, and reports whether it did.
func (w *World) leaveEcho(panda *Body) bool {
	if w.rules.MaxEchoes == 0 || w.rules.Rivals(panda.Rewinder, panda.Owner) || !panda.Standing() {
		return false
	}
	number, count := w.makeRoomForEcho(panda.Owner)
	echo := w.birth(Echo, panda.Pos)
	if echo == nil {
		return false
	}
	echo.Life, echo.Time, echo.Number = panda.Life, panda.Time, number
	echo.Owner, echo.Credit, echo.Rewinder = panda.Owner, panda.Owner, panda.Rewinder
	w.inheritSwing(echo)
	panda.Time.Break()
	w.now.Players[panda.Owner].Echoes++
	w.charmEcho(echo)
	w.report(EchoBorn, echo, count)
	return true
}

// makeRoomForEcho returns a number for a player's next echo, and how many there
// will be. At the limit the oldest makes way.
func (w *World) makeRoomForEcho(seat Seat) (number uint8, count int32) {
	var taken [mostEchoes]bool
	var oldest *Body
	for i := range w.now.Bodies {
		b := &w.now.Bodies[i]
		if b.Kind != Echo || b.Owner != seat {
			continue
		}
		taken[b.Number] = true
		count++
		if oldest == nil || w.now.Births-b.Ref.Generation > w.now.Births-oldest.Ref.Generation {
			oldest = b
		}
	}
	if count == w.rules.MaxEchoes {
		number = oldest.Number
		w.burst(oldest)
		return number, count
	}
	for taken[number] {
		number++
	}
	return number, count + 1
}

// followEcho lists an echo that has just travelled forward, or lets it fade if
// it has nothing left to do. It never lies down: nothing hurts it.
func (w *World) followEcho(echo *Body) {
	switch {
	case echo.Time.Mode == rewind.Rewinding || echo.Action == Fading:
	case echo.present() && w.goesAgain(echo):
	case echo.present() || !echo.Standing():
		echo.Time.Break()
		echo.Vel, echo.Thaw, echo.FreezeTicks = fixed.Vec{}, fixed.Vec{}, 0
		echo.start(Fading)
		w.report(EchoFaded, echo, 0)
		w.fading = append(w.fading, echo)
	default:
		w.echoes = append(w.echoes, echo)
	}
}

func (w *World) fade(echo *Body) {
	if echo.ActionTick >= w.rules.EchoFadeTicks+w.rules.EchoRestTicks {
		w.vacate(echo)
	}
}
