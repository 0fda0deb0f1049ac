package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
	"backpaw/rewind"
)

// onFloor returns a part of its usual size, wired to others by their places in the list.
func onFloor(class string, x int32, targets ...int32) levels.Part {
	p := levels.Part{Class: class, At: levels.Point{X: x, Y: floorY}, Width: 32, Height: 32, Targets: targets}
	switch kind := kindCalled(class); {
	case kind == Plate:
		p.Width, p.Height = 96, 8
	case kind == Lever:
		p.Height = 48
	case kind == Bell:
		p.Width, p.Height, p.Ticks = 48, 48, 90
	case kind == Clock:
		p.Width, p.Height, p.Ticks, p.OnTicks = 64, 64, 120, 60
	case kind == Gate:
		p.Height = 192
	case kind == Spikes:
		p.Width, p.Height = 128, 16
	case kind == Pit:
		p.Width, p.Height = 128, 64
	case kind == Lift:
		p.Width, p.Height, p.Ticks, p.To = 96, 16, 100, levels.Point{X: x + 200, Y: floorY - 200}
	case kind == Goal:
		p.Width, p.Height = 64, 64
	case kind.IsProp():
		p.Width, p.Height = 2*kind.Half().X.Floor(), 2*kind.Half().Y.Floor()
	case kind.IsSlime():
		p.Count = 1
	}
	return p
}

func with(p levels.Part, change func(*levels.Part)) levels.Part {
	change(&p)
	return p
}

func golden(p *levels.Part)   { p.Timeless = true }
func latching(p *levels.Part) { p.Latches = true }
func inverted(p *levels.Part) { p.Inverted = true }
func bubbled(setup *Setup)    { setup.Rules.Scope = ScopeBubble }

// stageOf makes the scene a stage for red alone. A puzzle gets a goal at the far right.
func stageOf(kind string, parts ...levels.Part) func(*Setup) {
	if kind == "puzzle" {
		parts = append(parts, onFloor("goal", 1200))
	}
	return func(setup *Setup) {
		setup.Arena.Parts = parts
		setup.Arena.Stage = &levels.Stage{Kind: kind, Level: 1, ParTicks: 600, Feat: "wounds"}
		setup.Rules = StageRules(setup.Arena.Stage, false)
	}
}

func newPuzzle(t *testing.T, parts ...levels.Part) *scene {
	t.Helper()
	return newScene(t, Quest, stageOf("puzzle", parts...))
}

func (s *scene) device(index int) *Body { return &s.now.Bodies[s.parts[index].slot] }
func (s *scene) isOn(index int) bool    { return s.now.isOn(&s.parts[index]) }

// gateX is the middle of a column of cells.
const gateX = 624

func TestAGateIsAWallUntilItsPlateIsPressed(t *testing.T) {
	s := newPuzzle(t, onFloor("plate", 150, 1), onFloor("gate", gateX))
	s.hold(Right, 120)
	want(t, "where the panda stops", s.red().Pos.X.Floor(), gateX-16-14)
	crate := s.add(Crate, 500)
	s.fling(crate, 0, 14)
	s.red().Pos.X = 300 * px
	s.wait(120)
	want(t, "a crate thrown at it stays on this side", s.body(crate).Pos.X < gateX*px, true)
	want(t, "it is open", s.isOn(1), false)
	s.add(Crate, 150)
	s.wait(gateTicks + 3)
	want(t, "it is open", s.isOn(1), true)
}

func TestAnEchoHoldsAPlateUntilItFadesAndARewindBringsItBack(t *testing.T) {
	s := newPuzzle(t, onFloor("plate", 300, 1), onFloor("gate", gateX))
	s.wait(100)
	s.hold(Rewind, 90)
	want(t, "the plate under a rewinding panda", s.isOn(0), true)
	s.hold(Right, 80)
	want(t, "through the gate", s.red().Pos.X > gateX*px, true)
	s.wait(120)
	want(t, "the plate under a spent echo", s.isOn(0), false)
	s.hold(Rewind, 130)
	want(t, "the panda is still far from the plate", s.red().Pos.X > 500*px, true)
	want(t, "the plate under the echo again", s.isOn(0), true)
}

func TestAGateNeverShutsOnAPandaAndHistoryPassesThroughIt(t *testing.T) {
	s := newPuzzle(t, with(onFloor("clock", 100, 1), golden), onFloor("gate", gateX))
	s.red().Pos.X = gateX * px
	s.wait(100)
	want(t, "held open", s.parts[1].shut, false)
	s.hold(Right, 10)
	want(t, "shut behind it", s.parts[1].shut, true)
	s.hold(Rewind, 9)
	want(t, "shut while it rewinds inside", s.parts[1].shut, true)
	s.hold(Left, 1)
	want(t, "open once it is in the present", s.parts[1].shut, false)
}

func TestAHatchBearsASleepingCrateAndDropsIt(t *testing.T) {
	hatch := levels.Part{Class: "gate", At: levels.Point{X: 640, Y: 320}, Width: 64, Height: 32}
	s := newScene(t, Quest, stageOf("puzzle", onFloor("plate", 150, 1), hatch), func(setup *Setup) {
		setup.Arena.Crates = []levels.Point{{X: 640, Y: 288}}
	})
	s.wait(120)
	crate := &s.now.Bodies[1]
	want(t, "asleep on the hatch", crate.Asleep() && crate.Pos.Y < 280*px, true)
	s.hold(Left, 30)
	s.wait(90)
	want(t, "on the floor", s.now.Bodies[1].Pos.Y > 600*px, true)
}

func TestALeverRewindsAndThrowsItselfAgainUnlessItIsGolden(t *testing.T) {
	for _, isGolden := range []bool{false, true} {
		s := newPuzzle(t, with(onFloor("lever", 340, 1), func(p *levels.Part) { p.Timeless = isGolden }), onFloor("gate", gateX))
		s.wait(40)
		s.tap(Punch, 30)
		want(t, "thrown", s.isOn(0), true)
		s.hold(Rewind, 60)
		want(t, "thrown after a rewind", s.isOn(0), isGolden)
		s.hold(Left, 60) // the echo punches it again
		want(t, "thrown after the replay", s.isOn(0), !isGolden)
	}
}

func TestALatchedLeverStaysThrown(t *testing.T) {
	s := newPuzzle(t, with(onFloor("lever", 340, 1), latching), onFloor("gate", gateX))
	s.tap(Punch, 40)
	s.tap(Punch, 40)
	want(t, "thrown", s.isOn(0), true)
}

func TestAPropThrowsALeverOnceAsItPasses(t *testing.T) {
	s := newPuzzle(t, onFloor("lever", 500, 1), onFloor("gate", 16))
	s.fling(s.add(Boulder, 400), 0, 6)
	s.wait(90)
	want(t, "thrown", s.isOn(0), true)
	want(t, "its owner", s.device(0).Owner, 0)
}

func TestBellsMustRingTogetherUnlessEitherWillDo(t *testing.T) {
	for _, either := range []bool{false, true} {
		s := newPuzzle(t, onFloor("bell", 340, 2), onFloor("bell", 230, 2), with(onFloor("gate", gateX), func(p *levels.Part) { p.Either = either }))
		s.tap(Punch, 30)
		want(t, "open for one", s.isOn(2), either)
		s.tap(Left|Punch, 30)
		want(t, "open for both", s.isOn(2), true)
		s.hold(Rewind, 20)
		want(t, "ringing in a rewind", s.isOn(1), true)
		s.hold(Up, 1)
		s.wait(120)
		want(t, "open in silence", s.isOn(2), false)
	}
}

func TestABubbleHoldsBackOnlyTheNearClocksThatAreNotGolden(t *testing.T) {
	clocks := stageOf("puzzle", onFloor("clock", 350, 3), with(onFloor("clock", 250, 3), golden), onFloor("clock", 900, 3), onFloor("gate", gateX))
	for _, scope := range []Scope{ScopeOwner, ScopeBubble} {
		s := newScene(t, Quest, clocks, func(setup *Setup) { setup.Rules.Scope = scope })
		s.wait(40)
		s.hold(Rewind, 15)
		s.wait(30)
		want(t, "the near clock's lag", s.device(2).RestTicks-s.device(0).RestTicks, 30*int16(scope))
		want(t, "the golden clock's", s.device(2).RestTicks-s.device(1).RestTicks, 0)
	}
}

func TestALiftCarriesPandasSlimesAndProps(t *testing.T) {
	s := newPuzzle(t, with(onFloor("lift", 600), func(p *levels.Part) { p.Ticks = 200 }))
	riders := []Ref{s.red().Ref, s.add(Hopper, 0), s.add(Crate, 0)}
	for i, rider := range riders {
		s.body(rider).Pos = standingAt(levels.Point{X: 566 + 34*int32(i), Y: floorY - 17}, s.body(rider).Kind)
	}
	s.until(SwitchedOn, 0)
	s.hold(Down, 200)
	want(t, "at the far end", s.isOn(0), true)
	for _, rider := range riders {
		b := s.body(rider)
		want(t, "a "+b.Kind.String()+" is on it", fixed.Vec{X: b.Pos.X, Y: s.feet(b)}.Sub(fixed.V(800, floorY-216)).Inside(fixed.V(48, 2)), true)
	}
}

func TestAKeyComesOutOfAPitOnlyByRewinding(t *testing.T) {
	for _, rewinds := range []bool{false, true} {
		key := onFloor("key", 450, 2)
		s := newPuzzle(t, onFloor("pit", 500), key, onFloor("gate", 112))
		s.until(Trapped, Right)
		s.hold(Right|Jump|Dash, 30)
		want(t, "the panda", s.red().Action, Caught)
		want(t, "the key", s.device(1).Action, Carried)
		if rewinds {
			s.hold(Rewind, 60)
		} else {
			s.until(SentBack, 0)
		}
		want(t, "health", s.red().Health, 100)
		s.hold(Left, 90)
		want(t, "unlocked", s.isOn(2), rewinds)
	}
}

func TestSpikesCatchADashButNotAReplay(t *testing.T) {
	s := newPuzzle(t, onFloor("spikes", 450))
	s.until(Trapped, Right|Dash)

	s = newPuzzle(t, with(onFloor("clock", 100, 1), golden), onFloor("spikes", 450))
	s.hold(Right, 55)
	s.hold(Rewind, 35)
	s.wait(20)
	want(t, "the spikes are out", s.device(1).RestTicks, 0)
	want(t, "it is on them", s.isIn(s.red(), &s.parts[1]), true)
	want(t, "catches", s.counts[Trapped], 0)
	s.hold(Up, 1)
	want(t, "catches in the present", s.counts[Trapped], 1)
}

func TestAPandaThatAHazardKnocksOutLiesAtItsStart(t *testing.T) {
	s := newScene(t, Quest, stageOf("fight", onFloor("spikes", 450), with(onFloor("hopper", 1100), inWave(1, 1))))
	s.red().Health = 5
	s.until(KnockedOut, Right)
	want(t, "where", s.red().Pos.X, 300*px)
	s.until(MatchEnded, 0)
	want(t, "won", s.now.Run.Won(), false)
}

func TestHazardsHurtOnlySlimesThatAreKnockedIn(t *testing.T) {
	for _, class := range []string{"spikes", "pit"} {
		s := newPuzzle(t, onFloor(class, 600))
		wild := s.add(Hopper, 600)
		s.wait(60)
		want(t, "a wild slime's health", s.body(wild).Health, 3)
		want(t, "it sprang out", s.counts[Hopped] > 0, class == "pit")
		s.vacate(s.body(wild))
		s.fling(s.add(Hopper, 500), 0, 8)
		s.wait(60)
		want(t, "kills by "+class, s.now.Run.HazardKills, 1)
	}
}

func TestALoopRepeatsExactlyAndIsNobodys(t *testing.T) {
	boulder := with(onFloor("boulder", 700), func(p *levels.Part) { p.At.Y, p.LoopTicks = 300, 40 })
	s := newScene(t, Quest, stageOf("puzzle", boulder), bubbled, func(setup *Setup) { setup.Rules.BubbleRadius = 4000 * px })
	var first [80]fixed.Vec
	for i := range 4 * len(first) {
		s.hold(Rewind*Buttons(i/30%2), 1)
		if b := &s.now.Bodies[1]; i < len(first) {
			first[i] = b.Pos
		} else if b.Pos != first[i%len(first)] || b.Rewinder != Nobody {
			t.Fatalf("at tick %d it is %+v, not at %v", s.now.Tick, b, first[i%len(first)])
		}
	}
	want(t, "it fell", first[36].Y > 560*px, true)
}

func TestALoopingSlimePopsAndAGoldenPropIsNeverOwned(t *testing.T) {
	s := newPuzzle(t, with(onFloor("hopper", 900), func(p *levels.Part) { p.LoopTicks = 30 }), with(onFloor("crate", 345), golden))
	s.wait(10)
	s.hit(&s.now.Bodies[3], blow{by: 0, damage: 9, launches: true, chain: 1})
	s.tap(Punch, 80)
	want(t, "pops", s.counts[Popped], 1)
	s.hold(Rewind, 10)
	want(t, "the crate flew", s.now.Bodies[1].Pos.X > 400*px, true)
	want(t, "the crate's time", s.now.Bodies[1].Time.Mode, rewind.Normal)
}
