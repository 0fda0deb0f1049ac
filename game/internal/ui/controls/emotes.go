package controls

import "slices"

// Emotes have no bindings. Like a shortcut, each yields to one.
var (
	emoteKeys      = [...]string{"Digit1", "Digit2", "Digit3", "Digit4"}
	rightEmoteKeys = [...]string{"Digit7", "Digit8", "Digit9", "Digit0"}
	emoteFlicks    = [...]string{"RightStickUp", "RightStickRight", "RightStickDown", "RightStickLeft"}
	flickLabels    = [...]string{"RS ↑", "RS →", "RS ↓", "RS ←"}
)

// emoteKey returns a player's key for an emote, unless they have no keys or one of the party has bound it.
func (c *Controls) emoteKey(player Player, party []Player, emote int) []string {
	key := emoteKeys[emote]
	switch {
	case player.Keys() == RightKeys:
		key = rightEmoteKeys[emote]
	case player != Solo && player.Keys() == Solo:
		return nil
	}
	return c.freeKeys(Shortcut{keys: []string{key}}, party)
}

func (c *Controls) emoteFlick(emote int) []string {
	return unbound(emoteFlicks[emote:emote+1], &c.input.Pad)
}

// Emotes reports whether one of a party just pressed the key, or flicked the right stick, for one of the four emotes.
func (c *Controls) Emotes(player Player, party []Player, emote int) bool {
	return c.keyboard.strikes(c.emoteKey(player, party, emote)...) || slices.ContainsFunc(c.pads, func(p *pad) bool {
		return (player == Solo || p == c.padIn(player.slot())) && p.strikes(c.emoteFlick(emote)...)
	})
}

// EmoteLabel names that key or flick on the device that the player is using. It is "" if there is none.
func (c *Controls) EmoteLabel(player Player, party []Player, emote int) string {
	if p := c.padOf(player); p != nil && p.standard && len(c.emoteFlick(emote)) > 0 {
		return flickLabels[emote]
	}
	return c.names.of(first(c.emoteKey(player, party, emote)))
}
