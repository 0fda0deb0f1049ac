//go:build linux

package windowtest

import (
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"backpaw/game/internal/e2e/testbed"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/rollback"
)

// wantSameMatch checks that both sides report one match, and that each of their
// replays plays back to it. It returns every button that each seat pressed.
func wantSameMatch(t *testing.T, host, guest line) (pressed sim.Inputs) {
	t.Helper()
	if host.Checksum != guest.Checksum || host.Ticks != guest.Ticks || host.End != guest.End {
		t.Fatalf("the host reports %+v\nand the guest %+v", host, guest)
	}
	for _, side := range []line{host, guest} {
		if verified := launch(t, "", "replay", side.Replay, "--headless").Next(); verified.Checksum != host.Checksum {
			t.Errorf("%s plays back to %+v, and not to %s", side.Replay, verified, host.Checksum)
		}
	}
	recorded, err := replay.Read(guest.Replay)
	if err != nil {
		t.Fatal(err)
	}
	for _, inputs := range recorded.Inputs {
		pressed[0], pressed[1] = pressed[0]|inputs[0], pressed[1]|inputs[1]
	}
	return pressed
}

func TestFromTheTitleToARematchAndOut(t *testing.T) {
	left, right := newDesk(t), newDesk(t)
	host := launch(t, left.display, "--listen", "127.0.0.1:0", "--ticks", "480", "--seed", "1", "--latency", "100ms")
	guest := launch(t, right.display, "--latency", "100ms")

	left.expect("Title")
	left.press("Down", "Return")
	left.expect("Host")
	left.press("Return")
	invite := host.Next().Invite
	if !strings.HasPrefix(invite, "127.0.0.1:") {
		t.Fatalf("the invite is %q", invite)
	}
	right.expect("Title")
	right.press("Down", "Right", "Return")
	right.expect("Join")
	right.xdotool("type", invite+"\r")
	right.expect("Lobby")
	left.expect("Lobby")

	checksums, hits := map[string]bool{}, 0
	for _, starters := range [][]*desk{{left}, {left, right}} { // Start, and then Rematch
		for _, d := range starters {
			d.press("Return")
		}
		left.expect("Match")
		for !host.HasLine() && left.screen() == "Match" {
			left.press("j", "l")
			right.press("x", "z")
		}
		result, theirs := host.Next(), guest.Next()
		pressed := wantSameMatch(t, result, theirs)
		if want := (sim.Inputs{sim.Punch | sim.Rewind, sim.Punch | sim.Jump}); pressed != want {
			t.Errorf("the players pressed %08b, want %08b", pressed, want)
		}
		if result.End != "finished" || result.Ticks != 480 || result.Rewinds == 0 || result.Rollbacks == 0 || theirs.Rollbacks == 0 {
			t.Errorf("the host reports %+v\nand the guest %+v", result, theirs)
		}
		checksums[result.Checksum] = true
		hits += testbed.Count(t, result.Replay, sim.Hit)
		left.expect("Results")
		right.expect("Results")
	}
	if hits == 0 {
		t.Error("no punch landed")
	}
	if len(checksums) != 2 {
		t.Error("the rematch was the same match")
	}

	for _, d := range []*desk{left, right} {
		d.press("Escape")
		d.expect("Leave the game?")
	}
	for d, game := range map[*desk]*process{left: host, right: guest} {
		d.press("Right", "Return")
		d.expect("Title")
		d.press("Escape", "Return")
		if code := game.ExitCode(); code != 0 {
			t.Errorf("quitting exits with %d", code)
		}
	}
}

// Stopping the display blocks the window's thread, as dragging it does on Windows.
func TestABlockedWindowNeitherStallsNorDropsThePartner(t *testing.T) {
	const blockedTicks = 5 * sim.TickRate
	d := newDesk(t)
	host := launch(t, d.display, "host", "--listen", "127.0.0.1:0", "--bot", "--ticks", "600", "--seed", "1", "--latency", "60ms")
	guest := launch(t, "", "join", host.Next().Invite, "--headless", "--latency", "60ms")
	d.expect("Match")
	if err := d.server.Signal(syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	time.Sleep(blockedTicks * time.Second / sim.TickRate)
	if err := d.server.Signal(syscall.SIGCONT); err != nil {
		t.Fatal(err)
	}

	ours, theirs := host.Next(), guest.Next()
	wantSameMatch(t, ours, theirs)
	// Had the match stopped with the window, all but the prediction window would have stalled.
	if theirs.End != "finished" || theirs.Ticks != 600 || theirs.StalledTicks > (blockedTicks-rollback.MaxWindow)/4 {
		t.Errorf("the partner reports %+v", theirs)
	}
	if theirs.Rollbacks == 0 || theirs.Kills == 0 || theirs.Rewinds == 0 {
		t.Errorf("too little happened: %+v", theirs)
	}
	if code := host.ExitCode(); code != 0 {
		t.Errorf("the window closes by itself with %d", code)
	}
}

func TestASignalSaysGoodbyeAndFinishesTheReplay(t *testing.T) {
	d := newDesk(t)
	host := launch(t, "", "host", "--listen", "127.0.0.1:0", "--headless")
	guest := launch(t, d.display, "join", host.Next().Invite)
	d.expect("Match")
	guest.Signal(syscall.SIGTERM)
	ours, theirs := guest.Next(), host.Next()
	recorded, err := replay.Read(ours.Replay)
	if err != nil || recorded.Damage != nil || ours.End != "left" || theirs.End != "left" || guest.ExitCode() != 0 {
		t.Errorf("the guest reports %+v\nand the host %+v\nand the replay %v", ours, theirs, err)
	}
}

func TestAFailureIsPrintedWhileTheWindowIsOpen(t *testing.T) {
	d := newDesk(t)
	taken := launch(t, "", "host", "--listen", "127.0.0.1:0", "--headless").Next().Invite
	game := launch(t, d.display, "host", "--listen", taken)
	d.expect("Can't host")
	game.Signal(os.Kill) // so it gets no last word
	if !strings.Contains(game.Stderr(), "in use") {
		t.Error("the cause wasn't printed")
	}
}
