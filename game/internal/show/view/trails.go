package view

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/rewind"
)

// The most bodies, besides pandas, that leave trails. More would hide the game, and slow it.
const (
	maxTrails    = 24
	maxLowTrails = 6
)

// ghostPoints are the points of the trail behind a body that show afterimages, nearest first.
var ghostPoints = [...]int{1, 3, 4}

func (v *View) drawTrails(c canvas.Canvas, scene *Scene) {
	trails := maxTrails
	if scene.Options.LowEffects {
		trails = maxLowTrails
	}
	for i := range scene.Frame.Figures {
		switch figure := &scene.Frame.Figures[i]; {
		case figure.Time == rewind.Normal:
		case figure.Kind == sim.Panda:
			v.drawTrail(c, figure, scene)
		case trails > 0 && v.drawTrail(c, figure, scene):
			trails--
		}
	}
}

// drawTrail draws the dotted path ahead of a time traveller and its afterimages,
// and reports whether there was anything to see.
func (v *View) drawTrail(c canvas.Canvas, figure *sim.Figure, scene *Scene) bool {
	trail, from := scene.Frame.Trail, v.bodies.of(figure.Ref).shown
	seen := drawPath(c, from, trail[figure.Ahead.From:figure.Ahead.To], SeatColor(figure.Rewinder))

	// A replay is quieter than a rewind, so that the two can be told apart.
	behind, opacity, ghosts := trail[figure.Behind.From:figure.Behind.To], 0.5, len(ghostPoints)
	if figure.Time == rewind.Replaying || scene.Options.LowEffects {
		opacity, ghosts = 0.3, 1
	}
	look := firstGhost + max(skinOf(figure.Rewinder)-1, 0)
	for ghost := ghosts; ghost > 0; ghost-- {
		index := ghostPoints[ghost-1]
		if index >= len(behind) {
			continue
		}
		then := &behind[index]
		if apart := point(then.Pos).Sub(from).Length(); apart > 2 {
			pose := Pose{figure.Kind, figure.Owner, then.Action, float64(then.ActionTick), then.FacesLeft}
			pose.draw(c, placeOf(figure, point(then.Pos), then.Angle), look, canvas.White.Alpha(opacity*(1.25-0.25*float64(ghost))))
			seen = true
		}
	}
	return seen
}

// drawPath draws evenly spaced dots through some points, and reports whether it drew any.
func drawPath(c canvas.Canvas, from canvas.Point, points []sim.TrailPoint, color canvas.Color) bool {
	const spacing, maxDots = 11, 30
	dot, dots, next := characters().sign("dot"), 0.0, float64(spacing)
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
