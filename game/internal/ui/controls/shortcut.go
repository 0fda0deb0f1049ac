package controls

import (
	"slices"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/store"
)

// Shortcut is a command in a match that has no binding of its own. Of its keys
// and buttons, it takes only those that the players haven't bound.
type Shortcut struct{ keys, buttons []string }

// The shortcuts of a stage.
var (
	Restart = Shortcut{[]string{"R", spareRestartKey()}, []string{"Select", "LeftStick"}}
	Hint    = Shortcut{[]string{"H", "F1"}, []string{"RightStick"}}
)

func spareRestartKey() string {
	if browser.InPage {
		return "F2" // F5 reloads
	}
	return "F5"
}

func unbound(names []string, bindings *store.Bindings) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		for action := range Actions {
			if slices.Contains(action.in(bindings), name) {
				return true
			}
		}
		return false
	})
}

func (c *Controls) freeKeys(shortcut Shortcut, players []Player) []string {
	keys := shortcut.keys
	for _, player := range players {
		keys = unbound(keys, keysOf(c.input, player))
	}
	return keys
}

// Takes reports whether anyone just pressed a shortcut, in a match between some players.
func (c *Controls) Takes(shortcut Shortcut, players []Player) bool {
	return c.keyboard.strikes(c.freeKeys(shortcut, players)...) ||
		slices.ContainsFunc(c.pads, func(p *pad) bool { return p.strikes(unbound(shortcut.buttons, &c.input.Pad)...) })
}

// ShortcutLabel names a shortcut on the device in use. It is "" if that has none to spare.
func (c *Controls) ShortcutLabel(shortcut Shortcut, players []Player) string {
	switch p := c.padOf(Solo); {
	case p == nil:
		return c.names.of(first(c.freeKeys(shortcut, players)))
	case p.standard:
		return padLabel(p, first(unbound(shortcut.buttons, &c.input.Pad)))
	}
	return ""
}
