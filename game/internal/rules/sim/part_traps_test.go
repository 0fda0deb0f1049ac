package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

// spikeTrap has a plate just ahead of red, which brings out spikes at x 640.
func spikeTrap(setup *Setup) {
	setup.Arena.Parts = []levels.Part{
		{Class: "plate", At: levels.Point{X: 400, Y: floorY}, Width: 96, Height: 8, Targets: []int32{1}},
		{Class: "spikes", At: levels.Point{X: 640, Y: floorY}, Width: 96, Height: 16, Inverted: true},
	}
}

func TestSpikesThatAPandaBringsOutStabASlime(t *testing.T) {
	s := newScene(t, Coop, spikeTrap)
	s.add(Hopper, 640)
	s.hold(Right, 20)
	s.wait(20)
	want(t, "red's kills", s.now.Players[0].Kills, 1)
}

func TestSpikesThatASlimeBringsOutStabOnlyOneThatWasHit(t *testing.T) {
	s := newScene(t, Coop, spikeTrap)
	wild, marked := s.add(Hopper, 620), s.add(Hopper, 660)
	s.body(marked).claim(1)
	s.add(Hopper, 400)
	s.wait(30)
	want(t, "the wild slime's health", s.body(wild).Health, 3)
	want(t, "blue's kills", s.now.Players[1].Kills, 1)
}

func TestWhatALeverDropsIsItsThrowers(t *testing.T) {
	s := newScene(t, Coop, func(setup *Setup) {
		setup.Arena.Boulders = []levels.Point{{X: 640, Y: floorY - 192}}
		setup.Arena.Parts = []levels.Part{
			{Class: "lever", At: levels.Point{X: 340, Y: floorY}, Width: 32, Height: 48, Targets: []int32{1}},
			{Class: "gate", At: levels.Point{X: 640, Y: floorY - 160}, Width: 128, Height: 32},
		}
	})
	s.wait(30)
	s.add(Hopper, 640)
	s.tap(Punch, 60)
	want(t, "red's kills", s.now.Players[0].Kills, 1)
	s.hold(Rewind, 70)
	want(t, "the boulder is back on the hatch", s.props()[0].Pos.Sub(fixed.V(640, floorY-216)).Within(4*px), true)
}
