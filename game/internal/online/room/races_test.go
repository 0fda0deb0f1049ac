package room

import (
	"errors"
	"testing"
	"time"

	"backpaw/game/internal/replay"
)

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
