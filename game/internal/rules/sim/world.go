package sim

import (
	"cmp"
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

// Validate returns why the match can't be played, or nil if it can.
func (s Setup) Validate() error {
	if err := s.Rules.Validate(); err != nil {
		return err
	}
	if s.Arena == nil {
		return errors.New("the match has no arena")
	}
	if err := s.Arena.Validate(); err != nil {
		return fmt.Errorf("the arena can't be played: %w", err)
	}
	return cmp.Or(s.arenaFits(), s.stageFits())
}

// World runs a match. All that changes in play is in its ring: the rest is
// either fixed by the setup, or scratch that no Step reads from an earlier one.
type World struct {
	ring *rewind.Ring[State]

	rules    Rules
	limits   rewind.Limits
	matrix   rewind.Matrix
	heeded   Buttons
	arena    levels.Arena
	seed     uint64
	starts   [MaxSeats]levels.Point
	lanterns [lanternCount]levels.Point
	traits   [KindCount]traits
	terrain  *physics.Terrain
	pilot    *Pilot
	parts    []part
	devices  []*part
	script   [][]arrival // of a stage, by wave

	commonSlots int   // the rest are only for echoes
	slimeRoom   int32 // the most slimes at once

	before, now *State // the snapshots that Step reads and writes
	events      []Event
	grid        *physics.Grid
	colliders   []physics.Collider
	collided    []*Body // the body of each collider
	echoes      []*Body // that are going forward in this tick
	fading      []*Body // echoes that end in it
	flyers      []*Body
	deeds       deeds
	filledSlots int // so many of the first slots are known to be in use
	encoded     []byte
	census
	budget
	propScratch
}

// NewWorld returns a match at tick 0.
func NewWorld(setup Setup) (*World, error) {
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	limit := int(setup.Arena.BodyLimit)
	w := &World{
		rules:     setup.Rules,
		limits:    setup.Rules.Limits(),
		matrix:    setup.Rules.Matrix.table(),
		heeded:    setup.Rules.Buttons(),
		arena:     *setup.Arena,
		seed:      setup.Seed,
		pilot:     NewPilot(setup),
		events:    make([]Event, 0, maxEvents),
		colliders: make([]physics.Collider, 0, limit),
		collided:  make([]*Body, 0, limit),
		starts:    startsIn(setup),
		echoes:    make([]*Body, 0, MaxSeats*mostEchoes),
		fading:    make([]*Body, 0, MaxSeats*mostEchoes),
		flyers:    make([]*Body, 0, limit),
		slimeRoom: slimeRoom(setup),
		encoded:   make([]byte, 0, MaxStateSize),
	}
	w.terrain = w.pilot.terrain
	w.grid = physics.NewGrid(w.terrain, limit)
	for kind := range KindCount {
		w.traits[kind] = kind.traits()
	}
	w.prepareProps()
	w.prepareParts()
	w.script = scriptOf(w.parts, w.rules.Players)
	w.commonSlots = w.slotsInCommon()
	w.ring = rewind.NewRing(w.limits.Capacity(rewind.MaxRollback)+spareTicks, func(s *State) {
		s.Bodies = make([]Body, 0, limit)
	})
	w.now = w.ring.At(0)
	w.now.Random, w.now.Winner = Random(setup.Seed), Nobody
	w.resetArena()
	switch w.rules.Mode {
	case Coop, Practice:
		w.now.Wave.BreatherTicks, w.lanterns = firstWaveTicks, lanternPlaces(setup, w.starts)
	case Tutorial:
		w.now.Lesson = LessonMove
	case Quest:
		w.beginStage()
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
	if w.now.Wave.SlowTicks > 0 {
		w.showBlowAgain()
		return
	}

	w.steerTime() // buttons start and end rewinds, and echoes step out
	w.steerTimekeeper()
	w.travel()     // Rewinding and Replaying bodies copy their history
	w.runDevices() // signals pass, and gates and lifts move
	w.act()        // Normal bodies think and move, each alone
	w.carry()      // riders follow what they stand on
	w.collide()    // bodies meet, as the matrix says
	w.tumble()     // props move, all together
	w.landPunches()
	w.runCharms()
	w.touchDevices()
	w.touchBoss()
	w.popSlimes()
	w.resumeRestack()

	switch w.rules.Mode {
	case Coop, Practice:
		w.runWaves()
		w.tendTheDowned()
	case Versus:
		w.runRounds()
	case Tutorial:
		w.teach()
	case Quest:
		w.runStage()
	}
	w.trimSlots()
}

func (w *World) pushSnapshot() {
	w.events, w.filledSlots, w.budget = w.events[:0], 0, budget{}
	w.deeds = deeds{}
	w.clearGates()
	w.before = w.ring.At(w.ring.Newest())
	w.now = w.ring.Push()
	// With room for every body, a birth never moves the others in memory.
	w.now.Bodies = slices.Grow(w.now.Bodies[:0], int(w.arena.BodyLimit))
	w.now.CopyFrom(w.before)
	w.now.Tick = w.ring.Newest()
}

func (w *World) readButtons(inputs Inputs) {
	if w.now.Run.Won() {
		inputs = Inputs{}
	}
	for seat := range w.pandas() {
		w.now.Players[seat].Held = inputs[seat] & w.heeded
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
		case !b.present() || b.Kind.IsDevice():
		case b.Kind == Panda:
			w.actPanda(b)
		case !b.age():
		case b.Kind.IsSlime():
			w.actSlime(b)
		case b.Kind.IsBoss():
			w.actBoss(b)
		case b.Kind == Phantom: // it has nothing left to replay
			w.burst(b)
		case b.Kind == Lure:
		case b.Kind == Shockwave:
			w.actShockwave(b)
		case b.Kind == Rubble:
			w.actRubble(b)
		case b.Kind.IsMissile():
			w.actMissile(b)
		case b.Kind.IsProp():
			w.actProp(b)
		case b.Kind == Echo:
			w.fade(b)
		default: // pickups, and the tutorial's partner
			w.terrain.Advance(&b.Motion, &w.traits[b.Kind].Shape, w.rules.Gravity)
		}
	}
}
