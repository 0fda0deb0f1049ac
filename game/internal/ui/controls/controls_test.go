package controls

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
)

const frame = time.Second / 60

// desk is a keyboard and pads that a test works by hand.
type desk struct {
	*Controls
	settings store.Input
	now      Snapshot
}

func newDesk() *desk {
	d := &desk{settings: store.DefaultInput(), now: Snapshot{Focused: true}}
	d.Controls = New(&d.settings)
	return d
}

func (d *desk) frame() {
	d.Update(&d.now, frame)
	d.now.Struck = nil
}

// press strikes exactly these keys, which stay down until the next call.
func (d *desk) press(keys ...ebiten.Key) {
	d.now.Held, d.now.Struck = keys, keys
	d.frame()
}

func (d *desk) plugIn(id ebiten.GamepadID) PadState {
	state := PadState{ID: id, GUID: "guid", Name: "Pad", Standard: true, Buttons: make([]float64, 17), Axes: make([]float64, 4)}
	d.now.Pads = append(d.now.Pads, state)
	d.frame()
	return state
}

func (d *desk) want(t *testing.T, player Player, want sim.Buttons) {
	t.Helper()
	if got := d.Buttons(player); got != want {
		t.Errorf("player %d holds %08b, want %08b", player, got, want)
	}
}

func TestDefaultKeys(t *testing.T) {
	for key, want := range map[ebiten.Key]sim.Buttons{
		ebiten.KeyA: sim.Left, ebiten.KeyD: sim.Right, ebiten.KeyW: sim.Up, ebiten.KeyS: sim.Down,
		ebiten.KeySpace: sim.Jump, ebiten.KeyJ: sim.Punch, ebiten.KeyK: sim.Bolt, ebiten.KeyL: sim.Rewind,
		ebiten.KeyArrowLeft: sim.Left, ebiten.KeyZ: sim.Jump, ebiten.KeyX: sim.Punch, ebiten.KeyV: sim.Bolt, ebiten.KeyC: sim.Rewind,
		ebiten.KeyShiftLeft: sim.Dash,
	} {
		d := newDesk()
		d.press(key)
		d.want(t, Solo, want)
	}
	if err := Check(&newDesk().settings); err != nil {
		t.Error(err)
	}
}

func TestTwoPlayersShareNoKey(t *testing.T) {
	var reached [2]sim.Buttons
	for key := range ebiten.KeyMax {
		d := newDesk()
		d.press(key)
		if d.Buttons(LeftKeys) != 0 && d.Buttons(RightKeys) != 0 {
			t.Errorf("%v moves both pandas", key)
		}
		reached[0] |= d.Buttons(LeftKeys)
		reached[1] |= d.Buttons(RightKeys)
	}
	if reached != [2]sim.Buttons{sim.AllButtons, sim.AllButtons} {
		t.Errorf("the players can press only %08b", reached)
	}
}

func TestTapsInConsecutiveFramesStayApart(t *testing.T) {
	d := newDesk()
	d.press(ebiten.KeyJ)
	d.want(t, Solo, sim.Punch)
	d.press(ebiten.KeyJ)
	d.want(t, Solo, 0)
	d.press()
	d.want(t, Solo, sim.Punch)
	d.press()
	d.want(t, Solo, 0)
}

func TestLosingTheFocusReleasesAll(t *testing.T) {
	d := newDesk()
	pad := d.plugIn(0)
	pad.Buttons[ebiten.StandardGamepadButtonRightLeft] = 1
	d.press(ebiten.KeyD)
	d.want(t, Solo, sim.Right|sim.Punch)
	d.now.Focused = false
	pad.Buttons[ebiten.StandardGamepadButtonRightBottom] = 1
	d.frame()
	d.want(t, Solo, 0)
	if d.Nav.Accept {
		t.Error("a pad works the menu of a window without the focus")
	}
}

func TestStickDeadZoneAndAngles(t *testing.T) {
	d := newDesk()
	pad := d.plugIn(0)
	for _, try := range []struct {
		x, y float64
		want sim.Buttons
	}{
		{0.3, 0, 0}, {0.2, 0.2, 0}, {0.4, 0, sim.Right},
		{0.3, 0, sim.Right}, // it keeps its grip
		{0.2, 0, 0},
		{-0.9, 0.4, sim.Left}, // running isn't ducking
		{0.3, -0.3, sim.Right | sim.Up}, {0, 1, sim.Down}, {0, 0, 0},
	} {
		pad.Axes[0], pad.Axes[1] = try.x, try.y
		d.frame()
		if got := d.Buttons(Solo); got != try.want {
			t.Errorf("stick at %v, %v holds %08b, want %08b", try.x, try.y, got, try.want)
		}
	}
	d.settings.StickDeadZone, d.settings.TriggerDeadZone = 0, 50
	pad.Buttons[ebiten.StandardGamepadButtonFrontBottomRight] = 0.4
	d.frame()
	d.want(t, Solo, 0)
	pad.Buttons[ebiten.StandardGamepadButtonFrontBottomRight] = 0.6
	d.frame()
	d.want(t, Solo, sim.Rewind)
}

func TestPadsKeepTheirSeatsThroughHotPlugging(t *testing.T) {
	d := newDesk()
	party := UsualParty(2)
	d.SetParty(party)
	d.plugIn(7) // never touched
	blue, red := d.plugIn(1), d.plugIn(2)
	blue.Axes[0] = 1
	d.frame()
	red.Axes[0] = -1
	d.frame()
	d.want(t, party[0], sim.Left)
	d.want(t, party[1], sim.Right)

	d.now.Pads = slices.Delete(d.now.Pads, 1, 2)
	d.frame()
	if want := []Plug{{Name: "Pad", InUse: true, InParty: true}}; !slices.Equal(d.Plugs, want) {
		t.Errorf("plugs = %v", d.Plugs)
	}
	d.want(t, party[0], sim.Left)
	d.want(t, party[1], 0)

	d.plugIn(3).Axes[1] = -1
	d.frame()
	d.want(t, party[1], sim.Up)
}

func TestRebindingANonStandardPad(t *testing.T) {
	d := newDesk()
	pad := PadState{GUID: "odd", Name: "Odd", Buttons: make([]float64, 12), Axes: []float64{0, 0, -1}}
	d.now.Pads = []PadState{pad}
	d.frame()
	scheme := d.Schemes()[4]
	if d.Capture(scheme, Rewind) {
		t.Error("a trigger at rest was captured")
	}
	pad.Axes[2] = 1
	d.frame()
	if !d.Capture(scheme, Rewind) || d.Label(Solo, Rewind) != "Axis2+" {
		t.Errorf("rewind is on %q", d.Label(Solo, Rewind))
	}
	d.want(t, Solo, sim.Rewind)
	if err := Check(&d.settings); err != nil {
		t.Error(err)
	}
	d.Reset(scheme)
	d.want(t, Solo, 0)
}

func TestRebindingLeavesNoActionWithoutAKey(t *testing.T) {
	d := newDesk()
	red := d.Schemes()[1]
	d.press(ebiten.KeyArrowUp) // blue's only key for Up
	d.Capture(red, Punch)
	if got := [][]string{d.settings.LeftKeys.Punch, d.settings.RightKeys.Up}; !reflect.DeepEqual(got, [][]string{{"ArrowUp"}, {"F"}}) {
		t.Errorf("red's punch and blue's up = %v", got)
	}
	d.press(ebiten.KeyF11)
	if d.Capture(red, Punch) {
		t.Error("F11 was bound")
	}
}

func TestKeysAreShownByTheirLocalNames(t *testing.T) {
	d := newDesk()
	azerty := map[ebiten.Key]string{ebiten.KeyW: "z", ebiten.KeyA: "q"}
	d.now.KeyName = func(key ebiten.Key) string { return azerty[key] }
	d.press(ebiten.KeyW)
	d.want(t, Solo, sim.Up)
	if got := d.Label(Solo, Up) + d.Label(Solo, Left) + d.Label(Solo, Jump); got != "ZQSpace" {
		t.Errorf("labels = %s", got)
	}
}

func TestAHeldDirectionRepeatsInMenus(t *testing.T) {
	d := newDesk()
	d.press(ebiten.KeyArrowDown)
	steps := []int{d.Nav.Y}
	for range 2 {
		steps = append(steps, 0)
		for range 20 {
			d.frame()
			steps[len(steps)-1] += d.Nav.Y
		}
	}
	if !slices.Equal(steps, []int{1, 0, 4}) || d.Nav.Lettered {
		t.Errorf("steps at once and in each third of a second = %v", steps)
	}
	if d.press(ebiten.KeyW); d.Nav.Y != -1 || !d.Nav.Lettered {
		t.Errorf("W gives %+v", d.Nav)
	}
}

func TestCheckNamesAnUnknownKey(t *testing.T) {
	input := store.DefaultInput()
	input.Keys.Jump = []string{"Spacebar"}
	if err := Check(&input); err == nil || !strings.Contains(err.Error(), `Jump is bound to "Spacebar"`) {
		t.Errorf("error = %v", err)
	}
}

// rest lets the devices stay as they are for half a second.
func (d *desk) rest() {
	for range 30 {
		d.frame()
	}
}

func (d *desk) plugInWithAxisAtItsEnd() PadState {
	state := PadState{GUID: "pedals", Buttons: make([]float64, 8), Axes: []float64{-1, 0}}
	d.now.Pads = append(d.now.Pads, state)
	d.rest()
	return state
}

func TestAnAxisThatRestsAtItsEndHoldsNothing(t *testing.T) {
	d := newDesk()
	pad := d.plugInWithAxisAtItsEnd()
	d.press(ebiten.KeyD)
	d.want(t, Solo, sim.Right)
	d.press()
	pad.Axes[1] = 0.4 // the parked axis must not bend its neighbour's dead zone
	d.frame()
	d.want(t, Solo, sim.Down)

	pad.Axes[1] = 0
	for _, pedal := range []float64{-0.7, 0, 1, 1, 0, -0.7, -1} {
		pad.Axes[0] = pedal
		if d.frame(); d.Buttons(Solo)&sim.Left != 0 || d.Nav.X < 0 {
			t.Errorf("a pedal at %v goes left", pedal)
		}
	}

	pad.Axes[0] = 0 // it was a stick after all
	d.rest()
	pad.Axes[0] = -1
	d.frame()
	d.want(t, Solo, sim.Left)
}

func TestRebindingDropsAnAxisThatRestsAtItsEnd(t *testing.T) {
	d := newDesk()
	pad := d.plugInWithAxisAtItsEnd()
	pad.Buttons[6] = 1
	d.frame()
	if !d.Capture(d.Schemes()[4], Left) || !slices.Equal(d.settings.OtherPads["pedals"].Left, []string{"Button6"}) {
		t.Errorf("Left is %v", d.settings.OtherPads["pedals"].Left)
	}
}

func TestScrollingComesInWholeSteps(t *testing.T) {
	for name, try := range map[string]struct {
		turns []float64
		want  int
	}{
		"a notch":               {[]float64{-1}, 1},
		"three in a slow frame": {[]float64{3}, -3},
		"a notch on macOS":      {[]float64{-0.1}, 1},
		"a swipe of one second": {slices.Repeat([]float64{-0.0625}, 60), 4},
	} {
		d, got := newDesk(), 0
		for _, d.now.Mouse.Wheel = range try.turns {
			d.frame()
			got += d.Nav.Scroll
		}
		if got != try.want {
			t.Errorf("%s scrolls %d steps, want %d", name, got, try.want)
		}
	}
}

func TestMenuKeysFollowTheLayout(t *testing.T) {
	d := newDesk()
	d.now.Moved = map[string]string{"CapsLock": "Escape", "Escape": "CapsLock"}
	if d.press(ebiten.KeyCapsLock); !d.Nav.Back || !d.AsksForMenu(Solo) || d.Capture(d.Schemes()[0], Jump) {
		t.Error("the player's Escape isn't one")
	}
	if d.press(ebiten.KeyEscape); d.Nav.Back || d.AsksForMenu(Solo) {
		t.Error("the player's Caps Lock goes back")
	}
}
