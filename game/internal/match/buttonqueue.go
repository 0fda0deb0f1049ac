package match

import (
	"sync"

	"backpaw/game/internal/rules/sim"
)

// maxPendingChanges bounds how far a button can lag behind its key: two taps.
const maxPendingChanges = 4

// ButtonQueue is the Source of a person. The window sets it at its own pace, and the
// match reads it at another. Every press and release lasts at least a tick, so
// that a quick tap counts. The zero value is ready, and safe for concurrent use.
type ButtonQueue struct {
	mu      sync.Mutex
	held    sim.Buttons // by the person, now
	told    sim.Buttons // to the match, last
	pending [16]uint8   // changes of each button that the match has yet to see
}

// Set records the buttons that are held now.
func (q *ButtonQueue) Set(held sim.Buttons) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for bit := range q.pending {
		if (held^q.held)>>bit&1 == 0 {
			continue
		}
		if q.pending[bit]++; q.pending[bit] > maxPendingChanges {
			q.pending[bit] -= 2
		}
	}
	q.held = held
}

// forget drops the taps that are waiting. What is held stays held.
func (q *ButtonQueue) forget() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.told, q.pending = q.held, [len(q.pending)]uint8{}
}

// Buttons returns the buttons for the next tick.
func (q *ButtonQueue) Buttons(*sim.World) sim.Buttons {
	q.mu.Lock()
	defer q.mu.Unlock()
	for bit := range q.pending {
		if q.pending[bit] > 0 {
			q.pending[bit]--
			q.told ^= 1 << bit
		}
	}
	return q.told
}
