package match

import (
	"cmp"
	"fmt"

	"backpaw/game/internal/replay"
	"backpaw/net/netplay"
)

// The session's reasons are numbers. These are the game's words for them.

// faults completes "... because its game".
var faults = map[netplay.Reason]string{
	netplay.Malformed:   "sent malformed data",
	netplay.ForeignSeat: "sent inputs for another's seat",
	netplay.OutOfTurn:   "claimed the host's role, or spoke out of turn",
	netplay.TwoFaced:    "sent inputs that contradict each other",
	netplay.Flood:       "sent a flood of packets",
	netplay.Desynced:    "kept differing from the others'",
}

// Departure says why another has gone, as a sentence.
func Departure(name string, reason netplay.Reason) string {
	switch reason {
	case netplay.Goodbye:
		return name + " left."
	case netplay.Silent:
		return "The connection to " + name + " was lost."
	case netplay.TurnedAway:
		return name + " was turned away."
	case netplay.Unplayable:
		return name + "'s Backpaw can't play this match; it must be upgraded, or the host can pick older rules."
	}
	return fmt.Sprintf("%s was dropped, because their game %s.", name, cmp.Or(faults[reason], "broke the protocol"))
}

// Dismissal says why this side was sent away, as a phrase.
func Dismissal(reason netplay.Reason) string {
	switch reason {
	case netplay.Full:
		return "the game is full"
	case netplay.NoRoomToWatch:
		return "the game has all the spectators it can take; try again later"
	case netplay.Silent:
		return "the host didn't hear from you in time; try again"
	case netplay.TurnedAway:
		return "the host turned you away; you can ask again after five minutes"
	case netplay.Replaced:
		return "your seat was taken back from another connection"
	}
	return fmt.Sprintf("you were dropped, because your game %s; check that all run the same build", cmp.Or(faults[reason], "broke the protocol"))
}

func outcomeOf(end netplay.End) replay.Outcome {
	return [...]replay.Outcome{
		netplay.Finished: replay.Finished, netplay.Left: replay.Left, netplay.Timeout: replay.Timeout,
		netplay.Desync: replay.Desync, netplay.Dropped: replay.Left,
	}[end.Outcome]
}

// explain returns "" where the outcome says it all.
func explain(end netplay.End) string {
	name := cmp.Or(end.By, "Another player")
	switch {
	case end.Outcome == netplay.Desync:
		return fmt.Sprintf("The two worlds differ at tick %d, in %s. This is a bug: please report it with both replays.",
			end.DesyncTick, cmp.Or(end.Where, "a part that the other side didn't report"))
	case end.Outcome == netplay.Timeout:
		return fmt.Sprintf("Nothing came from %s for %.0f s. Check the connection, then start a new match.",
			cmp.Or(end.By, "another player"), netplay.OutageLimit.Seconds())
	case end.Outcome != netplay.Left || end.Mine:
		return ""
	case end.Dismissed:
		return "The match stopped: " + Dismissal(end.Reason) + "."
	case end.Reason == 0:
		return name + " ended the match."
	}
	return Departure(name, end.Reason)
}
