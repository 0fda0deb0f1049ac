package view

import (
	"math"

	"backpaw/game/internal/canvas"
	"backpaw/game/internal/fixed"
	"backpaw/game/internal/sim"
	"backpaw/rewind"
)

// The most bodies, besides pandas, that leave trails. More would hide the game, and slow it.
const (
	maxTrails    = 24
	maxLowTrails = 6
)

// depth is the order in which a kind is drawn: what matters most comes last.
func depth(kind sim.Kind) int {
	switch {
	case kind.IsProp(), kind == sim.Big:
		return 0
	case kind.IsSlime():
		return 1
	case kind == sim.Panda:
		return 2
	default:
		return 3
	}
}

func (v *View) drawFigures(c canvas.Canvas, scene *Scene) {
	figures := scene.Frame.Figures
	trails := maxTrails
	if scene.Options.LowEffects {
		trails = maxLowTrails
	}
	for i := range figures {
		if figure := &figures[i]; figure.Time != rewind.Normal && (figure.Kind == sim.Panda || trails > 0) {
			if v.drawTrail(c, figure, scene) && figure.Kind != sim.Panda {
				trails--
			}
		}
	}
	for layer := range depth(sim.Glob) + 1 {
		for i := range figures {
			if depth(figures[i].Kind) == layer {
				v.drawFigure(c, &figures[i], scene)
			}
		}
	}
}

func (v *View) drawFigure(c canvas.Canvas, figure *sim.Figure, scene *Scene) {
	b := v.bodies.of(figure.Ref)
	puppet := Puppet{figure.Kind, figure.Owner, figure.Action, float64(figure.ActionTick), figure.FacesLeft}
	center, skin, tint := b.shown, skinOf(figure.Owner), canvas.White
	switch behind := 1 - canvas.Clamp(scene.Blend); {
	case figure.Frozen:
		if figure.Kind != sim.Panda && !scene.Options.Calm {
			center.X += 2 * math.Sin(140*v.clock)
		}
	case figure.Time == rewind.Rewinding:
		puppet.Tick += behind
	default:
		puppet.Tick -= behind
	}
	if b.flash > 0 && !scene.Options.Calm {
		skin = flashing
	} else if figure.Invulnerable && figure.Action != sim.Downed && figure.Time != rewind.Rewinding {
		tint = shieldTint(v.clock, scene.Options)
	}
	puppet.draw(c, placeOf(figure, center, figure.Angle), skin, tint)
}

// shieldTint marks a panda that can't be hurt. It dims and doesn't fade, since
// fading would show the cut-outs through each other.
func shieldTint(clock float64, options Options) canvas.Color {
	const dim canvas.Color = 0xb49ad8ff
	if options.Calm {
		return canvas.White.Mix(dim, 0.6)
	}
	return canvas.White.Mix(dim, 0.5+0.5*math.Sin(30*clock))
}

// placeOf returns where a figure's art goes, if its centre is at a point.
func placeOf(figure *sim.Figure, center canvas.Point, angle fixed.Num) canvas.Matrix {
	if stands(figure.Kind) {
		return canvas.At(center.Add(canvas.Pt(0, number(figure.Half.Y))))
	}
	return canvas.At(center).Turn(number(angle))
}

// drawTrail draws the dotted path ahead of a time traveller and its afterimages,
// and reports whether there was anything to see.
func (v *View) drawTrail(c canvas.Canvas, figure *sim.Figure, scene *Scene) bool {
	trail, from := scene.Frame.Trail, v.bodies.of(figure.Ref).shown
	seen := drawPath(c, from, trail[figure.Ahead.From:figure.Ahead.To], SeatColor(figure.Rewinder))

	// A replay is quieter than a rewind, so that the two can be told apart.
	behind, opacity, ghosts := trail[figure.Behind.From:figure.Behind.To], 0.42, 3
	if figure.Time == rewind.Replaying || scene.Options.LowEffects {
		opacity, ghosts = 0.3, 1
	}
	tint := canvas.White.Mix(SeatColor(figure.Rewinder), 0.45)
	for ghost := ghosts; ghost > 0; ghost-- {
		index := [...]int{1: 1, 2: 3, 3: 4}[ghost]
		if index >= len(behind) {
			continue
		}
		then := &behind[index]
		if apart := point(then.Pos).Sub(from).Length(); apart > 2 {
			puppet := Puppet{figure.Kind, figure.Owner, then.Action, float64(then.ActionTick), then.FacesLeft}
			puppet.draw(c, placeOf(figure, point(then.Pos), then.Angle), skinOf(figure.Owner), tint.Alpha(opacity/float64(ghost)))
			seen = true
		}
	}
	return seen
}

// drawPath draws evenly spaced dots through some points, and reports whether it drew any.
func drawPath(c canvas.Canvas, from canvas.Point, points []sim.TrailPoint, color canvas.Color) bool {
	const spacing, maxDots = 11, 30
	dot, dots, next := cast().sign("dot"), 0.0, float64(spacing)
	color = color.Mix(canvas.White, 0.15)
	for i := range points {
		to := point(points[i].Pos)
		length := to.Sub(from).Length()
		for ; next < length && dots < maxDots; next += spacing {
			fade := min(2*(1-dots/maxDots), 2*(1-float64(i)/float64(len(points))))
			c.Sprite(dot, canvas.At(from.Toward(to, next/length)).Scale(0.42, 0.42), color.Alpha(fade))
			dots++
		}
		from, next = to, next-length
	}
	return dots > 0
}

// drawSigns draws what hangs over the bodies: their time mode, and a wounded slime's health.
func (v *View) drawSigns(c canvas.Canvas, scene *Scene) {
	for i := range scene.Frame.Figures {
		figure := &scene.Frame.Figures[i]
		over := v.overhead(figure)
		switch {
		case figure.Time != rewind.Normal && figure.Kind == sim.Crate:
			c.Sprite(timeSign(figure.Time), canvas.At(v.bodies.of(figure.Ref).shown), canvas.White) // stacks leave no room above
		case figure.Time != rewind.Normal:
			c.Sprite(timeSign(figure.Time), canvas.At(over), SeatColor(figure.Rewinder))
		case figure.Kind == sim.Big && figure.Health > 0 && figure.Health < fixed.One && figure.Action != sim.WindingUp:
			bar := canvas.Around(over, 44, 8)
			c.Box(bar, 4, canvas.Ink)
			fill(c, bar.Inset(2), number(figure.Health), SeatColor(figure.Owner))
		}
	}
}

func timeSign(mode rewind.Mode) *canvas.Sprite {
	if mode == rewind.Rewinding {
		return cast().sign("rewinding")
	}
	return cast().sign("replaying")
}

// overhead returns a point that is clear above a figure's art.
func (v *View) overhead(figure *sim.Figure) canvas.Point {
	clearance := 16.0
	switch figure.Kind {
	case sim.Panda:
		clearance = 34
	case sim.Spiky, sim.Spitter, sim.Golden:
		clearance = 24
	}
	return v.bodies.of(figure.Ref).shown.Sub(canvas.Pt(0, number(figure.Half.Y)+clearance))
}

// pandaOf returns a player's panda, or nil.
func pandaOf(frame *sim.Frame, seat sim.Seat) *sim.Figure {
	for i := range frame.Figures {
		if figure := &frame.Figures[i]; figure.Kind == sim.Panda && figure.Owner == seat {
			return figure
		}
	}
	return nil
}
