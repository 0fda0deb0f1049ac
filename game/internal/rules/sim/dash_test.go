package sim

import (
	"testing"

	"backpaw/levels"
)

func TestADashCrossesFourCellsAndMustRest(t *testing.T) {
	s := newScene(t, Coop)
	s.tap(Dash, 9)
	want(t, "its place", s.red().Pos.X.Floor(), 430)
	want(t, "on the ground", s.red().Grounded, true)
	s.tap(Dash, 31)
	want(t, "dashes while resting", s.counts[Dashed], 1)
	s.tap(Dash|Left, 0)
	want(t, "dashes", s.counts[Dashed], 2)
	want(t, "it faces left", s.red().FacesLeft, true)
}

func TestADashInTheAirIsLevelAndComesOnce(t *testing.T) {
	s := newScene(t, Coop, func(setup *Setup) { setup.Arena.Players[0].Y, setup.Rules.DashRestTicks = 100, 0 })
	height := s.red().Pos.Y
	s.tap(Dash, 9)
	want(t, "its height", s.red().Pos.Y, height)
	s.tap(Dash, 9)
	want(t, "dashes", s.counts[Dashed], 1)
}

func TestADashSlipsThroughSpikesButNotWalls(t *testing.T) {
	s := newScene(t, Coop, solid(13, 0, 13, 19))
	s.body(s.add(Spiky, 340)).start(Bristling)
	s.tap(Dash, 20)
	want(t, "wounds", s.counts[Wounded], 0)
	want(t, "its place", s.red().Pos.X.Floor(), 13*levels.TileSize-14)
}
