package rollback_test

import (
	"fmt"
	"hash/fnv"

	"backpaw/rewind"
	"backpaw/rollback"
)

// This is a whole game. Two runners race to a flag over a track with a pit in
// it. One who falls in is stuck, unless they rewind to before the fall.

const (
	run rollback.Input = 1 << iota
	leap
	turnBack
)

const (
	pitAt  = 10
	flagAt = 20
)

type runner struct {
	x    int32           // rewinds
	time rewind.Timeline // lets it
}

type race struct {
	runners [2]runner
	winner  int32 // never rewinds; 0 until player 1 or 2 wins
}

func newRace() rollback.Game[race] {
	limits := rewind.Limits{Depth: 30, Horizon: 180}
	ring := rewind.NewRing[race](limits.Capacity(rollback.MaxWindow), nil)

	step := func(inputs []rollback.Input) {
		next, now := *ring.At(ring.Newest()), ring.Newest()+1
		for i, input := range inputs {
			r := &next.runners[i]
			if input&turnBack != 0 {
				r.time.Rewind()
			} else {
				r.time.Break()
			}
			source, travelled := r.time.Advance(now, limits, func(t rewind.Tick) rewind.Timeline {
				return ring.At(t).runners[i].time
			})
			switch {
			case travelled:
				r.x = ring.At(source).runners[i].x
			case input&run == 0 || r.x == pitAt || next.winner != 0:
			case input&leap != 0 && r.x == pitAt-1:
				r.x += 2
			default:
				r.x++
			}
			if r.x == flagAt && next.winner == 0 {
				next.winner = int32(i + 1)
			}
		}
		*ring.Push() = next
	}
	return rollback.Game[race]{Ring: ring, Step: step, Checksum: checksum}
}

// checksum covers the timelines too: peers that agree on every place, but not
// on how they got there, part at the next rewind.
func checksum(r *race) uint64 {
	hash := fnv.New64a()
	fmt.Fprint(hash, *r)
	return hash.Sum64()
}

// press is the players. Both fall into the pit; the second rewinds, and leaps.
func press(player int, tick rewind.Tick) rollback.Input {
	switch {
	case player == 0 || tick <= 12:
		return run
	case tick <= 16:
		return turnBack
	}
	return run | leap
}

// Two peers play the race, each hearing of the other's buttons five ticks late.
func Example_game() {
	const latency, ticks = 5, 40
	for me := range 2 {
		game := newRace()
		session, err := rollback.NewSession(game, rollback.Config{Players: 2, Window: rollback.MaxWindow})
		if err != nil {
			panic(err)
		}
		rollbacks := 0
		for tick := rewind.Tick(1); tick <= ticks; tick++ {
			_ = session.AddInput(me, tick, press(me, tick))
			if sent := tick - latency; sent > 0 {
				_ = session.AddInput(1-me, sent, press(1-me, sent))
			}
			if session.Repair() > 0 {
				rollbacks++
			}
			session.Advance()
		}
		end := game.Ring.At(session.Confirmed())
		fmt.Printf("peer %d: runners at %d and %d, player %d wins, rollbacks: %d\n",
			me+1, end.runners[0].x, end.runners[1].x, end.winner, rollbacks)
	}
	// Output:
	// peer 1: runners at 10 and 20, player 2 wins, rollbacks: 3
	// peer 2: runners at 10 and 20, player 2 wins, rollbacks: 1
}
