package game

import (
	"context"

	"backpaw/game/internal/menu"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/room"
)

// showWindow runs the window until it closes. It starts in the room that open
// returns, or else in a replay, or else at the title.
func showWindow(ctx context.Context, options Options, base room.Options, open func(room.Options) *room.Room, replayPath string) (err error) {
	start := menu.Options{Base: base, Once: options.Ticks > 0}
	if replayPath != "" {
		if start.Replay, err = replay.Read(replayPath); err != nil {
			return err
		}
	}
	var opened *room.Room
	if open != nil {
		start.Open = func(base room.Options) *room.Room {
			opened = open(base)
			return opened
		}
	}
	if err := menu.Run(ctx, start); err != nil || opened == nil {
		return err
	}
	return waitFor(opened)
}
