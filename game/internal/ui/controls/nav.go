package controls

import (
	"slices"
	"time"

	"backpaw/game/internal/store"
)

// Nav is what one frame asks of a menu, from whichever device.
type Nav struct {
	X, Y   int  // a step right or down, or back if negative; it repeats when held
	Accept bool // Enter, Space, or a pad's bottom face button
	Back   bool // Escape, the right mouse button, or a pad's right face button

	Mouse   Mouse
	Pointed bool // the mouse moved, clicked or scrolled
	Scroll  int  // whole steps of the wheel, toward the player or down the page
	Page    int  // a screenful down or up: Page Down and Page Up, or a pad's shoulder buttons

	Typed       []rune
	Erase       bool // Backspace, or a pad's left face button; it repeats
	Delete      bool
	Home, End   bool
	Copy, Paste bool
	SelectAll   bool
	Pasted      string // comes in place of Paste, in a web page

	// Lettered is set when X, Y or Accept came from a key that also types, such
	// as W or Space. A text field takes only what was typed.
	Lettered bool
}

// The pace at which a held direction repeats.
const (
	repeatAfter = 380 * time.Millisecond
	repeatEvery = 70 * time.Millisecond
)

type repeats struct {
	directions    [Down + 1]repeater
	erase, delete repeater
}

// repeater fires when a control goes down, and again and again while it stays.
type repeater struct {
	armed bool
	wait  time.Duration
}

func (r *repeater) fires(struck, held bool, elapsed time.Duration) bool {
	if struck {
		r.armed, r.wait = true, repeatAfter
		return true
	}
	r.armed = r.armed && held
	// One long frame is no reason to think that the player wants a repeat.
	r.wait -= min(elapsed, repeatEvery)
	if !r.armed || r.wait > 0 {
		return false
	}
	r.wait = repeatEvery
	return true
}

// StopRepeats keeps a direction that is held now from repeating, until it is pressed again.
func (c *Controls) StopRepeats() { c.repeats.directions = [Down + 1]repeater{} }

// The menus' own controls. They can't be rebound, so they can't be lost.
var (
	menuKeys = store.Bindings{
		Left: []string{"ArrowLeft"}, Right: []string{"ArrowRight"}, Up: []string{"ArrowUp"}, Down: []string{"ArrowDown"},
	}
	menuKeyNames = []string{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "NumpadEnter", "Space", "Escape", "Tab"}
	menuPad      = store.DefaultInput().Pad
)

// menuBindings returns a pad's controls for menus: Jump accepts, and Punch erases.
func (p *pad) menuBindings(input *store.Input) store.Bindings {
	if p.standard {
		return menuPad
	}
	return p.bindings(input)
}

// back returns the button that goes back in a menu.
func (p *pad) back(input *store.Input) string {
	if p.standard {
		return "East"
	}
	return first(p.bindings(input).Bolt)
}

func (c *Controls) updateNav(s *Snapshot, elapsed time.Duration) {
	keys, before := &c.keyboard.meant, c.Nav.Mouse
	shortcut := keys.holds("ControlLeft", "ControlRight", "MetaLeft", "MetaRight")
	shift := keys.holds("ShiftLeft", "ShiftRight")
	// Where the pointer happens to rest when the window appears is no move.
	moved := before != Mouse{} && (s.Mouse.X != before.X || s.Mouse.Y != before.Y)
	c.Nav = Nav{
		Accept:    keys.strikes("Enter", "NumpadEnter", "Space") && !keys.holds("AltLeft", "AltRight"),
		Lettered:  keys.strikes("Space"),
		Back:      keys.strikes("Escape") || s.Mouse.RightClicked,
		Mouse:     s.Mouse,
		Pointed:   moved && s.Focused || s.Mouse.Clicked || s.Mouse.Wheel != 0,
		Scroll:    -c.wheel.steps(s.Mouse.Wheel, elapsed),
		Typed:     s.Typed,
		Pasted:    s.Pasted,
		Delete:    c.repeats.delete.fires(keys.strikes("Delete"), keys.holds("Delete"), elapsed),
		Home:      keys.strikes("Home"),
		End:       keys.strikes("End"),
		Copy:      shortcut && c.strikesLetter("C"),
		Paste:     shortcut && c.strikesLetter("V") || shift && keys.strikes("Insert"),
		SelectAll: shortcut && c.strikesLetter("A"),
	}
	eraseStruck, eraseHeld := keys.strikes("Backspace"), keys.holds("Backspace")
	for _, p := range c.pads {
		bindings := p.menuBindings(c.input)
		c.Nav.Accept = c.Nav.Accept || p.strikes(bindings.Jump...)
		c.Nav.Back = c.Nav.Back || p.strikes(p.back(c.input))
		eraseStruck = eraseStruck || p.strikes(bindings.Punch...)
		eraseHeld = eraseHeld || p.holds(bindings.Punch...)
	}
	c.Nav.Erase = c.repeats.erase.fires(eraseStruck, eraseHeld, elapsed)

	if c.Struck("PageDown", "RightShoulder") {
		c.Nav.Page = 1
	} else if c.Struck("PageUp", "LeftShoulder") {
		c.Nav.Page = -1
	}
	c.Nav.X = c.step(Right, elapsed) - c.step(Left, elapsed)
	c.Nav.Y = c.step(Down, elapsed) - c.step(Up, elapsed)
	if keys.strikes("Tab") && !keys.holds("AltLeft", "AltRight") {
		c.Nav.Y = 1
		if shift {
			c.Nav.Y = -1
		}
	}
}

// step returns 1 when a menu should move in a direction, and otherwise 0.
func (c *Controls) step(direction Action, elapsed time.Duration) int {
	arrow, bound := direction.in(&menuKeys), direction.in(&c.input.Keys)
	struck, held := c.keyboard.strikes(arrow...), c.keyboard.holds(arrow...)
	lettered := !held && c.keyboard.holds(bound...)
	if lettered {
		struck, held = c.keyboard.strikes(bound...), true
	}
	for _, p := range c.pads {
		bindings := p.menuBindings(c.input)
		struck = struck || p.strikes(direction.in(&bindings)...)
		held = held || c.focused && p.holds(direction.in(&bindings)...)
	}
	if !c.repeats.directions[direction].fires(struck, held, elapsed) {
		return 0
	}
	c.Nav.Lettered = c.Nav.Lettered || lettered
	return 1
}

// strikesLetter finds a shortcut's key by what is printed on it or, in a
// layout with no Latin letters, by its place.
func (c *Controls) strikesLetter(letter string) bool {
	return slices.ContainsFunc(c.keyboard.struck, func(key string) bool {
		printed := c.names.of(key)
		return printed == letter || key == letter && len(printed) > 1
	})
}
