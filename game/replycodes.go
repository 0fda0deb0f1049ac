package game

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"syscall"
	"time"
)

const (
	maxLineBytes = 4096 // the rest of a line is dropped; no reply code is nearly as long
	// foregroundPoll is how often a background job tries its terminal.
	foregroundPoll = 250 * time.Millisecond
)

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
