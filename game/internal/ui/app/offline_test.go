package app

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/controls"
	"backpaw/levels"
	"backpaw/rollback"
)

func TestAMatchAndItsReplayWithEachToolAlone(t *testing.T) {
	withEachTool(t, func(p *player) {
		p.choose("Play", "Arena", "More options", "Scope", "Done")
		p.startMatch()
		p.fight(20 * time.Second)
		first := p.endMatch()
		if setup := first.Setup.World; setup.Rules.Scope != sim.ScopeBubble || p.savedSettings().Match.Arena != levels.Names()[1] {
			p.t.Errorf("played %s with scope %v, and saved %+v", setup.Arena.Name, setup.Rules.Scope, p.savedSettings().Match)
		}
		scores, _ := store.LoadScores(p.Folders)
		if best := scores[store.Category{Rules: int(sim.NewestVersion), TeamSize: 2, WithBot: true, Arena: first.Setup.World.Arena.Hash()}].Points; best == 0 || best != int(p.roomPage.Result.Last.Score) {
			p.t.Errorf("the best is %d after %d kills. %s", best, p.roomPage.Result.Kills, p.roomPage.NoRecord)
		}
		p.choose("Rematch")
		p.expect("Get ready")
		p.openMenu()
		p.choose("Leave")
		<-p.leaving[0].Done() // which removes the rematch's empty replay
		p.back()
		p.choose("Replays")
		p.expect("Replays")
		p.choose("0")
		p.until("the viewer", func() bool { return p.Top().OwnBackground })
		p.PopTo(1)
		p.choose("Quit")
		if !p.Quitting {
			p.t.Error("Quit doesn't")
		}
	})
}

func TestAnOfflineMatchPausesWhenThePlayerIsAway(t *testing.T) {
	for name, leave := range map[string]func(*controls.Snapshot){
		"focus lost":    func(s *controls.Snapshot) { s.Focused = false },
		"pad unplugged": func(s *controls.Snapshot) { s.Pads = nil },
	} {
		inBubble(t, controls.Gamepad, func(p *player) {
			p.choose("Tutorial")
			p.playFor(4 * time.Second)
			leave(&p.devices)
			p.expect("Menu")
			p.playFor(time.Second)
			before := p.picture().Frame
			p.playFor(time.Second)
			if now := p.picture().Frame.Tick; now != before.Tick || now == 0 || before.Mode != sim.Tutorial {
				p.t.Errorf("%s: %v went from tick %d to %d", name, before.Mode, before.Tick, now)
			}
		})
	}
}

func TestAnUnattendedWindowClosesAfterItsMatch(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		p.Base.Choice.Arena, _ = levels.Builtin(levels.Default)
		p.Base.Bot, p.Base.Split, p.Base.MaxTicks = true, true, 900
		p.start(Options{Open: room.Play, Once: true})
		p.until("the window to close", func() bool { return p.Quitting })
		if result := p.roomPage.Result; result.Ticks != 900 || result.Kills == 0 || len(p.Scores) > 0 {
			p.t.Errorf("%d ticks and %d kills; bots set the scores %v", result.Ticks, result.Kills, p.Scores)
		}
		if _, partner := p.roomPage.display.Pictures(); partner.Frame.Tick == 0 {
			p.t.Error("the second screen showed nothing")
		}
	})
}

func TestAWindowThatClosesByItselfShowsAPlayerTheResults(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		p.Base.Choice.Arena, _ = levels.Builtin(levels.Default)
		p.Base.MaxTicks = 60
		p.start(Options{Open: room.Play, Once: true})
		p.expect("Results")
		if p.offers("Rematch") || !p.offers("Close now") {
			p.t.Errorf("it offers %v", p.UI.Targets())
		}
		shownAt := p.UI.Clock
		p.until("the window to close", func() bool { return p.Quitting })
		if shown := p.UI.Clock - shownAt; shown < 5*time.Second {
			p.t.Errorf("the results showed for %v", shown)
		}
	})
}

func TestPretendLagAndItsNetcodeNeedABot(t *testing.T) {
	withEachTool(t, func(p *player) {
		p.choose("Play")
		if p.offers("Pretend lag") || p.offers("Scope") {
			p.t.Errorf("Play offers %v", p.UI.Targets())
		}
		if p.choose("More options"); p.offers("Netcode") {
			p.t.Error("netcode is on offer with no lag")
		}
		p.choose("Pretend lag", "Netcode", "Screens", "Done")
		p.startMatch()
		if o := p.roomPage.Options; o.Network.Lag.Latency != 50*time.Millisecond || o.Choice.Sync != rollback.Lockstep || !o.Split {
			p.t.Errorf("with a bot, the room has %+v", o)
		}
		p.roomPage.Leave()
		p.choose("Players", "Remove 2")
		p.startMatch()
		if o := p.roomPage.Options; o.Network.Lag.Latency != 0 || o.Choice.Sync != rollback.Rollback || o.Split {
			p.t.Errorf("with no bot, the room has %+v", o)
		}
	})
}

func TestTheMenusKeepTheRulesOfTheCommandLine(t *testing.T) {
	for _, way := range [][]string{{"Play", "Start"}, {"Tutorial"}} {
		inBubble(t, controls.Keyboard, func(p *player) {
			p.Base.Choice.Version = 1
			p.choose(way...)
			p.expect("Match")
			if asked := p.roomPage.Options.Choice.Version; asked != 1 || p.picture().Rules.Version != 1 {
				p.t.Errorf("%v asked for rules %d, and plays %d", way, asked, p.picture().Rules.Version)
			}
		})
	}
}

func TestTheStarterMapIsPlayable(t *testing.T) {
	inBubble(t, controls.Pointer, func(p *player) {
		p.choose("Arenas", "Make an arena", "Play here")
		p.startMatch()
		starter, err := levels.Open("starter", p.Folders.Arenas)
		if err != nil || p.roomPage.State.Choice.Arena.Hash() != starter.Hash() {
			p.t.Errorf("playing on %s; %v", p.roomPage.State.Choice.Arena.Name, err)
		}
	})
}

func TestDroppingBadFiles(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		p.openFile(p.write(filepath.Join(p.Folders.Data, "cat.paw"), "GIF89a"))
		p.expect("Can't play that")
		if !strings.Contains(p.problem(), "cat.paw") {
			p.t.Errorf("the problem is %q", p.problem())
		}
		p.openFile(p.write(filepath.Join(p.Folders.Data, "broken.TMX"), "<map"))
		p.choose("Start")
		if p.Title() != "Play" || p.roomPage != nil {
			p.t.Errorf("a broken map led to %q", p.Title())
		}
	})
}

func TestVersusHurriesOnlyWhileThePlayerIsOutForGood(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		options := p.Base
		options.Choice.Arena, _ = levels.Builtin(levels.Default)
		options.Choice.Mode, options.Seating = sim.Versus, room.NewSeating(sim.MaxSeats, 1, bot.Normal)
		p.EnterRoom(options, "", room.Play)
		frame := &p.picture().Frame
		ticksInASecondOnce := func(what string, holds func() bool) int {
			for began := time.Now(); !holds(); p.playFor(100 * time.Millisecond) {
				if time.Since(began) > 5*time.Minute {
					p.t.Fatalf("waited in vain for %s", what)
				}
			}
			from := frame.Tick
			p.playFor(time.Second)
			return int(frame.Tick - from)
		}
		justDown := ticksInASecondOnce("a fall", func() bool { return frame.Players[0].CanUndo })
		out := ticksInASecondOnce("the fall to be out of reach", func() bool { return frame.Players[0].Health == 0 && !frame.Players[0].CanUndo })
		again := ticksInASecondOnce("the next round", func() bool { return frame.Wave == 2 })
		if justDown > sim.TickRate+1 || out < 3*sim.TickRate || again < sim.TickRate-1 || again > sim.TickRate+1 {
			p.t.Errorf("a second had %d ticks, then %d, then %d", justDown, out, again)
		}
		if _, err := replay.Verify(p.endMatch()); err != nil {
			p.t.Error(err)
		}
	})
}
