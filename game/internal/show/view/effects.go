package view

import (
	"strconv"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/rewind"
)

const (
	flashSeconds = 0.06
	maxCaptions  = 4
	pandaFeet    = 29 // pixels below its centre

	dustColor canvas.Color = 0xe8dcf5b0
	globColor canvas.Color = 0xc678ffff
)

// react starts an event's particles, flash and shake.
func (v *View) react(event *sim.Event) {
	p, at, color := &v.particles, point(event.Pos), SeatColor(event.Seat)
	feet := at.Add(canvas.Pt(0, pandaFeet))
	if (event.Kind == sim.Spawned || event.Kind == sim.Burst) && sim.Kind(event.Amount).IsProp() {
		p.spray(particle{style: dust, pos: at, size: 1.4, life: 0.5, color: dustColor}, 5, 170) // it is being put back
		return
	}
	switch event.Kind {
	case sim.Jumped:
		v.kickDust(feet, 2, 70)
	case sim.Landed:
		v.kickDust(feet, min(1+int(event.Amount)/4, 4), 50+8*float64(event.Amount))
	case sim.Slammed:
		v.kickDust(feet, 6, 480)
		p.add(particle{style: shockwave, pos: feet, size: 90, life: 0.3, color: canvas.Fur})
		v.jolt(0.7)
	case sim.Bumped:
		p.spray(particle{style: dust, pos: at, size: 0.9, life: 0.35, color: dustColor}, min(int(event.Amount)/3, 3), 150)
	case sim.Hit:
		v.showHit(event)
	case sim.Popped:
		v.showPop(event)
	case sim.Wounded:
		v.flash(event.Body)
		p.spray(particle{style: spark, pos: at, size: 1.3, life: 0.35, color: color}, 10, 520)
		v.jolt(0.75)
	case sim.KnockedOut:
		p.add(particle{style: shockwave, pos: at, size: 150, life: 0.45, color: color})
		p.spray(particle{style: twinkle, pos: at, size: 1.4, life: 0.7, color: canvas.Gold}, 10, 480)
		v.jolt(1)
	case sim.Revived, sim.LessonPassed:
		p.add(particle{style: shockwave, pos: at, size: 80, life: 0.4, color: canvas.Gold})
		p.spray(particle{style: twinkle, pos: at, vel: canvas.Pt(0, -160), size: 1.2, life: 0.8, color: canvas.Gold}, 14, 380)
	case sim.Spawned:
		p.addUnlessCrowded(particle{style: implosion, pos: at, size: 46, life: 0.45, color: canvas.Green.Alpha(0.6)})
	case sim.Pricked:
		p.spray(particle{style: spark, pos: at, size: 1.2, life: 0.3, color: canvas.White}, 8, 500)
		v.say("OUCH!", at, 17, canvas.Fur)
	case sim.Spat, sim.Burst:
		if event.Seat == sim.Nobody {
			color = globColor
		}
		p.spray(particle{style: goo, pos: at, vel: canvas.Pt(0, -110), size: 0.7, life: 0.6, color: color}, 5, 170)
	case sim.BoltThrown:
		p.spray(particle{style: twinkle, pos: at, size: 0.9, life: 0.3, color: color}, 5, 260)
	case sim.BoltHit:
		p.add(particle{style: implosion, pos: at, size: 130, life: 0.3, color: color})
		v.jolt(0.5)
	case sim.RewindStarted:
		p.add(particle{style: shockwave, pos: at, size: 130, life: 0.25, color: color.Mix(canvas.Fur, 0.4).Alpha(0.8)})
	case sim.RewindEnded:
		p.add(particle{style: shockwave, pos: at, size: 60, life: 0.2, color: color.Mix(canvas.Fur, 0.4).Alpha(0.7)})
	case sim.TimelineBroken:
		p.spray(particle{style: twinkle, pos: at, size: 0.8, life: 0.3, color: color.Mix(canvas.White, 0.5)}, 2, 300)
	}
}

func (v *View) showHit(event *sim.Event) {
	p, blow := &v.particles, point(event.Dir)
	heading, force := canvas.Polar(1, blow.Turns()), canvas.Clamp(blow.Length()/12)
	contact := point(event.Pos).Sub(canvas.Pt(7*heading.X, 6))
	size := 0.5
	if event.Amount > 1 {
		v.say("x"+strconv.Itoa(int(event.Amount)), point(event.Pos), min(17+2*float64(event.Amount), 31), canvas.Gold)
	} else {
		size = 0.6 + 0.35*force
		v.flash(event.Body)
	}
	p.addUnlessCrowded(particle{style: impact, pos: contact, size: size, life: 0.13, color: canvas.White})
	p.spray(particle{style: spark, pos: contact, vel: heading.Mul(330), size: 1.2, life: 0.26, color: canvas.Gold}, 3+int(4*force), 520)
	v.jolt(0.2 + 0.3*force)
}

func (v *View) showPop(event *sim.Event) {
	p, at, color, size := &v.particles, point(event.Pos), SeatColor(event.Seat), 1.0
	switch sim.Kind(event.Amount) {
	case sim.Big:
		size = 1.6
		v.jolt(0.6)
	case sim.Golden:
		color = canvas.Gold
		p.spray(particle{style: twinkle, pos: at, size: 1.4, life: 0.8, color: canvas.Gold}, 14, 520)
	}
	p.addUnlessCrowded(particle{style: shockwave, pos: at, size: 44 * size, life: 0.22, color: color.Mix(canvas.White, 0.5)})
	p.spray(particle{style: goo, pos: at, vel: canvas.Pt(0, -210), size: size, life: 1.3, color: color}, int(11*size), 270)
}

// kickDust sends puffs both ways along the ground.
func (v *View) kickDust(feet canvas.Point, count int, speed float64) {
	for _, side := range [...]float64{-1, 1} {
		puff := particle{style: dust, pos: feet.Add(canvas.Pt(8*side, -4)), vel: canvas.Pt(side*speed, -20), size: 0.85, life: 0.4, color: dustColor}
		v.particles.spray(puff, count, 0.4*speed)
	}
}

// say floats a word up from a body. It replaces any word that it would be written over.
func (v *View) say(text string, from canvas.Point, size float64, color canvas.Color) {
	word := particle{style: caption, text: text, pos: from.Sub(canvas.Pt(0, 34)), vel: canvas.Pt(0, -150), size: size, life: 0.8, color: color}
	if other := v.particles.near(caption, word.pos, 110); other != nil && size >= other.size {
		*other = word
	} else if other == nil && v.particles.count(caption) < maxCaptions {
		v.particles.add(word)
	}
}

func (v *View) flash(ref sim.Ref) {
	if b := v.bodies.of(ref); b.ref == ref {
		b.flash = flashSeconds
	}
}

// jolt shakes the arena. Jolts don't add up, or a horde would never be still.
func (v *View) jolt(strength float64) { v.shake = max(v.shake, strength) }

// shed lets moving bodies leave dust and drops behind them.
func (v *View) shed(frame *sim.Frame, seconds float64) {
	p := &v.particles
	often := func(perSecond float64) bool { return p.dice.Float64() < perSecond*seconds }
	for i := range frame.Figures {
		figure := &frame.Figures[i]
		if figure.Time == rewind.Rewinding || figure.Frozen {
			continue
		}
		b, color := v.bodies.of(figure.Ref), SeatColor(figure.Owner)
		switch flying := figure.Action == sim.Launched || figure.Action == sim.Dying; {
		case figure.Kind == sim.Panda && figure.Action == sim.Running && often(9):
			p.add(particle{style: dust, pos: b.shown.Add(canvas.Pt(0, pandaFeet-4)), vel: canvas.Pt(0, -40), size: 0.6, life: 0.35, color: dustColor})
		case figure.Kind == sim.TimeBolt && often(40):
			p.spray(particle{style: twinkle, pos: b.shown, size: 0.8, life: 0.35, color: color.Mix(canvas.White, 0.4)}, 1, 90)
		case figure.Kind.IsSlime() && flying && b.step.Length() > 3 && often(16):
			p.spray(particle{style: goo, pos: b.shown, vel: b.step.Mul(12), size: 0.65, life: 0.5, color: color}, 1, 90)
		}
	}
}
