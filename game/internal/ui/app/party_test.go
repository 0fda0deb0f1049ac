package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/ui/controls"
)

func (p *player) awaitEmote(seat sim.Seat, text string) {
	p.t.Helper()
	p.until(text, func() bool { return p.roomPage.Bubble(seat).Shows() && p.roomPage.Bubble(seat).Text == text })
}

func (p *player) wantLeavingToSay(words string) {
	p.t.Helper()
	if cost := p.roomPage.CostOfLeaving(); !strings.Contains(cost, words) {
		p.t.Errorf("on %q, leaving is said to mean %q", p.Title(), cost)
	}
}

func TestFourFriendsSettleTheirSeats(t *testing.T) {
	t.Parallel()
	ann, bo := sitDownAs(t, "Ann", controls.Keyboard), sitDownAs(t, "Bo", controls.Gamepad)
	cy, di := sitDownAs(t, "Cy", controls.Pointer), sitDownAs(t, "Di", controls.Keyboard)
	invite := ann.hostGame()
	for _, guest := range []*player{bo, cy, di} {
		guest.enterLobby("Join", invite)
	}
	ann.awaitNames("Ann", "Bo", "Cy", "Di")
	ann.choose("Mode", "Mode", "Teams")
	bo.until("teams", func() bool { return bo.state().Choice.InTeams(4) })

	bo.choose("Violet seat")
	if bo.expect("Violet seat"); bo.offers("Turn away") || bo.offers("Move to Aqua") {
		t.Error("a guest may move or dismiss another")
	}
	ann.choose("Violet seat")
	ann.expect("Violet seat")
	bo.choose("Sit here", "Ready")
	ann.expect("Lobby") // so that Bo isn't turned away in Cy's place
	ann.until("Bo's mark", func() bool { return ann.state().Ready == [sim.MaxSeats]bool{2: true} })
	bo.awaitNames("Ann", "Cy", "Bo", "Di")
	bo.devices.Pads[0].Axes = []float64{0, 0, 1, 0}
	bo.frame()
	di.awaitEmote(2, "Nice!")
	cy.awaitNames("Ann", "Cy", "Bo", "Di")
	cy.choose("Blue seat", "Help!")
	di.awaitEmote(1, "Help!")

	ann.choose("Aqua seat", "Turn away")
	di.expect("Disconnected")
	cy.choose("Sit out")
	ann.awaitNames("Ann", "Bo")
	ann.choose("Violet seat")
	ann.awaitNames("Ann", "Bo", "Bot")
	ann.choose("More options", "Rules", "Done", "Start")
	if ann.choose("Violet seat", "Remove the bot"); ann.state().Matches != 0 {
		t.Error("rules 1 started with three")
	}
	ann.awaitNames("Ann", "Bo")
	cy.choose("Queue")
	ann.awaitNames("Ann", "Bo", "Cy")

	ann.wantLeavingToSay("new host")
	ann.back()
	ann.choose("Leave")
	cy.awaitNames("Cy", "Bo")
	bo.until("the host's buttons", func() bool { return bo.offers("Start") })
	bo.wantLeavingToSay("closes")
}

func TestAPauseAQueueAndANewHostInOneMatch(t *testing.T) {
	t.Parallel()
	ann, bo := sitDownAs(t, "Ann", controls.Keyboard), sitDownAs(t, "Bo", controls.Keyboard)
	cy, di := sitDownAs(t, "Cy", controls.Gamepad), sitDownAs(t, "Di", controls.Keyboard)
	invite := ann.hostGame()
	bo.enterLobby("Join", invite)
	cy.enterLobby("Join", invite)
	di.enterLobby("Watch", invite)
	ann.choose("Start")
	allExpect("Match", ann, bo, cy, di)
	bo.key(ebiten.KeyDigit3)
	di.awaitEmote(1, "Oops!")

	bo.openMenu()
	cy.openMenu()
	ann.until("two votes", func() bool { return ann.state().Places[1].Pausing && ann.state().Places[2].Pausing })
	if ann.picture().Paused || bo.offers("End the match") {
		t.Error("guests may stop the match for the host")
	}
	ann.openMenu()
	di.until("the pause", func() bool { return di.picture().Paused })
	di.openMenu()
	di.choose("Queue")
	bo.until("the queue", func() bool { return slices.Equal(bo.state().Queue, []string{"Di"}) })
	cy.choose("Resume")
	cy.expect("Get ready")
	cy.expect("Match")

	ann.wantLeavingToSay("play on together")
	ann.choose("Leave")
	bo.awaitNames("Bot", "Bo", "Cy")
	bo.choose("End the match")
	cy.until("the end", func() bool {
		if cy.Title() == "Match stopped" {
			cy.settle()
			cy.back()
		}
		return cy.Title() == "Results"
	})
	allExpect("Results", bo, di)
	bo.choose("Rematch")
	cy.choose("Rematch")
	di.awaitNames("Di", "Bo", "Cy")
	if di.expect("Get ready"); di.state().Tallied != 1 || len(di.roomPage.Players()) != 1 {
		t.Errorf("after the queue, the room is %+v", di.state())
	}
}

func TestTwoAtOneKeyboardTakeTheBotsSeatsInMidMatch(t *testing.T) {
	t.Parallel()
	ann, pair := sitDownAs(t, "Ann", controls.Keyboard), sitDownAs(t, "Bo", controls.Keyboard)
	invite := ann.hostGame()
	ann.choose("Start with a bot", "Violet seat")
	ann.awaitNames("Ann", "Blue bot", "Violet bot")
	ann.choose("Start")
	ann.expect("Match")

	pair.choose("Join", "Playing here")
	pair.back()
	pair.pasteInvite("Join", invite)
	ann.awaitNames("Ann", "Bo", "Violet")
	pair.until("its seats", func() bool { return pair.Title() == "Match" && !pair.state().Places[1].Away })
	pair.key(ebiten.KeyDigit7)
	ann.awaitEmote(2, "Hello!")
	pair.until("a rewind by the right keys", func() bool {
		pair.key(ebiten.KeySlash)
		return pair.picture().Frame.Players[2].Buttons&sim.Rewind != 0
	})
	if friends := ann.roomPage.Friends(); !slices.Equal(friends, []string{"Bo", "Violet"}) {
		t.Errorf("the host's friends are %q", friends)
	}
	if ann.endMatch(); ann.roomPage.display.Credits()[1] != "Bo" {
		t.Errorf("the results name %q", ann.roomPage.display.Credits())
	}
}

// comeDuringTheResults has Bo take the second seat, while Ann and Cy look at a match's results.
func comeDuringTheResults(t *testing.T) (ann, bo, cy *player) {
	t.Helper()
	ann, bo, cy = sitDownAs(t, "Ann", controls.Keyboard), sitDownAs(t, "Bo", controls.Pointer), sitDownAs(t, "Cy", controls.Keyboard)
	invite := ann.hostGame()
	cy.enterLobby("Join", invite)
	ann.choose("Violet seat")
	cy.choose("Violet seat", "Sit here")
	ann.awaitNames("Ann", "Bot", "Cy")
	ann.choose("Start")
	ann.until("both to have entered", func() bool { return ann.picture().Countdown > 0 || ann.picture().Frame.Tick > 0 })
	ann.endMatch()
	cy.expect("Match stopped")
	cy.settle()
	cy.back()
	cy.expect("Results")
	bo.enterLobby("Join", invite)
	ann.awaitNames("Ann", "Bo", "Cy")
	return ann, bo, cy
}

func TestALatecomersReadyIsAVoteForTheRematch(t *testing.T) {
	t.Parallel()
	ann, bo, cy := comeDuringTheResults(t)
	ann.choose("Rematch")
	cy.choose("Rematch")
	bo.until("two votes", func() bool { return bo.state().Ready[0] && bo.state().Ready[2] })
	bo.choose("Ready")
	allExpect("Get ready", ann, bo, cy)
}

func TestALatecomerWhoInheritsTheGameCanStartIt(t *testing.T) {
	t.Parallel()
	ann, bo, cy := comeDuringTheResults(t)
	ann.choose("Leave")
	bo.choose("Start")
	allExpect("Get ready", bo, cy)
}
