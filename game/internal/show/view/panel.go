package view

import (
	"math"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
)

const lowHealth = 0.25 // below it, the bar throbs

// panel is what moves in one player's panel.
type panel struct {
	chunk   float64 // the health that the bar showed before a wound, draining to the true one
	linger  float64 // seconds until the chunk drains
	denied  float64 // seconds left of the empty meter's protest
	covered float64 // from 0 to 1: how much it has faded for a panda behind it
}

func (h *hud) drawPanel(c canvas.Canvas, area canvas.Rect, seat sim.Seat, scene *Scene) {
	gauges, p, color := &scene.Frame.Players[seat], &h.panels[seat], SeatColor(seat)
	c.Box(area, 16, canvas.Panel)
	c.Border(area, 16, 1.5, color.Alpha(0.22))
	portrait := Pose{Kind: sim.Panda, Owner: seat, Tick: sim.TickRate*h.clock + 70*float64(seat)}
	if gauges.Health == 0 || p.linger > 0 {
		portrait.Action, portrait.Tick = sim.Hurt, 12
	}
	portrait.Draw(c, canvas.Pt(area.X+44, area.Y+69), 0.8)

	left, nameWidth := area.X+80, 184.0
	if scene.Frame.Mode == sim.Versus {
		nameWidth -= 28
		drawBolt(c, canvas.Pt(area.Right()-26, area.Y+18), seat, gauges.BoltReady)
	}
	c.Text(nameOf(seat, scene), canvas.Pt(left, area.Y+19), canvas.TextStyle{Size: 15, Color: color, MaxWidth: nameWidth})

	health, bar := number(gauges.Health), canvas.XYWH(left, area.Y+32, 184, 15)
	if health <= lowHealth && !scene.Options.Calm {
		color = color.Mix(canvas.White, 0.25+0.25*math.Sin(8*h.clock))
	}
	fill(c, bar, 1, canvas.Trough)
	fill(c, bar, p.chunk, canvas.Fur)
	fill(c, bar, health, color)

	meter, gold := canvas.XYWH(left+22+3*math.Sin(50*p.denied), area.Y+54, 162, 9), canvas.Gold
	if gauges.Rewinding {
		gold = gold.Mix(canvas.White, 0.6)
	}
	if !gauges.Rewinding && gauges.Meter < gauges.MeterFloor {
		gold = gold.Mix(canvas.Trough, 0.55) // too little for a rewind
	}
	fill(c, meter, 1, canvas.Trough.Mix(canvas.Red, 2*p.denied))
	fill(c, meter, number(gauges.Meter), gold)
	if gauges.MeterFloor > 0 {
		c.Box(canvas.XYWH(meter.X+meter.W*number(gauges.MeterFloor)-1, meter.Y, 2, meter.H), 0, canvas.Ink)
	}
	drawRewindArrows(c, canvas.Pt(left+9, meter.Center().Y), 11, gold)
}

// fill draws a share of a bar, from the left.
func fill(c canvas.Canvas, bar canvas.Rect, share float64, color canvas.Color) {
	if share > 0 {
		bar.W = max(bar.W*min(share, 1), bar.H/2)
		c.Box(bar, bar.H/2, color)
	}
}

func drawRewindArrows(c canvas.Canvas, center canvas.Point, size float64, color canvas.Color) {
	c.Triangle(center.Sub(canvas.Pt(0.42*size, 0)), size, 0.5, color)
	c.Triangle(center.Add(canvas.Pt(0.42*size, 0)), size, 0.5, color)
}

func drawBolt(c canvas.Canvas, center canvas.Point, seat sim.Seat, ready bool) {
	if !ready {
		c.Ring(center, 8, 2, canvas.Trough)
		return
	}
	Pose{Kind: sim.TimeBolt, Owner: seat}.Draw(c, center, 0.72)
}

func nameOf(seat sim.Seat, scene *Scene) string {
	if scene.Names[seat] != "" {
		return scene.Names[seat]
	}
	return seat.Name()
}
