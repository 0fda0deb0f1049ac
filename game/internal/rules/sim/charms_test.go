package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

// sturdy adds a slime that a few blows won't beat.
func (s *scene) sturdy(x int32) Ref {
	slime := s.body(s.add(Hopper, x))
	slime.Health, slime.MaxHealth = 50, 50
	return slime.Ref
}

func (s *scene) lost(slime Ref) int32 { return int32(50 - s.body(slime).Health) }

// leaveStillEcho leaves an echo at red's start, for so many ticks, and takes red far away.
func (s *scene) leaveStillEcho(ticks int) {
	s.wait(ticks)
	s.hold(Rewind, ticks)
	s.hold(Up, 1)
	s.red().Pos.X = 900 * px
}

// Each scene is played without its charm and with it, and gives a figure.
func TestEachCharmDoesWhatItSays(t *testing.T) {
	tests := [CharmCount]struct {
		play          func(*scene) int32
		without, with int32
	}{
		Firecracker: {func(s *scene) int32 {
			slime := s.sturdy(390)
			s.leaveStillEcho(20)
			s.wait(30)
			return s.lost(slime)
		}, 0, burstDamage},
		RamsHorn: {func(s *scene) int32 {
			slime := s.sturdy(350)
			s.wait(20)
			s.hold(Rewind, 10)
			return s.lost(slime)
		}, 0, hornDamage},
		RedThread: {func(s *scene) int32 {
			s.now.Players[0].Meter = 0
			s.wait(100)
			return s.now.Players[0].MeterTicks()
		}, 33, 33 + threadPercent},
		SlowSand: {func(s *scene) int32 {
			s.wait(120)
			s.hold(Rewind, 100)
			return 300 - s.now.Players[0].MeterTicks()
		}, 100, slowSandPercent},
		Encore: {func(s *scene) int32 {
			s.wait(10)
			s.tap(Punch, 20)
			s.hold(Rewind, 30)
			s.hold(Up, 1)
			s.wait(300)
			return int32(s.counts[Swung])
		}, 2, 3},
		IronPaw: {func(s *scene) int32 {
			slime := s.sturdy(340)
			s.wait(10)
			s.tap(Punch, 20)
			s.hold(Rewind, 30)
			s.wait(40)
			return s.lost(slime)
		}, 1 + 3, 1 + 6},
		Gong: {func(s *scene) int32 {
			s.wait(20)
			s.hold(Rewind, 10)
			slime := s.body(s.add(Hopper, 400))
			slime.Action, slime.FacesLeft = WindingUp, true
			s.wait(80)
			return int32(s.counts[Wounded])
		}, 1, 0},
		LuckyCoin: {func(s *scene) int32 {
			s.wait(100)
			s.knockOut(s.red())
			s.wait(200)
			first := int32(s.red().Health)
			s.knockOut(s.red())
			s.wait(100)
			return first + int32(s.red().Health)
		}, 0, 100},
		GreenTea: {func(s *scene) int32 {
			s.red().Health = 50
			s.hit(s.body(s.add(Hopper, 800)), blow{by: 0, damage: 9, chain: 1})
			s.hit(s.body(s.add(Hopper, 900)), blow{by: 0, damage: 9, chain: 1, byTime: true})
			return int32(s.red().Health)
		}, 50, 50 + teaPercent},
		Whiplash: {func(s *scene) int32 {
			mine, wild := s.sturdy(800), s.sturdy(900)
			s.body(mine).claim(0)
			s.wait(20)
			s.hold(Rewind, 10)
			s.wait(1)
			return s.lost(mine) + 10*s.lost(wild)
		}, 0, whipDamage},
		Nettle: {func(s *scene) int32 {
			s.leaveStillEcho(40)
			slime := s.sturdy(310)
			s.wait(5)
			return s.lost(slime)
		}, 0, 1},
		Afterglow: {func(s *scene) int32 {
			s.leaveStillEcho(20)
			slime := s.add(Hopper, 100)
			for ticks := int32(0); ; ticks++ {
				if s.wait(1); s.maul(s.red(), s.body(slime)) {
					return ticks
				}
			}
		}, 0, glowTicks - 2},
		HotPepper: {func(s *scene) int32 {
			s.leaveStillEcho(20)
			slime := s.sturdy(940)
			s.tap(Punch, 10)
			return s.lost(slime)
		}, 1, 2},
		Ember: {func(s *scene) int32 {
			s.now.Players[0].Meter = 0
			s.wound(s.red(), 1, fixed.Vec{}, 1)
			return s.now.Players[0].MeterTicks()
		}, 0, emberTicks},
	}
	for charm := range CharmCount {
		t.Run(charm.String(), func(t *testing.T) {
			all := Charms(1<<CharmCount - 1)
			for charms, wanted := range map[Charms]int32{0: tests[charm].without, 1 << charm: tests[charm].with} {
				s := newScene(t, Coop, func(setup *Setup) { setup.Rules.HorizonTicks = 400 })
				s.now.Players[0].Charms, s.now.Players[1].Charms = charms, all // a partner's do nothing for red
				want(t, "the figure", tests[charm].play(s), wanted)
			}
		})
	}
}

func (s *scene) lanternsOut() (lanterns []*Body, charms Charms) {
	for i := range s.now.Bodies {
		if b := &s.now.Bodies[i]; b.Kind == Lantern {
			lanterns, charms = append(lanterns, b), charms|1<<b.offered()
		}
	}
	return lanterns, charms
}

func (s *scene) punchLantern(seat Seat, index int) {
	lanterns, _ := s.lanternsOut()
	panda := &s.now.Bodies[seat]
	panda.Pos, panda.FacesLeft = lanterns[index].Pos.Sub(fixed.V(30, 0)), false
	var inputs Inputs
	inputs[seat] = Punch
	s.step(inputs)
	s.wait(30)
}

func TestEachPlayerTakesOneOfThreeCharmsAfterEveryThirdWave(t *testing.T) {
	s := newScene(t, Coop)
	s.clearTo(2)
	want(t, "offers after wave 2", s.now.Offer.Count, 0)
	s.clearTo(3)
	lanterns, _ := s.lanternsOut()
	first := Charms(1) << lanterns[0].offered()
	s.punchLantern(0, 0)
	want(t, "charms from a rising lantern", s.now.Players[0].Charms, 0)
	s.wait(300)
	s.punchLantern(0, 0)
	s.punchLantern(0, 1)
	want(t, "red's charms", s.now.Players[0].Charms, first)
	want(t, "the wave while blue chooses", s.now.Wave.Number, 3)
	s.punchLantern(1, 0)
	s.wait(readyTicks)
	want(t, "blue's charms", s.now.Players[1].Charms, first)
	want(t, "the wave", s.now.Wave.Number, 4)
	_, left := s.lanternsOut()
	want(t, "lanterns left", left, 0)
}

func TestLanternsWaitForALateClearButNotForEver(t *testing.T) {
	s := newScene(t, Coop)
	s.clearTo(4) // wave 3 ran into it
	want(t, "offers", s.now.Offer.Count, 1)
	s.until(WaveStarted, 0)
	want(t, "ticks waited", s.now.Tick > rewind.Tick(s.rules.ChoiceTicks), true)
}

func TestTheSeedAloneDealsTheCharmsAndNoneThatAllHave(t *testing.T) {
	deal := func(seed uint64, draws int, held Charms) (all Charms) {
		s := newScene(t, Coop, func(setup *Setup) { setup.Seed, setup.Rules.StartCharms = seed, int32(held) })
		for range draws {
			s.now.Random.Below(2)
		}
		s.clearTo(3)
		_, all = s.lanternsOut()
		return all
	}
	usual := deal(1, 0, 0)
	want(t, "after other play", deal(1, 5, 0), usual)
	want(t, "another seed's are the same", deal(2, 0, 0) == usual, false)
	want(t, "those offered again", deal(1, 0, usual)&usual, 0)
}

func TestAfterglowCannotPayForItself(t *testing.T) {
	s := newScene(t, Coop, players(4), func(setup *Setup) { setup.Rules.StartCharms = 1<<Afterglow | 1<<RedThread | 1<<SlowSand })
	s.wait(60)
	s.hold(Rewind, 30)
	s.hold(Up, 1)
	before := s.now.Players[0].Meter
	s.wait(glowTicks - 2)
	want(t, "the meter gained in the glow", s.now.Players[0].Meter-before, 0)
	s.wait(3)
	want(t, "the meter refills after it", s.now.Players[0].Meter > before, true)
}

func TestACharmDoesNotShortenAPepperInVersus(t *testing.T) {
	s := newScene(t, Versus, func(setup *Setup) { setup.Rules.StartCharms = 1 << Gong })
	s.add(Pepper, 300)
	s.until(PickedUp, 0)
	s.wait(TickRate)
	want(t, "the pepper's ticks", s.now.Players[0].PepperTicks, pepperTicks-TickRate)
}

func TestTheCountToDefeatWaitsForARewindThatSlowSandMakesLongEnough(t *testing.T) {
	s := newScene(t, Coop, func(setup *Setup) { setup.Rules = setup.Rules.WithPlayers(1) })
	s.wait(30)
	s.now.Players[0].Charms = 1 << SlowSand
	s.knockOut(s.red())
	s.wait(150)
	s.now.Players[0].Meter = 119 * meterUnit
	want(t, "can undo", s.Gauges(s.now, 0).CanUndo, true)
	s.hold(Rewind, 156)
	want(t, "over", s.now.Over(), false)
	want(t, "standing", s.red().Standing(), true)
}
