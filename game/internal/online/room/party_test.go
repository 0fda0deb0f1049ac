package room

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/net/lag"
)

func TestFourPlayAt400msWithDirectLinksAndWithout(t *testing.T) {
	for _, direct := range []bool{true, false} {
		t.Run(fmt.Sprint(direct), func(t *testing.T) {
			inLab(t, lag.Config{Latency: 400 * ms, Jitter: 30 * ms, Loss: 0.05}, func(l *lab) {
				rooms := l.party(4, func(machine int) Options {
					options := l.seats(4, minute)(machine)
					options.Network.NoDirect = !direct
					return options
				})
				l.agree(replay.Finished, rooms...)
				for i, r := range rooms {
					net := r.State().Result.Net
					if l.t.Logf("room %d: %d ticks stalled, delay %d, %d rollbacks", i, net.StalledTicks, net.DelayTicks, net.Rollbacks); net.StalledTicks > minute/200 || net.DelayTicks > 3 {
						l.t.Error("that is too much")
					}
				}
				if between := l.sent[[2]int{2, 3}]; between > 20_000 != direct || !direct && between > 0 {
					l.t.Errorf("one guest sent another %d bytes", between)
				}
			})
		})
	}
}

func TestAThinLinkWithADeepBufferPlaysOn(t *testing.T) {
	inLab(t, lag.Config{Latency: 50 * ms, BitsPerSecond: 24_000}, func(l *lab) {
		rooms := l.party(2, l.seats(2, minute))
		l.agree(replay.Finished, rooms...)
		for _, r := range rooms {
			net := r.State().Result.Net
			if l.t.Logf("%d ticks stalled, ping %v", net.StalledTicks, net.Ping); net.StalledTicks > minute/50 || net.Ping > 500*ms {
				l.t.Error("that is too much")
			}
		}
	})
}

func TestASofaAFriendABotAndALatecomer(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		options := l.seats(4, minute/2)(0)
		options.People, options.Bots = 2, 1
		host, guest := l.host(options), l.join(l.options(0))
		time.Sleep(10 * time.Second)
		late := l.options(0)
		late.Name = "Mei"
		latecomer := l.join(late)
		l.await("the bot's seat to be Mei's", 5*time.Second, func() bool { return guest.State().Names[3] == "Mei" && !guest.State().Places[3].Away })
		fifth := l.join(l.options(0))
		if <-fifth.Done(); !strings.Contains(fmt.Sprint(fifth.State().Err), "full") || !slices.Equal(host.State().Own, []sim.Seat{0, 1}) {
			l.t.Errorf("the fifth got %v, and the host has seats %v", fifth.State().Err, host.State().Own)
		}
		if result := l.agree(replay.Finished, host, guest, latecomer); result.Net.StalledTicks > 0 {
			l.t.Errorf("the latecomer held the host up for %d ticks", result.Net.StalledTicks)
		}
	})
}

func TestAHostWhoseLinkFailsForAWhileRejoinsTheOthers(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := l.party(3, l.seats(3, minute))
		time.Sleep(10 * time.Second)
		l.plug(1, false)
		time.Sleep(15 * time.Second)
		l.plug(1, true)
		l.agree(replay.Finished, rooms...)
	})
}

func TestTheOthersPlayOnAndAgainWhenTheHostLeaves(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := l.party(3, l.windows(minute/2))
		rooms[0].Start()
		time.Sleep(10 * time.Second)
		rooms[0].Close()
		rest := rooms[1:]
		l.awaitPhase(Results, rest...)
		if result := l.agree(replay.Finished, rest...); result.Net.StalledTicks > 0 {
			l.t.Errorf("a goodbye held the others up for %d ticks", result.Net.StalledTicks)
		}
		newcomer := l.keep(Join(rest[0].State().Invites[0], l.windowed(0)))
		l.awaitPhase(Lobby, newcomer)
		rest = append(rest, newcomer)
		for _, r := range rest {
			r.SetReady(true)
		}
		l.awaitPhase(Playing, rest...)
		l.awaitPhase(Results, rest...)
		if result := l.agree(replay.Finished, rest...); result.Setup.World.Rules.Players != 3 {
			l.t.Errorf("%d played", result.Setup.World.Rules.Players)
		}
		l.await("both matches in the tally", time.Second, func() bool { return newcomer.State().Tallied == 2 })
	})
}

func TestTheLobbySeatsSwapsQueuesAndTalks(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := l.party(4, l.windows(minute/2))
		host, last := rooms[0], rooms[3]
		// Those who act next must have heard too: a room says nothing from a seat that it doesn't know is its own.
		sees := func(what string, isSo func(State) bool) {
			l.t.Helper()
			l.await(what, 5*time.Second, func() bool { return isSo(rooms[1].State()) && isSo(host.State()) && isSo(last.State()) })
		}
		options := l.windowed(0)
		options.Name = "E"
		spectator := l.watch(options)
		l.awaitPhase(Lobby, spectator)
		spectator.WantSeat(true)
		last.Swap(3, 1)
		last.Swap(0, 2) // neither is its own
		last.SetReady(true)
		sees("the swap and the queue", func(s State) bool {
			return s.Names == [...]string{"A", "D", "C", "B"} && s.Ready == [...]bool{false, true, false, false} && slices.Equal(s.Queue, []string{"E"})
		})
		last.Say(1, Oops)
		sees("the emote and a ping", func(s State) bool {
			return s.Places[1].Emote == Oops && s.Places[1].Emotes == 1 && s.Places[2].Ping > 100*ms
		})

		host.TurnAway(2)
		sees("the queue to move up", func(s State) bool { return s.Names[2] == "E" && s.Queue == nil })
		last.WantSeat(false)
		sees("the table to shrink", func(s State) bool { return s.Seats == 3 && s.Spectators == 1 })
		host.SetBot(3, true)
		sees("a bot", func(s State) bool { return s.Seats == 4 && s.Bots[3] })
		host.Start()
		everyone := []*Room{host, rooms[1], spectator, last}
		l.awaitPhase(Playing, everyone...)
		l.awaitPhase(Results, everyone...)
		result := l.agree(replay.Finished, everyone...)
		sees("the tally", func(s State) bool {
			return s.Tallied == 1 && s.Places[0].Points+s.Places[1].Points+s.Places[2].Points > 0 && s.Places[0].Points == int(result.Last.Players[0].Score)
		})
		seat := rooms[1].State().Own[0]
		before := host.State().Places[seat]
		rooms[1].SetName("Zed")
		sees("the tally to follow a new name", func(s State) bool { return s.Names[seat] == "Zed" && s.Places[seat].Points == before.Points })
		if before.Points == 0 {
			l.t.Error("the one who took a name had no points to lose")
		}
		if last.State().Role != Watching || spectator.State().Role != Visiting {
			l.t.Error("the two didn't change places")
		}
	})
}

func TestAPauseNeedsEveryone(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := l.party(3, l.windows(minute/2))
		rooms[0].Start()
		time.Sleep(6 * time.Second)
		moves := func(length time.Duration) bool {
			time.Sleep(time.Second)
			before := l.confirmed(3)
			time.Sleep(length)
			return l.confirmed(3) > before
		}
		rooms[1].Pause(true)
		if rooms[2].Pause(true); !moves(time.Second) || !rooms[0].State().Places[2].Pausing {
			l.t.Error("two of three paused the match, or the third doesn't know that they ask")
		}
		var picture match.Picture
		rooms[0].Pause(true)
		if moved := moves(2 * time.Minute); moved {
			l.t.Error("all three didn't pause it")
		}
		if rooms[1].Look(&picture); !picture.Paused || picture.Status != match.Live {
			l.t.Errorf("a long pause looks like status %d", picture.Status)
		}
		rooms[1].Pause(false)
		l.awaitPhase(Results, rooms...)
		if result := l.agree(replay.Finished, rooms...); result.Net.StalledTicks > 0 {
			l.t.Errorf("the pause cost %d stalled ticks", result.Net.StalledTicks)
		}
	})
}

func TestGamesThatShareADiskEachGetASeat(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		folders := store.FoldersIn(l.t.TempDir())
		l.agree(replay.Finished, l.party(4, func(machine int) Options {
			options := l.seats(4, minute/3)(machine)
			options.Folders = folders
			return options
		})...)
	})
}
