package view

import (
	"math"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/rewind"
)

// rank is the order in which bodies are drawn: what matters most comes last.
type rank uint8

const (
	bulky rank = iota
	small
	partners // pandas that are played elsewhere
	locals
	missiles
)

func rankOf(figure *sim.Figure, scene *Scene) rank {
	switch kind := figure.Kind; {
	case kind.IsProp(), kind == sim.Big:
		return bulky
	case kind.IsSlime():
		return small
	case kind == sim.Panda && isPlayer(figure.Owner) && scene.Local[figure.Owner]:
		return locals
	case kind == sim.Panda:
		return partners
	default:
		return missiles
	}
}

// drawFigures draws the bodies of a range of ranks, and then the signs over them.
func (v *View) drawFigures(c canvas.Canvas, scene *Scene, back, front rank) {
	figures := scene.Frame.Figures
	for wanted := back; wanted <= front; wanted++ {
		for i := range figures {
			if rankOf(&figures[i], scene) == wanted {
				v.drawFigure(c, &figures[i], scene)
			}
		}
	}
	for i := range figures {
		if found := rankOf(&figures[i], scene); found >= back && found <= front {
			v.drawSign(c, &figures[i])
		}
	}
}

func (v *View) drawFigure(c canvas.Canvas, figure *sim.Figure, scene *Scene) {
	b := v.bodies.of(figure.Ref)
	pose := Pose{figure.Kind, figure.Owner, figure.Action, float64(figure.ActionTick), figure.FacesLeft}
	center, skin, tint := b.shown, skinOf(figure.Owner), canvas.White
	switch behind := 1 - canvas.Clamp(scene.Blend); {
	case figure.Frozen:
		if figure.Kind != sim.Panda && !scene.Options.Calm {
			center.X += 2 * math.Sin(140*v.clock)
		}
	case figure.Time == rewind.Rewinding:
		pose.Tick += behind
	default:
		pose.Tick -= behind
	}
	if b.flash > 0 && !scene.Options.Calm {
		skin = flashing
	} else if figure.Invulnerable && figure.Action != sim.Downed && figure.Time != rewind.Rewinding {
		tint = shieldTint(v.clock, scene.Options)
	}
	pose.draw(c, placeOf(figure, center, figure.Angle), skin, tint)
}

// drawSpotlights sets each panda apart from the bodies around it, the more the thicker they are.
func (v *View) drawSpotlights(c canvas.Canvas, frame *sim.Frame) {
	const radius, nearby, few, many = 52, 150, 8, 16
	for seat := range sim.Seat(sim.MaxSeats) {
		panda := pandaOf(frame, seat)
		if panda == nil {
			continue
		}
		center, press := v.bodies.of(panda.Ref).shown.Sub(canvas.Pt(0, 8)), 0.0
		for i := range frame.Figures {
			if figure := &frame.Figures[i]; figure.Kind.IsSlime() {
				press += canvas.Clamp(3 * (1 - point(figure.Pos).Sub(center).Length()/nearby))
			}
		}
		lit := c.Fade((press - few) / (many - few))
		lit.Circle(center, radius, canvas.Ink.Alpha(0.55))
		lit.Ring(center, radius, 4, SeatColor(seat).Mix(canvas.White, 0.5))
	}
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

// drawSign draws what hangs over a body: its time mode, or a big slime's health.
func (v *View) drawSign(c canvas.Canvas, figure *sim.Figure) {
	over, color := canvas.At(v.overhead(figure)), SeatColor(figure.Rewinder)
	switch figure.Kind {
	case sim.Panda:
		over, color = over.Scale(1.25, 1.25), color.Mix(canvas.White, 0.25)
	case sim.Crate: // a stack leaves no room above
		over, color = canvas.At(v.bodies.of(figure.Ref).shown).Scale(0.85, 0.85), color.Mix(canvas.White, 0.6)
	}
	wounded := figure.Health > 0 && figure.Health < fixed.One
	switch {
	case figure.Time != rewind.Normal:
		c.Sprite(timeSign(figure.Time), over, color)
	case figure.Kind == sim.Big && wounded && figure.Action != sim.WindingUp:
		bar := canvas.Around(over.Origin, 44, 8)
		c.Box(bar, 4, canvas.Ink)
		fill(c, bar.Inset(2), number(figure.Health), SeatColor(figure.Owner))
	}
}

func timeSign(mode rewind.Mode) *canvas.Sprite {
	if mode == rewind.Rewinding {
		return characters().sign("rewinding")
	}
	return characters().sign("replaying")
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
