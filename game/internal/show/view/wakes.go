package view

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/rewind"
)

// shed lets bodies leave dust, drops and sparks behind them.
func (v *View) shed(frame *sim.Frame, seconds float64) {
	for i := range frame.Figures {
		if figure := &frame.Figures[i]; figure.Time != rewind.Rewinding && !figure.Frozen {
			if model, perSecond := v.wakeOf(figure); perSecond > 0 && v.particles.dice.Float64() < perSecond*seconds {
				v.particles.spray(model, 1, 70)
			}
		}
	}
}

// wakeOf returns the particle that a figure sheds, and how many in a second.
func (v *View) wakeOf(figure *sim.Figure) (model particle, perSecond float64) {
	b, color := v.bodies.of(figure.Ref), SeatColor(figure.Owner)
	feet := b.shown.Add(canvas.Pt(0, pandaFeet-4))
	switch flying := figure.Action == sim.Launched || figure.Action == sim.Dying; {
	case figure.Spent:
	case figure.Kind == sim.Echo:
		return particle{style: twinkle, pos: b.shown, vel: canvas.Pt(0, -260), size: 0.7, life: 0.7, color: pale(figure.Owner)}, 7
	case figure.Kind == sim.Panda && figure.Action == sim.Running:
		return particle{style: dust, pos: feet, vel: canvas.Pt(0, -40), size: 0.65, life: 0.35, color: dustColor}, 9
	case figure.Action == sim.Dashing:
		return particle{style: spark, pos: b.shown, vel: b.step.Mul(14), size: 1.4, life: 0.3, color: pale(figure.Owner)}, 50
	case figure.Action == sim.WallSliding:
		paws := feet.Add(canvas.Pt(13*v.facing(figure.Owner), -10))
		return particle{style: dust, pos: paws, vel: canvas.Pt(0, -70), size: 0.65, life: 0.4, color: dustColor}, 22
	case figure.Action == sim.Clinging: // the meter that it drinks
		return particle{style: goo, pos: b.shown.Sub(canvas.Pt(0, 30)), vel: canvas.Pt(0, -190), size: 0.6, life: 0.5, color: canvas.Gold}, 14
	case figure.Kind == sim.TimeBolt:
		return particle{style: twinkle, pos: b.shown, size: 0.8, life: 0.35, color: color.Mix(canvas.White, 0.4)}, 40
	case figure.Kind.IsSlime() && flying && b.step.Length() > 3:
		return particle{style: goo, pos: b.shown, vel: b.step.Mul(12), size: 0.65, life: 0.5, color: color}, 16
	case figure.Kind == sim.Shockwave, figure.Action == sim.Charging && figure.Kind != sim.Angler:
		ground := b.shown.Add(canvas.Pt(0, number(figure.Half.Y)-6))
		return particle{style: dust, pos: ground, vel: canvas.Pt(0, -90), size: 0.6 + number(figure.Half.Y)/50, life: 0.4, color: dustColor}, 30
	case figure.Kind.IsBoss() && figure.Action == sim.Dying:
		return particle{style: twinkle, pos: b.shown, vel: canvas.Polar(900, v.particles.between(0.5, 1)), size: 1.7, life: 0.9, color: bossColors[figure.Kind]}, 40
	case isGilded(figure) && figure.Travel < fixed.One/2:
		half, p := extentOf(figure), &v.particles
		glint := b.shown.Add(canvas.Pt(p.between(-half.X, half.X), p.between(-half.Y, half.Y)))
		return particle{style: twinkle, pos: glint, size: 0.9, life: 0.6, color: gold.light}, 2
	}
	return particle{}, 0
}
