package game

import (
	"context"
	"io"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
)

// backgroundTerminal fails a number of reads, as for a job in the background.
type backgroundTerminal struct {
	io.Reader
	failures int
}

func (t *backgroundTerminal) Read(buf []byte) (int, error) {
	if t.failures--; t.failures >= 0 {
		return 0, syscall.EIO
	}
	return t.Reader.Read(buf)
}

func TestReplyCodesOutlastTheBackgroundAndLongLines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		long := strings.Repeat("x", 100_000)
		in := &backgroundTerminal{strings.NewReader("\n first \r\n" + long + "\nlast"), 100}
		var codes []string
		readReplyCodes(t.Context(), in, func(code string) { codes = append(codes, code) })
		if !slices.Equal(codes, []string{"first", long[:maxLineBytes], "last"}) {
			t.Errorf("took %.20q", codes)
		}
	})
}

func TestReplyCodesGoToTheNewestRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, keyboard := io.Pipe()
		defer keyboard.Close()
		codes := &replyReader{in: in}
		var taken []string
		for _, try := range []string{"first", "second", "third"} {
			codes.sendTo(t.Context(), func(code string) { taken = append(taken, try+" "+code) })
			synctest.Wait()
			_, _ = io.WriteString(keyboard, "code\n")
			synctest.Wait()
		}
		if !slices.Equal(taken, []string{"first code", "second code", "third code"}) {
			t.Errorf("took %q", taken)
		}
	})
}

func TestNoReplyCodeIsTakenAfterHosting(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	taken := 0
	readReplyCodes(ctx, strings.NewReader("one\ntwo\n"), func(string) {
		taken++
		stop()
	})
	if taken != 1 {
		t.Errorf("took %d codes", taken)
	}
}
