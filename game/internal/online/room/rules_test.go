package room

import (
	"errors"
	"testing"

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

func TestAGuestThatLacksTheRulesIsToldToUpgradeAndSoIsItsHost(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		options := l.windowed(0)
		options.Choice.Version, options.Name = sim.NewestVersion+1, "Mei"
		host, guest := l.host(options), l.join(l.windowed(0))
		<-guest.Done()
		problem, ok := errors.AsType[*connect.Problem](guest.State().Err)
		if _, newer := errors.AsType[*setup.NewerRulesError](guest.State().Err); !ok || !newer || problem.Remedies[0] != connect.Upgrade {
			l.t.Errorf("the guest got: %v", guest.State().Err)
		}
		l.awaitPhase(Waiting, host)
		l.wasTold(host, "must be upgraded")
	})
}
