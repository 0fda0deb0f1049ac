package room

import (
	"testing"
	"time"

	"backpaw/game/internal/replay"
)

// That is how a player takes up a new invite in the middle of a match.
func TestAGuestWhoLeavesWhileCutOffCanTakeItsSeatBack(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		host, first, second := l.host(l.options(minute)), l.options(0), l.options(0)
		cutOff := l.join(first)
		time.Sleep(20 * time.Second)
		l.plug(2, false)
		time.Sleep(5 * time.Second)
		cutOff.Close()
		<-cutOff.Done()
		second.Folders = first.Folders
		l.agree(replay.Finished, host, l.join(second))
	})
}
