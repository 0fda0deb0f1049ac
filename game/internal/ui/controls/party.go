package controls

import (
	"slices"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
)

// Player is someone at this machine, known by what they play with: a part of
// the keyboard, a pad, or both.
type Player uint8

// The players who have no pad of their own.
const (
	Solo      Player = iota // alone, with the whole keyboard and every pad
	LeftKeys                // of two at the keyboard
	RightKeys               // the other
	AllKeys                 // alone at the keyboard, beside others with pads

	// Multiples of this are added for a pad's slot, from 1 on. A slot outlasts
	// its pad, so that another can take the place of one that is unplugged.
	padSlot
)

// Keys returns the player's part of the keyboard, or Solo if they have no part of their own.
func (p Player) Keys() Player { return p % padSlot }

func (p Player) slot() int { return int(p / padSlot) }

// UsualParty returns players for some people who haven't said what they play
// with. The first two share the keyboard, and each may take a pad.
func UsualParty(people int) []Player {
	party := make([]Player, people)
	for i := range party {
		party[i] = padSlot*Player(i+1) + [sim.MaxSeats]Player{LeftKeys, RightKeys}[i]
	}
	return party
}

// Spread gives the whole keyboard to the only one of a party who is at it.
func Spread(party []Player) []Player {
	party = slices.Clone(party)
	atKeys := func(player Player) bool { return player.Keys() != Solo }
	if first := slices.IndexFunc(party, atKeys); first >= 0 && !slices.ContainsFunc(party[first+1:], atKeys) {
		party[first] += AllKeys - party[first].Keys()
	}
	return party
}

// AsItIs returns a player who has keys, without the claim to a pad that they haven't taken up.
func (c *Controls) AsItIs(player Player) Player {
	if c.padIn(player.slot()) == nil {
		return player.Keys()
	}
	return player
}

// SetParty says who plays from now on. A pad that is none of theirs goes, at
// its next press, to one who lacks theirs.
func (c *Controls) SetParty(party []Player) {
	c.party = slices.Clone(party)
	for _, p := range c.pads {
		if !c.inParty(p.slot) {
			p.slot = 0
		}
	}
}

func (c *Controls) inParty(slot int) bool {
	return slot != 0 && slices.ContainsFunc(c.party, func(player Player) bool { return player.slot() == slot })
}

// padIn returns nil for a slot that is empty.
func (c *Controls) padIn(slot int) *pad {
	if at := slices.IndexFunc(c.pads, func(p *pad) bool { return p.slot == slot }); slot != 0 && at >= 0 {
		return c.pads[at]
	}
	return nil
}

// Stranded reports whether a player has nothing to play with, for lack of a pad.
func (c *Controls) Stranded(player Player) bool {
	return player != Solo && player.Keys() == Solo && c.padIn(player.slot()) == nil
}

// vacancies returns the party's empty slots, the last player's first: with one
// pad between two, the first has the keyboard.
func (c *Controls) vacancies() (slots []int) {
	for _, player := range slices.Backward(c.party) {
		if slot := player.slot(); slot != 0 && c.padIn(slot) == nil {
			slots = append(slots, slot)
		}
	}
	return slots
}

// welcomeBack gives a new pad the one empty slot that its model has left, if there is just one.
func (c *Controls) welcomeBack(p *pad) {
	if left := slices.DeleteFunc(c.vacancies(), func(slot int) bool { return c.models[slot] != p.guid }); len(left) == 1 {
		p.slot = left[0]
	}
}

// use gives a pad a slot at a press, so that an idle one takes none.
func (c *Controls) use(p *pad) {
	c.Tool, c.lastPad, p.used = Gamepad, p, true
	if vacant := c.vacancies(); p.slot == 0 && len(vacant) > 0 {
		c.assign(p, vacant[0])
	}
}

func (c *Controls) assign(p *pad, slot int) { p.slot, c.models[slot] = slot, p.guid }

// enrol adds a pad to the party, in a slot of its own. It returns Solo if there is none left.
func (c *Controls) enrol(p *pad) Player {
	for slot := 1; slot < len(c.models); slot++ {
		if !c.inParty(slot) {
			c.assign(p, slot)
			c.party = append(c.party, padSlot*Player(slot))
			return padSlot * Player(slot)
		}
	}
	return Solo
}

// Current returns the player for whoever is working the menus, and adds their pad to the party.
func (c *Controls) Current() Player {
	if p := c.padOf(Solo); p != nil {
		return c.enrol(p)
	}
	return LeftKeys
}

// Joining returns someone who has just pressed a button on a device that the party
// doesn't have, and adds a pad to the party. The press is not for the menu, then.
// Menu keys count for no side of the keyboard, and a pad's way back only goes back.
func (c *Controls) Joining() (Player, bool) {
	for _, p := range c.pads {
		if p.slot == 0 && c.strikesAny(p, Jump, Punch, Rewind, Menu) {
			player := c.enrol(p)
			return player, player != Solo
		}
	}
	for _, side := range [...]Player{LeftKeys, RightKeys} {
		taken := slices.ContainsFunc(c.party, func(player Player) bool { return player.Keys() == side })
		if !taken && c.Presses(side, Punch) {
			return side, true
		}
	}
	return Solo, false
}

func (c *Controls) strikesAny(p *pad, some ...Action) bool {
	bindings := p.bindings(c.input)
	return slices.ContainsFunc(some, func(action Action) bool { return p.strikes(action.in(&bindings)...) })
}

// Presses reports whether a player just pressed a key or button of an action, other than a menu's own key.
func (c *Controls) Presses(player Player, action Action) bool {
	if p := c.padIn(player.slot()); p != nil && c.strikesAny(p, action) {
		return true
	}
	return c.keyboard.strikes(without(action.in(keysOf(c.input, player)), menuKeyNames...)...)
}

// Backs reports whether a player just pressed the way back on a pad of their own.
func (c *Controls) Backs(player Player) bool {
	p := c.padIn(player.slot())
	return p != nil && p.strikes(p.back(c.input))
}

// DeviceName says what a player plays with. It may be a pad's own name, which isn't safe to show as it is.
func (c *Controls) DeviceName(player Player) string {
	if p := c.padIn(player.slot()); p != nil {
		return p.name
	}
	if c.Stranded(player) {
		return "No pad"
	}
	return [...]string{Solo: "Keyboard or pad", LeftKeys: "Left keys", RightKeys: "Right keys", AllKeys: "Keyboard"}[player.Keys()]
}

func keysOf(input *store.Input, player Player) *store.Bindings {
	if player != Solo && player.Keys() == Solo {
		return new(store.Bindings)
	}
	return [...]*store.Bindings{Solo: &input.Keys, LeftKeys: &input.LeftKeys, RightKeys: &input.RightKeys, AllKeys: &input.Keys}[player.Keys()]
}
