package viewer

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync/atomic"

	"backpaw/game/internal/browser"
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
		job.path, job.err = deliverClip(folder, stem, func(file io.Writer) error {
			return wanted.Write(ctx, file, func() { job.drawn.Add(1) })
		})
	}()
	return job
}

// deliverClip makes a file in the folder or, in a web page, a download.
func deliverClip(folder, stem string, fill func(io.Writer) error) (path string, err error) {
	const extension = ".gif"
	if !browser.InPage {
		return store.WriteNumbered(filepath.Join(folder, stem), extension, fill)
	}
	var content bytes.Buffer
	if err = fill(&content); err == nil {
		browser.Download(stem+extension, content.Bytes())
	}
	return stem + extension, err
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
