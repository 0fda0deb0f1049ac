package room

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/net/lag"
)

func TestAGuestGoesOnAfterTheHostEndedTheMatchInAnOutage(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := l.party(2, l.windows(minute/4))
		rooms[0].Start()
		time.Sleep(8 * time.Second)
		l.plug(2, false)
		l.awaitStatus(rooms[0], match.Interrupted)
		rooms[0].EndMatch()
		time.Sleep(time.Second)
		l.plug(2, true)
		l.awaitStatus(rooms[1], match.Deserted)
		rooms[1].GoOnWithBots()
		l.awaitPhase(Results, rooms[1])
		l.verify(rooms[1].State().Result)
	})
}

func TestAGuestWhoSatOutTooLateAndWentOnKeepsItsSeat(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := l.party(2, l.windows(minute/6))
		rooms[1].WantSeat(false) // the two clicks cross
		rooms[0].Start()
		time.Sleep(6 * time.Second)
		rooms[0].Close()
		l.awaitStatus(rooms[1], match.Deserted)
		rooms[1].GoOnWithBots()
		l.awaitPhase(Results, rooms[1])
		rooms[1].ToLobby()
		if l.awaitPhase(Waiting, rooms[1]); len(rooms[1].State().Own) != 1 {
			l.t.Error("it has no seat")
		}
	})
}

func TestAGuestCutOffAcrossTwoMatchesWaitsInTheLobbyAndCanTakeOver(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := l.party(3, l.windows(minute))
		host := rooms[0]
		for range 2 {
			host.ToLobby()
			l.awaitPhase(Lobby, host)
			host.Start()
			time.Sleep(4 * time.Second)
			l.plug(2, false)
			time.Sleep(4 * time.Second)
			host.EndMatch()
			l.awaitPhase(Results, host)
		}
		l.plug(2, true)
		l.awaitPhase(Lobby, rooms[1])
		time.Sleep(5 * time.Second)
		host.Close()
		l.await("the guest to lead", time.Minute, func() bool { return rooms[1].State().Role == Hosting })
	})
}

func TestARestartedHostWhoseSeatIsGoneJoinsTheQueue(t *testing.T) {
	// After an outage on a slow link it opens a lobby of its own while a dial is under way.
	for outage, conditions := range map[time.Duration]lag.Config{0: fair, 3 * time.Second: {Latency: 400 * ms}, 30 * time.Second: fair} {
		t.Run(outage.String(), func(t *testing.T) {
			inLab(t, conditions, func(l *lab) {
				rooms := l.party(4, l.windows(minute))
				spectator := l.watch(l.windowed(0))
				l.awaitPhase(Lobby, spectator)
				spectator.WantSeat(true)
				time.Sleep(3 * time.Second)
				again := l.kill(rooms[0])
				l.await("the spectator to play", time.Minute, func() bool { return spectator.State().Role == Visiting })
				l.plug(1, false)
				host := l.host(again)
				time.Sleep(outage)
				l.plug(1, true)
				l.await("the host to queue", time.Minute, func() bool { return host.State().InQueue })
				l.wasTold(host, "in the queue")
				rooms[3].Close()
				l.await("the host to lead", time.Minute, func() bool { return host.State().Role == Hosting && host.State().Machines == 4 })
			})
		})
	}
}

func TestFriendsWhoComeDuringAMatchOfTwoPlayTheNext(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		folders := store.FoldersIn(l.t.TempDir()) // so that each could take another's seat
		options := func(int) Options {
			options := l.windowed(minute / 3)
			options.Folders = folders
			return options
		}
		rooms := l.party(2, options)
		rooms[0].Start()
		for i := range 3 {
			time.Sleep(3 * time.Second)
			rooms = append(rooms, l.join(options(i)))
			folders = store.FoldersIn(l.t.TempDir())
		}
		l.awaitPhase(Closed, rooms[4])
		l.awaitPhase(Results, rooms[:4]...)
		l.agree(replay.Finished, rooms[:4]...)
		l.wasTold(rooms[2], "in the queue")
		rooms[0].Rematch()
		rooms[1].Rematch()
		l.await("four to play", time.Minute, func() bool { return rooms[3].State().Phase == Playing && rooms[3].State().Machines == 4 })
	})
}

func TestAGuestWhoIsTurnedAwayStaysOutForFiveMinutes(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := l.party(3, l.windows(minute))
		l.plug(3, false)
		time.Sleep(time.Second)
		rooms[0].TurnAway(2)
		time.Sleep(8 * time.Second)
		l.plug(3, true)
		if l.awaitPhase(Closed, rooms[2]); rooms[0].State().Machines != 2 {
			l.t.Errorf("seated are %q", rooms[0].State().Names)
		}
		last := rooms[2]
		for _, want := range []Phase{Closed, Lobby} {
			<-last.Done()
			options := last.options
			options.Network.Socket = l.socketAt(3)
			last = l.join(options)
			if time.Sleep(3 * time.Second); last.State().Phase != want {
				l.t.Errorf("on asking again it is in phase %d, not %d", last.State().Phase, want)
			}
			if want == Closed {
				time.Sleep(5 * time.Minute)
			}
		}
	})
}

func TestAPauseOutlastsTheReturnOfThePlayerThatItWaitsFor(t *testing.T) {
	for _, killed := range []int{0, 2} {
		t.Run(fmt.Sprint(killed), func(t *testing.T) {
			inLab(t, fair, func(l *lab) {
				rooms := l.party(3, l.windows(minute/2))
				rooms[0].Start()
				time.Sleep(8 * time.Second)
				again, others := l.kill(rooms[killed]), slices.Delete(slices.Clone(rooms), killed, killed+1)
				time.Sleep(6 * time.Second)
				others[0].Pause(true)
				others[1].Pause(true)
				time.Sleep(2 * time.Second)
				paused := l.confirmed(2)
				l.reopen(rooms, killed, again)
				if time.Sleep(15 * time.Second); l.confirmed(2) > paused+sim.TickRate/2 || rooms[1].State().Places[killed].Away {
					l.t.Errorf("from tick %d it went on to %d, with %+v", paused, l.confirmed(2), rooms[1].State().Places[killed])
				}
				others[0].Pause(false)
				l.awaitPhase(Results, rooms...)
				l.agree(replay.Finished, rooms...)
				for i, r := range rooms {
					if bots := r.State().Bots; !bots[killed] || bots[1] || r.State().Result.Net.StalledTicks > 4*sim.TickRate {
						l.t.Errorf("room %d has the bots %v, and stalled for %d ticks", i, bots, r.State().Result.Net.StalledTicks)
					}
				}
			})
		})
	}
}

func TestTheLobbyShowsWhoIsCutOffAndMovesOnePlayerIntoAGap(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := l.party(4, l.windows(minute))
		for _, cut := range []bool{true, false} {
			l.plug(2, !cut)
			l.await("the mark", 10*time.Second, func() bool { return rooms[2].State().Places[1].Away == cut })
		}
		again := l.kill(rooms[1])
		l.await("the gap to close", time.Minute, func() bool { return rooms[3].State().Names == [sim.MaxSeats]string{"A", "D", "C"} })
		if l.wasTold(rooms[3], "You play Blue now"); WayBack(store.FoldersIn(l.t.TempDir())) != "" || WayBack(again.Folders) == "" {
			l.t.Error("only the one who crashed has a way back")
		}
	})
}

// No event tells of this stand-in, and a record would count as people's alone.
func TestTheSeatOfOneWhoIsCutOffAtTheStartCountsAsABots(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := l.party(3, l.windows(minute/4))
		l.plug(3, false)
		l.await("the mark", 10*time.Second, func() bool { return rooms[0].State().Places[2].Away })
		rooms[0].Start()
		l.awaitPhase(Results, rooms[:2]...)
		l.agree(replay.Finished, rooms[:2]...)
		for i, r := range rooms[:2] {
			if bots := r.State().Bots; bots != [sim.MaxSeats]bool{2: true} {
				l.t.Errorf("room %d has the bots %v", i, bots)
			}
		}
	})
}

func TestTheQueueComesBeforeANewcomer(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		options := l.windowed(minute / 4)
		options.Bots = 1
		host := l.host(options)
		l.awaitPhase(Lobby, host)
		host.Start()
		spectator := l.watch(l.windowed(0))
		l.awaitPhase(Playing, spectator)
		spectator.WantSeat(true)
		time.Sleep(time.Second)
		newcomer := l.join(l.options(0)) // headless, and so there for one match of its own
		l.awaitPhase(Results, host, spectator, newcomer)
		host.Rematch()
		l.await("both to play", time.Minute, func() bool { return newcomer.State().Matches == 2 && spectator.State().Matches == 2 })
		if first, second := spectator.State().Own, newcomer.State().Own; !slices.Equal(append(first, second...), []sim.Seat{1, 2}) {
			l.t.Errorf("the spectator has %v, and the newcomer %v", first, second)
		}
	})
}
