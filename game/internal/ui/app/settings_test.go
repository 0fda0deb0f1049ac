package app

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/controls"
	"backpaw/levels"
)

func TestSettingsWithEachToolAlone(t *testing.T) {
	withEachTool(t, func(p *player) {
		p.choose("Settings", "Name")
		p.typeIn("bao")
		p.choose("Done", "Input delay", "Relay", "x", "Done")
		p.expect("Relay") // that is no relay
		p.back()
		p.back()
		p.choose("Settings", "Low effects")
		p.back()
		saved := p.savedSettings()
		if saved.Name != "bao" || saved.Network.InputDelay != 0 || saved.Network.Relay != "" || !saved.Display.LowEffects {
			p.t.Errorf("saved %+v", saved)
		}
		if p.Base.Name != "bao" || p.Base.InputDelay != 0 {
			p.t.Errorf("the next room would have %+v", p.Base)
		}
	})
}

func TestTwoAtOneKeyboardWithAReboundKey(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		p.choose("Settings", "Controls", "Device", "Punch")
		p.expect("Press a key")
		p.key(ebiten.KeyQ)
		p.back()
		p.back()
		p.choose("Play", "Players")
		p.key(ebiten.KeyPeriod)
		p.startMatch()
		p.key(ebiten.KeyQ) // each is over before the match's next tick
		p.key(ebiten.KeyArrowLeft)
		p.playFor(time.Second)
		if got := pressesOf(p.endMatch()); got != (sim.Inputs{sim.Punch, sim.Left}) {
			p.t.Errorf("the match saw %08b", got)
		}
		if got := p.savedSettings().Input.LeftKeys.Punch; !slices.Equal(got, []string{"Q", "F"}) {
			p.t.Errorf("saved %v", got)
		}
	})
}

func TestPlayKeepsItsChoicesWithoutAMatch(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		p.choose("Play", "Mode", "Players", "Remove 2", "Add keyboard", "Add a bot", "Skill 3", "Done")
		p.back()
		if saved := p.savedSettings().Match; saved.Mode != "practice" || saved.Partner != "local" || !slices.Equal(saved.Bots, []string{"hard"}) {
			p.t.Errorf("saved %+v", saved)
		}
	})
}

func TestUnreadableSettingsSurviveTheMenus(t *testing.T) {
	base := baseOptions(t)
	path := (&player{t: t}).write(base.Folders.SettingsFile(), "name = Bao")
	p := sitDown(t, controls.Pointer, base)
	p.choose("Settings", "Calm")
	p.back()
	if kept, _ := os.ReadFile(path); string(kept) != "name = Bao" || p.SettingsProblem == nil || !p.ViewOptions().Calm {
		t.Errorf("the file became %q; the problem is %v", kept, p.SettingsProblem)
	}
	p.write(path, "name = 'Bao'")
	p.choose("Settings")
	p.back()
	if name := p.savedSettings().Name; name != "Bao" {
		t.Errorf("once mended, the file's name became %q", name)
	}
}

func TestTheLagFilterIsSwitchedInAMatch(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		p.Base.Choice.Arena, _ = levels.Builtin(levels.Default)
		p.Base.Network.Lag.Latency = 300 * time.Millisecond
		p.start(Options{Open: room.Play})
		p.until("the bot to be drawn late", func() bool { return view.AgeOf(&p.picture().Frame, 1) > 10 })
		p.openMenu()
		p.choose("Settings", "Lag filter")
		p.back()
		p.choose("Resume")
		p.until("the bot to be drawn in the present", func() bool { return view.AgeOf(&p.picture().Frame, 1) == 0 })
		if saved := p.savedSettings().Display; saved.LagFilter {
			p.t.Errorf("it saved %+v", saved)
		}
	})
}
