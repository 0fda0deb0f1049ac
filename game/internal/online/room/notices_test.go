package room

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"

	"backpaw/game/internal/online/connect"
)

// If Notify blocked, virtual time would report a deadlock.
func TestNoticesDontWaitForAStuckRoom(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		options, unstuck := l.options(0), make(chan struct{})
		var printed [][]string
		options.Hooks.Invites = func(invites, _ []string) {
			<-unstuck
			printed = append(printed, invites)
		}
		host := l.host(options)
		synctest.Wait()

		notify, changed := host.options.Network.Notify, []string{"10.0.0.1:8888"}
		notify(connect.Notice{Text: "changed", Invites: changed})
		for i := range 1000 {
			notify(connect.Notice{Text: fmt.Sprint(i)})
		}
		close(unstuck)
		synctest.Wait()

		if got := host.State().Invites; !slices.Equal(got, changed) || len(printed) != 2 || !slices.Equal(printed[1], changed) {
			l.t.Errorf("the screen has the invites %v, and the hook had %v", got, printed)
		}
		if got := host.Notices(); len(got) != maxNotices || got[0].Text != "changed" || got[maxNotices-1].Text != "999" {
			l.t.Errorf("the notices are %v", got)
		}
	})
}
