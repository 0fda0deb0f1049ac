package sim

import (
	"strings"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

func inWave(wave, count int32) func(*levels.Part) {
	return func(p *levels.Part) { p.Wave, p.Count = wave, count }
}

func (s *scene) beatAll() {
	for i := range s.now.Bodies {
		if b := &s.now.Bodies[i]; b.Kind.IsSlime() && !b.Beaten() {
			s.hit(b, blow{by: 0, damage: 99, launches: true, chain: 1})
		}
	}
}

func TestAPuzzleIsWonInAnOpenGoalAndThenEnds(t *testing.T) {
	s := newPuzzle(t, with(onFloor("plate", 100, 2), latching), onFloor("peach", 700))
	s.hold(Right, 200)
	want(t, "won at a shut goal", s.now.Run.Won(), false)
	s.until(SwitchedOn, Left)
	s.until(StageWon, Right)
	want(t, "the peach", s.now.Run.Peach, true)
	s.until(MatchEnded, Left|Jump)
	want(t, "ticks of cheering", s.now.Tick-s.now.Run.WonTick, cheerTicks)
	want(t, "the panda", s.red().Action, Cheering)
}

func TestAPuzzleCannotBeLost(t *testing.T) {
	s := newPuzzle(t)
	s.knockOut(s.red())
	s.until(Revived, 0)
}

func TestWavesComeInOrderGrowWithTheTeamAndOpenGates(t *testing.T) {
	fight := stageOf("fight", with(onFloor("hopper", 900, 2), inWave(1, 3)), with(onFloor("spiky", 1000), inWave(2, 1)), onFloor("gate", 16))
	for pandas, hoppers := range map[int32]int32{1: 2, 2: 3, 3: 4, 4: 5} {
		s := newScene(t, Quest, fight, players(pandas))
		s.until(WaveStarted, 0)
		s.wait(5 * arrivalTicks)
		want(t, "hoppers", s.countSlimes(), hoppers)
		want(t, "the gate is open", s.isOn(2), false)
		s.beatAll()
		s.until(WaveStarted, 0)
		s.wait(5 * arrivalTicks)
		want(t, "the gate is open", s.isOn(2), true)
		want(t, "won", s.now.Run.Won(), false)
		s.beatAll()
		s.until(StageWon, 0)
	}
}

func TestAFoeInsideAShutGateComesAllTheSame(t *testing.T) {
	wide := func(p *levels.Part) { p.Width, p.Height = 192, 192 }
	s := newScene(t, Quest, stageOf("fight", with(onFloor("hopper", 800, 1), inWave(1, 1)), with(onFloor("gate", 800), wide)))
	s.until(Spawned, 0)
	s.beatAll()
	s.until(StageWon, 0)
}

func TestEchoesTakeNoSlotFromAFoeAtTheStart(t *testing.T) {
	foes := []levels.Part{with(onFloor("spiky", 100), inWave(1, 1))}
	for i := range int32(8) {
		foes = append(foes, onFloor("hopper", 500+64*i))
	}
	s := newScene(t, Quest, stageOf("fight", foes...), players(4), func(setup *Setup) { setup.Arena.BodyLimit = 16 })
	want(t, "hoppers", s.countSlimes(), 8)
}

func TestAStageIgnoresTheSeedAndHardToughensIt(t *testing.T) {
	play := func(change func(*Setup)) *scene {
		s := newScene(t, Quest, stageOf("fight", with(onFloor("hopper", 900), inWave(1, 6))), change)
		s.wait(400)
		return s
	}
	one, other := play(func(*Setup) {}), play(func(setup *Setup) { setup.Seed = 99 })
	want(t, "the checksum", one.Checksum(one.now), other.Checksum(other.now))
	hard := play(func(setup *Setup) { setup.Rules = StageRules(setup.Arena.Stage, true) })
	want(t, "a hopper's health", [2]int16{one.now.Bodies[1].Health, hard.now.Bodies[1].Health}, [2]int16{3, 5})
}

func TestOnlyTheQuestPlaysStages(t *testing.T) {
	stage := Setup{Arena: flatArena()}
	stageOf("puzzle")(&stage)
	for wanted, setup := range map[string]Setup{
		"play it with --stage": {Rules: DefaultRules(NewestVersion, Coop), Arena: stage.Arena},
		"needs a stage":        {Rules: stage.Rules, Arena: flatArena()},
		"needs rules 2":        {Rules: DefaultRules(1, Quest), Arena: stage.Arena},
	} {
		if err := setup.Validate(); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("got %v, want %q", err, wanted)
		}
	}
}

// A loop can repeat a spiky slime's bristling for ever.
func TestAStandOffEndsALoopButLeavesGoldGolden(t *testing.T) {
	looping := with(onFloor("spiky", 1100), func(p *levels.Part) { p.LoopTicks = 30 })
	s := newScene(t, Quest, stageOf("fight", looping, with(onFloor("hopper", 1200), golden), with(onFloor("big", 1000), inWave(1, 1))))
	s.until(WaveStarted, 0)
	s.now.Wave.QuietTicks = s.rules.PatienceTicks
	s.wait(1)
	want(t, "fetched", s.counts[Burst] >= 2, true)
	want(t, "the spiky is timeless", s.now.Bodies[1].Timeless, false)
	want(t, "the hopper is timeless", s.now.Bodies[2].Timeless, true)
}

func TestAFrameSaysWhenAFallIsTooLongAgoToRide(t *testing.T) {
	s := newScene(t, Quest, stageOf("puzzle"), func(setup *Setup) { setup.Arena.Crates = []levels.Point{{X: 500, Y: floorY}} })
	crate := &s.props()[0]
	crate.Owner, crate.Pos.X = 0, 700*px
	s.red().Pos = crate.Pos.Sub(fixed.V(0, 60))
	var frame Frame
	for _, step := range []struct {
		buttons Buttons
		ticks   int
		tooLate bool
	}{{0, 500, false}, {Rewind, 300, false}, {0, 1000, true}} {
		s.hold(step.buttons, step.ticks)
		s.Frame(s.now.Tick, &frame)
		want(t, "mounted and too late", [2]bool{frame.Players[0].Mounted, frame.Players[0].TooLate}, [2]bool{true, step.tooLate})
	}
}
