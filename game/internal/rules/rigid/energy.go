package rigid

import "backpaw/game/internal/rules/fixed"

// rockingSpeed is that below which an island may be rocking, and not flying.
const rockingSpeed = 3 * one

// energy returns twice the island's kinetic energy.
func (is *island) energy() (sum int64) {
	for _, b := range is.bodies {
		b.speed = b.speed.limited()
		sum += b.speed.dot(b.speed) * int64(b.Mass)
	}
	return sum
}

// limitEnergy slows an island to the energy that it had, and what forces have
// given it since. A few sub-steps don't always find the true impulses, and the
// error must never be a gain.
func (is *island) limitEnergy(had int64) {
	given, slow := int64(0), len(is.contacts) > 0
	for _, b := range is.bodies {
		given += 2 * b.pull.dot(b.travel) / subSteps * int64(b.Mass)
		slow = slow && b.speed.dot(b.speed) < rockingSpeed*rockingSpeed
	}
	// A slow island pays twice for a climb, and gets half of one that it can't
	// pay for. Else a slender stack would rock for minutes, as a real one does.
	// One that is going over only sinks, and loses nothing.
	allowed := had + given
	if slow && given < 0 {
		if allowed += given; allowed < 0 {
			for _, b := range is.bodies {
				b.travel = b.travel.times(one / 2)
			}
		}
	}
	if energy := is.energy(); energy > allowed {
		share := fixed.Num(max(allowed, 0) / (energy/one + 1)).Sqrt()
		for _, b := range is.bodies {
			b.speed = b.speed.times(int64(share))
		}
	}
}
