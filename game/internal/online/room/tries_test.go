package room

import (
	"fmt"
	"os"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/solutions"
	"backpaw/game/internal/rules/quest"
	"backpaw/net/lag"
)

func stageChoice(index int) Choice { return Choice{}.WithStage(quest.Stages()[index].Arena, false) }

// solving returns the options of a window in which the first stage's solution presses the buttons.
func (l *lab) solving(players int) Options {
	options := l.windowed(0)
	options.Choice = stageChoice(0)
	var err error
	if options.Script, err = solutions.Script(quest.Stages()[0].Name, players); err != nil {
		l.t.Fatal(err)
	}
	return options
}

func (l *lab) wantReplays(count int, rooms ...*Room) {
	l.t.Helper()
	for i, r := range rooms {
		if files, _ := os.ReadDir(r.options.Folders.Replays); len(files) != count {
			l.t.Errorf("room %d has %d replays, want %d", i, len(files), count)
		}
	}
}

// wantRollbacks stands in for agree, which wants a fight: two solve the first stage without a rewind.
func (l *lab) wantRollbacks(host, guest *Room) {
	l.t.Helper()
	if host.State().Result.Net.Rollbacks+guest.State().Result.Net.Rollbacks == 0 {
		l.t.Error("nobody rolled back")
	}
}

func (l *lab) awaitWin(r *Room) {
	var picture match.Picture
	l.await("the win", time.Minute, func() bool { r.Look(&picture); return picture.Frame.Run.Won() })
}

func TestOnlyAWonTryKeepsItsReplay(t *testing.T) {
	inLab(t, lag.Config{}, func(l *lab) {
		r := l.keep(Play(l.solving(1)))
		for range 3 {
			time.Sleep(time.Second)
			r.PlayStage(stageChoice(0))
		}
		l.awaitWin(r)
		r.PlayStage(stageChoice(1)) // before the results
		time.Sleep(time.Second)
		r.GiveUpStage()
		<-r.Done()
		if state := r.State(); state.Matches != 5 || !state.Result.Last.Run.Won() {
			l.t.Errorf("after %d matches, the result is %+v", state.Matches, state.Result.Last.Run)
		}
		l.wantReplays(1, r)
	})
}

func TestAllFollowTheHostFromTryToTry(t *testing.T) {
	inLab(t, lag.Config{Latency: 150 * ms}, func(l *lab) {
		host, guest, spectator := l.host(l.solving(2)), l.join(l.solving(2)), l.watch(l.windowed(0))
		l.awaitPhase(Lobby, host, guest, spectator)
		host.PlayStage(stageChoice(0))
		time.Sleep(time.Second)
		guest.AskForRestart()
		l.await("the guest's wish", time.Second, func() bool { return host.State().Ready[1] })

		host.PlayStage(stageChoice(0))
		var picture match.Picture
		l.await("the guest to play again", 550*ms, func() bool { guest.Look(&picture); return picture.Match == 2 && picture.Frame.Tick > 0 })
		if host.State().Ready[1] {
			l.t.Error("the wish outlived its try")
		}

		l.awaitWin(host)
		host.PlayStage(stageChoice(1)) // must not cost the guest the win
		time.Sleep(3 * time.Second)
		for i, r := range []*Room{host, guest, spectator} {
			state := r.State()
			if state.Phase != Playing || state.Choice.Arena.Hash() != quest.Stages()[1].Hash ||
				state.Result.Outcome != replay.Finished || !state.Result.Last.Run.Won() || state.Result.Checksum != host.State().Result.Checksum {
				l.t.Errorf("room %d is in phase %d of %s, after %v", i, state.Phase, state.Choice.Arena.Name, state.Result.Outcome)
			}
		}
		l.wantRollbacks(host, guest)
		host.GiveUpStage()
		l.awaitPhase(Lobby, host, guest, spectator)
		l.wantReplays(1, host, guest, spectator)
	})
}

func TestHammeringRestartLosesNoGuest(t *testing.T) {
	inLab(t, lag.Config{Latency: 5 * ms}, func(l *lab) {
		host, guest := l.host(l.solving(2)), l.join(l.solving(2))
		l.awaitPhase(Lobby, host, guest)
		for guest.State().Matches <= maxStartsPerMinute && guest.State().Together {
			host.PlayStage(stageChoice(0))
			time.Sleep(100 * ms)
		}
		time.Sleep(time.Second)
		l.plug(2, false)
		time.Sleep(3 * time.Second)
		host.PlayStage(stageChoice(0)) // which a guest who is cut off could never come back to
		l.await("a word on why not", time.Second, func() bool { return hasNotice(host, "cut off") })
		l.plug(2, true)
		l.awaitPhase(Results, host, guest)
		if !guest.State().Together || !guest.State().Result.Last.Run.Won() {
			l.t.Errorf("the guest ends with %q", guest.State().Result.Reason)
		}
		l.wantReplays(1, host, guest)
	})
}

func TestMovingOnAsAnOutageBeginsLosesNoGuest(t *testing.T) {
	for _, outage := range []time.Duration{600 * ms, 3 * time.Second, 20 * time.Second} {
		for _, want := range []Phase{Playing, Lobby} {
			t.Run(fmt.Sprint(outage, want), func(t *testing.T) {
				inLab(t, lag.Config{Latency: 75 * ms}, func(l *lab) {
					host, guest := l.host(l.solving(2)), l.join(l.solving(2))
					l.awaitPhase(Lobby, host, guest)
					host.PlayStage(stageChoice(0))
					time.Sleep(time.Second)
					l.plug(2, false)
					time.Sleep(100 * ms)
					if want == Playing {
						host.PlayStage(stageChoice(0))
					} else {
						host.GiveUpStage()
					}
					time.Sleep(outage)
					l.plug(2, true)
					if want == Lobby || outage > 15*time.Second {
						l.awaitPhase(Lobby, guest, host)
						host.PlayStage(stageChoice(0))
					}
					l.awaitPhase(Results, host, guest)
					ours, theirs := host.State().Result, guest.State().Result
					if !theirs.Last.Run.Won() || theirs.Checksum != ours.Checksum {
						l.t.Errorf("the guest ends with %q", theirs.Reason)
					}
					l.wantRollbacks(host, guest)
				})
			})
		}
	}
}

func TestAHeadlessSpectatorStaysUntilTheWin(t *testing.T) {
	inLab(t, lag.Config{Latency: 5 * ms}, func(l *lab) {
		host, guest, spectator := l.host(l.solving(2)), l.join(l.solving(2)), l.watch(l.options(0))
		l.awaitPhase(Lobby, host, guest, spectator)
		for range 2 {
			host.PlayStage(stageChoice(0))
			time.Sleep(time.Second)
		}
		<-spectator.Done()
		if result := spectator.State().Result; !result.Last.Run.Won() {
			l.t.Errorf("the spectator ends with %q", result.Reason)
		}
	})
}
