package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

func TestOnlyAPincerCracksAShell(t *testing.T) {
	for name, c := range map[string]struct {
		blueX int32
		play  func(*scene)
		want  int
	}{
		"both sides at once": {420, func(s *scene) { s.tap(Punch, 10); s.both(0, Punch, 10) }, 1},
		"both sides, slowly": {420, func(s *scene) { s.tap(Punch, 40); s.both(0, Punch, 10) }, 0},
		"one side":           {305, func(s *scene) { s.both(Punch, Right|Punch, 10) }, 0},
		"one panda, quickly": {900, func(s *scene) { s.tap(Punch, 8); s.tap(Dash, 9); s.tap(Left|Punch, 9) }, 0},
		"a panda and its echo": {900, func(s *scene) {
			s.tap(Punch, 14)
			s.tap(Punch, 14)
			s.hold(Rewind, 35)
			s.tap(Dash, 12)
			s.tap(Left|Punch, 20)
		}, 1},
	} {
		s := newScene(t, Coop, func(setup *Setup) { setup.Arena.Players[1].X = c.blueX })
		shell := s.add(Shell, 375)
		s.wait(20)
		c.play(s)
		want(t, name+": cracks", s.counts[Cracked], c.want)
		want(t, name+": wounded", s.body(shell).Health < s.body(shell).MaxHealth, c.want > 0)
		want(t, name+": blows", s.counts[Clanked]+s.counts[Hit] >= 2, true)
	}
}

func TestPropsAndTimeWearAShellDown(t *testing.T) {
	s := newScene(t, Coop)
	struck, left := s.add(Shell, 600), s.add(Shell, 800)
	for range propsPerShell {
		want(t, "cracks so far", s.counts[Cracked], 0)
		s.hit(s.body(struck), blow{by: 0, damage: 1, chain: 2, byProp: true})
	}
	want(t, "its armour", s.body(struck).ArmourTicks, 0)
	s.wait(int(s.rules.ShellTicks))
	want(t, "the other's armour", s.body(left).ArmourTicks, 0)
}

func TestAFlyerKeepsToTheAirButForItsSwoop(t *testing.T) {
	s := newScene(t, Coop)
	flyer := s.add(Flyer, 900)
	s.now.Players[0].RespiteTicks, s.now.Players[1].RespiteTicks = 300, 300
	s.wait(290)
	if above := (s.red().Pos.Y - s.body(flyer).Pos.Y).Floor(); above < 150 {
		t.Errorf("it is only %d px up", above)
	}
	s.until(Wounded, 0)
	s.wait(50)
	want(t, "in reach afterwards", s.red().Pos.Y-s.body(flyer).Pos.Y < 80*px, true)
}

// withLeech returns a scene in which a leech has just got hold of red.
func withLeech(t *testing.T, changes ...func(*Setup)) (*scene, Ref) {
	s := newScene(t, Coop, changes...)
	s.hold(Right, 20)
	leech := s.add(Leech, 520)
	s.body(leech).RestTicks = 0
	s.until(Clung, 0)
	return s, leech
}

func TestALeechDrainsTheMeterAndThenBites(t *testing.T) {
	s, leech := withLeech(t)
	s.hold(Right|Jump, 60)
	s.tap(Up|Punch, 39)
	want(t, "its action", s.body(leech).Action, Clinging)
	want(t, "the meter", s.now.Players[0].MeterTicks(), 182)
	want(t, "wounds so far", s.counts[Wounded], 0)
	s.until(Wounded, 0)
	want(t, "the meter at the bite", s.now.Players[0].MeterTicks(), 0)
	want(t, "it clings on", s.now.LeechOn(0) != nil, false)
}

func TestARewindLeavesALeechBehind(t *testing.T) {
	for scope := range ScopeBubble + 1 {
		s, leech := withLeech(t, func(setup *Setup) { setup.Rules.Scope = scope })
		s.hold(Right, 40)
		left := s.body(leech).Pos.X
		s.hold(Rewind, 40)
		want(t, "shaken off", s.counts[ShakenOff], 1)
		want(t, "its place", s.body(leech).Pos.X, left)
	}
}

func TestAPartnerPunchesALeechOff(t *testing.T) {
	s, _ := withLeech(t)
	s.blue().Pos = s.red().Pos.Add(fixed.V(50, 0))
	s.both(0, Punch, 10)
	want(t, "it clings on", s.now.LeechOn(0) != nil, false)
}

func TestAMimicRewindsItsWoundsWhileItHasCharges(t *testing.T) {
	s := newScene(t, Coop)
	mimic := s.add(Mimic, 600)
	for range s.rules.MimicCharges {
		s.body(mimic).RestTicks = 30000
		s.wait(30)
		stood := s.body(mimic).Pos
		s.hit(s.body(mimic), blow{by: 0, damage: 100, velocity: fixed.V(8, -4), launches: true, chain: 1})
		s.until(Mimicked, 0)
		want(t, "its mode", s.body(mimic).Time.Mode, rewind.Rewinding)
		s.wait(mimicRewindTicks)
		want(t, "its mode afterwards", s.body(mimic).Time.Mode, rewind.Normal)
		want(t, "its place", s.body(mimic).Pos, stood)
		want(t, "its health", s.body(mimic).Health, s.body(mimic).MaxHealth)
	}
	s.hit(s.body(mimic), blow{by: 0, damage: 100, chain: 1})
	want(t, "kills", s.now.Players[0].Kills, 1)
}

func TestATimeKillEndsAMimicAtOnce(t *testing.T) {
	s := newScene(t, Coop)
	s.body(s.add(Mimic, 350)).Health = 4
	s.wait(10)
	s.tap(Punch, 15)
	s.hold(Rewind, 20)
	s.until(Popped, Left)
	want(t, "time kills", s.now.Players[0].TimeKills, 1)
	want(t, "its rewinds", s.counts[Mimicked], 0)
}

func TestNoPunchLandsOnALeechThatRewindsThroughItsClinging(t *testing.T) {
	s := newScene(t, Practice)
	ref := s.add(Leech, 320)
	s.body(ref).Action, s.body(ref).Health, s.blue().Pos.X = Falling, 50, 350*px
	s.latch(s.body(ref), s.red())
	s.wait(40)
	s.hit(s.body(ref), blow{by: 0, velocity: fixed.V(0, -1)})
	s.wait(3)
	s.hold(Rewind, 10)
	s.both(Rewind, Punch, 8)
	want(t, "its action", s.body(ref).Action, Clinging)
	want(t, "its health", s.body(ref).Health, 50)
}
