package room

import (
	"cmp"
	"fmt"
	"slices"

	"backpaw/game/internal/match"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/net/netplay"
)

// seatNames returns what to call each seat. The first at a machine has its name, if it gave one.
func seatNames(roster *netplay.Roster, botsInOpen bool) (names [sim.MaxSeats]string) {
	seating := make(Seating, len(roster.Seats))
	for i, seat := range roster.Seats {
		seating[i].Bot = seat.Holder == 0 && (seat.Bot || botsInOpen)
	}
	names = seating.Names("")
	for i, seat := range roster.Seats {
		if member := roster.Member(seat.Holder); member != nil && roster.SeatsOf(member.ID)[0] == i {
			names[i] = setup.NameFor(sim.Seat(i), member.Name)
		} else if member == nil && !seating[i].Bot {
			names[i] = ""
		}
	}
	return names
}

// describe brings the state up to date with the session.
func (o *online) describe(roster *netplay.Roster) {
	s, self := &o.state, roster.Member(o.peer.Self())
	if self == nil {
		return
	}
	if !o.admitted && !o.peer.AwaitsReturn() {
		o.admitted, o.invitedByHost = true, o.dialer != nil && roster.Member(roster.Keeper).Host
		o.endFirstDial()
	}
	if closed, _ := o.peer.Closed(); closed {
		s.Together, s.Ready, s.FreeSeats = false, [sim.MaxSeats]bool{}, 0
	} else {
		o.describeSeats(roster, self)
		o.describeLinks(roster)
	}
	s.Phase = o.phase(roster)
}

func (o *online) phase(roster *netplay.Roster) Phase {
	switch was := o.state.Phase; {
	case o.peer.Playing() != nil:
		return Playing
	case o.state.Result != nil && o.resultMatch == roster.Match && (roster.InMatch || was == Results && !o.state.Together && !o.peer.Keeps()):
		return Results
	case roster.InMatch && (was == Playing || was == Results) && o.state.Together && o.resultMatch != roster.Match && o.peer.Match().End().Outcome == netplay.Dropped:
		return was // the next match is on its way
	case o.peer.Keeps() && roster.Players() == 1 && slices.Contains(roster.Seats, netplay.Seat{}):
		return Waiting
	}
	o.removeSpareReplay()
	return Lobby
}

// describeSeats does the work only when the roster or the tally has changed.
func (o *online) describeSeats(roster *netplay.Roster, self *netplay.Member) {
	s := &o.state
	s.FreeSeats = o.peer.FreeSeats()
	if o.described == &roster.Members[0] && s.Tallied == o.board.matches {
		return
	}
	o.described, s.Tallied = &roster.Members[0], o.board.matches
	s.Seats, s.Machines, s.Duel, s.Own, s.Queue = len(roster.Seats), roster.Players(), roster.Duel, nil, nil
	s.Names, s.Ready, s.Spectators = seatNames(roster, o.peer.Playing() != nil), [sim.MaxSeats]bool{}, len(roster.Members)-roster.Players()
	keys := o.tallyKeys()
	clear(o.names)
	for i := range s.Places {
		place := &s.Places[i]
		*place = Place{Emote: place.Emote, Emotes: place.Emotes}
		var seat netplay.Seat
		if i < s.Seats {
			seat = roster.Seats[i]
		}
		member := roster.Member(seat.Holder)
		s.Bots[i] = i < s.Seats && member == nil && (seat.Bot || o.peer.Playing() != nil) || s.Bots[i] && roster.InMatch
		if place.Open = i < s.Seats && seat == (netplay.Seat{}); member == nil {
			continue
		}
		o.names[member.ID] = cmp.Or(o.names[member.ID], s.Names[i])
		tally := o.board.tallyOf(keys[i])
		place.Own, place.Hosts, place.Pausing = member == self, member.ID == roster.Keeper, member.Pause
		place.Away = member.Standing != netplay.Playing && member.Standing != netplay.Watching && o.peer.Playing() != nil
		if place.Wins, place.Points, s.Ready[i] = tally.wins, tally.points, member.Ready; place.Own {
			s.Own = append(s.Own, sim.Seat(i))
		}
	}
	for _, member := range roster.Members {
		if member.Wants > 0 && len(roster.SeatsOf(member.ID)) == 0 {
			s.Queue = append(s.Queue, cmp.Or(setup.CleanName(member.Name), spectatorName))
		}
	}
	s.InQueue, s.SitsOut = self.Wants > 0 && s.Own == nil, self.Wants == 0 && s.Own != nil
	s.HostName, s.Together = s.Names[roster.SeatsOf(roster.Keeper)[0]], !o.peer.Keeps() || s.Machines > 1
	switch {
	case o.peer.Keeps():
		s.Role = Hosting
	case s.Own != nil:
		s.Role = Visiting
	default:
		s.Role = Watching
	}
	// A guest that has taken over can be joined too, on its own network.
	if o.listener == nil {
		if s.Invites = nil; o.peer.Keeps() {
			s.Invites = o.members.Invites()
		}
	}
}

func (o *online) describeLinks(roster *netplay.Roster) {
	s := &o.state
	if path := o.path(roster); path != "" {
		s.Path, s.ReplyCode = path, ""
	}
	ping := o.peer.Ping(o.peer.Self())
	for i, seat := range roster.Seats {
		if s.Places[i].Ping = o.peer.Ping(seat.Holder); o.peer.Keeps() {
			ping = max(ping, s.Places[i].Ping)
		}
	}
	s.Ping = cmp.Or(ping, s.Ping)
}

const spectatorName = "A spectator"

// hear tells the player what has become of the others.
func (o *online) hear(event netplay.Event) {
	roster := o.peer.Roster()
	seats, own := roster.SeatsOf(event.Peer), event.Peer == o.peer.Self()
	name, known := o.names[event.Peer]
	if len(seats) > 0 {
		name = setup.NameFor(sim.Seat(seats[0]), event.Name)
	}
	name = cmp.Or(name, setup.CleanName(event.Name), spectatorName)
	switch event.Kind {
	case netplay.Said:
		o.hearEmote(seats, event.Note)
	case netplay.Joined:
		o.autoStart = o.options.AutoStart && o.listener != nil && len(seats) > 0 && !roster.InMatch || o.autoStart
		if path := o.pathTo(event.Peer); len(seats) > 0 && o.peer.Keeps() {
			o.notify(fmt.Sprintf("%s joined (%s).", name, path))
		} else if len(seats) > 0 && !own {
			o.notify(name + " joined.")
		}
	case netplay.Departed:
		o.hearDeparture(name, known, event.Reason, &roster)
	case netplay.StoodIn:
		o.notify(name + " is cut off, so a bot stands in.")
	case netplay.Returned:
		if !own {
			o.notify(name + " is back, and catching up.")
		}
	case netplay.OddOneOut:
		o.notify(name + "'s game differed from the others', and starts over from the match's log. This is a bug: please report it with the replays.")
	case netplay.TookOver:
		if o.announced = 0; own {
			name = "This machine"
		}
		o.notify(name + " is the host now.")
	}
}

func (o *online) hearDeparture(name string, played bool, reason netplay.Reason, roster *netplay.Roster) {
	news := match.Departure(name, reason)
	if played && !o.closing || reason != netplay.Goodbye && reason != netplay.Silent {
		o.notify(news)
	}
	if result := o.peer.Result(); played && roster.Duel && reason.IsFault() && result != nil && o.options.Headless {
		o.state.Err = fmt.Errorf("the match was cut short: %s", result.Reason)
	}
}
