package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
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

func TestEverySlimeShowsItsAttackBeforeItLands(t *testing.T) {
	for kind := range KindCount {
		if !kind.IsSlime() {
			continue
		}
		s := newScene(t, Coop)
		s.body(s.add(kind, 650)).RestTicks = 0
		s.until(Warned, 0)
		s.now.Players[0].Meter = 0 // or a leech would drink that first
		s.wait(int(s.rules.WindUpTicks) - 1)
		want(t, kind.String()+"'s early wounds", s.counts[Wounded], 0)
		s.until(Wounded, 0)
	}
}

func TestHoppersChaseAcrossPlatforms(t *testing.T) {
	for _, c := range []struct{ pandaY, slimeY int32 }{{11 * 32, floorY}, {floorY, 11 * 32}} {
		s := newScene(t, Coop,
			withCells(levels.Platform, 17, 17, 22, 17), withCells(levels.Platform, 12, 14, 17, 14), withCells(levels.Platform, 7, 11, 12, 11),
			func(setup *Setup) { setup.Rules.Players, setup.Arena.Players[0].Y = 1, c.pandaY })
		slime := s.body(s.add(Hopper, 350))
		slime.RestTicks, slime.Pos.Y = 0, fixed.FromInt(c.slimeY-16)
		s.until(Wounded, 0)
	}
}

func TestAHopperGetsOverCratesAndWalls(t *testing.T) {
	for name, obstacle := range map[string]func(*Setup){
		"wall": withCells(levels.Solid, 20, 17, 20, 19),
		"crates": func(setup *Setup) {
			setup.Arena.Crates = []levels.Point{{X: 656, Y: floorY}, {X: 656, Y: floorY - 32}, {X: 656, Y: floorY - 64}}
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, Coop, obstacle, func(setup *Setup) { setup.Rules.Players = 1 })
			s.body(s.add(Hopper, 688)).RestTicks = 0
			s.until(Wounded, 0)
		})
	}
}

func TestSpikesPunishOnlyWhileTheyAreOut(t *testing.T) {
	for action, pricks := range map[Action]bool{Idle: false, Bristling: true} {
		s := newScene(t, Coop)
		spiky := s.add(Spiky, 360)
		s.body(spiky).start(action)
		s.tap(Punch, 5)
		want(t, "the panda is hurt", s.red().Health < 100, pricks)
		want(t, "the slime is hurt", s.body(spiky).Health < s.body(spiky).MaxHealth, !pricks)
	}
}

func TestAGlobCanBePunchedBack(t *testing.T) {
	s := newScene(t, Coop)
	spitter := s.add(Spitter, 550)
	s.body(spitter).RestTicks = 0
	s.until(Spat, 0)
	s.wait(28)
	s.until(Hit, Punch)
	s.until(Popped, 0)
	want(t, "wounds", s.counts[Wounded], 0)
	want(t, "kills", s.now.Players[0].Kills, 1)
}

func TestKillsRefillTheMeter(t *testing.T) {
	for kind, least := range map[Kind]int32{Hopper: 8, Golden: 300} {
		s := newScene(t, Coop)
		s.add(kind, 600)
		s.now.Players[0].Meter = 0
		s.slay()
		want(t, "the meter after a "+kind.String(), s.now.Players[0].MeterTicks(), least)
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
	s := newScene(t, Practice, withCells(levels.Solid, 22, 0, 22, 19), func(setup *Setup) { setup.Rules.Players = 1 }).waves()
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
	s := newScene(t, Practice, withCells(levels.Solid, 0, 0, 39, 16), func(setup *Setup) {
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
