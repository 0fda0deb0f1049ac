package app

import (
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
)

// playFor lets a match run. In a synctest bubble that takes no time.
func (p *player) playFor(duration time.Duration) {
	for range duration / (100 * time.Millisecond) {
		time.Sleep(100 * time.Millisecond)
		p.frame()
	}
}

func (p *player) startMatch() {
	p.t.Helper()
	p.choose("Start")
	p.expect("Get ready")
	p.playFor(3 * time.Second)
	p.expect("Match")
}

// fight plays as a beginner does, with the keyboard or the pad, for at least a
// duration and until its part of the kills earns a record. The mouse can't.
func (p *player) fight(duration time.Duration) {
	p.t.Helper()
	hasPart := func(frame *sim.Frame) bool {
		return 9*frame.Players[0].Kills > frame.Kills
	}
	for began := time.Now(); time.Since(began) < duration || !hasPart(&p.picture().Frame); time.Sleep(100 * time.Millisecond) {
		if time.Since(began) > 2*time.Minute {
			p.t.Fatalf("the player has %d of %d kills", p.picture().Frame.Players[0].Kills, p.picture().Frame.Kills)
		}
		to, way := nearestSlime(p.picture().Frame.Figures), right
		if to.X < 0 {
			way = left
		}
		p.hold(way)
		if time.Sleep(100 * time.Millisecond); to.Within(90 * fixed.One) {
			p.press(punch)
		}
	}
}

// nearestSlime returns the way from the first panda to a slime, which is far if there is none.
func nearestSlime(figures []sim.Figure) fixed.Vec {
	steps := func(way fixed.Vec) fixed.Num { return way.X.Abs() + 3*way.Y.Abs() } // climbing is the longer way
	nearest := fixed.Vec{X: 4000 * fixed.One}
	for _, f := range figures {
		if way := f.Pos.Sub(figures[0].Pos); f.Kind.IsSlime() && !f.Beaten && steps(way) < steps(nearest) {
			nearest = way
		}
	}
	return nearest
}

func (p *player) endMatch() *replay.Replay {
	p.t.Helper()
	p.openMenu()
	p.choose("End the match")
	p.expect("Results")
	recorded, err := replay.Read(p.roomPage.Result.ReplayPath)
	if err != nil {
		p.t.Fatal(err)
	}
	return recorded
}

func pressesOf(recorded *replay.Replay) (all sim.Inputs) {
	for _, inputs := range recorded.Inputs {
		for seat := range all {
			all[seat] |= inputs[seat]
		}
	}
	return all
}
