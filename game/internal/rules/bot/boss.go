package bot

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// fightBoss returns what to press against a boss, or false to play as in any fight.
func (b *Bot) fightBoss(ring *rewind.Ring[sim.State], player *sim.Player) (sim.Buttons, bool) {
	return 0, false
}
