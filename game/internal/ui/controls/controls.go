// Package controls turns keys, pads and the mouse into the players' buttons
// and into moves through the menus.
//
// Each frame, [Snapshot.Poll] reads the hardware and [Controls.Update] makes
// sense of it. Tests fill in a Snapshot themselves.
package controls

import (
	"slices"
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
)

// Tool is a kind of device.
type Tool int

// The tools.
const (
	Keyboard Tool = iota
	Pointer
	Gamepad
)

// Plug is a pad's arrival or departure.
type Plug struct {
	Name      string
	Connected bool
	InUse     bool // a button on it had been pressed
	InParty   bool // it was one player's own
}

// Controls follows the devices from frame to frame.
type Controls struct {
	// Nav is what this frame asks of a menu.
	Nav Nav
	// Plugs is the pads that came or went in this frame.
	Plugs []Plug
	// Tool is what was used last, so that hints can speak of it.
	Tool Tool

	input    *store.Input
	focused  bool
	keyboard keyboard
	pads     []*pad
	party    []Player
	models   [1 + sim.MaxSeats]string // by slot: the GUID of the pad that last had it
	lastPad  *pad
	names    keyNames
	repeats  repeats
	wheel    wheel
}

// New returns controls that follow input, also when it changes later.
func New(input *store.Input) *Controls {
	return &Controls{input: input}
}

// Update takes in one frame, which came elapsed after the one before.
func (c *Controls) Update(s *Snapshot, elapsed time.Duration) {
	c.focused = s.Focused
	c.names.update(s.KeyName, elapsed)
	c.keyboard.update(s)
	c.updatePads(s.Pads, elapsed)
	c.updateNav(s, elapsed)
	switch {
	case len(c.keyboard.struck) > 0:
		c.Tool = Keyboard
	case c.Nav.Pointed:
		c.Tool = Pointer
	}
}

func (c *Controls) updatePads(states []PadState, elapsed time.Duration) {
	c.Plugs = c.Plugs[:0]
	c.pads = slices.DeleteFunc(c.pads, func(p *pad) bool {
		gone := !slices.ContainsFunc(states, func(s PadState) bool { return p.is(&s) })
		if gone {
			c.unplug(p)
		}
		return gone
	})
	for i := range states {
		state := &states[i]
		at := slices.IndexFunc(c.pads, func(p *pad) bool { return p.is(state) })
		if at < 0 {
			c.plug(state)
			continue
		}
		p := c.pads[at]
		p.update(state, c.input)
		p.watchParked(state, elapsed)
		if !c.focused {
			p.struck = p.struck[:0]
		}
		if len(p.struck) > 0 {
			c.use(p)
		}
	}
}

func (p *pad) is(state *PadState) bool { return p.id == state.ID && p.guid == state.GUID }

func (c *Controls) plug(state *PadState) {
	p := &pad{id: state.ID, guid: state.GUID, name: state.Name, standard: state.Standard, guessed: store.GuessedPad()}
	p.update(state, c.input)
	p.park(state)
	c.welcomeBack(p)
	c.pads = append(c.pads, p)
	c.Plugs = append(c.Plugs, Plug{Name: p.name, Connected: true})
}

func (c *Controls) unplug(p *pad) {
	c.Plugs = append(c.Plugs, Plug{Name: p.name, InUse: p.used, InParty: p.slot != 0})
	if c.lastPad == p {
		c.lastPad = nil
		if c.Tool == Gamepad {
			c.Tool = Keyboard
		}
	}
}

// Buttons returns what a player holds. A key tapped within one frame is held
// for that frame, and losing the focus releases all.
func (c *Controls) Buttons(player Player) sim.Buttons {
	buttons := heldButtons(c.keyboard.playing, keysOf(c.input, player))
	for _, p := range c.pads {
		if c.focused && (player == Solo || p.slot != 0 && p.slot == player.slot()) {
			bindings := p.bindings(c.input)
			buttons |= heldButtons(p.held, &bindings)
		}
	}
	return buttons
}

// AsksForMenu reports whether anyone just pressed a Menu key or button. Escape
// always is one, so that no binding can trap the player in a match.
func (c *Controls) AsksForMenu(players ...Player) bool {
	for _, player := range players {
		if c.keyboard.meant.strikes(keysOf(c.input, player).Menu...) {
			return true
		}
	}
	return c.keyboard.meant.strikes("Escape") ||
		slices.ContainsFunc(c.pads, func(p *pad) bool { return p.strikes(p.bindings(c.input).Menu...) })
}

// Struck reports whether any of the named keys or pad buttons just went down.
// The names are those of the settings file, such as "F11" or "LeftShoulder".
func (c *Controls) Struck(names ...string) bool {
	return c.keyboard.meant.strikes(names...) ||
		slices.ContainsFunc(c.pads, func(p *pad) bool { return p.strikes(names...) })
}

// Held reports whether any of the named keys or pad buttons is down.
func (c *Controls) Held(names ...string) bool {
	return c.keyboard.meant.holds(names...) ||
		c.focused && slices.ContainsFunc(c.pads, func(p *pad) bool { return p.holds(names...) })
}

// Focused reports whether the window has the focus.
func (c *Controls) Focused() bool { return c.focused }

func heldButtons(held []string, bindings *store.Bindings) sim.Buttons {
	var buttons sim.Buttons
	for action := range Actions {
		if overlap(held, action.in(bindings)) {
			buttons |= actions[action].button
		}
	}
	return buttons
}
