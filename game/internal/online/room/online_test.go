package room

import (
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/net/lag"
	"backpaw/net/netplay"
	"backpaw/rewind"
)

func TestTenMinutesOverQUIC(t *testing.T) {
	for name, conditions := range map[string]lag.Config{"80ms": fair, "480ms": {Latency: 480 * ms, Jitter: 30 * ms, Loss: 0.1}} {
		t.Run(name, func(t *testing.T) {
			inLab(t, conditions, func(l *lab) {
				length := rewind.Tick(10 * minute)
				if testing.Short() {
					length = minute
				}
				host, guest := l.host(l.options(length)), l.join(l.options(0))
				l.agree(replay.Finished, host, guest)
				for _, r := range []*Room{host, guest} {
					if net := r.State().Result.Net; net.StalledTicks > 10*minute/200 || net.DelayTicks > 3 || (net.Ping-2*conditions.Latency).Abs() > 40*ms {
						l.t.Errorf("%d ticks stalled, delay %d, ping %v", net.StalledTicks, net.DelayTicks, net.Ping)
					}
				}
			})
		})
	}
}

func TestPlayResumesAfterAnOutage(t *testing.T) {
	for length, limit := range map[time.Duration]time.Duration{10 * time.Second: 500 * ms, 55 * time.Second: 3 * time.Second} {
		t.Run(length.String(), func(t *testing.T) {
			inLab(t, fair, func(l *lab) {
				host, guest := l.host(l.options(minute)), l.join(l.options(0))
				time.Sleep(15 * time.Second)
				l.plug(2, false)
				time.Sleep(length)
				stuck := max(l.confirmed(1), l.confirmed(2))
				l.plug(2, true)
				l.await("play to resume", limit, func() bool { return min(l.confirmed(1), l.confirmed(2)) > stuck })
				l.agree(replay.Finished, host, guest)
			})
		})
	}
}

func TestAGuestComesBackFromANewAddress(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		host, options := l.host(l.options(minute)), l.options(0)
		socket := options.Network.Socket.(*roamingSocket)
		guest := l.join(options)
		time.Sleep(15 * time.Second)
		l.plug(2, false)
		time.Sleep(30 * time.Second)
		socket.moveTo(l.socket())
		l.agree(replay.Finished, host, guest)
	})
}

func TestEightSpectatorsComeAtAnyTime(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		host := l.host(l.options(minute))
		rooms := []*Room{host, l.watch(l.options(0))}
		time.Sleep(time.Second)
		rooms = append(rooms, l.join(l.options(0)))
		for range netplay.MaxSpectators - 2 {
			time.Sleep(7 * time.Second)
			rooms = append(rooms, l.watch(l.options(0)))
		}
		l.watch(l.options(0))
		time.Sleep(3 * time.Second)
		l.plug(l.machines, false) // the eighth vanishes
		ninth := l.watch(l.options(0))
		if <-ninth.Done(); ninth.State().Err == nil || ninth.State().Err.Error() != match.Dismissal(netplay.NoRoomToWatch) {
			l.t.Errorf("the ninth got: %v", ninth.State().Err)
		}
		if result := l.agree(replay.Finished, rooms...); result.Net.StalledTicks > 0 {
			l.t.Errorf("the host stalled for %d ticks", result.Net.StalledTicks)
		}
	})
}

func TestAGoodbyeEndsAllOnOneTick(t *testing.T) {
	for leaver, name := range []string{"host", "guest"} {
		t.Run(name, func(t *testing.T) {
			inLab(t, fair, func(l *lab) {
				rooms := []*Room{l.host(l.options(0)), l.join(l.options(0)), l.watch(l.options(0))}
				time.Sleep(40 * time.Second)
				rooms[leaver].Close()
				l.agree(replay.Left, rooms...)
			})
		})
	}
}

func TestAfterAMinuteOfSilenceABotTakesTheSeat(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		options := l.windowed(minute)
		options.AutoStart = true
		host, guest := l.host(options), l.join(l.options(0))
		time.Sleep(20 * time.Second)
		l.plug(2, false)
		var picture match.Picture
		time.Sleep(10 * time.Second)
		if host.Look(&picture); picture.Status != match.Interrupted || (picture.OutageLeft-50*time.Second).Abs() > time.Second {
			l.t.Errorf("the picture has status %d, with %v left", picture.Status, picture.OutageLeft)
		}
		l.await("the host to be alone", 52*time.Second, func() bool { host.Look(&picture); return picture.Status == match.Deserted })
		host.GoOnWithBots()
		l.awaitPhase(Results, host)
		if <-guest.Done(); l.agree(replay.Finished, host).Ticks != minute || guest.State().Result.Outcome != replay.Timeout {
			l.t.Errorf("the guest ended in %v", guest.State().Result.Outcome)
		}
	})
}

func TestFromTheLobbyToARematch(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		options := l.windowed(minute / 2)
		options.Name = "Mei\x1b"
		host, unwanted := l.host(options), l.join(l.windowed(0))
		l.awaitPhase(Lobby, host, unwanted)
		host.TurnAway(1)
		if <-unwanted.Done(); unwanted.State().Err == nil || unwanted.State().Err.Error() != match.Dismissal(netplay.TurnedAway) {
			l.t.Fatalf("the first guest got: %v", unwanted.State().Err)
		}

		guest, spectator := l.join(l.windowed(0)), l.watch(l.windowed(0))
		l.awaitPhase(Lobby, host, guest, spectator)
		choice := host.State().Choice
		choice.Scope = sim.ScopeBubble
		host.Choose(choice)
		time.Sleep(time.Minute) // heartbeats keep a quiet lobby open
		if state := guest.State(); state.Choice.Scope != sim.ScopeBubble || state.Names != [sim.MaxSeats]string{"Mei", "Blue"} || state.Ping < 100*ms {
			l.t.Fatalf("the guest sees %+v", state)
		}

		host.Start()
		for round := range 2 {
			l.awaitPhase(Playing, host, guest, spectator)
			l.awaitPhase(Results, host, guest, spectator)
			l.agree(replay.Finished, host, guest, spectator)
			guest.Rematch()
			l.await("the guest's vote", time.Second, func() bool { return host.State().Ready[1] })
			if round == 0 {
				host.Rematch()
			}
		}
		host.ToLobby()
		l.awaitPhase(Lobby, host, guest)
		l.plug(3, false)
		l.awaitPhase(Waiting, host)
		l.awaitPhase(Closed, guest)
	})
}
