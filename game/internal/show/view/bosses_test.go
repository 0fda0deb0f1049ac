package view

import (
	"bytes"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

func TestEachOfABosssActionsMovesAndHasALookOfItsOwn(t *testing.T) {
	for kind, actions := range map[sim.Kind][]sim.Action{
		sim.Mossback:   {sim.Running, sim.Staring, sim.Hurt, sim.Guarding, sim.WindingUp, sim.Attacking, sim.Landing, sim.Rearing, sim.Charging, sim.Winded},
		sim.Foreman:    {sim.Swelling, sim.Spitting, sim.Gaping, sim.Hurt, sim.WindingUp, sim.Attacking, sim.Landing},
		sim.Angler:     {sim.Running, sim.Gaping, sim.Snapping, sim.Dazed, sim.Cheering, sim.Rearing, sim.Charging, sim.Winded, sim.Swelling, sim.Spitting},
		sim.Timekeeper: {sim.Running, sim.Hurt, sim.WindingUp, sim.Attacking, sim.Landing, sim.Rearing, sim.Charging, sim.Winded},
	} {
		if bossTexts[kind].advice == "" || bossTexts[kind].lastAdvice == "" {
			t.Errorf("the %v has no advice", kind)
		}
		looks := map[string]sim.Action{}
		for _, action := range append(actions, sim.Idle, sim.Spawning, sim.Roaring, sim.Shaking, sim.Dying) {
			early, later := portrait(Pose{Kind: kind, Action: action, Tick: 1}), portrait(Pose{Kind: kind, Action: action, Tick: 50})
			if bytes.Equal(early, later) {
				t.Errorf("the %v doesn't move while %s", kind, actionNames[action])
			}
			if other, same := looks[string(early)]; same {
				t.Errorf("the %v looks the same %s as %s", kind, actionNames[action], actionNames[other])
			}
			looks[string(early)] = action
		}
	}
}

func TestAllThatABossFightSaysCanBeSeen(t *testing.T) {
	base := func() (*levels.Arena, *sim.Frame) {
		frame := &sim.Frame{Tick: 1000, Boss: sim.BossGauge{Kind: sim.Mossback, Phase: 1, Health: fixed.One / 2}}
		addFigure(frame, sim.Mossback, sim.Nobody, 300, 580).Phase = 1
		addFigure(frame, sim.Panda, 0, 900, 610)
		return emptyArena(), frame
	}
	boss := func(change func(*sim.Figure)) func(*levels.Arena, *sim.Frame) {
		return func(_ *levels.Arena, frame *sim.Frame) { change(&frame.Figures[0]) }
	}
	aimed := func(action sim.Action, x int32) func(*levels.Arena, *sim.Frame) {
		return boss(func(f *sim.Figure) { f.Action, f.Marked, f.Mark = action, true, fixed.V(x, 580) })
	}
	thing := func(kind sim.Kind, change func(*sim.Figure)) func(*levels.Arena, *sim.Frame) {
		return func(_ *levels.Arena, frame *sim.Frame) { change(addFigure(frame, kind, sim.Nobody, 600, 400)) }
	}
	plain := func(*sim.Figure) {}
	requireAllDiffer(t, base, map[string]func(*levels.Arena, *sim.Frame){
		"open":          boss(func(f *sim.Figure) { f.Open = true }),
		"second phase":  boss(func(f *sim.Figure) { f.Phase = 2 }),
		"last phase":    boss(func(f *sim.Figure) { f.Phase = 3 }),
		"guise":         boss(func(f *sim.Figure) { f.Guise = true }),
		"near leap":     aimed(sim.WindingUp, 600),
		"far leap":      aimed(sim.WindingUp, 1000),
		"short charge":  aimed(sim.Rearing, 600),
		"long charge":   aimed(sim.Rearing, 1000),
		"rubble":        thing(sim.Rubble, plain),
		"rubble's mark": thing(sim.Rubble, func(f *sim.Figure) { f.Marked, f.Mark = true, fixed.V(600, 640) }),
		"lure":          thing(sim.Lure, plain),
		"lit lure":      thing(sim.Lure, func(f *sim.Figure) { f.Open = true }),
		"keeper":        thing(sim.Timekeeper, plain),
		"phantom":       thing(sim.Phantom, plain),
		"boulder":       thing(sim.Boulder, plain),
		"fresh rock":    thing(sim.Boulder, func(f *sim.Figure) { f.Fade = fixed.One / 8 }),
		"old rock":      thing(sim.Boulder, func(f *sim.Figure) { f.Fade = fixed.One * 7 / 8 }),
		"flying rock":   thing(sim.Boulder, func(f *sim.Figure) { f.Fade, f.Action = fixed.One/8, sim.Attacking }),
		"hooked":        func(_ *levels.Arena, f *sim.Frame) { f.Figures[1].Hooked = true },
		"health":        func(_ *levels.Arena, f *sim.Frame) { f.Boss.Health /= 2 },
		"fleeting":      func(_ *levels.Arena, f *sim.Frame) { f.Boss.Fleeting = fixed.One / 8 },
		"phase mark":    func(_ *levels.Arena, f *sim.Frame) { f.Boss.PhaseEnds[0] = fixed.One / 4 },
	})
}

func TestABossIsForetoldAndItsLeavingIsNotCalledAClear(t *testing.T) {
	var b banner
	scene := &Scene{Frame: &sim.Frame{Mode: sim.Coop, Scoring: true}}
	for wave := int32(8); wave <= 11; wave++ {
		scene.Frame.Wave, scene.Frame.BossNext = wave, wave == 9
		if b.react(&sim.Event{Kind: sim.WaveStarted, Amount: wave}, scene, nil); (b.note != "") != (wave == 9) {
			t.Errorf("wave %d says %q", wave, b.note)
		}
	}
	b.react(&sim.Event{Kind: sim.Burst, Amount: int32(sim.Angler)}, scene, nil)
	if b.react(&sim.Event{Kind: sim.WaveCleared}, scene, nil); b.text != bossGone {
		t.Errorf("the banner says %q", b.text)
	}
}
