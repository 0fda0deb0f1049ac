package controls

import (
	"cmp"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// keyNames caches what is printed on the keys. Asking the system is slow, and
// the answer changes when the player switches layout.
type keyNames struct {
	ask   func(ebiten.Key) string
	known map[string]string
	age   time.Duration
}

func (n *keyNames) update(ask func(ebiten.Key) string, elapsed time.Duration) {
	n.ask, n.age = ask, n.age+elapsed
	if n.age > 5*time.Second {
		n.age = 0
		clear(n.known)
	}
}

func (n *keyNames) of(name string) string {
	if label, ok := keyLabels[name]; ok {
		return label
	}
	if digit, ok := strings.CutPrefix(name, "Numpad"); ok {
		return "Num " + digit
	}
	if label, ok := n.known[name]; ok {
		return label
	}
	label := strings.TrimPrefix(name, "Digit")
	var key ebiten.Key
	if n.ask == nil || key.UnmarshalText([]byte(name)) != nil {
		return label
	}
	if printed := strings.TrimSpace(n.ask(key)); printed != "" {
		label = cmp.Or(tinyMarks[printed], strings.ToUpper(printed))
	}
	if n.known == nil {
		n.known = map[string]string{}
	}
	n.known[name] = label
	return label
}

// tinyMarks are spelled out, since on a small keycap they all look alike.
var tinyMarks = map[string]string{",": "Comma", ".": "Period", ";": "Semicolon", "'": "Quote"}

var keyLabels = map[string]string{
	"ArrowLeft": "←", "ArrowRight": "→", "ArrowUp": "↑", "ArrowDown": "↓", "Escape": "Esc",
	"ShiftLeft": "L Shift", "ShiftRight": "R Shift", "ControlLeft": "L Ctrl", "ControlRight": "R Ctrl",
	"AltLeft": "L Alt", "AltRight": "R Alt", "MetaLeft": "L Meta", "MetaRight": "R Meta",
}

// Pads' buttons are shown by what their maker prints on them.
var (
	padLabels = map[string]string{
		"South": "A", "East": "B", "West": "X", "North": "Y",
		"LeftShoulder": "LB", "RightShoulder": "RB", "LeftTrigger": "LT", "RightTrigger": "RT",
		"LeftStick": "L3", "RightStick": "R3",
		"DpadUp": "↑", "DpadDown": "↓", "DpadLeft": "←", "DpadRight": "→",
		"LeftStickUp": "Stick ↑", "LeftStickDown": "Stick ↓", "LeftStickLeft": "Stick ←", "LeftStickRight": "Stick →",
		"RightStickUp": "R stick ↑", "RightStickDown": "R stick ↓", "RightStickLeft": "R stick ←", "RightStickRight": "R stick →",
	}
	sonyLabels = map[string]string{
		"South": "Cross", "East": "Circle", "West": "Square", "North": "Triangle",
		"LeftShoulder": "L1", "RightShoulder": "R1", "LeftTrigger": "L2", "RightTrigger": "R2", "Start": "Options",
	}
)

// sonyVendor is Sony's USB vendor number as it stands in an SDL GUID.
const sonyVendor = "4c05"

// padLabel names a pad's control. With no pad, it takes the commonest kind.
func padLabel(p *pad, name string) string {
	if label, ok := sonyLabels[name]; ok && p != nil && len(p.guid) >= 12 && p.guid[8:12] == sonyVendor {
		return label
	}
	if label, ok := padLabels[name]; ok {
		return label
	}
	return name
}

// Label names the key or button for a player's action, on the device that the
// player seems to be using. It is "" if nothing is bound.
func (c *Controls) Label(player Player, action Action) string {
	p := c.padOf(player)
	if c.Stranded(player) {
		return padLabel(nil, first(action.in(&c.input.Pad)))
	} else if p == nil {
		return c.names.of(first(action.in(keysOf(c.input, player))))
	}
	bindings := p.bindings(c.input)
	return padLabel(p, first(action.in(&bindings)))
}

// MenuLabels names what accepts and what goes back, on the device in use.
func (c *Controls) MenuLabels() (accept, back string) {
	p := c.padOf(Solo)
	if p == nil {
		return "Enter", "Esc"
	}
	bindings := p.menuBindings(c.input)
	return padLabel(p, first(bindings.Jump)), padLabel(p, p.back(c.input))
}

// BackLabel names the way back on a player's own pad. It is "" if they have none.
func (c *Controls) BackLabel(player Player) string {
	if p := c.padIn(player.slot()); p != nil {
		return padLabel(p, p.back(c.input))
	}
	return ""
}

// padOf returns the pad that a player is using, or nil for the keyboard.
func (c *Controls) padOf(player Player) *pad {
	switch {
	case player != Solo:
		return c.padIn(player.slot())
	case c.Tool == Gamepad:
		return c.lastPad
	}
	return nil
}

func first(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return names[0]
}
