package game

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	maxLineBytes = 4096 // the rest of a line is dropped; no reply code is nearly as long
	// foregroundPoll is how often a background job tries its terminal.
	foregroundPoll = 250 * time.Millisecond
)

// replyReader is the one reader of a host's input, though the window opens
// another room for each try.
type replyReader struct {
	in   io.Reader
	take atomic.Pointer[func(code string)]
}

// sendTo gives the codes to take from now on. The first call starts the reading.
func (r *replyReader) sendTo(ctx context.Context, take func(code string)) {
	if r.take.Swap(&take) == nil {
		go readReplyCodes(ctx, r.in, func(code string) { (*r.take.Load())(code) })
	}
}

// readReplyCodes takes each line as a reply code. A read can't be interrupted,
// so after ctx has ended it waits for one more line.
func readReplyCodes(ctx context.Context, in io.Reader, take func(code string)) {
	failBackgroundReads()
	lines := bufio.NewReaderSize(in, maxLineBytes)
	for midLine := false; ; {
		line, unfinished, err := lines.ReadLine()
		switch code := strings.TrimSpace(string(line)); {
		case ctx.Err() != nil:
			return
		case errors.Is(err, syscall.EIO):
			time.Sleep(foregroundPoll)
		case err != nil:
			return
		case code != "" && !midLine:
			take(code)
		}
		midLine = unfinished
	}
}
