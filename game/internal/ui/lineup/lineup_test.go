package lineup

import (
	"slices"
	"testing"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/controls"
)

func TestPeopleComeBeforeBots(t *testing.T) {
	l := Restore(store.Match{}, bot.Normal)
	join := func() { l.Join(controls.RightKeys) }
	addBot := func() { l.AddBot(bot.Easy) }
	for i, step := range []struct {
		do   func()
		want string
	}{
		{func() {}, "Me and a bot"},
		{join, "Two of us"},
		{addBot, "Two of us and a bot"},
		{addBot, "Two of us and 2 bots"},
		{addBot, "Two of us and 2 bots"},
		{join, "Three of us and a bot"},
		{join, "Four of us"},
		{join, "Four of us"},
		{func() { l.Remove(0); l.Remove(0); l.Remove(0) }, "Just me"},
		{func() { l.Remove(0) }, "Just me"},
	} {
		if step.do(); l.String() != step.want {
			t.Fatalf("step %d: %q, want %q", i, l, step.want)
		}
	}
}

func TestSwitchingTeamsReachesEveryPairing(t *testing.T) {
	for moved, wantMate := range []bot.Skill{bot.Hard, bot.Easy, bot.Hard, bot.Hard} {
		l := Of(room.Seating{{}, {Bot: true, Skill: bot.Easy}, {Bot: true}, {Bot: true, Skill: bot.Hard}})
		if to := l.SwitchTeam(moved); (to-moved)%2 == 0 {
			t.Errorf("seat %d went to seat %d, of its own team", moved, to)
		}
		if me := l.Seating().People()[0]; l[(me+2)%4].Skill != wantMate {
			t.Errorf("after moving seat %d, the lineup is %+v", moved, l.Seating())
		}
	}
}

func TestTheBotsAndASecondPersonAreRemembered(t *testing.T) {
	for _, seating := range []room.Seating{{{}}, {{}, {}}, room.NewSeating(4, 1, bot.Hard), room.NewSeating(3, 2, bot.Easy)} {
		var saved store.Match
		Of(seating).Save(&saved)
		if got := Restore(saved, bot.Normal).Seating(); !slices.Equal(got, seating) {
			t.Errorf("%+v came back as %+v", seating, got)
		}
	}
	edited := store.Match{Partner: "local", Bots: []string{"hard", "clever", "easy", "easy"}}
	if got, want := Restore(edited, bot.Normal).Seating(), (room.Seating{{}, {}, {Bot: true, Skill: bot.Hard}, {Bot: true}}); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
