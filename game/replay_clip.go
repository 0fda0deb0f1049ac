//go:build !js

package game

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/show/gif"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/clip"
	"backpaw/rewind"
)

func checkClipWidth(task ReplayOptions) error {
	if task.GIF == "" {
		return errors.New("it needs --gif")
	}
	if task.Width < gif.MinWidth || task.Width > gif.MaxWidth {
		return fmt.Errorf("%d is not from %d to %d", task.Width, gif.MinWidth, gif.MaxWidth)
	}
	return nil
}

func exportClip(ctx context.Context, options Options, path string, wanted clip.Clip) error {
	if store.SameFile(path, wanted.Replay.Path) {
		return misuse("--gif", errors.New("that is the replay itself; name another file"))
	}
	estimate := fmt.Sprintf("%s of play (%d ticks) makes a clip of about %v", replay.Clock(wanted.Ticks()), wanted.Ticks(), wanted.Estimate())
	if !options.Force && wanted.Estimate() > clip.Limit {
		return misuse("--gif", fmt.Errorf("%s, and the limit is %v; pick a part with --from and --to, lower --width, or add --force", estimate, clip.Limit))
	}
	out := options.output()
	err := store.Write(path, options.fileFlags(), func(file io.Writer) error {
		out.warn(estimate + ". --from and --to pick a part, as in --from 1:30 --to 95s.")
		bar := progressbar.NewOptions(int(wanted.Ticks()), progressbar.OptionSetWriter(out.errors),
			progressbar.OptionSetDescription("Drawing the clip"), progressbar.OptionSetWidth(20), progressbar.OptionThrottle(time.Second),
			progressbar.OptionSetRenderBlankState(true), progressbar.OptionShowCount()) // a long clip's first percent takes a while
		defer out.warn("")
		return wanted.Write(ctx, file, func() { _ = bar.Add(1) }) // a lost bar is no reason to stop
	})
	if err != nil {
		return unwritable("clip", path, err)
	}
	out.say(fmt.Sprintf("Clip: %s, from %s to %s", path, replay.Clock(wanted.First), replay.Clock(wanted.Last)))
	emit(out, struct {
		GIF  string      `json:"gif"`
		From rewind.Tick `json:"from"`
		To   rewind.Tick `json:"to"`
	}{path, wanted.First, wanted.Last})
	return nil
}
