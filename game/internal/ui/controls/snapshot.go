package controls

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"backpaw/game/internal/browser"
)

// Snapshot is the raw state of all devices in one frame.
type Snapshot struct {
	Focused bool
	Held    []ebiten.Key // also those pressed and released within the frame
	Struck  []ebiten.Key // went down within the frame
	Typed   []rune
	Pasted  string // in a web page, where the browser handles the keys for it
	Mouse   Mouse
	Pads    []PadState

	// KeyName returns what is printed on a key in the player's layout, or "".
	KeyName func(ebiten.Key) string
	// Moved names what a key is in that layout, such as "CapsLock": "Escape".
	Moved map[string]string

	padIDs []ebiten.GamepadID
}

// Mouse is the state of the pointer.
type Mouse struct {
	X, Y         float64
	Down         bool // the left button
	Clicked      bool // it went down within the frame
	RightClicked bool
	Wheel        float64 // positive is away from the player
}

// PadState is the state of one pad. With the standard layout, its buttons and
// axes are in that layout's order; otherwise in the device's own.
type PadState struct {
	ID         ebiten.GamepadID
	GUID, Name string
	Standard   bool
	Buttons    []float64 // from 0 to 1
	Axes       []float64 // from -1 to 1
}

// Poll reads the real devices, reusing the snapshot's memory.
func (s *Snapshot) Poll() {
	s.Focused = ebiten.IsFocused()
	s.Held = inpututil.AppendPressedKeys(s.Held[:0])
	s.Struck = inpututil.AppendJustPressedKeys(s.Struck[:0])
	s.Typed = ebiten.AppendInputChars(s.Typed[:0])
	if browser.InPage && isShortcut() { // whose letter a browser reports as typed
		s.Typed = s.Typed[:0]
	}
	s.Pasted = browser.TakePaste()
	s.KeyName = ebiten.KeyName
	if len(s.Struck) > 0 {
		s.Moved = movedKeys(s.Struck, s.Moved)
	}

	s.Mouse.X, s.Mouse.Y = ebiten.CursorPositionF()
	s.Mouse.Down = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	s.Mouse.Clicked = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	s.Mouse.RightClicked = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight)
	_, s.Mouse.Wheel = ebiten.Wheel()

	s.padIDs = ebiten.AppendGamepadIDs(s.padIDs[:0])
	s.Pads = slices.Grow(s.Pads[:0], len(s.padIDs))[:len(s.padIDs)]
	for i, id := range s.padIDs {
		s.Pads[i].poll(id)
	}
}

// isShortcut is false with Alt, since Windows reports AltGr as Ctrl and Alt.
func isShortcut() bool {
	return (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) && !ebiten.IsKeyPressed(ebiten.KeyAlt)
}

func (p *PadState) poll(id ebiten.GamepadID) {
	p.ID, p.GUID, p.Name = id, ebiten.GamepadSDLID(id), ebiten.GamepadName(id)
	p.Standard = ebiten.IsStandardGamepadLayoutAvailable(id)
	p.Buttons, p.Axes = p.Buttons[:0], p.Axes[:0]
	if p.Standard {
		for button := range ebiten.StandardGamepadButtonMax + 1 {
			p.Buttons = append(p.Buttons, ebiten.StandardGamepadButtonValue(id, button))
		}
		for axis := range ebiten.StandardGamepadAxisMax + 1 {
			p.Axes = append(p.Axes, ebiten.StandardGamepadAxisValue(id, axis))
		}
		return
	}
	for button := range ebiten.GamepadButton(ebiten.GamepadButtonCount(id)) {
		value := 0.0
		if ebiten.IsGamepadButtonPressed(id, button) {
			value = 1
		}
		p.Buttons = append(p.Buttons, value)
	}
	for axis := range ebiten.GamepadAxisCount(id) {
		p.Axes = append(p.Axes, ebiten.GamepadAxisValue(id, axis))
	}
}
