package game

import (
	"context"
	"errors"

	"backpaw/game/internal/room"
)

// showWindow runs the window until it closes. It starts in the room that open
// returns, or else in a replay, or else at the title.
func showWindow(_ context.Context, _ Options, _ room.Options, _ func(room.Options) *room.Room, _ string) error {
	return errors.New("this build has no window: add --headless")
}
