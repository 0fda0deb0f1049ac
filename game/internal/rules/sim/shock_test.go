package sim

import (
	"testing"

	"backpaw/rewind"
)

func TestAReplayedDiveShocksWhatIsThereNow(t *testing.T) {
	s := newScene(t, Coop)
	s.wait(30)
	s.hold(Jump, 15)
	s.until(Slammed, Down|Punch)
	s.wait(10)
	s.hold(Rewind, 25)
	want(t, "shocks after the rewind", s.counts[Slammed], 1)
	newcomer := s.add(Hopper, 370)
	s.until(Slammed, 0)
	want(t, "the newcomer's action", s.body(newcomer).Action, Launched)
	want(t, "the diver's mode", s.red().Time.Mode, rewind.Replaying)
	s.wait(30)
	want(t, "hits", s.counts[Hit], 1)
}

func TestAReplayedSlamWoundsWhoIsThereNow(t *testing.T) {
	s := newScene(t, Coop)
	big := s.add(Big, 700)
	s.body(big).claim(0)
	s.wait(30)
	s.hop(s.body(big), 0, bigLeapHeight)
	s.body(big).start(Attacking)
	s.until(Slammed, 0)
	s.hold(Rewind, 20)
	s.blue().Pos.X = 780 * px
	s.until(Slammed, 0)
	want(t, "blue's action", s.blue().Action, Hurt)
	want(t, "the slime's mode", s.body(big).Time.Mode, rewind.Replaying)
}

func TestTheTicksParityBreaksATieOfShocks(t *testing.T) {
	for delay := range 2 {
		s := newScene(t, Coop, func(setup *Setup) { setup.Arena.Players[1].X = 440 })
		slime := s.add(Hopper, 370)
		s.wait(delay)
		s.both(Jump, Jump, 15)
		for s.counts[Slammed] == 0 {
			s.both(Down|Punch, Down|Punch, 1)
		}
		want(t, "hits", s.counts[Hit], 2)
		want(t, "owner", s.body(slime).Owner, Seat(s.now.Tick%2))
	}
}
