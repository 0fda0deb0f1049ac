package sim

import (
	"fmt"
	"testing"

	"backpaw/levels"
)

func TestEveryPandaHasASoundStartOnEveryArena(t *testing.T) {
	for _, name := range levels.AllNames() {
		for _, c := range []struct {
			mode    Mode
			players int32
			teams   Switch
			apart   int32 // the least from the third and fourth to a rival
		}{{Coop, 3, Off, 0}, {Coop, 4, Off, 0}, {Versus, 3, Off, 200}, {Versus, 4, Off, 200}, {Versus, 4, On, besideGap}} {
			s := newScene(t, c.mode, onArena(name), players(c.players), func(setup *Setup) { setup.Rules.Teams, setup.Rules.HorizonTicks = c.teams, TickRate })
			s.wait(30)
			for seat, panda := range s.pandas() {
				start := s.starts[seat]
				if !panda.Grounded || panda.Pos != standingAt(start, Panda) {
					t.Errorf("%s, %+v: seat %d starts at %v, and is soon at %v", name, c, seat, start, panda.Pos)
				}
				for other := range seat {
					least := int32(besideGap)
					if seat >= 2 && s.rules.Rivals(Seat(seat), Seat(other)) {
						least = c.apart
					}
					if steps(start, s.starts[other]) < least {
						t.Errorf("%s, %+v: seats %d and %d start at %v and %v", name, c, other, seat, s.starts[other], start)
					}
				}
			}
		}
	}
}

func TestPandasShareAStartWhereThereIsNoOtherRoom(t *testing.T) {
	feet := levels.Point{X: 16, Y: 64}
	arena := &levels.Arena{
		Width: 2, Height: 2, Cells: make([]levels.Cell, 4), BodyLimit: 16, Swarm: 100,
		Players: []levels.Point{feet, feet}, Spawners: []levels.Point{feet},
	}
	s := newScene(t, Coop, players(MaxSeats), func(setup *Setup) { setup.Arena = arena })
	for _, panda := range s.pandas() {
		want(t, "in a wall", s.inWall(&panda), false)
	}
}

func TestAHazardSendsAPandaToTheStartThatItHad(t *testing.T) {
	for _, mode := range []Mode{Practice, Versus} {
		for count := int32(2); count <= MaxSeats; count++ {
			s := newScene(t, mode, players(count), func(setup *Setup) { setup.Arena.Parts = []levels.Part{onFloor("spikes", 100)} })
			for range 3 {
				start := s.red().Pos
				s.red().Pos.X = 100 * px
				s.until(SentBack, 0)
				want(t, fmt.Sprintf("red's place in %v for %d, in wave or round %d", mode, count, s.now.Wave.Number), s.red().Pos, start)
				if mode == Practice {
					s.now.Wave.Number++
					continue
				}
				for seat := range count - 1 {
					s.knockOut(&s.now.Bodies[seat+1])
				}
				s.now.Players[0].Rounds = 0
				s.until(RoundStarted, 0)
			}
		}
	}
}
