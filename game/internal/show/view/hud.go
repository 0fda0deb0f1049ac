package view

import (
	"math"
	"strconv"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
)

const (
	hudMargin   = 20
	panelWidth  = 280
	panelHeight = 76
	maxHUDZoom  = 1.45
)

// hud is the players' panels, the score and the banners.
type hud struct {
	clock   float64 // seconds
	panels  [sim.MaxSeats]panel
	kills   int32
	bounce  float64 // of the score, from 1 down to 0
	banner  banner
	started bool
}

func (h *hud) follow(frame *sim.Frame, seconds float64) {
	h.clock += seconds
	h.banner.age += seconds
	if h.bounce = max(h.bounce-5*seconds, 0); h.started && frame.Kills > h.kills {
		h.bounce = 1
	}
	h.kills, h.started = frame.Kills, true
	for seat := range h.panels {
		p := &h.panels[seat]
		p.denied, p.linger = max(p.denied-seconds, 0), p.linger-seconds
		if p.linger <= 0 {
			p.chunk -= 0.5 * seconds
		}
		p.chunk = max(p.chunk, number(frame.Players[seat].Health))
	}
}

func (h *hud) react(event *sim.Event, scene *Scene) {
	switch {
	case event.Kind == sim.Wounded && isPlayer(event.Seat):
		h.panels[event.Seat].linger = 0.5
	case event.Kind == sim.RewindDenied && isPlayer(event.Seat):
		h.panels[event.Seat].denied = 0.4
	default:
		h.banner.react(event, scene)
	}
}

// pandaPlaces returns where the pandas are on the stage.
func (v *View) pandaPlaces(camera camera, frame *sim.Frame) (places [sim.MaxSeats]canvas.Point) {
	for seat := range places {
		places[seat] = canvas.Pt(math.Inf(1), math.Inf(1))
		if panda := pandaOf(frame, sim.Seat(seat)); panda != nil {
			places[seat] = camera.onStage(v.bodies.of(panda.Ref).shown)
		}
	}
	return places
}

func (h *hud) draw(c canvas.Canvas, scene *Scene, pandas [sim.MaxSeats]canvas.Point) {
	h.banner.draw(c, scene.Options)
	drawCountdown(c, scene)

	// On few pixels, as in half a window or a clip, the HUD takes more room to stay legible.
	unitsPerPixel := c.FromPixels(1, 0).X - c.FromPixels(0, 0).X
	zoom := min(max(0.7*unitsPerPixel, 1), maxHUDZoom)
	c = c.Zoom(canvas.Point{}, zoom)
	screen, frame := c.Bounds(), scene.Frame
	for seat, x := range [...]float64{screen.X + hudMargin, screen.Right() - hudMargin - panelWidth} {
		if !frame.Players[seat].Present {
			continue
		}
		area, p, covered := canvas.XYWH(x, screen.Y+18, panelWidth, panelHeight), &h.panels[seat], 0.0
		if near := area.Inset(-24); near.Contains(pandas[0].Mul(1/zoom)) || near.Contains(pandas[1].Mul(1/zoom)) {
			covered = 1
		}
		p.covered = approach(p.covered, covered, 6*scene.Elapsed.Seconds())
		h.drawPanel(c.Fade(1-0.6*p.covered), area, sim.Seat(seat), scene)
		if scene.ShowButtons {
			drawButtons(c, canvas.XYWH(x, area.Bottom()+6, panelWidth, 34), sim.Seat(seat), frame)
		}
	}
	top := canvas.Pt(screen.Center().X, screen.Y)
	switch frame.Mode {
	case sim.Tutorial:
		drawLesson(c, top, scene)
	case sim.Versus:
		drawRounds(c, top, frame)
	default:
		h.drawScore(c, top, scene)
	}
	if scene.Net != nil {
		drawNet(c, scene.Net, scene.ShowNet)
	}
}

// heading is the style of centred text that stands on the scenery.
func heading(size float64, color canvas.Color) canvas.TextStyle {
	return canvas.TextStyle{Size: size, Color: color, Align: canvas.Center, Outlined: true}
}

func (h *hud) drawScore(c canvas.Canvas, top canvas.Point, scene *Scene) {
	frame, color := scene.Frame, canvas.Fur
	record := scene.Best > 0 && int(frame.Kills) > scene.Best
	if record {
		color = canvas.Gold
	}
	c.Text(strconv.Itoa(int(frame.Kills)), top.Add(canvas.Pt(0, 46)), heading(46+12*h.bounce*h.bounce, color))
	c.Text("WAVE "+strconv.Itoa(int(max(frame.Wave, 1))), top.Add(canvas.Pt(0, 82)), heading(15, canvas.Gold))
	if record {
		c.Text("NEW BEST", top.Add(canvas.Pt(0, 102)), heading(11, canvas.Gold))
	} else if scene.Best > 0 {
		c.Text("BEST "+strconv.Itoa(scene.Best), top.Add(canvas.Pt(0, 102)), heading(11, canvas.Muted))
	}
}

// drawRounds shows a pip for each round that a player has won, or must still win.
func drawRounds(c canvas.Canvas, top canvas.Point, frame *sim.Frame) {
	const roundsToWin = 3
	c.Text("ROUND", top.Add(canvas.Pt(0, 28)), heading(13, canvas.Gold))
	c.Text(strconv.Itoa(int(max(frame.Wave, 1))), top.Add(canvas.Pt(0, 58)), heading(38, canvas.Fur))
	for seat, side := range [...]float64{-1, 1} {
		won := frame.Players[seat].Rounds
		for pip := range max(roundsToWin, won) {
			center, color := top.Add(canvas.Pt(side*(54+30*float64(pip)), 56)), canvas.Trough
			if pip < won {
				color = SeatColor(sim.Seat(seat))
			}
			c.Circle(center, 12, canvas.Ink)
			c.Circle(center, 9, color)
		}
	}
}
