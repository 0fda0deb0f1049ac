package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

// The most points in a trail.
const (
	aheadPoints  = 20
	behindPoints = 5
)

// Frame copies what can be seen of a tick into dst, reusing its memory. If
// the ring doesn't hold that tick, it leaves dst as it is.
func (w *World) Frame(tick rewind.Tick, dst *Frame) {
	s := w.ring.At(tick)
	if s == nil {
		return
	}
	kills, _ := s.Totals()
	*dst = Frame{
		Tick: tick, Mode: w.rules.Mode, Figures: dst.Figures[:0], Trail: dst.Trail[:0],
		Kills: int32(kills), Wave: s.Wave.Number, BreatherTicks: s.Wave.BreatherTicks,
		Over: s.Ended, Winner: Nobody,
		Lesson: s.Lesson, LessonProgress: fixed.Ratio(s.LessonProgress, s.Lesson.goal()),
	}
	if s.Ended {
		dst.Winner = s.Winner
	}
	if s.DefeatTicks > 0 {
		dst.DefeatTicks = w.rules.DefeatTicks - s.DefeatTicks
	}
	if w.rules.Scope == ScopeBubble {
		dst.BubbleRadius = w.rules.BubbleRadius
	}
	for seat := range w.rules.Players {
		dst.Players[seat] = w.gauges(&s.Players[seat], &s.Bodies[seat])
	}
	before := w.ring.At(tick - 1)
	for i := range s.Bodies {
		b := &s.Bodies[i]
		if b.Kind == Vacant {
			continue
		}
		figure := w.figure(b)
		if was := before.Find(b.Ref); was != nil {
			figure.Prev = was.Pos
		}
		if b.Time.Mode != rewind.Normal {
			figure.Ahead, figure.Behind = w.trailAhead(b, tick, dst), w.trailBehind(b, tick, dst)
		}
		dst.Figures = append(dst.Figures, figure)
	}
}

func (w *World) gauges(player *Player, panda *Body) Gauges {
	return Gauges{
		Present:    true,
		Health:     panda.healthShare(),
		Meter:      fixed.Ratio(player.Meter, w.rules.MeterTicks*meterUnit),
		MeterFloor: fixed.Ratio(w.rewindPrice(), w.rules.MeterTicks),
		Help:       fixed.Ratio(player.HelpTicks, w.rules.HelpTicks),
		Rewinding:  player.Rewinding,
		BoltReady:  w.rules.Mode == Versus && player.ReloadTicks == 0,
		Buttons:    player.Held,
		Kills:      player.Kills, Rewinds: player.Rewinds, Rounds: player.Rounds,
	}
}

func (w *World) figure(b *Body) Figure {
	return Figure{
		Ref: b.Ref, Kind: b.Kind, Owner: b.Owner,
		Pos: b.Pos, Prev: b.Pos, Vel: b.Velocity(), Half: w.traits[b.Kind].Half, Angle: b.Angle,
		Action: b.Action, ActionTick: b.ActionTick, FacesLeft: b.FacesLeft,
		Frozen:       b.FreezeTicks > 0,
		Invulnerable: b.Kind == Panda && b.ShieldTicks > 0,
		Health:       b.healthShare(),
		Time:         b.Time.Mode, Rewinder: b.Rewinder,
	}
}

func (b *Body) healthShare() fixed.Num {
	if b.MaxHealth == 0 {
		return fixed.One
	}
	return fixed.Ratio(int32(b.Health), int32(b.MaxHealth))
}

// trailAhead follows the links that the body itself is about to follow.
func (w *World) trailAhead(b *Body, tick rewind.Tick, dst *Frame) Span {
	span := Span{From: int32(len(dst.Trail))}
	timeline := b.Time
	for step := rewind.Tick(1); step <= aheadPoints*TrailStride; step++ {
		link, ok := timeline.Ahead(tick+step, w.limits)
		if b.Time.Mode == rewind.Rewinding {
			link, ok = timeline.Behind(tick+step, w.limits)
		}
		then := w.ring.At(link).Find(b.Ref)
		if !ok || then == nil {
			break
		}
		timeline.Past, timeline.Future, timeline.Depth = then.Time.Past, then.Time.Future, timeline.Depth-1
		if step%TrailStride == 0 {
			dst.Trail = append(dst.Trail, then.trailPoint())
		}
	}
	span.To = int32(len(dst.Trail))
	return span
}

// trailBehind reads the last few ticks, as far back as the body went this way.
func (w *World) trailBehind(b *Body, tick rewind.Tick, dst *Frame) Span {
	span := Span{From: int32(len(dst.Trail))}
	for point := rewind.Tick(1); point <= behindPoints; point++ {
		then := w.ring.At(tick - point*TrailStride).Find(b.Ref)
		if then == nil || then.Time.Mode != b.Time.Mode {
			break
		}
		dst.Trail = append(dst.Trail, then.trailPoint())
	}
	span.To = int32(len(dst.Trail))
	return span
}

func (l *Life) trailPoint() TrailPoint {
	return TrailPoint{l.Pos, l.Angle, l.Action, l.ActionTick, l.FacesLeft}
}
