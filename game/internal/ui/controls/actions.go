package controls

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
)

// Action is what a key or button can be bound to.
type Action int

// The actions, in the order in which the player sees them.
const (
	Left Action = iota
	Right
	Up
	Down
	Jump
	Dash
	Punch
	Rewind
	Bolt
	Menu

	Actions // how many there are
)

// actions ties each action to the simulation's button, and to its place in the settings.
var actions = [Actions]struct {
	name   string
	button sim.Buttons
	list   func(*store.Bindings) *[]string
}{
	Left:   {"Left", sim.Left, func(b *store.Bindings) *[]string { return &b.Left }},
	Right:  {"Right", sim.Right, func(b *store.Bindings) *[]string { return &b.Right }},
	Up:     {"Up", sim.Up, func(b *store.Bindings) *[]string { return &b.Up }},
	Down:   {"Down", sim.Down, func(b *store.Bindings) *[]string { return &b.Down }},
	Jump:   {"Jump", sim.Jump, func(b *store.Bindings) *[]string { return &b.Jump }},
	Dash:   {"Dash", sim.Dash, func(b *store.Bindings) *[]string { return &b.Dash }},
	Punch:  {"Punch", sim.Punch, func(b *store.Bindings) *[]string { return &b.Punch }},
	Rewind: {"Rewind", sim.Rewind, func(b *store.Bindings) *[]string { return &b.Rewind }},
	Bolt:   {"Time bolt", sim.Bolt, func(b *store.Bindings) *[]string { return &b.Bolt }},
	Menu:   {"Menu", 0, func(b *store.Bindings) *[]string { return &b.Menu }},
}

// String returns the action's name for people.
func (a Action) String() string { return actions[a].name }

// Among reports whether an action means anything in a match that heeds some buttons.
func (a Action) Among(heeded sim.Buttons) bool { return actions[a].button&^heeded == 0 }

func (a Action) list(bindings *store.Bindings) *[]string { return actions[a].list(bindings) }

func (a Action) in(bindings *store.Bindings) []string { return *a.list(bindings) }
