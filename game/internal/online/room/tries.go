package room

import (
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
)

// A stage is played in tries, which are cheap: whoever leads the room can end
// one at any moment, with no vote and no results.

// tryInterval is the least between a host's tries, which keeps it within its guest's limit.
const tryInterval = 500 * time.Millisecond

// PlayStage starts a try at a stage, offline or as a host with a guest, in place of any match in hand.
func (r *Room) PlayStage(choice Choice) {
	command(r, func(o *offline) {
		o.endTry()
		if !o.closing {
			o.state.Choice = choice
			o.rematch()
		}
	})
	command(r, func(h *host) { h.next = &choice })
}

// GiveUpStage ends a try, and takes a host and its guest to the lobby. An offline room closes.
func (r *Room) GiveUpStage() {
	command(r, func(o *offline) {
		o.endTry()
		o.closeWith(nil)
	})
	command(r, func(h *host) { h.next, h.toLobby = nil, true })
}

// AskForRestart tells a guest's host that it wants another try.
func (r *Room) AskForRestart() { command(r, (*guest).rematch) }

func (r *Room) inStage() bool {
	return r.match != nil && r.match.Setup().World.Rules.Mode == sim.Quest
}

// endTry ends the match in hand at once. Only one that is won has results, and keeps its replay.
func (r *Room) endTry() {
	if r.match != nil {
		if r.match.Stop(); r.match.Result().Last.Run.Won() {
			r.collectResult()
		} else {
			r.spareReplayOf(r.match.Result())
			r.match = nil
		}
	}
	r.removeSpareReplay()
}

// spareReplayOf lets a try that wasn't won keep its replay only until the player moves on.
func (r *Room) spareReplayOf(result *match.Result) {
	if result.Setup.World.Rules.Mode == sim.Quest && !result.Last.Run.Won() && result.Outcome != replay.Desync && r.options.Record == "" {
		r.spareReplay = result.ReplayPath
	}
}

func (r *Room) removeSpareReplay() {
	if r.spareReplay != "" {
		_ = store.Remove(r.spareReplay) // leaving it does no harm either
		r.spareReplay = ""
	}
}

// moveOn does what the host's player has asked for, as soon as that costs the guest nothing.
func (h *host) moveOn(now time.Time) {
	playing := h.match != nil && h.match.HasPartner()
	switch {
	case h.next == nil && !h.toLobby:
		return
	case h.closing || h.state.Phase == Connecting:
	case h.next != nil && playing && (h.guest == nil || h.match.Interrupted()):
		h.notify(h.state.Names[match.GuestSeat] + " is cut off, so a new try has to wait.")
	case h.next != nil && h.guest == nil:
	case playing && (h.match.Won() || !h.match.Answered()):
		return // the guest must see the win too, and be in one match before the next
	case h.next == nil:
		h.leaveTry()
		h.openLobby()
	case now.Sub(h.started) < tryInterval:
		return
	default:
		h.leaveTry()
		h.state.Choice = *h.next
		h.startMatch()
	}
	h.next, h.toLobby = nil, false
}

func (h *host) leaveTry() {
	if h.match != nil && h.match.HasPartner() {
		h.formerToken = h.token
	}
	h.endTry()
}

// bringAlong seats a guest who was cut off as we left a try, and tells it where we went.
func (h *host) bringAlong(c *connection, hello *protocol.Hello) {
	h.seat(c)
	h.state.Names[match.GuestSeat] = setup.NameFor(match.GuestSeat, hello.Name)
	if h.match == nil {
		h.openLobby()
		return
	}
	h.discardMatch()
	h.startMatch()
}

// stageCountdown is as long as the host's first datagram takes, so that both sides start level.
func stageCountdown(roundTrip time.Duration) int {
	return min(int(roundTrip/2/match.TickTime)+2, sim.TickRate)
}
