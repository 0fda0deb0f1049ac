package app

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/solutions"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/picker"
	"backpaw/game/internal/ui/progress"
	"backpaw/game/internal/ui/screens/replays"
	"backpaw/levels"
)

func (p *player) openMap() {
	p.t.Helper()
	p.choose("Quest")
	p.expect("Opening")
	p.back()
	p.expect("Quest")
}

func (p *player) savedMedals(stage quest.Stage) quest.Medals {
	p.t.Helper()
	book, err := progress.Open(p.Folders)
	if err != nil {
		p.t.Fatal(err)
	}
	return book.Of(stage, false).Medals
}

func (p *player) awaitTry(stage, tries int) {
	p.t.Helper()
	p.until("the try", func() bool {
		return p.Title() == "Match" && p.roomPage.Stage.Name == quest.Stages()[stage].Name && p.roomPage.Tries == tries
	})
}

// solve types the solution of the stage in hand, up to the win, in a bubble.
func (p *player) solve() {
	p.t.Helper()
	buttons, err := solutions.Script(p.roomPage.Stage.Name, 1)
	if err != nil {
		p.t.Fatal(err)
	}
	keys := map[sim.Buttons]ebiten.Key{sim.Left: ebiten.KeyA, sim.Right: ebiten.KeyD, sim.Jump: ebiten.KeySpace, sim.Rewind: ebiten.KeyL}
	for !p.picture().Frame.Run.Won() && p.picture().Frame.Tick < buttons.LastChange()+5*sim.TickRate {
		held, _ := buttons.At(p.picture().Frame.Tick+1, 0)
		p.devices.Held = nil
		for button, key := range keys {
			if held&button != 0 {
				p.devices.Held = append(p.devices.Held, key)
			}
		}
		p.update(&p.devices, match.TickTime)
		time.Sleep(match.TickTime)
	}
	p.devices.Held = nil
}

func TestFromTheTitleToAHintAndBackToTheMap(t *testing.T) {
	withEachTool(t, func(p *player) {
		p.openMap()
		p.choose("Play")
		p.awaitTry(0, 1)
		if p.picture().Rules.Players != 1 {
			p.t.Error("the quest starts with a bot")
		}
		p.openMenu()
		p.choose("Restart")
		p.awaitTry(0, 2)
		p.openMenu()
		p.choose("Hint", "Watch the solution")
		p.expect("Solution")
		before := p.picture().Frame.Tick
		p.playFor(time.Second)
		if p.press(cancel); p.picture().Frame.Tick != before {
			p.t.Error("the stage ran on under its solution")
		}
		p.choose("Let me try")
		p.openMenu()
		p.choose("Map")
		p.expect("Quest")
		p.back()
		p.choose("Quest")
		p.expect("Quest") // with no second opening
		if p.close(); !p.Lineup.Seating().HasBot() {
			p.t.Error("the endless game lost its bot")
		}
		if kept, _ := replay.Summaries(p.Folders.Replays); len(kept) > 0 {
			p.t.Errorf("abandoned tries left %d replays", len(kept))
		}
	})
}

func TestAWinIsKeptAndItsTakeOverIsNot(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		first := quest.Stages()[0]
		p.openMap()
		p.press(right)
		p.press(right)
		if p.press(accept); p.roomPage != nil {
			p.t.Fatal("a closed stage started")
		}
		p.press(left)
		p.press(left)
		p.press(accept)
		p.awaitTry(0, 1)
		p.key(ebiten.KeyR)
		p.awaitTry(0, 2)
		p.solve()
		p.expect("Results")
		p.settle()
		if got := p.savedMedals(first); got != quest.Cleared|quest.UnderPar || p.roomPage.Award.Fresh() != got {
			p.t.Errorf("the medals are %03b", got)
		}
		won, err := replay.Read(p.roomPage.Result.ReplayPath)
		if err != nil || won.Footer.Verdict.WonTick != p.roomPage.Result.Last.Run.WonTick {
			p.t.Fatalf("the replay is %+v, %v", won, err)
		}
		p.press(accept)
		p.awaitTry(1, 1)

		other := sitDown(p.t, controls.Keyboard, baseOptions(p.t))
		replays.TakeOver(other.Shell, won.Setup, won.Inputs[:won.Footer.Verdict.WonTick], 0)
		other.expect("Results")
		if other.roomPage.Award.Try.Medals == 0 || other.savedMedals(first) != 0 {
			p.t.Errorf("a take-over came to %+v", other.roomPage.Award)
		}
	})
}

func TestLeavingWhileThePandasCheerCostsNoMedal(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		p.openMap()
		p.press(accept)
		p.awaitTry(0, 1)
		p.solve()
		p.openMenu()
		if p.choose("Map"); p.savedMedals(quest.Stages()[0]) == 0 {
			p.t.Error("the win was lost")
		}
	})
}

func TestAScriptInTheWindowEarnsNoMedal(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		first := quest.Stages()[0]
		p.Base.Choice = room.Choice{}.WithStage(first.Arena, false)
		p.start(Options{Open: func(base room.Options) *room.Room {
			base.Script, _ = solutions.Script(first.Name, 1)
			return room.Play(base)
		}})
		time.Sleep(20 * time.Second)
		if p.expect("Results"); !p.roomPage.Result.Last.Run.Won() || p.savedMedals(first) != 0 {
			p.t.Errorf("a script came to %+v", p.roomPage.Award)
		}
	})
}

func TestRestartTakesNoKeyThatIsBound(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		p.openMap()
		p.choose("Players", "Add keyboard", "Start") // whose left side has R
		p.awaitTry(0, 1)
		p.key(ebiten.KeyR)
		if p.playFor(time.Second); p.roomPage.Tries != 1 || p.picture().Rules.Players != 2 {
			p.t.Errorf("%d pandas are on try %d", p.picture().Rules.Players, p.roomPage.Tries)
		}
		p.key(ebiten.KeyF5)
		p.awaitTry(0, 2)
	})
}

func TestTheLastBossBringsTheEndingAndHard(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		if p.openMap(); p.offers("Hard") || p.offers("Ending") {
			p.t.Error("a new player is offered what comes after the end")
		}
		p.back()
		p.Warn(p.Progress.Add(quest.Stages()[len(quest.Stages())-1], false, progress.Record{Medals: quest.Cleared, Ticks: 1}))
		p.choose("Quest")
		for _, part := range []string{"Story", "Hard"} {
			if p.Title() != "Ending" && p.Title() != "Opening" {
				p.t.Fatalf("the screen is %q", p.Title())
			}
			p.until("the map", func() bool { p.press(accept); return p.Title() == "Quest" })
			p.choose(part)
		}
		p.choose("Worlds")
		p.press(right)
		p.press(accept)
		if p.awaitTry(1, 1); p.picture().Rules.ExtraToughness == 0 {
			p.t.Error("hard is no harder")
		}
	})
}

func TestAPlayersOwnStageIsOnTheMapAndAmongNoArenas(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		if _, err := levels.WriteStarter(p.Folders.Arenas); err != nil {
			p.t.Fatal(err)
		}
		own := picker.StageMaps(p.Folders.Arenas)
		for _, path := range levels.List(p.Folders.Arenas) {
			if picker.NewArenaList(p.Folders.Arenas, path).Picked().Arena.Stage != nil {
				p.t.Errorf("%s is offered for endless play", path)
			}
		}
		p.openMap()
		for range quest.Worlds() {
			p.key(ebiten.KeyPageDown)
		}
		p.press(accept)
		if p.expect("Match"); len(own) != 1 || p.roomPage.Stage.Hash != own[0].Hash() {
			p.t.Errorf("of %d own stages, %q is played", len(own), p.roomPage.Stage.Arena.Name)
		}
	})
}

func TestTwoStagesAndARestartOnOneConnection(t *testing.T) {
	t.Parallel()
	host, guest := sitDown(t, controls.Keyboard, baseOptions(t)), sitDown(t, controls.Keyboard, baseOptions(t))
	both := []*player{host, guest}
	host.openMap()
	host.choose("Invite", "Nearby", "Copy invite")
	guest.pasteInvite("Join", <-host.clipboard)
	guest.expect("Quest lobby")
	host.choose("Co-op or versus")
	guest.expect("Lobby")
	host.choose("Quest", "Play")
	guest.awaitTry(0, 1)
	guest.key(ebiten.KeyH)
	guest.choose("Let me try")
	guest.key(ebiten.KeyR)
	host.until("the guest's wish", func() bool { return host.roomPage.State.Ready[1] })
	host.key(ebiten.KeyR)
	for _, p := range both {
		p.awaitTry(0, 2)
	}

	guest.hold(left) // onto the plate
	host.hold(right)
	for _, p := range both {
		p.expect("Results")
		if p.savedMedals(quest.Stages()[0])&quest.Cleared == 0 {
			t.Errorf("a player is left with %+v", p.roomPage.Award)
		}
	}
	host.settle()
	host.choose("Next stage")
	for _, p := range both {
		p.awaitTry(1, 1)
	}
	host.openMenu()
	host.choose("Map")
	for _, p := range both {
		p.expect("Quest lobby")
		if kept, _ := os.ReadDir(p.Folders.Replays); len(kept) != 1 || filepath.Base(p.roomPage.Result.ReplayPath) != kept[0].Name() {
			t.Errorf("a player has the replays %v", kept)
		}
	}
}

func TestAnyGuestAsksForAnotherTry(t *testing.T) {
	t.Parallel()
	ann, bo, cy := sitDownAs(t, "Ann", controls.Pointer), sitDownAs(t, "Bo", controls.Keyboard), sitDownAs(t, "Cy", controls.Keyboard)
	ann.openMap()
	ann.choose("Invite", "Nearby", "Copy invite", "Start with a bot")
	invite := <-ann.clipboard
	for _, guest := range []*player{bo, cy} {
		guest.pasteInvite("Join", invite)
		guest.expect("Quest lobby")
	}
	cy.choose("Red seat", "Sit here")
	ann.awaitNames("Cy", "Bo", "Ann")
	ann.click(canvas.Pt(406, 320)) // the second island, where the smaller map has it
	bo.until("the host's pick", func() bool { return bo.state().Choice.Arena.Hash() == quest.Stages()[1].Hash })
	ann.choose("Play")
	cy.awaitTry(1, 1)
	cy.key(ebiten.KeyR)
	ann.until("the wish", func() bool { return ann.state().Ready[0] })
	ann.openMenu()
	ann.choose("Restart")
	bo.awaitTry(1, 2)
}

func TestAHostWithOnlyABotLeadsTheQuest(t *testing.T) {
	t.Parallel()
	p := sitDown(t, controls.Keyboard, baseOptions(t))
	p.openMap()
	p.choose("Invite", "Nearby", "Start with a bot", "Play")
	p.awaitTry(0, 1)
	p.key(ebiten.KeyR)
	p.awaitTry(0, 2)
	p.openMenu()
	p.choose("Map", "Blue seat", "Remove the bot")
	p.expect("Waiting for a friend")
}
