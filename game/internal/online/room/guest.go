package room

import (
	"backpaw/game/internal/match"
	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/store"
	"backpaw/net/netplay"
)

// Join takes free seats in a host's room, or takes this player's own back.
func Join(invite string, options Options) *Room {
	return visit(invite, options, Visiting, options.people())
}

// Watch joins a host's room as a spectator.
func Watch(invite string, options Options) *Room { return visit(invite, options, Watching, 0) }

func visit(invite string, options Options, role Role, seats int) *Room {
	o := newOnline(options, role)
	o.workers.Go(func() {
		dialer, err := connect.NewDialer(invite, o.options.Network)
		if err != nil {
			o.post(func() { o.closeWith(err) })
			return
		}
		defer dialer.Close()
		members, err := dialer.Members(o.ctx)
		if err != nil {
			o.post(func() { o.closeWith(err) })
			return
		}
		o.post(func() { o.openAsGuest(dialer, members, seats) })
		o.accept(members)
	})
	return o.start(o)
}

func (o *online) openAsGuest(dialer *connect.Dialer, members *connect.Members, seats int) {
	o.dialer, o.members = dialer, members
	o.own = store.Ticket{Key: match.NewKey(), Game: dialer.Game()}
	if seats > 0 {
		for _, ticket := range store.Tickets(o.options.Folders) {
			if ticket.Port == 0 && len(o.former) < netplay.MaxFormerKeys {
				o.former = append(o.former, ticket)
			}
		}
		o.keepTicketNow() // before any host can know the key
	}
	var err error
	if o.peer, err = match.Join(o.config(seats), o.owner()); err != nil {
		o.peer = nil
		o.closeWith(err)
		return
	}
	o.dialInvite()
}
