package lobby

import (
	"errors"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
)

// maxInviteRunes leaves room for an invite with several addresses, pasted with
// quotes around it.
const maxInviteRunes = store.MaxTextBytes

// OpenJoin asks for the invite of a game to join.
func OpenJoin(s *shell.Shell) { askInvite(s, "Join", room.Join) }

// OpenWatch asks for the invite of a game to watch.
func OpenWatch(s *shell.Shell) { askInvite(s, "Watch", room.Watch) }

func askInvite(s *shell.Shell, verb string, open func(string, room.Options) *room.Room) {
	s.Ask("", &widget.Prompt{
		Heading: verb, Verb: verb, MaxRunes: maxInviteRunes, Recent: s.Settings.Network.Recent,
		Help:    "Type or paste the invite from your friend's screen. They get one by choosing Host.",
		Example: "192.168.1.20:7777",
		Submit: func(invite string) error {
			if invite == "" {
				return errors.New("there is no invite here yet: type or paste the one on your friend's screen")
			}
			dialer, err := connect.NewDialer(invite, s.Base.Network) // only to check the invite: it dials nothing
			if err != nil {
				return err
			}
			dialer.Close()
			s.EnterRoom(s.Base, invite, func(options room.Options) *room.Room { return open(invite, options) })
			return nil
		},
	})
}
