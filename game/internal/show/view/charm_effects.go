package view

import (
	"math"
	"strings"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/rewind"
)

// longestGlow is the most seconds after a rewind for which a panda's safety is put down to Afterglow.
const longestGlow = 0.8

// showCharm shows a charm being taken, or doing its work.
func (v *View) showCharm(event *sim.Event, scene *Scene) {
	p, at, frame := &v.particles, point(event.Pos), scene.Frame
	switch charm := sim.Charm(event.Amount); {
	case event.Kind == sim.CharmTaken && charm < sim.CharmCount:
		at.Y -= lanternLift
		v.sparkle(at, charmLooks[charm].color)
		p.add(particle{style: shockwave, pos: at, size: 130, life: 0.45, color: pale(event.Seat)})
		v.pulse(event.Seat, charm)
		if panda := pandaOf(frame, event.Seat); panda != nil {
			v.say(strings.ToUpper(charm.String())+"!", point(panda.Pos).Sub(canvas.Pt(0, 30)), 18, pale(event.Seat))
		}
	case event.Kind == sim.CharmWorked && charm < sim.CharmCount:
		v.pulse(event.Seat, charm)
		v.showCharmAtWork(charm, event, scene)
	case event.Kind == sim.RewindEnded && hasCharm(frame, event.Seat, sim.Afterglow):
		v.pulse(event.Seat, sim.Afterglow)
		v.pandas[event.Seat].afterglow = longestGlow
	case event.Kind == sim.RewindStarted:
		v.pulse(event.Seat, sim.RamsHorn, sim.SlowSand)
	case event.Kind == sim.EchoBorn:
		v.pulse(event.Seat, sim.RedThread, sim.Nettle, sim.HotPepper)
	}
}

// pulse lights up those of some charms that are under a player's panel.
func (v *View) pulse(seat sim.Seat, charms ...sim.Charm) {
	for _, charm := range charms {
		if isPlayer(seat) {
			v.hud.panels[seat].charms[charm] = pulseSeconds
		}
	}
}

func (v *View) showCharmAtWork(charm sim.Charm, event *sim.Event, scene *Scene) {
	p, at, color := &v.particles, point(event.Pos), charmLooks[charm].color
	switch charm {
	case sim.Firecracker:
		p.add(particle{style: shockwave, pos: at, size: number(sim.BurstReach), life: 0.35, color: color})
		p.spray(particle{style: spark, pos: at, size: 1.6, life: 0.45, color: color}, 9, 760)
		p.spray(particle{style: twinkle, pos: at, size: 1.2, life: 0.5, color: canvas.Gold}, 7, 640)
		if !scene.Options.Calm {
			p.add(particle{style: impact, pos: at, size: 1.5, life: 0.16, color: canvas.Gold})
		}
		v.jolt(0.45)
	case sim.Gong:
		for _, life := range [...]float64{0.3, 0.55} {
			p.add(particle{style: shockwave, pos: at, size: number(sim.GongReach), life: life, color: color.Alpha(0.8)})
		}
	case sim.Encore:
		p.add(particle{style: implosion, pos: at, size: 70, life: 0.35, color: color})
		v.floatIcon(charm, at, 0.8)
	case sim.LuckyCoin:
		v.sparkle(at, color)
		v.floatIcon(charm, at.Sub(canvas.Pt(0, 70)), 1.4)
		v.say("LUCKY!", at.Sub(canvas.Pt(0, 44)), 22, color)
	case sim.Whiplash:
		p.addUnlessCrowded(particle{style: implosion, pos: at, size: 44, life: 0.2, color: color})
		p.spray(particle{style: spark, pos: at, size: 1.4, life: 0.3, color: color}, 4, 480)
	case sim.GreenTea, sim.Ember:
		if scene.concerns(event.Seat) {
			v.floatIcon(charm, at, 0.8)
		}
	}
}

// floatIcon floats a charm's icon up from a panda's head.
func (v *View) floatIcon(charm sim.Charm, from canvas.Point, size float64) {
	v.particles.addUnlessCrowded(particle{style: emblem, text: charmLooks[charm].icon, pos: from.Sub(canvas.Pt(0, 62)), vel: canvas.Pt(0, -190), size: size, life: 0.8, color: canvas.White})
}

// drawWornCharms draws the charms that last, behind the pandas and echoes that they are on.
func (v *View) drawWornCharms(c canvas.Canvas, scene *Scene) {
	frame := scene.Frame
	for i := range frame.Figures {
		figure := &frame.Figures[i]
		if !isPanda(figure.Kind) || !isPlayer(figure.Owner) {
			continue
		}
		at, charms := v.bodies.of(figure.Ref).shown.Sub(canvas.Pt(0, 8)), frame.Players[figure.Owner].Charms
		if figure.Kind == sim.Echo {
			if charms.Has(sim.Nettle) && figure.Action != sim.Fading {
				v.drawNettles(c, at)
			}
			continue
		}
		if charms.Has(sim.RedThread) && scene.concerns(figure.Owner) {
			v.drawThreads(c, figure, scene)
		}
		if charms.Has(sim.SlowSand) && figure.Time == rewind.Rewinding {
			v.drawSand(c, at)
		}
		if color := charmLooks[sim.Afterglow].color; v.hasAfterglow(figure) {
			c.Circle(at, 48, color.Alpha(0.25))
			c.Ring(at, 48, 3, color)
		}
	}
}

func (v *View) hasAfterglow(figure *sim.Figure) bool {
	return figure.Invulnerable && isPlayer(figure.Owner) && v.pandas[figure.Owner].afterglow > 0
}

func (v *View) drawNettles(c canvas.Canvas, around canvas.Point) {
	const leaves, iconTurn = 5, 1.0 / 6 // which points the leaf outward
	for leaf := range leaves {
		turns := float64(leaf)/leaves + 0.3*v.clock
		c.Sprite(iconOf(sim.Nettle), canvas.At(around.Add(canvas.Polar(42, turns))).Turn(turns+iconTurn).Scale(0.7, 0.7), canvas.White)
	}
}

// drawSand draws grains that fall upward.
func (v *View) drawSand(c canvas.Canvas, around canvas.Point) {
	const grains = 12
	for grain := range grains {
		up := fraction(1.6*v.clock + 0.618*float64(grain))
		at := around.Add(canvas.Pt(110*(float64(grain)/(grains-1)-0.5), 36-96*up))
		c.Circle(at, 3.4, charmLooks[sim.SlowSand].color.Alpha(3*min(up, 1-up)))
	}
}

// drawThreads ties a panda to all who are filling its meter.
func (v *View) drawThreads(c canvas.Canvas, panda *sim.Figure, scene *Scene) {
	gauges := &scene.Frame.Players[panda.Owner]
	if gauges.Rewinding || gauges.Meter >= fixed.One {
		return
	}
	color, to := charmLooks[sim.RedThread].color, v.bodies.of(panda.Ref).shown
	for i := range scene.Frame.Figures {
		lender := &scene.Frame.Figures[i]
		if !isPanda(lender.Kind) || lender == panda || lender.Action == sim.Downed || lender.Action == sim.Fading {
			continue
		}
		from := v.bodies.of(lender.Ref).shown
		sag := min(to.Sub(from).Length()/10, 24)
		along := func(share float64) canvas.Point {
			return from.Toward(to, share).Add(canvas.Pt(0, sag*math.Sin(math.Pi*share)))
		}
		const pieces = 8
		for piece := 0.0; piece < pieces && !scene.Options.LowEffects; piece++ {
			c.Line(along(piece/pieces), along((piece+1)/pieces), 1.5, color.Alpha(0.45))
		}
		c.Circle(along(fraction(v.clock)), 3.5, color)
	}
}
