package view

import (
	"bytes"
	"slices"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/view/scenery"
)

func TestEveryActionIsAnimated(t *testing.T) {
	if _, err := loadCharacters(); err != nil {
		t.Fatal(err)
	}
	if action := slices.Index(actionNames[:], ""); action >= 0 {
		t.Fatalf("action %d has no name", action)
	}
	only := map[sim.Action]sim.Kind{sim.Guarding: sim.Shell, sim.Clinging: sim.Leech, sim.Hovering: sim.Flyer}
	for kind := range sim.KindCount {
		if kind != sim.Panda && !kind.IsSlime() {
			continue
		}
		for action := range sim.ActionCount {
			pandasOnly := action >= sim.Jab && action <= sim.Helping || action >= sim.Dashing && action <= sim.Fading || action == sim.Caught
			slimesOnly := action >= sim.WindingUp && action <= sim.Bristling
			if one, ok := only[action]; action > sim.Caught || ok && kind != one || kind == sim.Panda && slimesOnly || kind != sim.Panda && pandasOnly {
				continue
			}
			start, later := Pose{Kind: kind, Action: action}, Pose{Kind: kind, Action: action, Tick: 5}
			if bytes.Equal(portrait(start), portrait(later)) {
				t.Errorf("the %s doesn't move while %s", kind, actionNames[action])
			}
		}
	}
}

func TestOwnersDifferByMoreThanColour(t *testing.T) {
	// Only ink and the white of the marks are compared, which is what is left without colour.
	shapes := func(p Pose) (marks []byte) {
		pixels := portrait(p)
		for i := 0; i < len(pixels); i += 4 {
			marks = append(marks, min(pixels[i], pixels[i+1], pixels[i+2])/200)
		}
		return marks
	}
	for kind := sim.Panda; kind < sim.KindCount; kind++ {
		if kind == sim.Golden || kind == sim.TimeBolt || kind == sim.Partner || kind.IsPickup() || kind > sim.Partner && kind != sim.Lever {
			continue
		}
		looks := map[string]bool{}
		for owner := sim.Nobody; owner < sim.MaxSeats; owner++ {
			looks[string(shapes(Pose{Kind: kind, Owner: owner}))] = true
		}
		if len(looks) != sim.MaxSeats+1 {
			t.Errorf("a %s's owner can't be told without colour", kind)
		}
	}
}

func TestEveryStateHasALookOfItsOwn(t *testing.T) {
	for kind := sim.Panda; kind < sim.KindCount; kind++ {
		states := map[string]sim.Figure{"plain": {}}
		if kind.IsSlime() {
			states["tough"], states["tougher"], states["toughest"] = sim.Figure{Toughness: 1}, sim.Figure{Toughness: 3}, sim.Figure{Toughness: 255}
			states["beaten"] = sim.Figure{Beaten: true}
			if introductions[kind].advice == "" {
				t.Errorf("the %s has no card", kind)
			}
		}
		switch kind {
		case sim.Shell:
			states["whole"], states["worn"] = sim.Figure{Armour: fixed.One}, sim.Figure{Armour: fixed.One / 4}
		case sim.Mimic:
			states["wound up"] = sim.Figure{Charges: 2}
		case sim.Panda:
			states["peppered"] = sim.Figure{Peppered: true}
			for action := range sim.ActionCount {
				if action.IsPunch() {
					states[actionNames[action]] = sim.Figure{Action: action, ActionTick: 5}
					states["replayed "+actionNames[action]] = sim.Figure{Action: action, ActionTick: 5, Replayed: true}
				}
			}
		}
		looks := map[string]string{}
		for name, figure := range states {
			figure.Kind = kind
			look := string(portrait(poseOf(&figure, &sim.Frame{})))
			if other, same := looks[look]; same {
				t.Errorf("a %s looks the same %s as %s", kind, name, other)
			}
			looks[look] = name
		}
	}
}

func TestEverySignIsInTheArt(t *testing.T) {
	names := append([]string{"rewinding", "replaying", "landing", "glow", "charge", "dial-hand", "pin", "dot"}, slices.Concat(styleParts[:], wireMarks[:])...)
	for _, theme := range scenery.Themes() {
		names = append(names, theme.Motes.Part)
	}
	for _, name := range names {
		if name != "" && characters().sign(name) == nil {
			t.Errorf("no part is called %q", name)
		}
	}
}
