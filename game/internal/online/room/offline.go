package room

import (
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/simlink"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/rewind"
)

const botName = "Bot"

// offline is a room with all of its players in this process.
type offline struct {
	*Room
	pair *simlink.Pair // if the bot is a peer behind a simulated link
	// A headless room's clock jumps to whatever is due next.
	virtualNow time.Time
}

// Play opens an offline room, and starts its first match.
func Play(options Options) *Room {
	r := newRoom(options, State{Role: Offline, Together: true, Scripted: options.Script != nil, Choice: options.Choice})
	o := &offline{Room: r, virtualNow: time.Now()}
	r.post(func() {
		if options.Resume != nil {
			o.takeOver(options.Resume)
		} else {
			o.rematch()
		}
	})
	return r.start(o)
}

func (o *offline) rematch() {
	names := [sim.MaxSeats]string{setup.NameFor(0, o.options.Name), botName}
	if script := o.options.Script; script != nil && script.Plays(1) {
		names[1] = sim.Seat(1).Name()
	}
	matchSetup := o.options.setup(o.state.Choice, names)
	config := o.matchConfig(matchSetup, 0)
	o.state.Seat, o.pair = 0, nil

	switch lag := o.options.Network.Lag; {
	case o.options.Partner == NoPartner || matchSetup.World.Rules.Players == 1:
		config.Setup.World.Rules.Players, config.Setup.Names[1] = 1, ""
		config.Sources[0] = o.player(0, config.Setup, 0)
	case o.options.Partner == LocalPartner:
		config.Setup.Names[1], config.Sources[1] = sim.Seat(1).Name(), o.player(1, matchSetup, 1)
	case lag.Latency > 0 || lag.Jitter > 0 || lag.Loss > 0 || o.options.Split:
		o.startPair(config, simlink.Conditions{Latency: lag.Latency, Jitter: lag.Jitter, Loss: lag.Loss})
		return
	default:
		config.Sources[1] = o.automatic(matchSetup, 1)
	}
	o.begin(match.Offline(config))
}

func (o *offline) startPair(host match.Config, conditions simlink.Conditions) {
	guest := match.Config{InputDelay: host.InputDelay}
	guest.Sources[match.GuestSeat] = o.automatic(host.Setup, match.GuestSeat)
	if o.options.Split {
		guest.Monitor = &o.mirror
	}
	pair, err := simlink.New(simlink.Config{Host: host, Guest: guest, Conditions: conditions, Seed: host.Setup.World.Seed}, o.now(time.Now()))
	o.pair, o.state.Path = pair, "simulated link"
	o.begin(pair.Host(), err)
}

func (o *offline) takeOver(resume *Resume) {
	old, seat := resume.Setup, resume.Seat
	matchSetup := setup.Match{World: old.World, Date: time.Now(), Build: o.options.Build, Sync: o.options.Choice.Sync}
	if o.options.MaxTicks > 0 {
		matchSetup.MaxTicks = min(rewind.Tick(len(resume.Inputs))+o.options.MaxTicks, setup.MaxTicks)
	}
	matchSetup.Names[seat] = setup.NameFor(seat, o.options.Name)
	config := o.matchConfig(matchSetup, seat)
	config.Played, config.Record = resume.Inputs, o.recordWith(store.ReplayNote{TakenOver: true})
	o.options.Partner = NoPartner
	for other := range sim.Seat(matchSetup.World.Rules.Players) {
		if other != seat {
			config.Setup.Names[other], config.Sources[other] = botName, newBot(matchSetup, int(other))
			o.options.Partner = BotPartner
		}
	}
	o.state.Seat = seat
	o.state.Choice = choiceOf(matchSetup)
	o.begin(match.Offline(config))
}

func (o *offline) now(actual time.Time) time.Time {
	if o.options.Headless {
		return o.virtualNow
	}
	return actual
}

func (o *offline) update(now time.Time) time.Time {
	if !o.options.Headless {
		return o.advance(now)
	}
	// A slice at a time, so that the room still hears Close.
	for i := 0; i < 10*sim.TickRate && o.match != nil; i++ {
		o.virtualNow = o.advance(o.virtualNow)
	}
	return now
}

func (o *offline) advance(now time.Time) time.Time {
	if o.pair == nil || o.match == nil {
		return o.updateMatch(now)
	}
	next, err := o.pair.Update(now)
	if err != nil {
		o.closeWith(err)
		o.match.Stop()
	}
	o.collectResult()
	return next
}

func (*offline) shut() {}
