package controls

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestEachOfAPartyHasEmotesOfTheirOwn(t *testing.T) {
	d, party := newDesk(), UsualParty(3)
	d.SetParty(party)
	pad := d.plugIn(1)
	for person, say := range []func(){
		func() { d.press(ebiten.KeyDigit2) },
		func() { d.press(ebiten.KeyDigit8) },
		func() { pad.Axes[2] = 1; d.press() },
	} {
		say()
		for other, player := range party {
			if says := d.Emotes(player, party, 1); says != (other == person) {
				t.Errorf("at person %d's press, person %d emotes: %v", person, other, says)
			}
		}
	}
	var labels []string
	for _, player := range party {
		labels = append(labels, d.EmoteLabel(player, party, 1))
	}
	if !slices.Equal(labels, []string{"2", "8", "RS →"}) {
		t.Errorf("the labels are %q", labels)
	}
}

func TestAnEmoteYieldsToABinding(t *testing.T) {
	d, party := newDesk(), []Player{Solo}
	d.settings.Keys.Punch, d.settings.Pad.Jump = []string{"Digit1"}, []string{"RightStickUp"}
	d.plugIn(1).Axes[3] = -1
	if d.press(ebiten.KeyDigit1); d.Emotes(Solo, party, 0) || d.EmoteLabel(Solo, party, 0) != "" {
		t.Error("a bound key or flick is an emote too")
	}
}
