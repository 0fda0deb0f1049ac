package controls

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/store"
)

// Scheme is one set of bindings that the player can change.
type Scheme struct {
	Name   string
	IsPad  bool
	player Player // of a keyboard scheme
	guid   string // of a pad with no standard layout
}

// Schemes returns the three keyboard schemes, that of standard pads, and one
// for each other model of pad that is plugged in.
func (c *Controls) Schemes() []Scheme {
	schemes := []Scheme{
		{Name: "Keyboard", player: Solo},
		{Name: "Shared keyboard: left", player: LeftKeys},
		{Name: "Shared keyboard: right", player: RightKeys},
		{Name: "Gamepad", IsPad: true},
	}
	for _, p := range c.pads {
		scheme := Scheme{Name: p.name, IsPad: true, guid: p.guid}
		if !p.standard && !slices.Contains(schemes, scheme) {
			schemes = append(schemes, scheme)
		}
	}
	return schemes
}

func (s Scheme) covers(p *pad) bool {
	return s.IsPad && (p.standard && s.guid == "" || !p.standard && s.guid == p.guid)
}

// Labels names all that is bound to an action in a scheme.
func (c *Controls) Labels(scheme Scheme, action Action) []string {
	bindings := scheme.get(c.input)
	var labels []string
	for _, name := range action.in(&bindings) {
		if scheme.IsPad {
			labels = append(labels, padLabel(c.lastPad, name))
		} else {
			labels = append(labels, c.names.of(name))
		}
	}
	return labels
}

// reserved is the keys that do the same everywhere, and can't be bound.
var reserved = []string{"Escape", "F3", "F11"}

// Capture binds whatever just went down on the scheme's device to the action,
// and reports whether anything did.
//
// The new control comes first, and the one that was first stays as its
// alternative, unless it is parked. It leaves whichever action had it; if that action is left with
// nothing it gets that former first instead, so that all can still be done.
func (c *Controls) Capture(scheme Scheme, action Action) bool {
	name := c.captured(scheme)
	if name == "" {
		return false
	}
	rivals := []Scheme{scheme}
	if !scheme.IsPad && scheme.player != Solo {
		rivals = append(rivals, Scheme{player: LeftKeys + RightKeys - scheme.player})
	}
	bindings := scheme.get(c.input)
	kept := slices.DeleteFunc(without(action.in(&bindings), name), func(old string) bool {
		return slices.ContainsFunc(c.pads, func(p *pad) bool { return scheme.covers(p) && p.isParked(old) })
	})
	for _, rival := range rivals {
		theirs := rival.get(c.input)
		for other := range Actions {
			list := other.list(&theirs)
			if !slices.Contains(*list, name) || rival == scheme && other == action {
				continue
			}
			if *list = without(*list, name); len(*list) == 0 && len(kept) > 0 {
				*list, kept = []string{kept[0]}, kept[1:]
			}
		}
		rival.set(c.input, theirs)
	}
	bindings = scheme.get(c.input)
	*action.list(&bindings) = append([]string{name}, kept[:min(1, len(kept))]...)
	scheme.set(c.input, bindings)
	return true
}

func (c *Controls) captured(scheme Scheme) string {
	if !scheme.IsPad {
		if c.keyboard.meant.strikes(reserved...) {
			return ""
		}
		return first(c.keyboard.struck)
	}
	for _, p := range c.pads {
		if scheme.covers(p) && len(p.struck) > 0 {
			return p.struck[0]
		}
	}
	return ""
}

// Reset gives a scheme its default bindings.
func (c *Controls) Reset(scheme Scheme) {
	if scheme.guid != "" {
		delete(c.input.OtherPads, scheme.guid)
		return
	}
	defaults := store.DefaultInput()
	scheme.set(c.input, scheme.get(&defaults))
}

func (s Scheme) get(input *store.Input) store.Bindings {
	switch own, known := input.OtherPads[s.guid]; {
	case !s.IsPad:
		return *keysOf(input, s.player)
	case s.guid == "":
		return input.Pad
	case known:
		return own
	}
	return store.GuessedPad()
}

func (s Scheme) set(input *store.Input, bindings store.Bindings) {
	switch {
	case !s.IsPad:
		*keysOf(input, s.player) = bindings
	case s.guid == "":
		input.Pad = bindings
	case input.OtherPads == nil:
		input.OtherPads = map[string]store.Bindings{s.guid: bindings}
	default:
		input.OtherPads[s.guid] = bindings
	}
}

func without(names []string, unwanted ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(unwanted, name) })
}

// Check reports a name in the bindings that no key or button has, as may
// happen in a file edited by hand. Such a binding does nothing.
func Check(input *store.Input) error {
	isKey := func(name string) bool {
		var key ebiten.Key
		return key.UnmarshalText([]byte(name)) == nil && key.String() == name
	}
	type table struct {
		bindings store.Bindings
		knows    func(string) bool
	}
	tables := []table{{input.Keys, isKey}, {input.LeftKeys, isKey}, {input.RightKeys, isKey}, {input.Pad, standardLayout.has}}
	for _, bindings := range input.OtherPads {
		tables = append(tables, table{bindings, numberedLayout.has})
	}
	for _, table := range tables {
		for action := range Actions {
			for _, name := range action.in(&table.bindings) {
				if !table.knows(name) {
					return fmt.Errorf("%s is bound to %.20q, which is no key or button; rebind it under Settings, Controls", action, name)
				}
			}
		}
	}
	return nil
}
