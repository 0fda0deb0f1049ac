package sim

import (
	"math/rand/v2"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

var bossKinds = []Kind{Mossback, Foreman, Angler, Timekeeper}

// bossScene has a boss at x 500 that is past its entrance, and makes no attack until it is told to.
func bossScene(t *testing.T, kind Kind, changes ...func(*Setup)) *scene {
	t.Helper()
	s := newScene(t, Practice, append([]func(*Setup){players(1)}, changes...)...)
	s.hatch(kind, standingAt(levels.Point{X: 500, Y: floorY}, kind))
	s.wait(BossEntranceTicks + BossRoarTicks)
	s.boss().RestTicks = 30000
	return s
}

func (s *scene) boss() *Body { return s.body(s.now.Boss.Ref) }

func (s *scene) bossWounds() int16 { return s.boss().MaxHealth - s.boss().Health }

// skipTo takes the boss to the start of an act, where it rests.
func (s *scene) skipTo(act uint8) {
	for s.now.Boss.Act < act {
		s.boss().Health = int16(int32(s.boss().MaxHealth) * s.now.Boss.actEnds() / 100)
		s.until(Roared, 0)
		s.wait(BossRoarTicks + 1)
		s.boss().RestTicks = 30000
	}
}

// standBy puts a panda some way to one side of the boss, facing it.
func (s *scene) standBy(panda *Body, across int32) {
	panda.Pos.X, panda.Vel = s.boss().Pos.X+fixed.FromInt(across), fixed.Vec{}
	panda.face(-fixed.Num(across))
}

func (s *scene) find(kind Kind) *Body {
	for i := range s.now.Bodies {
		if s.now.Bodies[i].Kind == kind {
			return &s.now.Bodies[i]
		}
	}
	return nil
}

// decoy leaves an echo of red's last second and a half before Mossback, and dashes behind it.
func (s *scene) decoy(buttons Buttons) {
	s.standBy(s.red(), -90)
	for range 5 {
		s.tap(buttons, 19)
	}
	s.hold(Rewind, 100)
	s.hold(Right|Dash, 18)
	s.hold(Left, 8)
}

func TestMossbackTurnsInTimeForALonePanda(t *testing.T) {
	s := bossScene(t, Mossback)
	s.standBy(s.red(), -90)
	s.tap(Punch, 20)
	s.hold(Right|Dash, 14)
	s.tap(Left|Punch, 20)
	want(t, "behind where it faced", s.red().Pos.X > s.boss().Pos.X, true)
	want(t, "clanks", s.counts[Clanked], 2)
	want(t, "wounds", s.bossWounds(), 0)
}

func TestAnEchoDrawsMossbacksEye(t *testing.T) {
	s := bossScene(t, Mossback)
	s.decoy(0)
	want(t, "its action", s.boss().Action, Staring)
	s.tap(Punch, 10)
	want(t, "wounds", s.bossWounds(), fooledFactor)
}

func TestMossbackRoundsOnAFriendThatHitsItsBack(t *testing.T) {
	s := bossScene(t, Mossback, players(2))
	s.standBy(s.blue(), 90)
	s.both(0, Punch, 1)
	s.wait(roundTicks + 5)
	want(t, "wounds", s.bossWounds(), 1)
	want(t, "whom it watches", s.now.Boss.Watched, s.blue().Ref)
	want(t, "open", s.now.Open(s.boss()), false)
}

func TestMossbacksLastPhaseNeedsBlowsFromBothSides(t *testing.T) {
	for buttons, hurts := range map[Buttons]bool{0: false, Punch: true} {
		s := bossScene(t, Mossback)
		s.skipTo(2)
		before := s.bossWounds()
		s.decoy(buttons)
		s.tap(Punch, 10)
		want(t, "hurt", s.bossWounds() > before, hurts)
	}
}

// awaitRocks lets the Foreman spit a volley, and waits until it has landed.
func (s *scene) awaitRocks() (rocks []*Body) {
	s.boss().RestTicks = 0
	for s.boss().Action != Gaping {
		s.red().ShieldTicks = 200
		s.wait(1)
	}
	s.boss().RestTicks = 30000
	s.wait(rockFlightTicks + 10)
	for i := range s.now.Bodies {
		if s.now.Bodies[i].Spat() {
			rocks = append(rocks, &s.now.Bodies[i])
		}
	}
	return rocks
}

func TestOnlyAnOwnedRockGoesBackDownTheForemansThroat(t *testing.T) {
	s := bossScene(t, Foreman)
	rock := s.awaitRocks()[0]
	s.hold(Rewind, 20)
	want(t, "a wild rock is in the present", rock.present(), true)
	s.wait(21)
	s.red().Pos.X = 50 * px
	s.fling(rock.Ref, 0, 12)
	s.until(Clanked, 0)
	want(t, "wounds from a rock that flew at it", s.bossWounds(), 0)
	s.until(Gulped, Rewind)
	want(t, "wounds", int32(s.bossWounds()), gulpDamage(1, 0))

	s.wait(1)
	s.red().Time.Break()
	s.standBy(s.red(), -100)
	s.tap(Punch, 10)
	want(t, "clanks, with a fist's", s.counts[Clanked], 2)
}

func TestOneRewindSendsBackAVolleyButNoGoldenRock(t *testing.T) {
	for act := uint8(1); act < BossPhases; act++ {
		s := bossScene(t, Foreman)
		s.skipTo(act)
		before, rocks := s.bossWounds(), s.awaitRocks()
		want(t, "rocks", len(rocks), 1+2*int(act))
		for _, rock := range rocks {
			s.fling(rock.Ref, 0, 0)
		}
		s.hold(Rewind, 200)
		want(t, "gulps", s.counts[Gulped], 3)
		want(t, "wounds", s.bossWounds()-before, 3+9+15)
	}
}

func TestARockCrumblesBeforeItIsBeyondARewind(t *testing.T) {
	s := bossScene(t, Foreman)
	rock := s.awaitRocks()[0].Ref
	s.wait(int(s.rules.MeterTicks - s.body(rock).Time.Depth))
	want(t, "gone", s.now.Find(rock) == nil, true)
}

// takeBait jumps at the Angler's lure, and lands one jab on it.
func takeBait(t *testing.T) *scene {
	t.Helper()
	s := bossScene(t, Angler)
	for s.boss().RestTicks = 0; s.boss().Action != Dangling; {
		s.wait(1)
	}
	s.red().Pos.X, s.red().FacesLeft = s.now.Boss.Mark.X-hookReach, false
	s.wait(10)
	s.hold(Jump, 12)
	s.until(Hooked, Jump|Punch)
	want(t, "wounds", s.bossWounds(), 1)
	return s
}

func TestNoDashGetsOffTheAnglersHook(t *testing.T) {
	s := takeBait(t)
	s.wait(GapeTicks - 10)
	s.until(Snapped, Left|Dash)
	want(t, "health", int32(s.red().Health), 100-biteFactor*s.rules.WoundDamage)
}

func TestARewindGetsOffTheHookAndTheEchoHitsAgain(t *testing.T) {
	s := takeBait(t)
	s.wait(30)
	s.hold(Rewind, 50)
	s.hold(Left, 60)
	want(t, "health", s.red().Health, 100)
	want(t, "its action", s.boss().Action, Dazed)
	want(t, "wounds", s.bossWounds(), 1+3)
}

func TestTheAnglersBodyFeelsNothing(t *testing.T) {
	s := bossScene(t, Angler)
	s.standBy(s.red(), 100)
	s.tap(Punch, 10)
	want(t, "clanks", s.counts[Clanked], 1)
	want(t, "wounds", s.bossWounds(), 0)
}

func TestTheTimekeeperTakesBackAFistsWounds(t *testing.T) {
	s := bossScene(t, Timekeeper)
	s.standBy(s.red(), -80)
	s.tap(Punch, 10)
	want(t, "fleeting wounds", s.now.Boss.Fleeting, 1)
	s.boss().RestTicks = 0
	s.until(Warned, 0)
	from := s.boss().Pos
	s.until(Mimicked, 0)
	for !s.boss().present() {
		s.wait(1)
	}
	want(t, "where it is", s.boss().Pos, from)
	want(t, "all wounds", s.now.Boss.Fleeting+s.bossWounds(), 0)
}

func TestARamNeedsARunUpInAnyMatrixAndMakesWoundsLast(t *testing.T) {
	for _, test := range []struct {
		matrix   Matrix
		runTicks int
		rams     int
	}{{MatrixPaper, 110, 1}, {MatrixBacklash, 110, 1}, {MatrixBacklash, 50, 0}} {
		s := bossScene(t, Timekeeper, func(setup *Setup) { setup.Rules.Matrix = test.matrix })
		s.standBy(s.red(), -20)
		s.tap(Punch, 20)
		s.hold(Right, test.runTicks)
		s.hold(Rewind, test.runTicks)
		want(t, "rams", s.counts[Rammed], test.rams)
		want(t, "clanks", s.counts[Clanked], 1-test.rams)
		want(t, "hurt for good", s.bossWounds() > ramDamage, test.rams == 1)
		want(t, "fleeting wounds", int(s.now.Boss.Fleeting), 1-test.rams)
	}
}

func TestAPhantomRepeatsAnAttackAndItsWoundStealsMeter(t *testing.T) {
	s := bossScene(t, Timekeeper)
	s.skipTo(1)
	s.boss().RestTicks = 0
	for s.find(Phantom) == nil {
		s.red().ShieldTicks = 2
		s.wait(1)
	}
	s.boss().RestTicks = 30000
	s.until(Wounded, 0)
	want(t, "the phantom's action", s.find(Phantom).Action, Charging)
	want(t, "the meter", s.now.Players[0].MeterTicks(), s.rules.MeterTicks-stolenTicks)
	s.until(Burst, 0)
	want(t, "gone", s.find(Phantom) == nil, true)
}

func TestTheTimekeeperNeverRewindsItselfBackOutOfReach(t *testing.T) {
	s := bossScene(t, Timekeeper, solid(30, 6, 39, 6))
	s.skipTo(1)
	s.boss().Pos, s.boss().RestTicks = standingAt(levels.Point{X: 1100, Y: 6 * levels.TileSize}, Timekeeper), 0
	s.until(Slammed, 0)
	s.wait(2 * bossRestTicks)
	want(t, "its feet", s.feet(s.boss()), floorY*px)
	want(t, "rewinds", s.counts[Mimicked], 0)
}

func TestTheTimekeeperMimicsEachBossInItsLastPhase(t *testing.T) {
	s := bossScene(t, Timekeeper)
	var frame Frame
	for i, guise := range bossKinds {
		s.skipTo(uint8(2 + i))
		s.Frame(s.now.Tick, &frame)
		want(t, "its shape", s.boss().Kind, guise)
		want(t, "the gauge's kind", frame.Boss.Kind, Timekeeper)
		want(t, "the phase", frame.Boss.Phase, BossPhases)
	}
}

// The panda idles on a high shelf, so this also shows that no boss leaves a safe spot.
func TestEveryAttackOfEveryPhaseIsShownFirstAndReachesAnIdler(t *testing.T) {
	for _, kind := range bossKinds {
		shown := map[Action]bool{}
		for act := range uint8(2 * BossPhases) {
			s := bossScene(t, kind, solid(0, 8, 1, 8))
			if s.skipTo(act / 2); act%2 == 0 {
				s.red().Pos = standingAt(levels.Point{X: 16, Y: 8 * levels.TileSize}, Panda)
			}
			s.boss().RestTicks = 0
			for range 16 * TickRate {
				was, warnings := s.boss().Life, s.counts[Warned]
				s.wait(1)
				boss := s.boss()
				if s.counts[Warned] > warnings && boss.ActionTick == 0 {
					shown[boss.Action] = true
				}
				if strikes := boss.Action == Attacking || boss.Action == Charging || boss.Action == Spitting; strikes && boss.present() && was.Action != boss.Action {
					want(t, kind.String()+"'s warning", was.ActionTick+1, BossWarningTicks)
				}
			}
			want(t, kind.String()+" wounds an idler", s.counts[Wounded] > 0, true)
		}
		if len(shown) < 3 {
			t.Errorf("%v showed only %v", kind, shown)
		}
	}
}

func TestNoBlowSkipsAPhaseAndTheLastTakesTheBroodToo(t *testing.T) {
	for _, kind := range bossKinds {
		s := bossScene(t, kind)
		for !s.boss().Beaten() {
			s.add(Hopper, 1000)
			s.hurtBoss(s.boss(), s.boss(), blow{damage: 10000})
			s.wait(BossRoarTicks + 2)
		}
		want(t, "roars", s.counts[Roared], int(s.now.Boss.Act)+1)
		want(t, "the share at which its last act ends", s.now.Boss.actEnds(), 0)
		want(t, "foes while it dies", s.countSlimes(), 1)
		s.until(Popped, 0)
		want(t, "what is left", s.now.Boss, Boss{})
		want(t, "kills", s.now.Players[0].Kills, 1)
	}
}

func TestABossGrowsWithTheTeamAndToughnessAndLosesItsTemper(t *testing.T) {
	want(t, "health for one", bossScene(t, Mossback).boss().MaxHealth, 100)
	want(t, "health for four", bossScene(t, Mossback, players(4)).boss().MaxHealth, 280)
	s := bossScene(t, Mossback, func(setup *Setup) { setup.Rules.ExtraToughness = hardToughness })
	want(t, "health when hard", s.boss().MaxHealth, 133)
	s.now.Boss.Ticks = temperTicks + temperStepTicks
	s.wait(1)
	want(t, "toughness", s.boss().Toughness, hardToughness+1)
}

func TestBossesFightThroughEveryActUnderAnyRulesInCrampedArenas(t *testing.T) {
	beaten := 0
	for seed := range uint64(*WildSeeds / 12) {
		setup := WildSetup(2*seed + 1)
		setup.Rules.Mode = Practice
		world, err := NewWorld(setup)
		if err != nil {
			t.Fatal(err)
		}
		s, random := &scene{World: world, t: t}, rand.New(rand.NewPCG(seed, 0))
		s.hatch(bossKinds[seed%4], standingAt(s.anySpawner(), Hopper))
		var held Inputs
		var frame Frame
		for tick := 1; tick < 2500 && s.now.BossBody() != nil; tick++ {
			if boss := s.boss(); tick%300 == 0 && !boss.Beaten() && s.now.Open(boss) {
				if s.hurtBoss(boss, boss, blow{damage: 10000}); boss.Beaten() {
					beaten++
				}
			}
			fumble(&held, random)
			if s.step(held); tick%8 == 0 {
				s.Frame(s.now.Tick, &frame)
			}
			for i := range s.now.Bodies {
				if b := &s.now.Bodies[i]; b.Kind != Vacant && s.inWall(b) {
					t.Fatalf("seed %d, tick %d: %+v", seed, s.now.Tick, b)
				}
			}
		}
	}
	if beaten < *WildSeeds/36 {
		t.Errorf("only %d bosses were beaten", beaten)
	}
}
