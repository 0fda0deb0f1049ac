package view

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/levels"
	"backpaw/rewind"
)

const peachColor canvas.Color = 0xffa8b8ff

// showStage shows what devices do, and the win.
func (v *View) showStage(event *sim.Event, scene *Scene) {
	p, at := &v.particles, point(event.Pos)
	switch event.Kind {
	case sim.SwitchedOn, sim.SwitchedOff:
		v.showSwitch(event)
	case sim.Taken:
		color := canvas.Gold
		if sim.Kind(event.Amount) == sim.Peach {
			color = peachColor
		}
		v.sparkle(at, color)
	case sim.Trapped:
		if feet := at.Add(canvas.Pt(0, pandaFeet)); sim.Kind(event.Amount) == sim.Pit {
			p.spray(particle{style: dust, pos: feet, vel: canvas.Pt(0, -260), size: 1.5, life: 0.6, color: mistColor}, 9, 220)
		} else {
			v.say("OUCH!", at.Add(canvas.Pt(66, 30)), 17, canvas.Fur)
		}
	case sim.SentBack:
		for _, end := range [...]canvas.Point{v.bodies.of(event.Body).shownLast, at} {
			p.spray(particle{style: dust, pos: end, size: 2.4, life: 0.6, color: canvas.Fur}, 10, 260)
		}
		p.add(particle{style: implosion, pos: at, size: 120, life: 0.4, color: pale(event.Seat)})
	case sim.StageWon:
		v.showWin(scene)
	}
}

func (v *View) showSwitch(event *sim.Event) {
	if event.Tick <= 1 { // it starts so
		return
	}
	p, at := &v.particles, point(event.Pos)
	switch kind := sim.Kind(event.Amount); {
	case kind == sim.Lever:
		p.spray(particle{style: spark, pos: at.Add(canvas.Pt(0, 12)), vel: canvas.Pt(0, -160), size: 1, life: 0.3, color: steelColor}, 7, 340)
	case kind == sim.Gate:
		p.spray(particle{style: dust, pos: at, size: 1.1, life: 0.45, color: dustColor}, 4, 170)
	case event.Kind == sim.SwitchedOff:
	case kind == sim.Plate:
		v.kickDust(at.Add(canvas.Pt(0, 4)), 2, 200)
	case kind == sim.Bell:
		p.add(particle{style: shockwave, pos: at, size: 90, life: 0.4, color: canvas.Fur})
	case kind == sim.Key, kind == sim.Goal:
		v.sparkle(at, canvas.Gold)
	}
}

// showWin bursts around the pandas, and showers the stage with petals.
func (v *View) showWin(scene *Scene) {
	p := &v.particles
	for seat := range v.pandas {
		if panda := &v.pandas[seat]; panda.figure != nil {
			v.sparkle(panda.at, canvas.Gold)
			p.add(particle{style: shockwave, pos: panda.at, size: 260, life: 0.7, color: canvas.Gold})
		}
	}
	if scene.Options.Calm {
		return
	}
	width, height := float64(v.arena.Width*levels.TileSize), float64(v.arena.Height*levels.TileSize)
	colors := [...]canvas.Color{peachColor, canvas.Gold, canvas.Fur}
	for burst := range 6 {
		at := canvas.Pt(width*(float64(burst)+0.5)/6, height*(0.22+0.16*float64(burst%2)))
		p.spray(particle{style: petal, pos: at, size: 2, life: 2.2, color: colors[burst%len(colors)]}, 22, 1000)
	}
}

// drawReach marks what a rewind would take, in a stage where that goes by nearness.
func (v *View) drawReach(c canvas.Canvas, scene *Scene) {
	radius := number(scene.Frame.BubbleRadius)
	if v.arena.Stage == nil || radius == 0 {
		return
	}
	for i := range scene.Frame.Figures {
		figure := &scene.Frame.Figures[i]
		if figure.Timeless || figure.Time != rewind.Normal || isPanda(figure.Kind) || figure.Kind.IsMissile() {
			continue
		}
		for seat := range sim.Seat(sim.MaxSeats) {
			if panda := v.pandas[seat].figure; panda != nil && scene.concerns(seat) && point(figure.Pos.Sub(panda.Pos)).Length() <= radius {
				c.Sprite(characters().sign("rewinding"), canvas.At(v.overhead(figure)).Scale(0.8, 0.8), pale(seat).Alpha(0.55))
				break
			}
		}
	}
}

// isRamming reports whether a figure knocks others out of its way, as it goes back.
func (v *View) isRamming(figure *sim.Figure, frame *sim.Frame) bool {
	backlash := v.arena.Stage != nil && v.arena.Stage.Backlash
	hasHorns := hasCharm(frame, figure.Owner, sim.RamsHorn) && frame.Boss.Kind != sim.Timekeeper // before whom they mean a run-up
	return figure.Kind == sim.Panda && figure.Time == rewind.Rewinding && (backlash || figure.Ram >= fixed.One || hasHorns)
}

// drawBowWave draws the air that a ram pushes before it.
func drawBowWave(c canvas.Canvas, ram *body, color canvas.Color) {
	force := canvas.Clamp(ram.step.Length() / 3)
	place := canvas.At(ram.shown.Sub(canvas.Pt(0, 8))).Turn(ram.step.Turns())
	c.Sprite(characters().sign("bow-wave"), place.Scale(0.7+0.3*force, 1), color.Alpha(force))
}
