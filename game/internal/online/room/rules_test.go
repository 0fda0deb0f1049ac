package room

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
)

func TestAGuestPlaysTheRulesThatTheHostChose(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		options := l.windowed(minute / 2)
		options.Choice.Version = 1
		host, guest := l.host(options), l.join(l.windowed(0))
		l.awaitPhase(Lobby, host, guest)
		if got := guest.State().Choice.Version; got != 1 {
			l.t.Errorf("the lobby shows rules %d", got)
		}
		host.Start()
		l.awaitPhase(Results, host, guest)
		l.agree(replay.Finished, host, guest)
		if saved, err := replay.Read(guest.State().Result.ReplayPath); err != nil || saved.Setup.World.Rules.Version != 1 {
			l.t.Errorf("the guest's replay is %+v, %v", saved, err)
		}
	})
}

func TestAHostIsToldWhatToDoAboutAGuestOfTheFirstRelease(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		host := l.host(l.windowed(0))
		guest := l.stray(protocol.Encode(&protocol.Hello{Name: "Mei"}))
		l.awaitPhase(Lobby, host)
		guest.Close("a bad message came from you: malformed data: recorded by a newer Backpaw; upgrade to play it (it has rules version 2, and this build has 1)")
		l.awaitPhase(Waiting, host)
		if notices := fmt.Sprint(host.Notices()); !strings.Contains(notices, "Mei's Backpaw is too old") || !strings.Contains(notices, "host rules 1") {
			l.t.Errorf("the host was told %s", notices)
		}
		choice := host.State().Choice
		if choice.Version = 1; !host.State().OldGuest {
			l.t.Error("the host's screen can't offer rules 1")
		}
		host.Choose(choice)
		l.await("the offer to end", time.Second, func() bool { return !host.State().OldGuest })
	})
}

func TestAGuestThatLacksTheRulesIsToldToUpgradeAndSoIsItsHost(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		options := l.windowed(0)
		options.Choice.Version = sim.NewestVersion + 1
		host, guest := l.host(options), l.join(l.windowed(0))
		<-guest.Done()
		problem, ok := errors.AsType[*connect.Problem](guest.State().Err)
		if _, newer := errors.AsType[*setup.NewerRulesError](guest.State().Err); !ok || !newer || problem.Remedies[0] != connect.Upgrade {
			l.t.Errorf("the guest got: %v", guest.State().Err)
		}
		l.awaitPhase(Waiting, host)
		if notices := fmt.Sprint(host.Notices()); !strings.Contains(notices, "must be upgraded") {
			l.t.Errorf("the host was told %s", notices)
		}
	})
}
