package room

import (
	"cmp"
	"slices"
	"time"

	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/net/netplay"
)

// nextMatchWait is how long a dropped match stays on screen for the one that replaces it.
const nextMatchWait = 3 * time.Second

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
func (o *online) describe(now time.Time, roster *netplay.Roster) {
	s, self := &o.state, roster.Member(o.peer.Self())
	if self == nil {
		return
	}
	if !o.admitted && !o.peer.AwaitsReturn() {
		o.admitted, o.invitedByHost = true, o.dialer != nil && roster.Member(roster.Keeper).Host
		o.endFirstDial()
	}
	if self.ID != o.member {
		o.member = self.ID
		o.tellOfQueue(roster, self)
	}
	if closed, _ := o.peer.Closed(); closed {
		s.Together, s.Ready, s.FreeSeats = false, [sim.MaxSeats]bool{}, 0
	} else {
		s.FreeSeats = o.peer.FreeSeats()
		at := occasion{roster.Epoch, roster.Revision, o.board.matches, roster.Keeper, o.peer.Keeps(), o.peer.Playing() != nil}
		if at != o.described {
			o.described, o.measured = at, time.Time{}
			o.followRenames(roster)
			o.describeSeats(roster, self)
		}
		if now.Sub(o.measured) >= idleInterval {
			o.measured = now
			o.describeLinks(roster)
		}
	}
	if s.Phase = o.phase(now, roster); o.peer.Playing() != nil {
		o.played = now
	}
}

func (o *online) phase(now time.Time, roster *netplay.Roster) Phase {
	switch was := o.state.Phase; {
	case o.peer.Playing() != nil:
		return Playing
	case o.state.Result != nil && o.resultMatch == roster.Match && (roster.InMatch || was == Results && !o.state.Together && !o.peer.Keeps()):
		return Results
	case roster.InMatch && (was == Playing || was == Results) && o.state.Together && o.resultMatch != roster.Match && now.Sub(o.played) < nextMatchWait:
		return was // the next match is on its way
	case o.peer.Keeps() && roster.Players() == 1 && slices.Contains(roster.Seats, netplay.Seat{}):
		return Waiting
	}
	o.removeSpareReplay()
	return Lobby
}

// occasion is all that the seats' description depends on, but for a new board, which clears it.
type occasion struct {
	epoch, revision, tallied int
	keeper                   netplay.PeerID
	keeps, playing           bool
}

func (o *online) describeSeats(roster *netplay.Roster, self *netplay.Member) {
	s := &o.state
	s.Tallied = o.board.matches
	defer o.tellOfMove(s.Own)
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
		place.Held, place.Own, place.Hosts, place.Pausing = true, member == self, member.ID == roster.Keeper, member.Pause
		place.Away = member.Standing == netplay.Away || member.Standing != netplay.Playing && member.Standing != netplay.Watching && o.peer.Playing() != nil
		s.Bots[i] = s.Bots[i] || member.Standing == netplay.Away && o.peer.Playing() != nil && !roster.Duel
		place.SitsOut = member.Wants == 0
		if place.Wins, place.Points, s.Ready[i] = tally.wins, tally.points, member.Ready; place.Own {
			s.Own = append(s.Own, sim.Seat(i))
		}
	}
	for _, member := range roster.Members {
		if member.Wants > 0 && len(roster.SeatsOf(member.ID)) == 0 {
			s.Queue = append(s.Queue, cmp.Or(setup.CleanName(member.Name), spectatorName))
		}
	}
	s.InQueue = self.Wants > 0 && s.Own == nil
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
