package lagfilter

import (
	"testing"

	"backpaw/game/internal/replay/solutions"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
	"backpaw/rollback"
)

// game is a match that was played with no lag.
type game struct {
	setup    sim.Setup
	inputs   []sim.Inputs // inputs[t-1] made tick t
	checksum uint64
	counts   [sim.EventKindCount]int
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func record(setup sim.Setup, ticks tick, buttons func(*sim.World, sim.Seat) sim.Buttons) *game {
	g, world := &game{setup: setup}, must(sim.NewWorld(setup))
	for ring := world.Ring(); ring.Newest() < ticks && !ring.At(ring.Newest()).Over(); {
		var inputs sim.Inputs
		for seat := range sim.Seat(setup.Rules.Players) {
			inputs[seat] = buttons(world, seat)
		}
		world.Step(inputs)
		g.inputs = append(g.inputs, inputs)
		for _, event := range world.Events() {
			g.counts[event.Kind]++
		}
	}
	g.checksum = world.Checksum(world.Ring().At(world.Ring().Newest()))
	return g
}

func botGame(arena string, rules sim.Rules, ticks tick) *game {
	setup := sim.Setup{Rules: rules, Arena: must(levels.Builtin(arena)), Seed: 3}
	var bots [sim.MaxSeats]*bot.Bot
	for seat := range sim.Seat(rules.Players) {
		bots[seat] = bot.New(setup, seat, bot.Options{Seed: 3})
	}
	return record(setup, ticks, func(world *sim.World, seat sim.Seat) sim.Buttons { return bots[seat].Buttons(world) })
}

// stageGame is the start of a stage's solution for two.
func stageGame(name string, ticks tick) *game {
	stage, _ := quest.Find(name)
	script := must(solutions.Script(name, 2))
	return record(sim.Setup{Rules: sim.StageRules(stage.Arena.Stage, false).WithPlayers(2), Arena: stage.Arena}, ticks,
		func(world *sim.World, seat sim.Seat) sim.Buttons {
			buttons, _ := script.At(world.Ring().Newest()+1, seat)
			return buttons
		})
}

func rulesFor(mode sim.Mode, players int32) sim.Rules {
	return sim.DefaultRules(sim.NewestVersion, mode).WithPlayers(players)
}

// sight is one tick of a game, as a lagged peer has it.
type sight struct {
	*Filter
	frame      sim.Frame
	news       News
	rolledBack bool
}

// then returns the snapshot that a figure is drawn from.
func (s *sight) then(f *sim.Figure) *sim.State {
	return s.world.Ring().At(s.frame.Tick - tick(f.Age.Floor()))
}

func (s *sight) figure(ref sim.Ref) *sim.Figure {
	for i := range s.frame.Figures {
		if s.frame.Figures[i].Ref == ref {
			return &s.frame.Figures[i]
		}
	}
	return nil
}

// watch plays a game at a peer that gets each seat's inputs so many ticks late, and
// owns those that aren't. It returns the last sight, once all has arrived.
func (g *game) watch(t testing.TB, lags [sim.MaxSeats]tick, off bool, see func(*sight)) *sight {
	world, players := must(sim.NewWorld(g.setup)), int(g.setup.Rules.Players)
	s := &sight{Filter: New(world, g.setup)}
	session := must(rollback.NewSession(rollback.Game[sim.State]{
		Ring: world.Ring(), Checksum: world.Checksum,
		Step: func(inputs []rollback.Input) {
			var all sim.Inputs
			for seat, input := range inputs {
				all[seat] = sim.Buttons(input)
			}
			world.Step(all)
			s.Stepped(all)
		},
	}, rollback.Config{Players: players, Window: rollback.MaxWindow}))
	at, last := Viewpoint{Off: off}, tick(len(g.inputs))
	for now := tick(1); now <= last+1; now++ {
		for seat, lag := range lags[:players] {
			at.Own[seat], at.Remote[seat] = lag == 0, lag > 0
			for next := session.Received(seat) + 1; next <= last && (next <= now-lag || now > last); next++ {
				must(0, session.AddInput(seat, next, rollback.Input(g.inputs[next-1][seat])))
			}
		}
		if s.rolledBack = session.Repair() > 0; now <= last {
			session.Advance()
		}
		at.Tick, at.Confirmed = session.Tick(), session.Confirmed()
		s.news.Clear()
		s.Frame(at, &s.frame, &s.news)
		see(s)
	}
	if sum := world.Checksum(world.Ring().At(last)); sum != g.checksum || session.Confirmed() != rewind.Tick(len(g.inputs)) {
		t.Fatalf("it ends on checksum %x, and with no lag and no filter on %x", sum, g.checksum)
	}
	return s
}
