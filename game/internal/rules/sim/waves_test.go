package sim

import (
	"testing"

	"backpaw/levels"
)

// waves lets a scene's waves come.
func (s *scene) waves() *scene {
	s.now.Wave = Wave{BreatherTicks: 1}
	return s
}

// slay beats every slime at once.
func (s *scene) slay() {
	for i := range s.now.Bodies {
		if b := &s.now.Bodies[i]; b.Kind.IsSlime() && b.Action != Dying {
			b.ArmourTicks, b.Charges = 0, 0
			s.hit(b, blow{by: 0, damage: 10000})
		}
	}
}

func TestWavesGrowThenToughen(t *testing.T) {
	s := newScene(t, Practice, func(setup *Setup) { setup.Arena.BodyLimit, setup.Rules.BossWaves = 128, 0 }).waves()
	var sizes, healths []int32
	kinds := map[Kind]bool{}
	for range 14 {
		s.until(WaveStarted, 0)
		sizes = append(sizes, s.now.Wave.Waiting+s.countSlimes())
		healths = append(healths, int32(s.body(s.add(Hopper, 600)).MaxHealth))
		for s.now.Wave.BreatherTicks == 0 {
			for i := range s.now.Bodies {
				kinds[s.now.Bodies[i].Kind] = true
			}
			s.slay()
			s.wait(1)
		}
	}
	for i := 1; i < len(sizes); i++ {
		growing := int32(i) < s.rules.PeakWave
		if sizes[i] > sizes[i-1] != growing || healths[i] > healths[i-1] == growing {
			t.Fatalf("sizes %v, health %v", sizes, healths)
		}
	}
	for kind := range KindCount {
		want(t, "met a "+kind.String(), kinds[kind] || !kind.IsSlime(), true)
	}
}

func TestSizeLevelsOffByTheFifthMinuteHoweverSlowThePlay(t *testing.T) {
	s := newScene(t, Practice, func(setup *Setup) { setup.Rules.OvertimeTicks = 0 })
	s.wait(4 * 60 * TickRate)
	s.waves().until(WaveStarted, 0)
	want(t, "the size of wave 1", s.now.Wave.Waiting+s.countSlimes(), s.rules.PeakWaveSlimes)
}

func TestSpawnsWaitAtTheBodyLimit(t *testing.T) {
	s := newScene(t, Practice, classic, func(setup *Setup) { setup.Arena.BodyLimit, setup.Rules.FirstWaveSlimes = 16, 20 }).waves()
	s.wait(400)
	want(t, "bodies", len(s.now.Bodies), 16)
	want(t, "waiting", s.now.Wave.Waiting, 6)
	s.slay()
	s.wait(200)
	want(t, "slimes", s.countSlimes(), 6)
}

func TestAWaveIsNeverStuckOnSealedOffSlimes(t *testing.T) {
	s := newScene(t, Practice, solid(22, 0, 22, 19), func(setup *Setup) { setup.Rules.Players = 1 }).waves()
	for range 60 * TickRate / 20 {
		s.tap(Punch|Left, 9)
		s.tap(Punch|Right, 9)
	}
	if s.counts[WaveCleared] == 0 {
		t.Fatalf("%d slimes are left after a minute", s.countSlimes())
	}
}

func TestAFetchedSlimeKeepsItsWounds(t *testing.T) {
	s := newScene(t, Coop)
	s.body(s.add(Big, 800)).Health = 2
	s.now.Wave.QuietTicks = 0
	s.until(Spawned, 0)
	want(t, "slimes", s.countSlimes(), 1)
	want(t, "health", s.now.Bodies[2].Health, 2)
}

func TestACrampedArenaHoldsOnlyTheSlimesThatItHasRoomFor(t *testing.T) {
	s := newScene(t, Practice, solid(0, 0, 39, 16), func(setup *Setup) {
		setup.Arena.BodyLimit, setup.Arena.Swarm = levels.MaxBodyLimit, 5000
		setup.Rules.HorizonTicks = TickRate
	}).waves()
	s.wait(300)
	want(t, "slimes in 120 open cells", s.countSlimes(), 40)
}

func TestEachNewKindComesAloneFirst(t *testing.T) {
	s := newScene(t, Practice, func(setup *Setup) { setup.Arena.BodyLimit, setup.Rules.PeakTicks = 128, 1 }).waves()
	var frame Frame
	for _, kind := range []Kind{Spiky, Spitter, Big, Golden, Shell, Flyer, Leech, Mimic, Vacant} {
		s.until(WaveStarted, 0)
		s.wait(int(s.rules.IntroTicks) - 1)
		s.Frame(s.now.Tick, &frame)
		want(t, "the card", frame.Newcomer, kind)
		want(t, "alone", s.countSlimes() == 1, kind != Vacant)
		for s.now.Wave.BreatherTicks == 0 {
			for i := range s.now.Bodies {
				if other := s.now.Bodies[i].Kind; other.IsSlime() && other != Hopper && !s.met(other) {
					t.Fatalf("a %v came unannounced", other)
				}
			}
			s.slay()
			s.wait(1)
		}
	}
}

func TestAQuickClearShortensTheBreatherAndHealsAsMuch(t *testing.T) {
	for dawdleTicks, breather := range map[int]int32{0: 50, 600: 150} {
		s := newScene(t, Practice).waves()
		s.wait(1 + dawdleTicks)
		for s.counts[WaveCleared] == 0 {
			s.red().Life = Life{Motion: s.red().Motion, Health: 50}
			s.slay()
			s.wait(1)
		}
		want(t, "the breather", s.now.Wave.BreatherTicks, breather)
		s.until(WaveStarted, 0)
		want(t, "health", s.red().Health, 65)
	}
}

func TestAWaveThatDragsGetsTheNextOnTop(t *testing.T) {
	s := newScene(t, Practice).waves()
	s.wait(int(s.rules.OvertimeTicks) + 600)
	want(t, "the wave", s.now.Wave.Number, 2)
	want(t, "more slimes than one wave has", s.countSlimes() > s.waveSize(), true)
}

// clearTo ends a wave of some number, with nothing left in it.
func (s *scene) clearTo(number int32) {
	s.now.Wave = Wave{Number: number, Level: number, Ticks: 3000}
	s.wait(1)
}

func TestEveryTenthWaveIsABossWhoLeavesInTheEnd(t *testing.T) {
	s := newScene(t, Practice, func(setup *Setup) { setup.Rules.BossTicks, setup.Rules.CharmWaves = 600, 0 })
	met := map[Kind]bool{}
	for wave := int32(10); wave <= 40; wave += 10 {
		s.clearTo(wave - 1)
		var frame Frame
		s.Frame(s.now.Tick, &frame)
		want(t, "a boss is foretold", frame.BossNext, true)
		s.until(WaveStarted, 0)
		s.Frame(s.now.Tick, &frame)
		want(t, "its stay", frame.BossLeavesIn, 600)
		met[s.now.Boss.Kind] = true
		want(t, "foes", s.countSlimes(), 1)
		s.wait(601)
		want(t, "the boss is gone", s.now.BossBody() == nil, true)
		s.beatAll()
	}
	want(t, "bosses met", len(met), 4)
	want(t, "a wave had none", met[Vacant], false)
}

func TestTimeRunsThinInLateWavesOfCoopOnly(t *testing.T) {
	for _, test := range []struct {
		mode         Mode
		level, ticks int32
	}{{Coop, 18, 100}, {Coop, 19, 90}, {Coop, 23, 50}, {Coop, 40, 0}, {Practice, 40, 100}} {
		s := newScene(t, test.mode)
		s.now.Wave.Level, s.now.Players[0].Meter = test.level, 0
		s.recharge(0, 100*meterUnit)
		want(t, "the meter gained", s.now.Players[0].MeterTicks(), test.ticks)
	}
}
