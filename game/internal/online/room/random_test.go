package room

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/rules/sim"
)

var parties = flag.Uint64("parties", 2, "how many parties make random moves")

// randomParty is players who do whatever their screens and their machines allow.
type randomParty struct {
	*lab
	random   *rand.Rand
	rooms    []*Room // the host's is first
	machines []int
}

func TestNoOrderOfMovesBreaksARoomOrAReplay(t *testing.T) {
	// One party may end its matches before anything happens in them, so the count is over all.
	var rollbacks, kills, rewinds atomic.Int64
	t.Cleanup(func() {
		if t.Logf("%d rollbacks, %d kills, %d rewinds", rollbacks.Load(), kills.Load(), rewinds.Load()); min(rollbacks.Load(), kills.Load(), rewinds.Load()) == 0 {
			t.Error("too little happened")
		}
	})
	for seed := range *parties {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			inLab(t, fair, func(l *lab) {
				p := randomParty{lab: l, random: rand.New(rand.NewPCG(seed, 1))}
				p.rooms = l.party(2+p.random.IntN(3), l.windows(minute/5))
				p.machines = []int{1, 2, 3, 4}[:len(p.rooms)]
				var results []*match.Result
				for step := 0; step < 50 || len(results) == 0; step++ {
					if step == 500 {
						l.t.Fatal("no match ever ended")
					}
					p.move(p.random.IntN(len(p.rooms)))
					time.Sleep(time.Duration(p.random.IntN(3)*p.random.IntN(2000)) * ms)
					for _, r := range p.rooms {
						if result := r.State().Result; result != nil && !slices.Contains(results, result) {
							results = append(results, result)
							l.verify(result)
							rollbacks.Add(int64(result.Net.Rollbacks))
							kills.Add(int64(result.Kills))
							rewinds.Add(int64(result.Rewinds))
						}
					}
				}
			})
		})
	}
}

func (p *randomParty) all(do func(*Room)) {
	for _, r := range p.rooms {
		do(r)
	}
}

func (p *randomParty) move(i int) {
	r, yes := p.rooms[i], p.random.IntN(2) == 0
	seat := func() sim.Seat { return sim.Seat(p.random.IntN(sim.MaxSeats)) }
	switch move := p.random.IntN(20); {
	case r.State().Phase == Closed:
		<-r.Done()
		options := r.options
		options.Network.Socket = p.socketAt(p.machines[i])
		p.plug(p.machines[i], true)
		p.reopen(p.rooms, i, options)
	case move < 4:
		p.all((*Room).Start)
	case move < 6:
		p.all((*Room).ToLobby)
	case move < 8:
		r.EndMatch()
	case move == 8:
		p.all((*Room).GoOnWithBots)
	case move == 9:
		r.WantSeat(yes)
	case move == 10:
		r.SetBot(seat(), yes)
		r.Swap(seat(), seat())
	case move == 11:
		p.all(func(r *Room) { r.SetReady(true) })
	case move == 12:
		p.plug(p.machines[i], false)
	case move < 16:
		for _, machine := range p.machines {
			p.plug(machine, true)
		}
	case move == 16:
		r.Close()
	case move == 17:
		p.reopen(p.rooms, i, p.kill(r))
		r.Close()
	case move == 18 && len(p.rooms) < 5:
		p.rooms = append(p.rooms, p.join(p.windowed(minute/5)))
		p.machines = append(p.machines, p.lab.machines)
	default:
		r.Pause(yes)
	}
}
