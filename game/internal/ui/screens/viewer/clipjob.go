package viewer

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync/atomic"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/clip"
)

// clipJob saves a clip in the background.
type clipJob struct {
	drawn  atomic.Int64 // ticks
	cancel context.CancelFunc
	done   chan struct{}

	// These are set once it is done.
	path string
	err  error
}

// startClip names the file after the replay and the clip's start, and replaces none.
func startClip(wanted clip.Clip, folder string) *clipJob {
	const maxNameRunes = 50 // so that any name fits in 255 bytes
	ctx, cancel := context.WithCancel(context.Background())
	job := &clipJob{cancel: cancel, done: make(chan struct{})}
	name := strings.TrimSuffix(filepath.Base(wanted.Replay.Path), filepath.Ext(wanted.Replay.Path))
	stem := fmt.Sprintf("%.*s_at_%s", maxNameRunes, name, strings.ReplaceAll(replay.Clock(wanted.First), ":", "-"))
	go func() {
		defer close(job.done)
		job.path, job.err = store.WriteNumbered(filepath.Join(folder, stem), ".gif", func(file io.Writer) error {
			return wanted.Write(ctx, file, func() { job.drawn.Add(1) })
		})
	}()
	return job
}

func (j *clipJob) isDone() bool {
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// stop returns once an unfinished clip has left no file.
func (j *clipJob) stop() {
	j.cancel()
	<-j.done
}
