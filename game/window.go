package game

import (
	"context"
	"errors"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/ui/app"
)

// showWindow runs the window until it closes. It starts in the room that
// start.Open returns, or else in a replay, or else at the title.
func showWindow(ctx context.Context, options Options, start app.Options, replayPath string) (err error) {
	start.Once = options.Ticks > 0
	if replayPath != "" {
		if start.Replay, err = replay.Read(replayPath); err != nil {
			return err
		}
	}
	var opened *room.Room // the last, if the player tried again
	if open := start.Open; open != nil {
		start.Open = func(base room.Options) *room.Room {
			opened = open(base)
			return opened
		}
	}
	var reported error
	start.Failed = func(err error) {
		options.output().warn("backpaw: " + flagWords.Explain(err).Error())
		reported = err
	}
	if err := app.Run(ctx, start); err != nil || opened == nil {
		return err
	}
	err = waitFor(opened)
	if reported != nil && errors.Is(err, reported) && !browser.InPage { // whose player sees no console
		return reportedError{err}
	}
	return err
}

// reportedError decides the exit status, and doesn't repeat what was printed.
type reportedError struct{ cause error }

func (reportedError) Error() string { return "stopped by the error above" }

func (e reportedError) Unwrap() error { return e.cause }
