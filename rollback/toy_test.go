package rollback_test

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"testing"

	"backpaw/rewind"
	"backpaw/rollback"
)

// toy is a game in which every input leaves a lasting mark, and both players rewind.
type toy struct {
	ring      *rewind.Ring[toyState]
	confirmed []toyState
	inputs    [][2]rollback.Input // as confirmed

	rewound   int // steps in which a body travelled
	atHorizon int // steps in which both read the oldest tick that they may
	evicted   int // reads of a tick that had left the ring
}

type toyState struct {
	marks [2]uint64
	times [2]rewind.Timeline
}

const toyRewind rollback.Input = 1

var toyLimits = rewind.Limits{Depth: 40, Horizon: 61}

func newToy(capacity int) *toy {
	return &toy{ring: rewind.NewRing[toyState](capacity, nil)}
}

func (g *toy) at(tick rewind.Tick) *toyState {
	if state := g.ring.At(tick); state != nil {
		return state
	}
	g.evicted++
	return new(toyState)
}

func (g *toy) step(inputs []rollback.Input) {
	next, now := *g.ring.At(g.ring.Newest()), g.ring.Newest()+1
	atHorizon := 0
	for i, input := range inputs {
		if input&toyRewind != 0 {
			next.times[i].Rewind()
		} else {
			next.times[i].Release()
		}
		source, travelled := next.times[i].Advance(now, toyLimits, func(t rewind.Tick) rewind.Timeline { return g.at(t).times[i] })
		if !travelled {
			next.marks[i] = next.marks[i]*31 + next.marks[1-i]*7 + uint64(input) + 1
			continue
		}
		next.marks[i] = g.at(source).marks[i]
		if g.rewound++; int32(now-source) >= toyLimits.Horizon-1 {
			atHorizon++
		}
	}
	g.atHorizon += atHorizon / 2
	*g.ring.Push() = next
}

func toyChecksum(state *toyState) uint64 {
	h := fnv.New64()
	fmt.Fprint(h, *state)
	return h.Sum64()
}

func (g *toy) game() rollback.Game[toyState] {
	return rollback.Game[toyState]{
		Ring: g.ring, Step: g.step, Checksum: toyChecksum,
		Confirm: func(tick rewind.Tick, inputs []rollback.Input) {
			g.confirmed = append(g.confirmed, *g.ring.At(tick))
			g.inputs = append(g.inputs, [2]rollback.Input(inputs))
		},
	}
}

func (g *toy) session(t *testing.T, sync rollback.Sync) *rollback.Session[toyState] {
	t.Helper()
	s, err := rollback.NewSession(g.game(), rollback.Config{Players: 2, Window: rollback.MaxWindow, Sync: sync})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func newToySession(t *testing.T, sync rollback.Sync) (*toy, *rollback.Session[toyState]) {
	t.Helper()
	g := newToy(toyLimits.Capacity(rollback.MaxWindow))
	return g, g.session(t, sync)
}

func add(t *testing.T, s *rollback.Session[toyState], player int, tick rewind.Tick, input rollback.Input) {
	t.Helper()
	if err := s.AddInput(player, tick, input); err != nil {
		t.Fatalf("player %d, tick %d: %v", player, tick, err)
	}
}

// script returns inputs in which the players often rewind together, and for long.
func script(random *rand.Rand, ticks int) [][2]rollback.Input {
	inputs := make([][2]rollback.Input, ticks)
	var held [2]rollback.Input
	for i := range inputs {
		if random.IntN(40) == 0 {
			both := ^held[0] & toyRewind
			held[0], held[1] = both, both
		}
		if random.IntN(6) == 0 {
			held[random.IntN(2)] ^= 2 << random.IntN(3)
		}
		inputs[i] = held
	}
	return inputs
}

func playOnTime(inputs [][2]rollback.Input) (states []toyState) {
	g := newToy(toyLimits.Capacity(0))
	for _, input := range inputs {
		g.step(input[:])
		states = append(states, *g.ring.At(g.ring.Newest()))
	}
	return states
}
