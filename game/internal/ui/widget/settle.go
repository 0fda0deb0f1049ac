package widget

import (
	"time"

	"backpaw/game/internal/ui/controls"
)

const (
	// SettleTime is the least that a menu which interrupts play ignores the
	// buttons, which the player is still hammering.
	SettleTime = 900 * time.Millisecond
	// stillTime is longer than any pause in hammering.
	stillTime = 600 * time.Millisecond
)

// Settle drops all input to menus for the SettleTime, and then until the player has stopped fighting.
func (ui *UI) Settle() { ui.SettleFor(SettleTime) }

// SettleFor is Settle for another time.
func (ui *UI) SettleFor(least time.Duration) {
	ui.settledAt = ui.Clock + least
	ui.Ignore()
}

// Settling reports whether input is still being dropped.
func (ui *UI) Settling() bool { return ui.Clock < ui.settledAt }

func (ui *UI) keepSettling() {
	before := ui.held
	if ui.held = ui.Controls.Buttons(controls.Solo) | ui.Controls.Buttons(controls.LeftKeys) | ui.Controls.Buttons(controls.RightKeys); !ui.Settling() {
		return
	}
	if ui.held&^before != 0 { // only a new press counts, or a stuck key would lock the menus
		ui.settledAt = max(ui.settledAt, ui.Clock+stillTime)
	}
	ui.Controls.StopRepeats() // or running into the goal would run on through the menu
	ui.Ignore()
}
