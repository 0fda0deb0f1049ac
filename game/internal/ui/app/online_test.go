package app

import (
	"net"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/controls"
)

func TestHostingByPadAndJoiningByMouse(t *testing.T) {
	t.Parallel()
	host, guest := sitDown(t, controls.Gamepad, baseOptions(t)), sitDown(t, controls.Pointer, baseOptions(t))
	host.choose("Host", "Private", "Copy invite")
	invite := <-host.clipboard
	if !strings.HasPrefix(invite, "127.0.0.1:") || !strings.Contains(invite, "/") {
		t.Fatalf("the invite is %q", invite)
	}

	guest.enterLobby("Join", invite)
	host.choose("Blue seat", "Turn away")
	guest.expect("Disconnected")
	if !strings.Contains(guest.problem(), "turned") {
		t.Errorf("the guest is told %q", guest.problem())
	}
	host.expect("Waiting for a friend")
	guest.choose("Try again")
	guest.expect("Can't join")
	guest = sitDown(t, controls.Pointer, baseOptions(t))
	guest.enterLobby("Join", invite)
	if recent := guest.savedSettings().Network.Recent; !slices.Equal(recent, []string{invite}) {
		t.Errorf("recent = %q", recent)
	}

	watcher := sitDown(t, controls.Keyboard, baseOptions(t))
	watcher.enterLobby("Watch", invite)
	host.choose("Arena", "Mode", "More options", "Collisions")
	guest.until("the host's choice", func() bool {
		choice := guest.roomPage.State.Choice
		return choice.Mode == sim.Practice && choice.Matrix == sim.MatrixBacklash
	})
	if guest.choose("More options"); guest.offers("Collisions") {
		t.Error("the guest may change the host's options")
	}
	host.choose("Done", "Start")
	allExpect("Match", host, guest, watcher)

	host.openMenu()
	if host.choose("Invite", "Copy invite"); <-host.clipboard != invite {
		t.Error("the match's menu has another invite")
	}
	host.back()
	host.choose("Resume")

	guest.openMenu()
	guest.choose("Leave")
	host.expect("Match stopped")
	host.settle()
	host.choose("Go on with a bot")
	host.until("play to go on", func() bool { return host.picture().Status == match.Live })
	if names := host.roomPage.State.Names; names[1] != "Bot" {
		t.Errorf("the players are shown as %q", names)
	}
	host.endMatch()
	watcher.expect("Results")
	host.choose("Invite again")
	host.expect("Waiting for a friend")
}

func TestEndingAMatchAndThenTheRoom(t *testing.T) {
	t.Parallel()
	host, guest := sitDown(t, controls.Keyboard, baseOptions(t)), sitDown(t, controls.Keyboard, baseOptions(t))
	invite := host.hostGame()
	guest.start(Options{
		Invite: invite, Open: func(base room.Options) *room.Room { return room.Join(invite, base) },
		Failed: func(err error) { t.Errorf("a goodbye is reported as %v", err) },
	})
	guest.expect("Lobby")
	if recent := guest.savedSettings().Network.Recent; !slices.Equal(recent, []string{invite}) {
		t.Errorf("recent = %q", recent)
	}
	host.choose("Start")
	host.expect("Match")
	host.endMatch()
	guest.expect("Match stopped")
	host.choose("Rematch") // before the guest has any results
	guest.until("the host's wish", func() bool { return guest.roomPage.State.Ready[0] })
	guest.settle()
	guest.press(accept) // the first choice must keep them together
	guest.expect("Results")
	wantBackToAsk(host, guest)
	host.choose("Lobby")
	guest.expect("Lobby")
	host.expect("Lobby")
	wantBackToAsk(host, guest)
	host.back()
	host.choose("Leave")
	guest.expect("Title")
}

// wantBackToAsk checks that no run of Back and Accept ends a game that others are in.
func wantBackToAsk(players ...*player) {
	for _, p := range players {
		screen := p.Title()
		for _, answer := range []control{cancel, accept} {
			p.back()
			p.expect("Leave the game?")
			p.press(answer)
			p.expect(screen)
		}
	}
}

func TestAHostWarmsUpUntilTheFriendComes(t *testing.T) {
	t.Parallel()
	host, guest := sitDown(t, controls.Keyboard, baseOptions(t)), sitDown(t, controls.Keyboard, baseOptions(t))
	host.choose("Host", "Nearby", "Copy invite", "Warm up")
	host.expect("Warming up")
	host.back()
	host.choose("Warm up")
	warmUp, _ := host.Top().Screen.(interface {
		Pictures() (own, partner *match.Picture)
	}).Pictures()
	host.until("a rewind", func() bool {
		host.key(ebiten.KeyL)
		return warmUp.Frame.Players[0].Rewinds > 0
	})

	guest.pasteInvite("Join", <-host.clipboard)
	host.expect("Lobby")
	for range 10 { // five seconds of fighting on
		for _, key := range []ebiten.Key{ebiten.KeyJ, ebiten.KeyJ, ebiten.KeyD, ebiten.KeyJ, ebiten.KeySpace} {
			host.key(key)
		}
	}
	host.settle()
	host.choose("Blue seat", "Turn away")
	host.expect("Waiting for a friend")
	if host.roomPage.Result != nil || store.Exists(host.Folders.Replays) || store.Exists(host.Folders.ScoresFile()) {
		t.Error("a match was played, or the warm-up was saved")
	}
}

func silentSocket(t *testing.T) net.PacketConn {
	socket, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { socket.Close() })
	return socket
}

func TestAPortInUseLeadsBackToTheMenu(t *testing.T) {
	taken, base := silentSocket(t), baseOptions(t)
	base.Network.Listen = taken.LocalAddr().String()
	p := sitDown(t, controls.Keyboard, base)
	p.choose("Host", "Nearby")
	p.expect("Can't host")
	if !strings.Contains(p.problem(), "in use") {
		t.Errorf("the player is told %q", p.problem())
	}

	taken.Close()
	p.choose("Try again")
	p.expect("Waiting for a friend")
	p.back()
	p.choose("Stop hosting", "Nearby") // at once, on the port that it has only just given up
	p.expect("Waiting for a friend")
}

func TestATypoIsCaughtBeforeDialling(t *testing.T) {
	p := sitDown(t, controls.Keyboard, baseOptions(t))
	p.pasteInvite("Join", silentSocket(t).LocalAddr().String()+"/ABCD-EFGH")
	if p.Title() != "Join" || p.roomPage != nil {
		t.Errorf("it led to %q", p.Title())
	}
}

func TestTheBrowsersSwitchLastsToTheNextRun(t *testing.T) {
	t.Parallel()
	first := sitDown(t, controls.Pointer, baseOptions(t))
	first.choose("Host", "Browsers")
	next := sitDown(t, controls.Keyboard, first.Base)
	if next.choose("Host", "Nearby", "Copy invite"); !strings.Contains(<-next.clipboard, "/web-") {
		t.Error("there is no web invite")
	}
}

func TestPlayersTakeNamesInTheLobby(t *testing.T) {
	t.Parallel()
	host, guest := sitDown(t, controls.Pointer, baseOptions(t)), sitDown(t, controls.Pointer, baseOptions(t))
	guest.enterLobby("Join", host.hostGame())
	guest.choose("My name", "b", "o", "Done")
	host.choose("Red seat", "Change my name", "m", "e", "i", "Done")
	for _, p := range []*player{host, guest} {
		p.until("both names", func() bool { return p.roomPage.State.Names == [sim.MaxSeats]string{"mei", "bo"} })
	}
	host.choose("Start")
	host.until("a tick of play", func() bool { return host.picture().Frame.Tick > 0 })
	if names := host.endMatch().Setup.Players(); !slices.Equal(names, []string{"mei", "bo"}) || guest.savedSettings().Name != "bo" {
		t.Errorf("the replay has %q", names)
	}
}
