package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

func TestRewindRetracesAndReplayRepeatsExactly(t *testing.T) {
	s := newScene(t, Coop)
	lives := s.perform()
	for tick := 99; tick >= 10; tick-- {
		s.hold(Rewind, 1)
		want(t, "mode", s.red().Time.Mode, rewind.Rewinding)
		want(t, "rewound life", s.red().Life, lives[tick])
	}
	for tick := 11; tick <= 100; tick++ {
		s.wait(1)
		want(t, "mode", s.red().Time.Mode, rewind.Replaying)
		want(t, "replayed life", s.red().Life, lives[tick])
	}
	s.wait(1)
	want(t, "mode at the end of history", s.red().Time.Mode, rewind.Normal)
}

func TestChangesOfTimeMode(t *testing.T) {
	replaying := func(s *scene) { s.hold(Rewind, 60); s.wait(5) }
	pressing := func(button Buttons) func(*scene) {
		return func(s *scene) { replaying(s); s.hold(button, 1) }
	}
	for name, c := range map[string]struct {
		play func(*scene)
		want rewind.Mode
	}{
		"a press rewinds":                     {func(s *scene) { s.hold(Rewind, 1) }, rewind.Rewinding},
		"other buttons don't stop a rewind":   {func(s *scene) { s.hold(Rewind|Left|Punch, 30) }, rewind.Rewinding},
		"a release replays":                   {replaying, rewind.Replaying},
		"an empty meter replays":              {func(s *scene) { s.now.Players[0].Meter = 100 * meterUnit; s.hold(Rewind, 101) }, rewind.Replaying},
		"the start of history replays":        {func(s *scene) { s.red().Time.Depth = 20; s.hold(Rewind, 21) }, rewind.Replaying},
		"a new press rewinds a replay":        {pressing(Rewind), rewind.Rewinding},
		"the end of history is the present":   {func(s *scene) { replaying(s); s.wait(56) }, rewind.Normal},
		"moving interrupts":                   {pressing(Left), rewind.Normal},
		"jumping interrupts":                  {pressing(Jump), rewind.Normal},
		"punching interrupts":                 {pressing(Punch), rewind.Normal},
		"a held button skips the replay":      {func(s *scene) { s.hold(Rewind|Left, 9); s.hold(Left, 1) }, rewind.Normal},
		"too little meter starts no rewind":   {func(s *scene) { s.now.Players[0].Meter = 0; s.hold(Rewind, 1) }, rewind.Normal},
		"a held button starts no new rewind":  {func(s *scene) { s.red().Time.Depth = 5; s.hold(Rewind, 30) }, rewind.Normal},
		"the partner's rewind leaves it be":   {func(s *scene) { s.both(0, Rewind, 9) }, rewind.Normal},
		"the partner's buttons don't disturb": {func(s *scene) { replaying(s); s.both(0, Left, 9) }, rewind.Replaying},
	} {
		s := newScene(t, Coop)
		s.wait(400)
		c.play(s)
		want(t, name, s.red().Time.Mode, c.want)
	}
}

func TestMeter(t *testing.T) {
	s := newScene(t, Coop, func(setup *Setup) { setup.Rules.RefillPercent, setup.Rules.MinRewindTicks = 50, 90 })
	meter := func() int32 { return s.now.Players[0].MeterTicks() }
	s.wait(400)
	s.hold(Rewind, 300)
	want(t, "mode after 5 s", s.red().Time.Mode, rewind.Rewinding)
	want(t, "meter after 5 s", meter(), 0)
	s.wait(200)
	want(t, "meter after 200 ticks of rest", meter(), 100)
	s.tap(Rewind, 1)
	want(t, "meter after a tap", meter(), 100-s.rules.MinRewindTicks)
	s.tap(Rewind, 0)
	want(t, "denials", s.counts[RewindDenied], 1)
	want(t, "rewinds", s.now.Players[0].Rewinds, 2)
}

func TestScopes(t *testing.T) {
	for scope, taken := range map[Scope][5]bool{
		ScopeOwner:  {true, true, false, false, false},
		ScopeBubble: {true, false, true, true, false},
	} {
		s := newScene(t, Coop, func(setup *Setup) { setup.Rules.Scope = scope })
		refs := [5]Ref{s.add(Hopper, 200), s.add(Crate, 900), s.add(Hopper, 400), s.add(Hopper, 450), s.add(Golden, 250)}
		for i, by := range [5]Seat{0, 0, 1, Nobody, 0} {
			s.body(refs[i]).claim(by)
		}
		s.wait(30)
		s.hold(Rewind, 5)
		for i, ref := range refs {
			want(t, scope.String()+" takes "+s.body(ref).Kind.String(), s.body(ref).Time.Mode == rewind.Rewinding, taken[i])
		}
		want(t, "the golden slime's owner", s.body(refs[4]).Owner, Nobody)
	}
}

func TestABodyFollowsTheFirstRewindThatTookIt(t *testing.T) {
	s := newScene(t, Coop, func(setup *Setup) { setup.Rules.Scope, setup.Arena.Players[1].X = ScopeBubble, 600 })
	between := s.add(Crate, 450)
	s.wait(100)
	s.both(0, Rewind, 5)
	s.both(Rewind, Rewind, 5)
	want(t, "rewinder", s.body(between).Rewinder, 1)
	s.both(Rewind, 0, 1)
	want(t, "the crate's mode", s.body(between).Time.Mode, rewind.Replaying)
	want(t, "red's mode", s.red().Time.Mode, rewind.Rewinding)
}

func TestRewindTakesBackAKnockoutAndReplayStopsBeforeIt(t *testing.T) {
	s := newScene(t, Coop, func(setup *Setup) { setup.Rules.Players = 1 })
	s.wait(100)
	s.knockOut(s.red())
	s.wait(170)
	s.hold(Rewind, 200)
	s.wait(400)
	want(t, "health", s.red().Health, 100)
	want(t, "over", s.now.Over(), false)
	want(t, "broken timelines", s.counts[TimelineBroken], 1)
}

func TestUnderRules1ADeathCanBeRewoundUntilThePopWhichScoresAndSplitsOnce(t *testing.T) {
	s := newScene(t, Coop, classic)
	big := s.add(Big, 360)
	s.body(big).Health = 1
	s.wait(20)
	s.tap(Punch, 40)
	want(t, "action", s.body(big).Action, Dying)
	random := s.now.Random
	s.hold(Rewind, 50)
	want(t, "rewound health", s.body(big).Health, 1)
	want(t, "owner", s.body(big).Owner, 0)
	want(t, "random generator", s.now.Random, random)
	s.until(Popped, 0)
	s.hold(Rewind, 100)
	want(t, "the dead slime", s.now.Find(big), nil)
	s.wait(100)
	want(t, "kills", s.now.Players[0].Kills, 1)
	want(t, "slimes", s.countSlimes(), 3)
}

func TestCrateStackIsRewoundToExactlyWhereItStood(t *testing.T) {
	s := newScene(t, Coop, classic, onArena("tower"), func(setup *Setup) { setup.Arena.Players[0].X = setup.Arena.Crates[0].X - 50 })
	s.wait(30)
	stood := append([]Body(nil), s.now.Bodies...)
	s.tap(Punch, 149)
	fallen := 0
	for i := 2; i < len(stood); i++ {
		want(t, "owner", s.now.Bodies[i].Owner, 0)
		if !s.now.Bodies[i].Pos.Sub(stood[i].Pos).Within(fixed.FromInt(48)) {
			fallen++
		}
	}
	if crates := len(stood) - 2; crates < 15 || fallen < crates*3/4 {
		t.Fatalf("only %d of %d crates fell", fallen, crates)
	}
	s.hold(Rewind, 150)
	for i := 2; i < len(stood); i++ {
		want(t, "a crate", s.now.Bodies[i].Life, stood[i].Life)
	}
}

func TestASlimesWoundsOutlastARewindAndItScoresAndSplitsOnce(t *testing.T) {
	s := newScene(t, Coop)
	big := s.add(Big, 360)
	s.body(big).Health = 1
	s.wait(20)
	stood := s.body(big).Pos
	s.tap(Punch, 40)
	want(t, "kills at the blow", s.now.Players[0].Kills, 1)
	s.hold(Rewind, 50)
	want(t, "its place", s.body(big).Pos, stood)
	want(t, "beaten", s.body(big).Beaten(), true)
	s.until(Popped, 0)
	want(t, "kills", s.now.Players[0].Kills, 1)
	want(t, "slimes", s.countSlimes(), 3)
}

func TestAPandaInAPartnersBubblePaysItsOwnWay(t *testing.T) {
	s := newScene(t, Coop, func(setup *Setup) { setup.Rules.Scope, setup.Arena.Players[1].X = ScopeBubble, 400 })
	s.wait(300)
	s.now.Players[1].Meter = 40 * meterUnit
	s.hold(Rewind, 39)
	want(t, "blue's mode", s.blue().Time.Mode, rewind.Rewinding)
	s.hold(Rewind, 1)
	want(t, "blue's mode with no meter", s.blue().Time.Mode, rewind.Replaying)
	want(t, "red's mode", s.red().Time.Mode, rewind.Rewinding)
}
