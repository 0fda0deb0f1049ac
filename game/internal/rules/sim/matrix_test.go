package sim

import (
	"fmt"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/rewind"
)

const (
	normal    = rewind.Normal
	rewinding = rewind.Rewinding
	replaying = rewind.Replaying
)

var timeModes = [...]rewind.Mode{normal, rewinding, replaying}

// script gives a body a history of the last ticks, so that for some time it
// will move steadily from where it is, in a time mode.
func (s *scene) script(ref Ref, mode rewind.Mode, velocity fixed.Vec) {
	const ticks = 40
	b := s.body(ref)
	b.Vel, b.Time.Mode = velocity, mode
	if mode == normal {
		return
	}
	b.Time.Past, b.Time.Future, b.Time.Depth = s.now.Tick-1, s.now.Tick-1, ticks
	if mode == rewinding {
		b.Vel, b.Rewinder = velocity.Neg(), 1
	}
	for age := rewind.Tick(1); age <= ticks; age++ {
		then := s.ring.At(s.now.Tick - age).Find(ref)
		then.Life = b.Life
		then.Pos = b.Pos.Add(velocity.Scale(fixed.FromInt(int32(age))))
		then.Time.Past, then.Time.Future = s.now.Tick-age-1, s.now.Tick-age-1
	}
}

// Each cell of the paper's Table I, and of the backlash matrix: two boulders meet head on.
func TestWhoCollides(t *testing.T) {
	for _, matrix := range []Matrix{MatrixPaper, MatrixBacklash} {
		for _, modeA := range timeModes {
			for _, modeB := range timeModes {
				s := newScene(t, Coop, func(setup *Setup) { setup.Rules.Matrix = matrix })
				a, b := s.add(Boulder, 600), s.add(Boulder, 700)
				s.wait(50)
				s.script(a, modeA, fixed.V(5, 0))
				s.script(b, modeB, fixed.V(-5, 0))
				s.wait(20)

				name := fmt.Sprintf("%v, modes %d and %d: ", matrix, modeA, modeB)
				anyNormal, anyRewinding := modeA == normal || modeB == normal, modeA == rewinding || modeB == rewinding
				collide, knock := anyNormal && !anyRewinding, anyNormal && anyRewinding && matrix == MatrixBacklash
				want(t, name+"passed through", s.body(a).Pos.X > s.body(b).Pos.X, !collide && !knock)
				want(t, name+"knocked", s.counts[Hit] == 1, knock)
				if collide {
					modeA, modeB = normal, normal
				}
				want(t, name+"modes", [2]rewind.Mode{s.body(a).Time.Mode, s.body(b).Time.Mode}, [2]rewind.Mode{modeA, modeB})
			}
		}
	}
}

func TestOnlyNormalBodiesFeelGravityAndTerrain(t *testing.T) {
	for _, mode := range timeModes {
		s := newScene(t, Coop)
		falling, sinking := s.add(Crate, 600), s.add(Crate, 700)
		s.wait(50)
		s.body(falling).Pos.Y = 100 * px
		s.body(falling).Wake()
		s.body(sinking).Wake()
		s.script(falling, mode, fixed.Vec{})
		s.script(sinking, mode, fixed.V(0, 1))
		s.wait(10)
		want(t, "fell", s.body(falling).Pos.Y > 100*px, mode == normal)
		want(t, "stopped by the floor", !s.terrain.Blocked(s.body(sinking).Pos, fixed.V(15, 15)), mode == normal)
	}
}

// Whose punches land, and on whom.
func TestPunchesAcrossTimeModes(t *testing.T) {
	t.Run("rules 1", func(t *testing.T) { punchAcrossTimeModes(t, false, classic) })
	t.Run("rules 2", func(t *testing.T) { punchAcrossTimeModes(t, true) })
}

func punchAcrossTimeModes(t *testing.T, landsAgain bool, changes ...func(*Setup)) {
	for _, fistMode := range timeModes {
		for _, targetMode := range timeModes {
			s := newScene(t, Coop, changes...)
			slime := s.add(Hopper, 350)
			s.wait(50)
			s.now.Players[0].Swing++
			s.red().start(Jab)
			s.red().ActionTick = Jab.punch().firstTick
			s.script(s.red().Ref, fistMode, fixed.Vec{})
			s.script(slime, targetMode, fixed.Vec{})
			s.wait(8)

			name := fmt.Sprintf("fist in mode %d, target in mode %d: ", fistMode, targetMode)
			lands := fistMode == normal && targetMode != rewinding || fistMode == replaying && (targetMode == normal || landsAgain && targetMode == replaying)
			if lands {
				targetMode = normal
			}
			want(t, name+"landed, once", s.body(slime).Health == s.body(slime).MaxHealth-1, lands)
			want(t, name+"the target's mode", s.body(slime).Time.Mode, targetMode)
			want(t, name+"the fist's mode", s.red().Time.Mode, fistMode)
		}
	}
}

func TestAReplayedFlightStrikesWhatIsThereNowAtItsRecordedSpeed(t *testing.T) {
	s := newScene(t, Coop)
	flier := s.add(Hopper, 500)
	s.wait(20)
	s.fling(flier, 0, 12)
	s.wait(25)
	s.hold(Rewind, 25)
	newcomer := s.add(Hopper, 580)
	s.until(Hit, 0)
	want(t, "the flier's mode", s.body(flier).Time.Mode, normal)
	want(t, "the newcomer's owner", s.body(newcomer).Owner, 0)
	if speed := s.body(newcomer).Velocity().X; speed < 7*px {
		t.Errorf("the newcomer flies at only %d", speed.Floor())
	}
}

// In rules 2 every mode bears it: see carry_test.go.
func TestRestingOnABodyInEachTimeMode(t *testing.T) {
	for _, mode := range timeModes {
		s := newScene(t, Coop, classic, backlash)
		lower, upper := s.add(Crate, 600), s.add(Crate, 600)
		s.body(upper).Pos.Y -= physics.CellSize
		s.wait(50)
		stood := s.body(upper).Pos
		s.script(lower, mode, fixed.Vec{})
		s.wait(2)
		want(t, "supported", s.body(upper).Pos == stood, mode != rewinding)
		want(t, "the lower crate's mode", s.body(lower).Time.Mode, mode)
		want(t, "knocks", s.counts[Hit], 0)
	}
}

func TestOnlyNormalBodiesSpawnGlobsAndBolts(t *testing.T) {
	s := newScene(t, Coop)
	spitter := s.body(s.add(Spitter, 700))
	spitter.RestTicks, spitter.Owner = 0, 0
	s.until(Spat, 0)
	s.wait(5)
	s.hold(Rewind, 30)
	s.wait(30)
	want(t, "globs", s.counts[Spat], 1)

	s = newScene(t, Versus, func(setup *Setup) { setup.Rules.BoltReloadTicks = 1 })
	s.wait(30)
	s.tap(Bolt, 10)
	s.hold(Rewind, 5)
	s.hold(Rewind|Bolt, 15)
	s.wait(30)
	want(t, "bolts", s.counts[BoltThrown], 1)
}

func TestWoundsReachEveryModeButRewinding(t *testing.T) {
	for _, mode := range timeModes {
		s := newScene(t, Coop)
		spiky := s.add(Spiky, 350)
		s.wait(50)
		s.script(s.red().Ref, mode, fixed.V(1, 0))
		s.body(spiky).start(Bristling)
		s.body(spiky).Pos.X = 328 * px
		s.wait(3)
		want(t, "wounded", s.red().Health < 100, mode != rewinding)
		want(t, "back in the present", s.red().Time.Mode == normal, mode != rewinding)
	}
}
