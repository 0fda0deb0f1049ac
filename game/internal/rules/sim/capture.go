package sim

import (
	"math"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
	"backpaw/rewind"
)

// cardTicks is how long the card of a new kind of slime shows.
const cardTicks = 5 * TickRate

// LongestMove is more than a body can move in a tick, unless it is sent somewhere.
const LongestMove = 96 * px

// Frame copies what can be seen of a tick into dst, reusing its memory. If
// the ring doesn't hold that tick, it leaves dst as it is.
func (w *World) Frame(tick rewind.Tick, dst *Frame) {
	s := w.ring.At(tick)
	if s == nil {
		return
	}
	shown := w.BareFrame(s, dst)
	for i := range shown.Bodies {
		if b := &shown.Bodies[i]; b.Kind != Vacant {
			w.AddFigure(shown, b, dst)
		}
	}
	if dst.SlowMotion {
		slowDown(dst.Figures, dst.SlowPart)
	}
}

// BareFrame is Frame with no figures. It returns the snapshot that has them,
// which in slow motion is an older one.
func (w *World) BareFrame(s *State, dst *Frame) (shown *State) {
	kills, _ := s.Totals()
	*dst = Frame{
		Tick: s.Tick, Mode: w.rules.Mode, Figures: dst.Figures[:0], Trail: dst.Trail[:0],
		Kills: int32(kills), QuickClears: s.QuickClears, Wave: s.Wave.Number, BreatherTicks: s.Wave.BreatherTicks,
		Buttons: w.rules.Buttons(), LastingWounds: w.rules.LastingWounds == On, RoundsToWin: w.rules.RoundsToWin,
		Scoring: w.rules.Scoring(), Teams: w.rules.Mode == Versus && w.rules.Teams == On, SuddenDeath: w.rules.SuddenDeath(s),
		Run: s.Run, Waves: w.waveCount(), ChoiceTicks: s.Offer.Ticks, ThinPercent: w.rules.thinness(&s.Wave), Boss: s.BossGauge(),
		Over: s.Ended, Winner: Nobody,
		Lesson: s.Lesson, LessonProgress: fixed.Ratio(s.LessonProgress, s.Lesson.goal()), LessonPaused: s.LessonPause > 0,
	}
	if w.rules.Mode == Coop || w.rules.Mode == Practice {
		if dst.BossNext = w.rules.isBossWave(s.Wave.Number + 1); s.Boss.Kind != Vacant {
			dst.BossLeavesIn = max(w.rules.BossTicks-s.Wave.Ticks, 0)
		}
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
	if w.rules.Mode == Versus {
		dst.ClockTicks = max(w.rules.RoundTicks-s.Wave.Ticks, 0)
	}
	if s.Wave.Ticks < cardTicks && s.Wave.BreatherTicks == 0 {
		dst.Newcomer = s.Wave.Newcomer
	}
	if s.Lesson != NoLesson {
		dst.LessonNumber, dst.LessonCount = w.rules.lessonNumber(s.Lesson), w.rules.lessonNumber(LessonDone)-1
	}
	shown = s
	if s.Wave.SlowTicks > 0 {
		moment, over := w.slowMoment(&s.Wave)
		if then := w.ring.At(moment); then != nil && len(then.Bodies) >= int(w.rules.Players) {
			shown, dst.SlowPart, dst.SlowMotion = then, over, true
			w.locateBlow(w.ring.At(s.Wave.BlowTick), dst)
		}
	}
	for seat := range Seat(w.rules.Players) {
		dst.Players[seat] = w.Gauges(s, seat)
		dst.Players[seat].Health = shown.Bodies[seat].healthShare()
		dst.Score += dst.Players[seat].Score
	}
	return shown
}

// locateBlow finds the panda that had been down for the shortest time, when the deciding blow had landed.
func (w *World) locateBlow(then *State, dst *Frame) {
	if then == nil {
		return
	}
	least := int32(math.MaxInt32)
	for seat := range Seat(w.rules.Players) {
		if panda := &then.Bodies[seat]; !panda.Standing() && panda.ActionTick < least {
			least, dst.Blow, dst.Felled = panda.ActionTick, panda.Pos, seat
		}
	}
}

// slowDown shows only one of the SlowMotion parts of each figure's last move.
func slowDown(figures []Figure, part int32) {
	for i := range figures {
		f := &figures[i]
		from, move := f.Prev, f.Pos.Sub(f.Prev)
		f.Prev, f.Pos = from.Add(move.Scale(fixed.Ratio(part, SlowMotion))), from.Add(move.Scale(fixed.Ratio(part+1, SlowMotion)))
	}
}

// AddFigure appends a body of a snapshot to a frame, with its trails, and returns it.
func (w *World) AddFigure(s *State, b *Body, dst *Frame) *Figure {
	figure := w.figure(s, b)
	if was := w.ring.At(s.Tick - 1).Recall(b); was != nil && (len(w.devices) == 0 || was.Pos.Sub(b.Pos).Within(LongestMove)) {
		figure.Prev, figure.Spin = was.Pos, (b.Angle-was.Angle+fixed.One/2)&(fixed.One-1)-fixed.One/2
	}
	if b.Time.Mode != rewind.Normal {
		figure.Ahead, figure.Behind = w.trailAhead(b, s.Tick, dst), w.trailBehind(b, s.Tick, dst)
	}
	if b.showsLanding() && dst.landings < maxLandings {
		figure.Landing, figure.Lands = w.landing(b, s.Tick, s.Players[b.Rewinder].reachTicks())
		dst.landings++
	}
	dst.Figures = append(dst.Figures, figure)
	return &dst.Figures[len(dst.Figures)-1]
}

// Gauges returns how a seat with a panda stands in a snapshot.
func (w *World) Gauges(s *State, seat Seat) Gauges {
	player, panda := &s.Players[seat], &s.Bodies[seat]
	g := Gauges{
		Present:    true,
		Health:     panda.healthShare(),
		Meter:      fixed.Ratio(player.Meter, w.rules.fullMeter()),
		MeterFloor: fixed.Ratio(w.leastRewindTicks(), w.rules.MeterTicks),
		Help:       fixed.Ratio(player.HelpTicks, w.rules.HelpTicks),
		Rewinding:  player.Rewinding,
		Leeched:    s.LeechOn(seat) != nil,
		Mounted:    s.ownMount(panda) != nil,
		CanUndo:    !panda.Standing() && panda.ActionTick < player.reachTicks() && !w.rules.SuddenDeath(s),
		Choosing:   s.Offer.Choosers>>seat&1 != 0,
		Charms:     player.Charms,
		BoltReady:  w.rules.Mode == Versus && player.ReloadTicks == 0,
		Buttons:    player.Held,
		Kills:      player.Kills, Rewinds: player.Rewinds, Rounds: player.Rounds, Tally: player.Tally,
	}
	g.Score, g.TooLate = w.rules.Score(player), g.Mounted && w.arena.IsPuzzle() && w.ownsStranded(s, seat)
	return g
}

func (w *World) figure(s *State, b *Body) Figure {
	f := Figure{
		Ref: b.Ref, Kind: b.Kind, Owner: b.Owner,
		Pos: b.Pos, Prev: b.Pos, Vel: b.Velocity(), Half: w.traits[b.Kind].Half, Angle: b.Angle,
		Action: b.Action, ActionTick: b.ActionTick, FacesLeft: b.FacesLeft,
		Frozen:       b.FreezeTicks > 0,
		Invulnerable: b.Kind == Panda && (b.ShieldTicks > 0 || s.Players[b.Owner].GlowTicks > 0),
		Health:       b.healthShare(),
		Time:         b.Time.Mode, Rewinder: b.Rewinder,
		Toughness: b.Toughness, Beaten: b.Beaten(), Charges: b.Charges, Host: b.Host, Armour: fixed.Ratio(int32(b.ArmourTicks), w.rules.ShellTicks),
	}
	if f.Timeless = b.timeless(); b.Part != 0 {
		w.partOf(b).show(b, &f)
	}
	if boss := s.BossBody(); boss != nil {
		w.showBossFight(s, boss, b, &f)
	}
	switch b.Kind {
	case Panda, Echo:
		f.Charges = 0
		f.Peppered = s.Players[b.Owner].PepperTicks > 0
		f.Replayed = b.Time.Mode == rewind.Replaying && w.rules.ReplayReachPercent > 100
		if b.Action == Fading {
			f.Fade, f.Spent = min(fixed.Ratio(b.ActionTick, w.rules.EchoFadeTicks), fixed.One), w.rules.EchoRestTicks > 0
		}
	case Lantern:
		f.Charm, f.Takers, f.Charges = b.offered(), b.HitBy, 0
	case Partner:
		if !b.Standing() {
			f.Help = fixed.Ratio(s.LessonProgress, LessonHelp.goal())
		}
	}
	return f
}

func (p *part) show(b *Body, f *Figure) {
	f.Part, f.Loops = b.Part, p.LoopTicks > 0
	if !p.kind.IsDevice() {
		return
	}
	f.Half, f.On, f.Travel = p.half, p.gives(b), fixed.Ratio(int32(b.RestTicks), p.travelTicks())
	if p.kind == Bell && b.Action == Working {
		f.Travel = fixed.Ratio(min(b.ActionTick, p.Ticks), p.Ticks)
	}
}

func (b *Body) healthShare() fixed.Num {
	if b.MaxHealth == 0 {
		return fixed.One
	}
	return fixed.Ratio(int32(b.Health), int32(b.MaxHealth))
}

// ownsStranded reports whether a prop of a player's lies away from home, and no rewind would move it.
func (w *World) ownsStranded(s *State, seat Seat) bool {
	for i := range w.homes {
		prop := &s.Bodies[int(w.rules.Players)+i]
		if prop.Owner == seat && !prop.Pos.Sub(w.homes[i].pos).Within(levels.TileSize*px) && !w.hasMoved(prop, s.Tick) {
			return true
		}
	}
	return false
}
