package app

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/widget"
)

type emptyClipboard struct{}

func (emptyClipboard) Read() (string, error) { return "", nil }

func (emptyClipboard) Write(string) error { return nil }

// wander clicks on any widget that stays offline, or now and then presses Esc.
func (p *player) wander(random *rand.Rand) {
	targets := slices.DeleteFunc(slices.Clone(p.UI.Targets()), func(t widget.Target) bool {
		return slices.Contains([]string{"Host", "Join", "Watch", "Invite", "Quit"}, t.Label)
	})
	if len(targets) == 0 || random.IntN(6) == 0 {
		p.press(cancel)
	} else {
		p.click(targets[random.IntN(len(targets))].Place.Center())
	}
	if slices.Contains([]string{"Host", "Join", "Watch"}, p.Title()) {
		p.t.Fatalf("strayed into %q", p.Title())
	}
	p.playFor(200 * time.Millisecond)
}

// Each page must cope with whatever the others have left behind.
func TestWanderingThroughTheOfflineMenus(t *testing.T) {
	inBubble(t, controls.Pointer, func(p *player) {
		p.UI.Clipboard = emptyClipboard{}
		random, seen := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
		for range 400 {
			p.wander(random)
			seen[p.Title()] = true
		}
		if len(seen) < 8 {
			p.t.Errorf("it came only to %v", seen)
		}
	})
}

// Seats and roles change under a lobby's pages, by the others' doing.
func TestThreeWanderThroughOneLobby(t *testing.T) {
	t.Parallel()
	party := []*player{sitDownAs(t, "Ann", controls.Pointer), sitDownAs(t, "Bo", controls.Pointer), sitDownAs(t, "Cy", controls.Pointer)}
	invite := party[0].hostGame()
	party[0].choose("Start with a bot")
	party[1].enterLobby("Join", invite)
	party[2].enterLobby("Watch", invite)
	party[0].UI.Clipboard = emptyClipboard{}
	random, seen := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for range 300 {
		p := party[random.IntN(len(party))]
		p.frame()
		seen[p.Title()] = true
		targets := slices.DeleteFunc(slices.Clone(p.UI.Targets()), func(t widget.Target) bool {
			return slices.Contains([]string{"Start", "Play", "Stages", "Turn away", "Warm up"}, t.Label)
		})
		if p.Title() == "Invite" {
			p.back()
		} else if len(targets) > 0 {
			p.click(targets[random.IntN(len(targets))].Place.Center())
		}
	}
	for _, p := range party {
		p.until("one table for all", func() bool {
			party[0].frame()
			return p.state().Names == party[0].state().Names
		})
	}
	if len(seen) < 5 {
		t.Errorf("they came only to %v", seen)
	}
}
