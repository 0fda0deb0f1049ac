package view

import (
	"bytes"
	"slices"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view/scenery"
)

func portrait(p Pose) []byte {
	picture := canvas.NewPicture(160, 90)
	picture.Draw(func(c canvas.Canvas) { p.Draw(c, canvas.Pt(640, 620), 6) })
	return picture.Image.Pix
}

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
			pandasOnly := action >= sim.Jab && action <= sim.Helping || action >= sim.Dashing && action <= sim.Fading
			slimesOnly := action >= sim.WindingUp && action <= sim.Bristling
			if one, ok := only[action]; ok && kind != one || kind == sim.Panda && slimesOnly || kind != sim.Panda && pandasOnly {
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
	for _, kind := range []sim.Kind{sim.Panda, sim.Hopper, sim.Spiky, sim.Big, sim.Spitter, sim.Glob, sim.Crate, sim.Boulder} {
		wild, red, blue := shapes(Pose{Kind: kind, Owner: sim.Nobody}), shapes(Pose{Kind: kind}), shapes(Pose{Kind: kind, Owner: 1})
		if bytes.Equal(red, blue) || bytes.Equal(wild, red) || bytes.Equal(wild, blue) {
			t.Errorf("a %s's owner can't be told without colour", kind)
		}
	}
}

func TestEverySignIsInTheArt(t *testing.T) {
	names := append([]string{"rewinding", "replaying", "landing", "glow", "charge", "dial-hand", "pin", "dot"}, styleParts[:]...)
	for _, theme := range scenery.Themes() {
		names = append(names, theme.Motes.Part)
	}
	for _, name := range names {
		if name != "" && characters().sign(name) == nil {
			t.Errorf("no part is called %q", name)
		}
	}
}
