package game

import (
	"context"

	"backpaw/game/internal/replay"
)

// ReplayOptions holds what only [Replay] needs.
type ReplayOptions struct{}

// Replay shows a saved match or, headless, verifies it. An empty path means the newest.
func Replay(ctx context.Context, options Options, path string, _ ReplayOptions) error {
	out := options.output()
	base, err := options.roomOptions(out)
	if err == nil && path == "" {
		path, err = replay.Newest(base.Folders.Replays)
	}
	if err != nil {
		return err
	}
	if !options.Headless {
		return showWindow(ctx, options, base, nil, path)
	}
	saved, err := replay.Read(path)
	if err != nil {
		return err
	}
	end, err := replay.Verify(saved)
	out.summarise(summary{
		End: end.End, Ticks: int(end.Ticks), Checksum: hexChecksum(end.Checksum),
		Kills: int(end.Kills), Rewinds: int(end.Rewinds), Replay: path,
	})
	return err
}
