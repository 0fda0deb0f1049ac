package room

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/replay"
)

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
		if notices := append(host.Notices(), guest.Notices()...); slices.ContainsFunc(notices, func(n connect.Notice) bool { return strings.Contains(n.Text, "bad") }) {
			l.t.Errorf("notices: %v", notices)
		}
	})
}

func TestALateFarewellStaysOutOfTheNextMatch(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		host, guest := l.host(l.windowed(minute/2)), l.join(l.windowed(0))
		l.awaitPhase(Lobby, host)
		host.Start()
		time.Sleep(10 * time.Second)
		guest.post(func() { time.Sleep(6 * time.Second) })
		host.EndMatch()
		l.awaitPhase(Results, host)
		host.ToLobby()
		host.Start()
		time.Sleep(10 * time.Second)
		l.awaitPhase(Results, host, guest)
		l.agree(replay.Finished, host, guest)
	})
}

func TestAGuestWhoGoesOnWithABotIsLeftInPeace(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		host, guest := l.host(l.windowed(minute/2)), l.join(l.windowed(0))
		l.awaitPhase(Lobby, host)
		host.Start()
		time.Sleep(15 * time.Second)
		host.EndMatch()
		l.awaitPhase(Results, host)
		host.ToLobby()
		time.Sleep(time.Second)
		guest.GoOnWithBots()
		guest.Pause(true)
		if time.Sleep(time.Minute); guest.State().Phase != Playing {
			l.t.Error("the match with the bot didn't pause")
		}
		guest.Pause(false)
		l.awaitPhase(Waiting, host)
		l.awaitPhase(Results, guest)
		l.agree(replay.Finished, guest)
	})
}

func TestASpectatorWhoIsBehindSeesTheMatchOut(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		host, guest, spectator := l.host(l.windowed(minute/2)), l.join(l.windowed(0)), l.watch(l.options(0))
		l.awaitPhase(Lobby, host)
		host.Start()
		time.Sleep(25 * time.Second)
		l.plug(3, false)
		l.awaitPhase(Results, host, guest)
		host.Rematch()
		late := l.watch(l.windowed(0))
		l.awaitPhase(Lobby, late)
		guest.Rematch()
		time.Sleep(time.Second)
		l.plug(3, true)
		l.agree(replay.Finished, host, spectator)
	})
}

func TestAnOutageOverTheLastTickChangesNoResult(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		host, guest := l.host(l.options(minute/2)), l.join(l.options(0))
		l.await("the last tick", time.Minute, func() bool { return max(l.confirmed(1), l.confirmed(2)) >= minute/2-1 })
		l.plug(2, false)
		time.Sleep(30 * time.Second)
		l.plug(2, true)
		l.agree(replay.Finished, host, guest)
	})
}

func TestAHostsGoodbyeInTheLobbyIsNoFailure(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		host, guest := l.host(l.windowed(0)), l.join(l.options(0))
		l.awaitPhase(Lobby, guest)
		host.Close()
		if <-guest.Done(); !errors.Is(guest.State().Err, ErrHostLeft) {
			l.t.Errorf("the guest got: %v", guest.State().Err)
		}
	})
}
