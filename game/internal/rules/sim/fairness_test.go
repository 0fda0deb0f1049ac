package sim

import (
	"math/rand/v2"
	"testing"

	"backpaw/levels"
)

// A macro that repeats a few ticks of buttons must not hold off defeat.
func TestNoLoopOfButtonsLastsForEver(t *testing.T) {
	for name, loop := range map[string][]Buttons{
		"diving on the spot":  {Down | Jump | Punch, Down},
		"low dives":           {Jump, Jump, Jump, Down | Punch, 0, 0, 0},
		"jabbing in a corner": {Left | Punch, Left, Left, Left, Right, Punch, 0, 0},
		"uppercuts":           {Up | Punch, Up},
		"rewinding":           {Rewind, Rewind, Rewind, 0},
	} {
		s := newScene(t, Coop, onArena(levels.Default), func(setup *Setup) { setup.Rules.HorizonTicks = 400 }).waves()
		for tick := 0; tick < 8*60*TickRate && !s.now.Over(); tick++ {
			s.both(loop[tick%len(loop)], loop[tick%len(loop)], 1)
		}
		want(t, "defeat by "+name, s.now.Over(), true)
	}
}

// Red pins blue to the wall, and throws each combo's last punch the other way.
func TestARivalIsNeverStunnedForMoreThanOneCombo(t *testing.T) {
	s := newScene(t, Versus, func(setup *Setup) { setup.Arena.Players[0].X, setup.Arena.Players[1].X = 1220, 1264 })
	woundsWhenFree, longest := 0, 0
	for tick := 0; tick < 600 && s.blue().Standing(); tick++ {
		buttons := Right
		if s.red().NextPunch == Smash && s.red().ActionTick >= 7 {
			buttons = Left
		}
		if s.hold(buttons|Punch*Buttons(tick%2), 1); s.blue().Action != Hurt {
			woundsWhenFree = s.counts[Wounded]
		}
		longest = max(longest, s.counts[Wounded]-woundsWhenFree)
	}
	want(t, "the most wounds in a row", longest, comboLength)
}

func TestARivalWhoFellSecondHasItsFullTimeToRewind(t *testing.T) {
	s := newScene(t, Versus)
	s.wait(50)
	s.knockOut(s.red())
	s.wait(110)
	s.knockOut(s.blue())
	for !s.red().Standing() {
		s.hold(Rewind, 1)
	}
	s.wait(int(s.rules.DefeatTicks) - 1)
	want(t, "rounds ended early", s.counts[RoundEnded], 0)
	s.wait(1)
	want(t, "red's rounds", s.now.Players[0].Rounds, 1)
}

func TestSwappingSeatsMirrorsADuel(t *testing.T) {
	faceToFace := func(setup *Setup) {
		setup.Arena.Players[0].X, setup.Arena.Players[1].X, setup.Rules.HorizonTicks = 560, 720, 400
		setup.Arena.Spawners[0].X = 640 // for pickups
	}
	mirrored := func(b Buttons) Buttons { return b&^(Left|Right) | (b&Left)<<1 | (b&Right)>>1 }
	wounds := 0
	for seed := range uint64(40) {
		changes := []func(*Setup){classic, faceToFace}[seed%2:]
		s, mirror := newScene(t, Versus, changes...), newScene(t, Versus, changes...)
		random := rand.New(rand.NewPCG(seed, 0))
		var held Inputs
		for range 2000 {
			fumble(&held, random)
			s.both(held[0], held[1], 1)
			mirror.both(mirrored(held[1]), mirrored(held[0]), 1)
			if s.rules.DashSpeed > 0 && s.red().Pos.X == s.blue().Pos.X {
				break // a dash can end exactly inside the rival, which has no mirror image
			}
			if s.red().Health != mirror.blue().Health || s.blue().Health != mirror.red().Health {
				t.Fatalf("seed %d: the duels part at tick %d", seed, s.now.Tick)
			}
		}
		wounds += s.counts[Wounded]
	}
	if wounds < 20 {
		t.Errorf("only %d wounds", wounds)
	}
}
