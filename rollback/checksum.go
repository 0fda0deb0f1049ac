package rollback

import (
	"fmt"

	"backpaw/rewind"
)

// maxClaims bounds the checksums that wait for their tick to be confirmed.
const maxClaims = MaxLead

// DesyncError says that two runs of a game gave different snapshots.
type DesyncError struct {
	Tick      rewind.Tick
	Got, Want uint64 // our checksum, and the other run's
}

func (e *DesyncError) Error() string {
	return fmt.Sprintf("desync at tick %d: the checksum is %016x, not %016x", e.Tick, e.Got, e.Want)
}

// claim is a peer's checksum of a tick that it has confirmed.
type claim struct {
	tick     rewind.Tick
	checksum uint64
}

// Expect gives the session a peer's checksum of a tick. It is compared only
// once that tick is confirmed here too, since a predicted snapshot may rightly
// differ. Unsynced sessions ignore it, as do all if the tick has left the ring.
func (s *Session[S]) Expect(tick rewind.Tick, checksum uint64) error {
	if tick < 0 || tick-s.confirmed > MaxLead || len(s.claims) == maxClaims {
		return ErrOutOfRange
	}
	if s.sync != Unsynced {
		s.claims = append(s.claims, claim{tick, checksum})
		s.checkClaims()
	}
	return nil
}

// Desync returns the first checksum from [Session.Expect] that failed, or nil.
func (s *Session[S]) Desync() *DesyncError { return s.desync }

func (s *Session[S]) checkClaims() {
	waiting := s.claims[:0]
	for _, c := range s.claims {
		if c.tick > s.confirmed {
			waiting = append(waiting, c)
		} else if snapshot := s.game.Ring.At(c.tick); snapshot != nil && s.desync == nil {
			if got := s.game.Checksum(snapshot); got != c.checksum {
				s.desync = &DesyncError{Tick: c.tick, Got: got, Want: c.checksum}
			}
		}
	}
	s.claims = waiting
}
