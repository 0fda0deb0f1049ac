package view

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
)

// bossColors are what each boss leaves in the air.
var bossColors = [sim.KindCount]canvas.Color{sim.Mossback: peachColor, sim.Foreman: rubbleColor, sim.Angler: canvas.Gold, sim.Timekeeper: canvas.Gold}

const rubbleColor canvas.Color = 0xb9b2d0ff

// showBoss shows what only happens in a fight with a boss.
func (v *View) showBoss(event *sim.Event, frame *sim.Frame) {
	p, at := &v.particles, point(event.Pos)
	switch event.Kind {
	case sim.BossArrived, sim.Charged:
		v.kickDust(feetOf(event, frame), 6, 520)
		v.jolt(0.6)
	case sim.Roared:
		for _, radius := range [...]float64{220, 340, 460} {
			p.add(particle{style: shockwave, pos: at, size: radius, life: 0.4 + radius/900, color: canvas.Fur.Alpha(0.6)})
		}
		v.jolt(1)
	case sim.Shook:
		p.spray(particle{style: dust, pos: at, size: 1.6, life: 0.6, color: dustColor}, 12, 800)
		v.jolt(0.9)
	case sim.Clanked:
		if frame.Boss.Kind != sim.Vacant {
			v.say("BLOCKED", at, 15, steelColor)
		}
	case sim.Gulped:
		v.showGreatBlow("GULP!", at, event.Seat)
	case sim.Rammed:
		v.showGreatBlow("RAM!", at, event.Seat)
	case sim.Hooked:
		p.add(particle{style: implosion, pos: at, size: 90, life: 0.3, color: lureColor})
	case sim.Robbed:
		p.spray(particle{style: spark, pos: at, size: 1.2, life: 0.5, color: canvas.Gold}, 10, 420)
		v.say("TIME STOLEN!", at.Sub(canvas.Pt(0, 56)), 18, canvas.Gold)
	case sim.Snapped:
		p.spray(particle{style: spark, pos: at, size: 1.6, life: 0.35, color: canvas.White}, 12, 900)
		v.say("SNAP!", at.Sub(canvas.Pt(0, 40)), 28, canvas.Fur)
		v.jolt(0.8)
	case sim.Disguised:
		p.spray(particle{style: dust, pos: at, size: 3.4, life: 0.7, color: canvas.Fur}, 18, 620)
		p.add(particle{style: dial, pos: at, size: 3, life: 0.8, color: canvas.Fur})
	case sim.Mimicked:
		if event.Body == frame.Boss.Ref && frame.Boss.Kind != sim.Vacant && event.Amount > 0 {
			v.say("UNDONE!", at.Sub(canvas.Pt(0, 70)), 24, canvas.Green)
		}
	case sim.BossBeaten:
		p.add(particle{style: impact, pos: at, size: 3, life: 0.3, color: canvas.White})
		p.add(particle{style: shockwave, pos: at, size: 520, life: 0.8, color: canvas.Fur})
		v.jolt(1)
	case sim.Popped:
		if kind := sim.Kind(event.Amount); kind.IsBoss() {
			p.spray(particle{style: twinkle, pos: at, vel: canvas.Pt(0, -300), size: 2, life: 1.4, color: bossColors[kind]}, 40, 1200)
			p.spray(particle{style: dust, pos: at, size: 3, life: 0.8, color: dustColor}, 14, 520)
			v.jolt(1)
		}
	case sim.Spawned:
		// A phantom makes the attack that the Timekeeper has just taken back.
		if boss := figureOf(frame, frame.Boss.Ref); sim.Kind(event.Amount) == sim.Phantom && boss != nil {
			v.bodies.of(event.Body).mark = point(boss.Mark)
		}
	}
}

// showGreatBlow marks a blow that only time could deal.
func (v *View) showGreatBlow(word string, at canvas.Point, seat sim.Seat) {
	v.particles.add(particle{style: shockwave, pos: at, size: 190, life: 0.45, color: pale(seat)})
	v.particles.spray(particle{style: twinkle, pos: at, size: 1.5, life: 0.6, color: canvas.Gold}, 14, 800)
	v.say(word, at.Sub(canvas.Pt(0, 60)), 32, pale(seat))
	v.jolt(1)
}

// feetOf returns where the body of an event stands.
func feetOf(event *sim.Event, frame *sim.Frame) canvas.Point {
	drop := float64(pandaFeet)
	if figure := figureOf(frame, event.Body); figure != nil && isGiant(figure.Kind) {
		drop = number(figure.Half.Y)
	}
	return point(event.Pos).Add(canvas.Pt(0, drop))
}
