package lagfilter

import (
	"slices"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
)

// audit checks what must hold of every frame, and counts what it has seen.
type audit struct {
	*testing.T
	before                                              sim.Frame
	told, undone                                        [sim.EventKindCount]int
	rollbacks, aged, agedTrails, sharedSlots, reforming int
	riders, stacked, stackedOff                         int
}

func (a *audit) see(s *sight) {
	if s.rolledBack {
		a.rollbacks++
	}
	if s.frame.Score < a.before.Score || s.frame.Kills < a.before.Kills {
		a.Fatalf("tick %d: the score falls from %d to %d", s.frame.Tick, a.before.Score, s.frame.Score)
	}
	a.hear(s)
	pandas := int32(0)
	for i := range s.frame.Figures {
		f := &s.frame.Figures[i]
		if f.Kind == sim.Panda {
			pandas++
		}
		if i > 0 && f.Ref.Slot == s.frame.Figures[i-1].Ref.Slot {
			a.sharedSlots++
		}
		if f.Reforming > 0 {
			a.reforming++
		}
		if !s.frame.SlowMotion {
			a.seeAge(s, f)
			a.seePose(s, f)
			a.seeFooting(s, f)
		}
	}
	if pandas != s.rules.Players {
		a.Fatalf("tick %d has %d pandas", s.frame.Tick, pandas)
	}
	a.before.CopyFrom(&s.frame)
}

func (a *audit) hear(s *sight) {
	for _, event := range s.news.Events {
		a.told[event.Kind]++
		f := s.figure(event.Body)
		if f != nil && event.Tick > s.then(f).Tick {
			a.Fatalf("tick %d tells of %+v, which its body is %v ticks short of", s.frame.Tick, event, f.Age.Floor())
		}
		if f != nil && event.Kind == sim.Popped && !s.frame.SlowMotion {
			a.Fatalf("tick %d draws a slime that pops", s.frame.Tick)
		}
	}
	for _, event := range s.news.Undone {
		a.undone[event.Kind]++
	}
}

func (a *audit) seeAge(s *sight, f *sim.Figure) {
	if f.Age > 0 {
		a.aged++
	}
	if f.Kind == sim.Panda && s.at.Own[f.Owner] && f.Age != 0 || f.Age < 0 || f.Age > fixed.FromInt(halfASecond+1) {
		a.Fatalf("tick %d: %v %v is %d ticks old", s.frame.Tick, f.Kind, f.Ref, f.Age.Floor())
	}
	was := slices.IndexFunc(a.before.Figures, func(was sim.Figure) bool { return was.Ref == f.Ref })
	if was < 0 || s.rolledBack || s.cut || s.newest.Find(f.Ref) == nil && f.Kind.IsProp() { // which may stay for what rests on it
		return
	}
	if pace := fixed.One + a.before.Figures[was].Age - f.Age; pace < fixed.One/2 || pace > 2*fixed.One {
		a.Fatalf("tick %d: %v %v plays at %d%%", s.frame.Tick, f.Kind, f.Ref, (100 * pace).Floor())
	}
}

func (a *audit) seePose(s *sight, f *sim.Figure) {
	then := s.then(f)
	b := then.Find(f.Ref)
	if b == nil || b.Action != f.Action || b.ActionTick != f.ActionTick || b.Owner != f.Owner || b.Time.Mode != f.Time {
		a.Fatalf("tick %d: %+v is not %+v", s.frame.Tick, f, b)
	}
	if f.Kind == sim.Panda && s.frame.Players[f.Owner].Rewinding != then.Players[f.Owner].Rewinding {
		a.Fatalf("tick %d: a panda's ripples are out of step", s.frame.Tick)
	}
	if f.Kind.IsBoss() && s.frame.Boss != then.BossGauge() {
		a.Fatalf("tick %d: the boss's bar is out of step", s.frame.Tick)
	}
	if f.Age > 0 && f.Behind.To > f.Behind.From {
		if a.agedTrails++; s.frame.Trail[f.Behind.From].Pos != s.world.Ring().At(then.Tick-sim.TrailStride).Recall(b).Pos {
			a.Fatalf("tick %d: the trail of %v is out of step", s.frame.Tick, f.Ref)
		}
	}
}

// seeFooting requires that what a body rests on is drawn, and right under a rider who stays.
func (a *audit) seeFooting(s *sight, f *sim.Figure) {
	then := s.then(f)
	b := then.Find(f.Ref)
	isOn := func(support *sim.Body) bool {
		under := s.figure(support.Ref)
		if under == nil {
			a.Fatalf("tick %d: a %v rests on a %v that isn't drawn", s.frame.Tick, f.Kind, support.Kind)
		}
		return f.Pos.Sub(under.Pos).Sub(b.Pos.Sub(support.Pos)).Within(16 * px)
	}
	if mount := then.Mount(b); mount != nil {
		later := s.world.Ring().At(min(then.Tick+briefTicks, s.frame.Tick))
		if a.riders++; !isOn(mount) && later.Find(f.Ref) != nil && later.Mount(later.Find(f.Ref)) != nil {
			a.Fatalf("tick %d: a %v stands on air, and not on its %v", s.frame.Tick, f.Kind, mount.Kind)
		}
	}
	for support := range s.world.Ties(then, b) {
		if a.stacked++; !isOn(support) {
			a.stackedOff++
		}
	}
}

func TestAllKeepsInStep(t *testing.T) {
	far := [sim.MaxSeats]tick{0, halfASecond}
	for name, test := range map[string]struct {
		game *game
		lags [sim.MaxSeats]tick
		seen []sim.EventKind
		ride bool
	}{
		"co-op":   {botGame("grove", rulesFor(sim.Coop, 2), 9000), far, []sim.EventKind{sim.EchoBorn, sim.Popped, sim.Spat}, false},
		"props":   {botGame("tower", rulesFor(sim.Coop, 2), 2400), far, []sim.EventKind{sim.Bumped}, true},
		"four":    {botGame("glade", rulesFor(sim.Coop, 4), 700), [sim.MaxSeats]tick{4, 0, 14, halfASecond}, []sim.EventKind{sim.EchoBorn, sim.Popped}, false},
		"rules 1": {botGame("grove", sim.DefaultRules(1, sim.Coop), 1200), far, []sim.EventKind{sim.Popped}, false},
		"versus":  {botGame("grove", rulesFor(sim.Versus, 2), 2400), far, []sim.EventKind{sim.RoundEnded, sim.BoltThrown}, false},
		"lifts":   {stageGame("last-lift", 1500), [sim.MaxSeats]tick{halfASecond, 0}, nil, true},
		"stacks":  {stageGame("scaffold", 1500), far, []sim.EventKind{sim.Bumped}, true},
		"rocks":   {stageGame("foreman", 1500), far, []sim.EventKind{sim.Gulped}, true},
		"chasm":   {botGame("chasm", rulesFor(sim.Coop, 2), 3300), far, nil, true},
		"boss":    {stageGame("angler", 1200), far, []sim.EventKind{sim.Hooked, sim.Hit}, false},
	} {
		t.Run(name, func(t *testing.T) {
			a := audit{T: t}
			last := test.game.watch(t, test.lags, false, a.see)
			if name == "co-op" && (a.undone[sim.Scored] == 0 || a.undone[sim.Wounded] == 0 || a.reforming == 0 || a.sharedSlots == 0) {
				t.Errorf("it took back %v, with %d bodies reforming and %d shared slots", a.undone, a.reforming, a.sharedSlots)
			}
			if a.rollbacks == 0 || a.aged == 0 || a.agedTrails == 0 || test.ride && a.riders == 0 ||
				slices.ContainsFunc(append(test.seen, sim.RewindStarted), func(kind sim.EventKind) bool { return a.told[kind] == 0 }) {
				t.Errorf("too little happened: %v", a.told)
			}
			// Props that tumble meet too briefly to agree on an age.
			if a.stacked > 100 && a.stackedOff > a.stacked/25 {
				t.Errorf("%d of %d props that touch are drawn apart", a.stackedOff, a.stacked)
			}
			for _, event := range last.events.pending {
				a.told[event.Kind]++
			}
			for _, b := range last.registry.bodies {
				for _, told := range b.told {
					if told.disowned {
						a.undone[told.Kind]++
					}
				}
			}
			for _, kind := range []sim.EventKind{sim.Scored, sim.Popped, sim.Wounded, sim.RoundEnded} {
				if stood := a.told[kind] - a.undone[kind]; stood != test.game.counts[kind] {
					t.Errorf("%d events of kind %d were told and not taken back, and %d happened", stood, kind, test.game.counts[kind])
				}
			}
		})
	}
}
