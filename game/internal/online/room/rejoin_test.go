package room

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/store"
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

func TestAKilledGuestTakesItsSeatBack(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		host, first := l.host(l.options(2*minute)), l.options(0)
		l.join(first)
		time.Sleep(40 * time.Second)
		l.plug(2, false) // to the host, this is what a killed process looks like
		time.Sleep(5 * time.Second)

		stranger := l.join(l.options(0))
		if <-stranger.Done(); !strings.Contains(fmt.Sprint(connect.Wording{connect.WatchInstead: "<watch>"}.Explain(stranger.State().Err)), "full; <watch>") {
			l.t.Fatalf("one without the key got: %v", stranger.State().Err)
		}
		second := l.options(0)
		second.Folders = first.Folders
		l.agree(replay.Finished, host, l.join(second))
		if tickets := store.Tickets(first.Folders); len(tickets) > 0 {
			l.t.Errorf("%d tickets were left behind", len(tickets))
		}
	})
}

func TestProvingTheSeatEvictsTheOldConnection(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		host, first, second := l.host(l.options(minute)), l.options(0), l.options(0)
		old := l.join(first)
		time.Sleep(20 * time.Second)
		second.Folders = first.Folders
		l.agree(replay.Finished, host, l.join(second))
		if result := old.State().Result; result == nil || result.Outcome != replay.Left || !strings.Contains(result.Reason, "taken back") {
			l.t.Errorf("the old guest got %+v", result)
		}
	})
}

func TestAnOldProcessThatWakesUpEvictsNobody(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		host, first, second := l.host(l.options(minute)), l.options(0), l.options(0)
		old := l.join(first)
		time.Sleep(10 * time.Second)
		l.plug(2, false)
		second.Folders = first.Folders
		guest := l.join(second)
		time.Sleep(15 * time.Second)
		l.plug(2, true)
		l.agree(replay.Finished, host, guest)
		if result := old.State().Result; result == nil || !strings.Contains(result.Reason, "taken back") {
			l.t.Errorf("the old guest got %+v", result)
		}
	})
}

func TestARematchAfterARejoinIsClean(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		options, first, second := l.windowed(minute/2), l.windowed(0), l.windowed(0)
		options.AutoStart, second.Folders = true, first.Folders
		host := l.host(options)
		l.join(first)
		time.Sleep(10 * time.Second)
		guest := l.join(second)
		for range 2 {
			l.awaitPhase(Playing, host, guest)
			l.awaitPhase(Results, host, guest)
			if l.agree(replay.Finished, host, guest); host.State().Ready[1] {
				l.t.Error("the guest's vote was counted twice")
			}
			host.Rematch()
			guest.Rematch()
			guest.Rematch()
		}
		if notices := append(host.Notices(), guest.Notices()...); slices.ContainsFunc(notices, func(n connect.Notice) bool { return strings.Contains(n.Text, "dropped") }) {
			l.t.Errorf("notices: %v", notices)
		}
	})
}
