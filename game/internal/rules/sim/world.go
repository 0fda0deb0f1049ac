package sim

import (
	"errors"
	"fmt"
	"slices"

	"backpaw/game/internal/rules/physics"
	"backpaw/levels"
	"backpaw/rewind"
)

// spareTicks lets a caller look a little behind the deepest rollback.
const spareTicks = 4

// Setup is all that peers must agree on before the first tick.
type Setup struct {
	Rules Rules
	Arena *levels.Arena
	Seed  uint64
}

// World runs a match. All that changes in play is in its ring: the rest is
// either fixed by the setup, or scratch that no Step reads from an earlier one.
type World struct {
	ring *rewind.Ring[State]

	rules   Rules
	limits  rewind.Limits
	matrix  rewind.Matrix
	arena   levels.Arena
	homes   []home
	traits  [KindCount]traits
	terrain *physics.Terrain
	pilot   *Pilot

	before, now *State // the snapshots that Step reads and writes
	events      []Event
	grid        *physics.Grid
	colliders   []physics.Collider
	collided    []*Body   // the body of each collider
	footings    []footing // by slot
	stack       []*Body
	topples     int // in this tick
	filledSlots int // so many of the first slots are known to be in use
	encoded     []byte
}

// NewWorld returns a match at tick 0.
func NewWorld(setup Setup) (*World, error) {
	if err := setup.Rules.Validate(); err != nil {
		return nil, err
	}
	if setup.Arena == nil {
		return nil, errors.New("the match has no arena")
	}
	if err := setup.Arena.Validate(); err != nil {
		return nil, fmt.Errorf("the arena can't be played: %w", err)
	}
	if starts := len(setup.Arena.Players); starts < int(setup.Rules.Players) {
		return nil, fmt.Errorf("the arena has starts for only %d pandas", starts)
	}
	limit := int(setup.Arena.BodyLimit)
	w := &World{
		rules:     setup.Rules,
		limits:    setup.Rules.Limits(),
		matrix:    setup.Rules.Matrix.table(),
		arena:     *setup.Arena,
		pilot:     NewPilot(setup),
		events:    make([]Event, 0, maxEvents),
		colliders: make([]physics.Collider, 0, limit),
		collided:  make([]*Body, 0, limit),
		footings:  make([]footing, limit),
		homes:     homesIn(setup.Arena),
		stack:     make([]*Body, 0, limit),
		encoded:   make([]byte, 0, MaxStateSize),
	}
	w.terrain = w.pilot.terrain
	w.grid = physics.NewGrid(w.terrain, limit)
	for kind := range KindCount {
		w.traits[kind] = kind.traits()
	}
	w.ring = rewind.NewRing(w.limits.Capacity(rewind.MaxRollback)+spareTicks, func(s *State) {
		s.Bodies = make([]Body, 0, limit)
	})
	w.now = w.ring.At(0)
	w.now.Random, w.now.Winner = Random(setup.Seed), Nobody
	w.resetArena()
	switch w.rules.Mode {
	case Coop, Practice:
		w.now.Wave.BreatherTicks = firstWaveTicks
	case Tutorial:
		w.now.Lesson = LessonMove
	}
	return w, nil
}

// Ring returns the match's history. To roll back, pop it and Step again.
func (w *World) Ring() *rewind.Ring[State] { return w.ring }

// Step reads the ring's newest snapshot and pushes the next.
func (w *World) Step(inputs Inputs) {
	w.pushSnapshot()
	if w.now.Ended {
		return
	}
	w.readButtons(inputs)

	w.steerTime() // buttons start, end and interrupt rewinds
	w.travel()    // Rewinding and Replaying bodies copy their history
	w.act()       // Normal bodies think and move, each alone
	w.collide()   // bodies meet, as the matrix says
	w.landPunches()
	w.popSlimes()

	switch w.rules.Mode {
	case Coop, Practice:
		w.runWaves()
		w.tendTheDowned()
	case Versus:
		w.runRounds()
	case Tutorial:
		w.teach()
	}
	w.trimSlots()
}

func (w *World) pushSnapshot() {
	w.events, w.topples, w.filledSlots = w.events[:0], 0, 0
	w.before = w.ring.At(w.ring.Newest())
	w.now = w.ring.Push()
	// With room for every body, a birth never moves the others in memory.
	w.now.Bodies = slices.Grow(w.now.Bodies[:0], int(w.arena.BodyLimit))
	w.now.CopyFrom(w.before)
	w.now.Tick = w.ring.Newest()
}

func (w *World) readButtons(inputs Inputs) {
	for seat := range w.pandas() {
		w.now.Players[seat].Held = inputs[seat]
	}
}

// pressed returns the buttons that went down in this tick.
func (w *World) pressed(seat Seat) Buttons {
	return w.now.Players[seat].Held &^ w.before.Players[seat].Held
}

// pandas returns the players' bodies, by seat.
func (w *World) pandas() []Body { return w.now.Bodies[:w.rules.Players] }

// inTurn returns the seats in the order in which this tick serves them. The
// first changes with every tick, so that a tie favours no player.
func (w *World) inTurn() (seats [MaxSeats]Seat, count int32) {
	for i := range w.rules.Players {
		seats[i] = Seat((int32(w.now.Tick) + 1 + i) % w.rules.Players)
	}
	return seats, w.rules.Players
}

func (w *World) act() {
	for i := range w.now.Bodies {
		b := &w.now.Bodies[i]
		switch {
		case w.slamsWhileReplaying(b):
			w.slam(b)
		case !b.present():
		case b.Kind == Panda:
			w.actPanda(b)
		case !b.age():
		case b.Kind.IsSlime():
			w.actSlime(b)
		case b.Kind.IsMissile():
			w.actMissile(b)
		default:
			w.actProp(b)
		}
	}
}
