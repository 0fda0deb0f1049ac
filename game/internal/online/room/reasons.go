package room

import (
	"errors"
	"fmt"
	"strings"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/rules/setup"
	"backpaw/net/peer"
)

// Reasons for closing a connection. Protocol 1 sends them as this text, so it
// can't be reworded. reasonReconnecting tells a host that the guest isn't leaving.
const (
	reasonReconnecting = "reconnecting"
	reasonLeft         = "goodbye"
	reasonHostLeft     = "the host closed the game"
	reasonFull         = "the game is full; you can still watch it, with `backpaw watch`"
	reasonNoSpace      = "the game has all the spectators it can take; try again later"
	reasonTurnedAway   = "the host turned you away"
	reasonSeatRetaken  = "your seat was taken back from another connection"
	reasonMatchGone    = "that match is over; join again for a new one"
	reasonSilent       = "nothing came from you for too long"
	reasonNewerRules   = "its Backpaw is too old for these rules; it must be upgraded, or you can host older rules"
	reasonBadMessage   = "a bad message came from you: "
)

// ErrHostLeft is a room's Err when the host said goodbye between matches. It is no failure.
var ErrHostLeft = errors.New(reasonHostLeft)

var errSilent = errors.New("it fell silent")

// errBadMessage marks a connection that we closed, for what came over it.
var errBadMessage = errors.New("a malformed message arrived")

// closedBy returns the reason if the other side closed the connection on purpose.
func closedBy(err error) (reason string, deliberate bool) {
	if closed, ok := errors.AsType[*peer.ClosedError](err); ok && closed.Remote {
		return closed.Reason, true
	}
	return "", false
}

// lacksRules reports whether a reason is a visitor's for rules that are newer than
// its build. Release 1.0 takes those for a bad message, and words it as for a replay.
func lacksRules(reason string) bool {
	return reason == reasonNewerRules || strings.HasPrefix(reason, reasonBadMessage) && strings.Contains(reason, "recorded by a newer Backpaw")
}

// refusal returns a host's reason for closing as an error for its guest.
func refusal(reason string) error {
	if reason == reasonFull {
		return connect.NewProblem(errors.New("the game is full"), connect.WatchInstead)
	}
	return errors.New(reason)
}

// rejection returns what to tell a peer whose message we can't take, and our own error.
func rejection(err error) (reason string, own error) {
	if newer, ok := errors.AsType[*setup.NewerRulesError](err); ok {
		return reasonNewerRules, connect.NewProblem(newer, connect.Upgrade)
	}
	return reasonBadMessage + err.Error(), fmt.Errorf("%w: %w", errBadMessage, err)
}
