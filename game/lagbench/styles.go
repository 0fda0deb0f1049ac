package main

import (
	"math"
	"math/rand/v2"

	"backpaw/game/internal/match"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/sim"
)

// style is a way of playing. Only the first two look at the world.
type style uint8

const (
	normalBot style = iota
	easyBot
	rambler // long, uneven runs and rewinds
	masher  // quick, even taps
)

func (s style) String() string {
	return [...]string{"normal bots", "easy bots", "ramblers", "mashers"}[s]
}

func (s style) player(world sim.Setup, seat sim.Seat) match.Source {
	random := rand.New(rand.NewPCG(world.Seed, uint64(seat)))
	switch s {
	case easyBot:
		return bot.New(world, seat, bot.Options{Seed: world.Seed, Skill: bot.Easy})
	case rambler:
		return &hands{random: random, spread: 0.9, fingers: []finger{
			{choices: []sim.Buttons{sim.Left, sim.Right}, down: 45, up: 12}, {choices: []sim.Buttons{sim.Jump}, down: 16, up: 70},
			{choices: []sim.Buttons{sim.Punch}, down: 6, up: 20}, {choices: []sim.Buttons{sim.Rewind}, down: 55, up: 300},
		}}
	case masher:
		return &hands{random: random, spread: 0.3, fingers: []finger{
			{choices: []sim.Buttons{sim.Left, sim.Right}, down: 18, up: 4}, {choices: []sim.Buttons{sim.Jump, sim.Dash}, down: 8, up: 30},
			{choices: []sim.Buttons{sim.Punch}, down: 4, up: 5}, {choices: []sim.Buttons{sim.Rewind}, down: 20, up: 150},
		}}
	}
	return bot.New(world, seat, bot.Options{Seed: world.Seed})
}

// hands press and release at random, each finger by itself, for log-normal times.
type hands struct {
	random  *rand.Rand
	spread  float64
	fingers []finger
}

type finger struct {
	choices  []sim.Buttons
	down, up float64 // median ticks
	held     sim.Buttons
	left     int
}

func (h *hands) Buttons(*sim.World) (held sim.Buttons) {
	for i := range h.fingers {
		f := &h.fingers[i]
		if f.left--; f.left <= 0 {
			median := f.up
			if f.held != 0 {
				f.held = 0
			} else {
				f.held, median = f.choices[h.random.IntN(len(f.choices))], f.down
			}
			f.left = int(median * math.Exp(h.spread*h.random.NormFloat64()))
		}
		held |= f.held
	}
	return held
}
