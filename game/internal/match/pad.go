package match

import (
	"sync"

	"backpaw/game/internal/rules/sim"
)

// Source chooses one player's buttons. It is asked once a tick.
type Source interface {
	Buttons(*sim.World) sim.Buttons
}

// maxPendingChanges bounds how far a button can lag behind its key: two taps.
const maxPendingChanges = 4

// Pad is the Source of a person. The window sets it at its own pace, and the
// match reads it at another. Every press and release lasts at least a tick, so
// that a quick tap counts. The zero value is ready, and safe for concurrent use.
type Pad struct {
	mu      sync.Mutex
	held    sim.Buttons // by the person, now
	told    sim.Buttons // to the match, last
	pending [16]uint8   // changes of each button that the match has yet to see
}

// Set records the buttons that are held now.
func (p *Pad) Set(held sim.Buttons) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for bit := range p.pending {
		if (held^p.held)>>bit&1 == 0 {
			continue
		}
		if p.pending[bit]++; p.pending[bit] > maxPendingChanges {
			p.pending[bit] -= 2
		}
	}
	p.held = held
}

// Buttons returns the buttons for the next tick.
func (p *Pad) Buttons(*sim.World) sim.Buttons {
	p.mu.Lock()
	defer p.mu.Unlock()
	for bit := range p.pending {
		if p.pending[bit] > 0 {
			p.pending[bit]--
			p.told ^= 1 << bit
		}
	}
	return p.told
}
