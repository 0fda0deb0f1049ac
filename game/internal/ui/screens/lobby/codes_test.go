package lobby

import (
	"testing"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/ui/session"
)

func TestAHostWhoPlaysUnderAnotherIsShownItsInvite(t *testing.T) {
	page := codesPage{Session: &session.Session{State: room.State{Role: room.Visiting, Invites: []string{"192.168.1.5:7777"}}}}
	if page.Title() != "Invite" {
		t.Errorf("it is shown the %s", page.Title())
	}
}
