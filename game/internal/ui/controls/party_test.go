package controls

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/rules/sim"
)

// join presses a pad's bottom button, and returns who that made.
func (d *desk) join(t *testing.T, pad PadState) Player {
	t.Helper()
	pad.Buttons[ebiten.StandardGamepadButtonRightBottom] = 1
	d.frame()
	player, ok := d.Joining()
	if _, twice := d.Joining(); !ok || twice {
		t.Fatalf("pad %d joined: %v, twice: %v", pad.ID, ok, twice)
	}
	clear(pad.Buttons)
	d.frame()
	return player
}

func TestFourPadsSteerAPandaEach(t *testing.T) {
	d := newDesk()
	var party []Player
	for id := range ebiten.GamepadID(sim.MaxSeats) {
		party = append(party, d.join(t, d.plugIn(id)))
	}
	d.plugIn(9).Buttons[0] = 1
	if d.frame(); !d.Nav.Accept {
		t.Fatal("the fifth pad's press wasn't seen")
	}
	if _, ok := d.Joining(); ok {
		t.Error("a fifth pad joined")
	}
	d.now.Pads[2].Buttons[ebiten.StandardGamepadButtonRightRight] = 1
	d.press(ebiten.KeyA)
	for i, want := range []sim.Buttons{0, 0, sim.Dash, 0} {
		if d.want(t, party[i], want); d.Backs(party[i]) != (i == 2) {
			t.Errorf("player %d backs: %v", i, d.Backs(party[i]))
		}
	}
}

func TestAnUnpluggedPadComesBackToItsOwnPlayer(t *testing.T) {
	d := newDesk()
	d.plugIn(1)
	d.now.Pads[0].GUID = "another model"
	d.frame()
	odd, usual := d.join(t, d.now.Pads[0]), d.join(t, d.plugIn(2))
	unplugged := slices.Clone(d.now.Pads)
	d.now.Pads = nil
	if d.frame(); !d.Stranded(odd) || !d.Stranded(usual) || !d.Plugs[0].InUse {
		t.Fatalf("nobody is stranded after %v", d.Plugs)
	}
	d.now.Pads = unplugged[:1]
	if d.frame(); d.Stranded(odd) || !d.Stranded(usual) {
		t.Error("the pad didn't go back to its player")
	}
}

func TestAKeyboardSideJoinsByItsPunch(t *testing.T) {
	d := newDesk()
	d.SetParty([]Player{LeftKeys})
	for key, joins := range map[ebiten.Key]bool{ebiten.KeyPeriod: true, ebiten.KeyF: false, ebiten.KeyArrowUp: false, ebiten.KeySpace: false} {
		d.press(key)
		if player, ok := d.Joining(); ok != joins || ok && player != RightKeys {
			t.Errorf("%v: %v, %v", key, player, ok)
		}
	}
}
