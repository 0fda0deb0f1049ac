package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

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
		"wall": solid(20, 17, 20, 19),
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
