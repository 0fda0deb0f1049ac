// Package fight plays bot matches into scenes, to test and measure the view with.
package fight

import (
	"slices"
	"time"

	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/view"
	"backpaw/levels"
)

// searchTicks is how much of a match Busiest looks through.
const searchTicks = 150 * sim.TickRate

// Fight is a match between bots.
type Fight struct {
	Arena *levels.Arena
	world *sim.World
	bots  []*bot.Bot
	frame sim.Frame
}

// New starts a match in a built-in arena.
func New(arenaName string, rules sim.Rules) (*Fight, error) {
	arena, err := levels.Builtin(arenaName)
	if err != nil {
		return nil, err
	}
	setup := sim.Setup{Rules: rules, Arena: arena, Seed: 1}
	f := &Fight{Arena: arena}
	if f.world, err = sim.NewWorld(setup); err != nil {
		return nil, err
	}
	for seat := range sim.Seat(rules.Players) {
		f.bots = append(f.bots, bot.New(setup, seat, bot.Options{Seed: uint64(seat)}))
	}
	return f, nil
}

// Step plays a tick, and returns its scene, which is good until the next Step.
func (f *Fight) Step() view.Scene {
	var inputs sim.Inputs
	for seat, b := range f.bots {
		inputs[seat] = b.Buttons(f.world)
	}
	f.world.Step(inputs)
	f.world.Frame(f.frame.Tick+1, &f.frame)
	return view.Scene{Frame: &f.frame, Events: f.world.Events(), Blend: 1, Elapsed: time.Second / sim.TickRate}
}

// Busiest returns the scenes of some ticks around the most crowded moment of a practice match.
func Busiest(arenaName string, players int32, ticks int) (*levels.Arena, []view.Scene, error) {
	rules := sim.DefaultRules(sim.NewestVersion, sim.Practice).WithPlayers(players)
	search, err := New(arenaName, rules)
	if err != nil {
		return nil, nil, err
	}
	peakTick, most := 0, 0
	for tick := range searchTicks {
		if bodies := len(search.Step().Frame.Figures); bodies > most {
			peakTick, most = tick, bodies
		}
	}
	again, err := New(arenaName, rules)
	if err != nil {
		return nil, nil, err
	}
	for range peakTick - ticks/2 {
		again.Step()
	}
	scenes := make([]view.Scene, ticks)
	for i := range scenes {
		scene, frame := again.Step(), new(sim.Frame)
		frame.CopyFrom(scene.Frame)
		scene.Frame, scene.Events = frame, slices.Clone(scene.Events)
		scenes[i] = scene
	}
	return again.Arena, scenes, nil
}
