package app

import (
	"slices"
	"strings"
	"testing"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/ui/controls"
)

func sitDownAs(t *testing.T, name string, tool controls.Tool) *player {
	base := baseOptions(t)
	base.Name = name
	return sitDown(t, tool, base)
}

// hostGame opens a game from the title, and returns its invite.
func (p *player) hostGame() string {
	p.t.Helper()
	p.choose("Host", "Nearby", "Copy invite")
	return <-p.clipboard
}

// pasteInvite goes from the title to a host's room, by way of Join or Watch.
func (p *player) pasteInvite(verb, invite string) {
	p.t.Helper()
	p.clipboard <- invite + "\n"
	p.choose(verb, "Paste")
	p.until("the paste", func() bool { return p.Top().Screen.(interface{ Text() string }).Text() == invite })
	p.choose(verb)
}

// enterLobby joins or watches a game from the title.
func (p *player) enterLobby(verb, invite string) {
	p.t.Helper()
	p.pasteInvite(verb, invite)
	p.expect("Lobby")
}

func (p *player) state() *room.State { return &p.roomPage.State }

func (p *player) awaitNames(names ...string) {
	p.t.Helper()
	p.until("the seats "+strings.Join(names, ", "), func() bool { return slices.Equal(p.state().Names[:p.state().Seats], names) })
	p.frame()
}

func allExpect(title string, players ...*player) {
	for _, p := range players {
		p.t.Helper()
		p.expect(title)
	}
}
