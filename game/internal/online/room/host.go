//go:build !js

package room

import (
	"fmt"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/store"
	"backpaw/net/netplay"
)

// Host opens a room, and waits for friends.
func Host(options Options) *Room {
	o := newOnline(options, Hosting)
	o.autoStart = options.AutoStart
	o.workers.Go(o.listen)
	return o.start(o)
}

// listen opens the port, and lets connections in until the room ends.
func (o *online) listen() {
	network := o.options.Network
	game := fmt.Sprintf("host %q %v %v %v", network.Listen, network.Private || network.Internet, network.Internet, network.Web)
	listener, former := o.listenAgain(game)
	if listener == nil {
		var err error
		if listener, err = connect.Listen(o.ctx, network); err != nil {
			o.post(func() { o.closeWith(err) })
			return
		}
	}
	defer listener.Close()
	members := listener.Members()
	o.post(func() { o.openAsHost(listener, members, game, former) })
	o.accept(members)
}

// listenAgain takes the port, secret and certificate of a game that a crash has
// cut short, so that its invite holds. A host that still runs has that port.
func (o *online) listenAgain(game string) (*connect.Listener, []store.Ticket) {
	for _, ticket := range store.Tickets(o.options.Folders) {
		if network := o.options.Network; ticket.Game == game && time.Since(ticket.Written) < returnLimit && network.Check() == nil {
			network.Listen, network.Secret, network.Certificate = connect.WithPort(network.Listen, ticket.Port), ticket.Secret, ticket.Certificate
			if listener, err := connect.Listen(o.ctx, network); err == nil {
				return listener, []store.Ticket{ticket}
			}
		}
	}
	return nil, nil
}

func (o *online) openAsHost(listener *connect.Listener, members *connect.Members, game string, former []store.Ticket) {
	o.listener, o.members, o.former = listener, members, former
	o.own = store.Ticket{Key: match.NewKey(), Game: game, Port: listener.Bound().Port(), Secret: listener.Secret(), Certificate: listener.Certificate()}
	var err error
	if o.peer, err = match.Host(o.config(o.options.people()), o.options.table(), o.owner()); err != nil {
		o.peer = nil
		o.closeWith(err)
		return
	}
	if len(former) > 0 {
		o.notify("This game was cut short, and its players get their seats back.")
	}
	o.showInvites(listener.Invites())
	o.workers.Go(func() { o.announceNearby(listener) })
}

// table returns the seats that a host sets out. Unless told how many, it has
// room for one friend or its bots, and in a window grows for more.
func (o *Options) table() netplay.Table {
	table := netplay.Table{Seats: o.Seats, Bots: o.Bots, Grows: o.Seats == 0 && !o.AutoStart}
	if o.Seats == 0 {
		table.Seats = min(o.people()+max(o.Bots, 1), netplay.MaxSeats)
	}
	return table
}
