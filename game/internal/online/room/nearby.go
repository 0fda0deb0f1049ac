//go:build !js

package room

import (
	"time"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/online/nearby"
)

// nearbyInterval is how far the announcement may lag behind the room.
const nearbyInterval = 250 * time.Millisecond

// announceNearby tells the local network of the room that this side has opened, until that ends.
func (o *online) announceNearby(listener *connect.Listener) {
	if o.options.Network.Socket != nil {
		return
	}
	game := nearby.Game{Address: listener.Bound(), Private: listener.Secret() != nil, Protocol: connect.ProtocolVersion}
	var announcer *nearby.Announcer
	for {
		select {
		case <-time.After(nearbyInterval):
		case <-o.ctx.Done():
			return
		}
		state := o.State()
		if game.Name, game.FreeSeats = state.HostName, state.FreeSeats; announcer == nil {
			announcer = nearby.Announce(game)
			defer announcer.Close()
		}
		announcer.Set(game)
	}
}
