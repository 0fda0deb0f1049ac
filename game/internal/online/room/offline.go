package room

import (
	"slices"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/simlink"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/rewind"
)

// offline is a room with all of its players in this process.
type offline struct {
	*Room
	seating Seating
	pair    *simlink.Pair // if the bot is a peer behind a simulated link
	// A headless room's clock jumps to whatever is due next.
	virtualNow time.Time
}

// Play opens an offline room, and starts its first match.
func Play(options Options) *Room {
	r := newRoom(options, State{Role: Offline, Together: true, Scripted: options.Script != nil, Choice: options.Choice})
	o := &offline{Room: r, seating: options.Seated(), virtualNow: time.Now()}
	r.state.Seat = o.seating.People()[0]
	for seat, occupant := range o.seating {
		r.state.Bots[seat] = occupant.Bot
	}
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
	config := o.seatAll(o.options.setup(o.state.Choice, len(o.seating), o.names()))
	o.pair = nil
	if lag := o.options.Network.Lag; o.seating.CanLag() && (lag.Latency > 0 || lag.Jitter > 0 || lag.Loss > 0 || o.options.Split) {
		o.startPair(config, simlink.Conditions{Latency: lag.Latency, Jitter: lag.Jitter, Loss: lag.Loss})
	} else {
		o.begin(match.Offline(config))
	}
}

// names calls no seat a bot that a script plays.
func (o *offline) names() [sim.MaxSeats]string {
	seating := slices.Clone(o.seating)
	for seat := range seating {
		if script := o.options.Script; script != nil && script.Plays(sim.Seat(seat)) {
			seating[seat].Bot = false
		}
	}
	return seating.Names(o.options.Name)
}

// seatAll returns a match's config, with a source for each panda.
func (o *offline) seatAll(matchSetup setup.Match) match.Config {
	config := o.matchConfig(matchSetup, sim.Nobody)
	for i, occupant := range o.seating {
		if seat := sim.Seat(i); occupant.Bot {
			config.Sources[seat] = o.automatic(matchSetup, seat, occupant.Skill)
		} else {
			config.Sources[seat] = o.player(slices.Index(o.seating.People(), seat), matchSetup, seat)
		}
	}
	return config
}

func (o *offline) startPair(host match.Config, conditions simlink.Conditions) {
	guest := match.Config{InputDelay: host.InputDelay}
	guest.Sources[match.GuestSeat], host.Sources[match.GuestSeat] = host.Sources[match.GuestSeat], nil
	if o.options.Split {
		guest.Monitor = &o.mirror
	}
	pair, err := simlink.New(simlink.Config{Host: host, Guest: guest, Conditions: conditions, Seed: host.Setup.World.Seed}, o.now(time.Now()))
	o.pair, o.state.Path = pair, "simulated link"
	o.begin(pair.Host(), err)
}

func (o *offline) takeOver(resume *Resume) {
	matchSetup := setup.Match{World: resume.Setup.World, Names: o.names(), Date: time.Now(), Build: o.options.Build, Sync: o.options.Choice.Sync}
	if o.options.MaxTicks > 0 {
		matchSetup.MaxTicks = min(rewind.Tick(len(resume.Inputs))+o.options.MaxTicks, setup.MaxTicks)
	}
	config := o.seatAll(matchSetup)
	config.Played, config.Record = resume.Inputs, o.recordWith(store.ReplayNote{TakenOver: true})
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
