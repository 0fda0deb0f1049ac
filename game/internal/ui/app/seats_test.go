package app

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/picker"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
)

func TestTeamsOfBotsWithEachToolAlone(t *testing.T) {
	withEachTool(t, func(p *player) {
		if p.choose("Play"); p.tool == controls.Pointer {
			tabs, _ := p.find(func(t widget.Target) bool { return t.Label == "Mode" })
			p.click(widget.Column(tabs.Place, int(sim.Versus), len(picker.Modes)+1).Center()) // the daily run's is the last
		} else {
			p.choose("Mode", "Mode")
		}
		p.choose("Players", "Skill 2", "Add a bot", "Add a bot", "Remove 4", "Add a bot", "Teams", "Team 1")
		p.startMatch()
		hard := room.Occupant{Bot: true, Skill: bot.Hard}
		if got, rules := p.roomPage.Options.Seating, p.picture().Rules; !slices.Equal(got, room.Seating{hard, {}, hard, hard}) || rules.Teams != sim.On {
			p.t.Errorf("the seats are %+v, and teams %v", got, rules.Teams)
		}
		p.press(punch)
		if p.playFor(time.Second); pressesOf(p.endMatch())[1] != sim.Punch {
			p.t.Error("the player doesn't steer the second panda")
		}
	})
}

func TestTwoKeyboardSidesAndTwoPadsKeepTheirSeats(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		idle, violet, aqua := p.plugIn(), p.plugIn(), p.plugIn()
		p.choose("Play", "Players")
		p.key(ebiten.KeyPeriod)
		for _, step := range []struct {
			pad int
			control
		}{{idle, accept}, {violet, accept}, {violet, accept}, {idle, cancel}, {aqua, accept}} {
			p.pressOn(step.pad, step.control)
		}
		if p.Title() != "Who plays" || p.Lineup.String() != "Four of us" {
			p.t.Fatalf("%v are on %q", p.Lineup, p.Title())
		}
		p.pressOn(aqua, start)

		for _, next := range []string{"Rematch", "Leave"} {
			p.expect("Match")
			p.playFor(time.Second) // taps from before the first tick are dropped
			p.key(ebiten.KeyF)
			p.key(ebiten.KeyShiftRight)
			p.pressOn(violet, left)
			p.pressOn(aqua, cancel)
			p.pressOn(idle, up)
			p.playFor(time.Second)
			if got := pressesOf(p.endMatch()); got != (sim.Inputs{sim.Punch, sim.Dash, sim.Left, sim.Dash}) {
				p.t.Errorf("before %s, the match saw %09b", next, got)
			}
			p.choose(next)
		}
	})
}

func TestAFriendsUnpluggedPadPausesAndComesBack(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		p.choose("Play", "Players")
		p.pressOn(p.plugIn(), accept)
		p.startMatch()
		p.devices.Pads = nil
		p.expect("Menu")
		if p.playFor(time.Second); !p.picture().Paused {
			p.t.Error("the match goes on")
		}
		pad := p.plugIn()
		p.pressOn(pad, accept)
		p.expect("Match")
		p.playFor(time.Second)
		p.pressOn(pad, left)
		p.key(ebiten.KeyJ) // alone at the keyboard, so with all of it
		p.playFor(time.Second)
		if got := pressesOf(p.endMatch()); got[0] != sim.Punch || got[1]&sim.Left == 0 {
			p.t.Errorf("the match saw %09b", got)
		}
	})
}

func TestRules1IsAnOptionForTwoWithNoDash(t *testing.T) {
	inBubble(t, controls.Pointer, func(p *player) {
		p.choose("Play", "Players", "Add a bot", "Done", "More options", "Rules", "Done", "Start")
		if p.roomPage != nil {
			p.t.Fatal("three pandas play rules 1")
		}
		p.choose("Players", "Remove 3")
		p.startMatch()
		p.openMenu()
		p.choose("Settings", "Controls")
		if p.frame(); p.picture().Rules.Version != 1 || p.savedSettings().Match.Rules != 1 || p.offers("Dash") || !p.offers("Jump") {
			p.t.Errorf("rules %d offer %v", p.picture().Rules.Version, p.UI.Targets())
		}
		p.PopTo(1)
		if p.choose("Settings", "Controls"); !p.offers("Dash") {
			p.t.Error("Dash can't be rebound")
		}
	})
}

func TestEveryArenaCanBePickedAndTheNewOnesNeedRules2(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		for i, name := range levels.AllNames() {
			if p.choose("Play"); i > 0 {
				p.choose("Arena")
			}
			if p.back(); p.savedSettings().Match.Arena != name {
				p.t.Fatalf("%q is picked, and not %q", p.savedSettings().Match.Arena, name)
			}
		}
		if p.choose("Play", "More options", "Rules", "Done", "Start"); p.roomPage != nil {
			p.t.Fatal("rules 1 plays an arena of rules 2")
		}
		p.choose("More options", "Rules", "Done")
		if p.startMatch(); p.picture().Arena.Format() != 2 {
			p.t.Errorf("the match is on %s", p.picture().Arena.Name)
		}
	})
}
