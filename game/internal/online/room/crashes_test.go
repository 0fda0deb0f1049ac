package room

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
)

func TestAnyOneOfFourCanBeKilledAndComeBack(t *testing.T) {
	for victim := range 3 {
		for _, after := range []time.Duration{500 * ms, 12 * time.Second} {
			t.Run(fmt.Sprint(victim, after), func(t *testing.T) {
				inLab(t, fair, func(l *lab) {
					rooms := l.party(4, l.seats(4, minute/2))
					spectator := l.watch(l.options(0))
					time.Sleep(8 * time.Second)
					again, stuck := l.kill(rooms[victim]), l.confirmed(4)
					if time.Sleep(after); after > 5*time.Second && l.confirmed(4) < stuck+7*sim.TickRate {
						l.t.Errorf("the others got only from tick %d to %d", stuck, l.confirmed(4))
					}
					l.reopen(rooms, victim, again)
					l.agree(replay.Finished, append(rooms, spectator)...)
					if state := rooms[victim].State(); !slices.Equal(state.Own, []sim.Seat{sim.Seat(victim)}) || len(store.Tickets(again.Folders)) > 0 {
						l.t.Errorf("it came back to seats %v, and left %d tickets", state.Own, len(store.Tickets(again.Folders)))
					}
				})
			})
		}
	}
}

func TestAGuestKilledAtAnyMomentOfTheStartGetsItsSeat(t *testing.T) {
	for after := time.Duration(0); after < 600*ms; after += 100 * ms {
		t.Run(after.String(), func(t *testing.T) {
			inLab(t, fair, func(l *lab) {
				host, first := l.host(l.options(minute/3)), l.join(l.options(0))
				l.awaitPhase(Playing, host)
				time.Sleep(after)
				l.agree(replay.Finished, host, l.join(l.kill(first)))
			})
		})
	}
}

func TestAGuestFindsItsWayBackWhenTheHostIsGoneToo(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := l.party(4, l.seats(4, minute/2))
		time.Sleep(5 * time.Second)
		l.kill(rooms[0])
		again := l.kill(rooms[3])
		time.Sleep(8 * time.Second)
		l.agree(replay.Finished, rooms[1], rooms[2], l.join(again))
		l.wasTold(rooms[2], "B is the host now", "A is cut off", "D is back")
	})
}

func TestAKilledHostOfTwoGetsItsMatchAndItsRoomBack(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		options := l.windowed(minute / 2)
		options.Network.Private = true
		first := l.host(options)
		l.awaitPhase(Waiting, first)
		invite := first.State().Invites[0]
		guest := l.keep(Join(invite, l.windowed(0)))
		l.awaitPhase(Lobby, first, guest)
		first.Start()
		time.Sleep(15 * time.Second)
		again := l.kill(first)
		time.Sleep(20 * time.Second)
		host := l.host(again)
		l.awaitPhase(Playing, host)
		spectator := l.keep(Watch(invite, l.windowed(0))) // whom the host refers to the guest
		l.awaitPhase(Results, host, guest, spectator)
		l.agree(replay.Finished, host, guest, spectator)
		l.await("the host to lead again", 10*time.Second, func() bool { return host.State().Role == Hosting })
		host.ToLobby()
		l.awaitPhase(Lobby, host, guest, spectator)
		if state := host.State(); state.Invites[0] != invite || state.Tallied != 1 || guest.State().Role != Visiting {
			l.t.Errorf("the host is now %+v", state)
		}
	})
}

// A browser is such a guest.
func TestAKilledHostLeadsAgainAtOnceIfNoGuestCanBeDialled(t *testing.T) {
	for players := 2; players <= 4; players++ {
		t.Run(fmt.Sprint(players), func(t *testing.T) {
			inLab(t, fair, func(l *lab) {
				rooms := l.party(players, func(machine int) Options {
					options := l.seats(players, minute/2)(machine)
					options.Network.NoDirect = true
					return options
				})
				time.Sleep(8 * time.Second)
				again := l.kill(rooms[0])
				time.Sleep(4 * time.Second)
				l.reopen(rooms, 0, again)
				time.Sleep(12 * time.Second)
				if state := rooms[0].State(); state.Role != Hosting || state.Phase != Playing {
					l.t.Errorf("the host has role %d in phase %d", state.Role, state.Phase)
				}
				l.agree(replay.Finished, append(rooms, l.watch(l.options(0)))...)
			})
		})
	}
}

func TestAHostThatComesBackLongAfterTheMatchLeadsAgain(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := l.party(3, l.windows(minute/4))
		rooms[0].Start()
		time.Sleep(8 * time.Second)
		again := l.kill(rooms[0])
		time.Sleep(time.Minute)
		rooms[0] = l.host(again)
		l.await("the host to lead all three", 10*time.Second, func() bool { s := rooms[0].State(); return s.Role == Hosting && s.Machines == 3 })
		rooms = append(rooms, l.join(l.windowed(0)))
		l.awaitPhase(Lobby, rooms[0], rooms[3])
		rooms[0].Start()
		l.awaitPhase(Playing, rooms...)
		l.awaitPhase(Results, rooms...)
		l.agree(replay.Finished, rooms...)
	})
}
