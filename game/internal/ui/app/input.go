package app

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/ui/screens/play"
	"backpaw/game/internal/ui/widget"
)

// The way from a key to the match:
//
//  1. loop.Update reads the keys and pads into a controls.Snapshot, once a frame.
//  2. controls.Controls turns them into each player's sim.Buttons, by the bindings.
//  3. sendButtons, below, puts those into the player's match.ButtonQueue.
//  4. On the room's goroutine, Match.input in match/source.go takes them out,
//     once a tick, for the rollback session, which calls sim.World.Step.
//
// The picture comes back through match.Monitor, to play.Display.

// sendButtons gives the match what each person here holds: nothing, while a menu is open.
func (p *roomPage) sendButtons() {
	screen, isMatch := p.screen.(*play.MatchScreen)
	p.InPlay = isMatch && screen.TakesButtons() && p.Top().Screen == widget.Screen(p)
	for person, player := range p.Players() {
		var held sim.Buttons
		if p.InPlay {
			held = p.UI.Controls.Buttons(player)
		}
		p.Room.Queue(person).Set(held)
	}
}
