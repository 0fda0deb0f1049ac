package clitest

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"backpaw/game/internal/e2e/testbed"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// awaitTick waits until a game's replay shows that it has confirmed a tick.
func awaitTick(t *testing.T, path string, tick rewind.Tick) {
	t.Helper()
	for range 600 {
		if saved, err := replay.Read(path); err == nil && saved.Ticks() >= tick {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	t.Fatalf("%s never reached tick %d", path, tick)
}

func TestTwoProcessesPlayOneMatchAndSurviveACrash(t *testing.T) {
	t.Parallel()
	lag, guestHome := []string{"--latency", "100ms", "--loss", "5%"}, t.TempDir()
	h, invite := host(t, t.TempDir(), append(lag, "--ticks", "1200", "--mode", "practice", "--seed", "1", "--private")...)
	record := filepath.Join(guestHome, "guest.paw")
	join := append([]string{"join", strings.ToLower(invite), "--headless", "--record", record}, lag...)

	killed := start(t, guestHome, join...)
	awaitTick(t, record, 120)
	start(t, t.TempDir(), "join", invite, "--headless").fails(1, "full")
	spectator := start(t, t.TempDir(), "watch", invite, "--headless")
	killed.Signal(os.Kill)
	guest := start(t, guestHome, join...).finish(0)
	result := h.finish(0)

	sameMatch(t, "finished", result, guest, spectator.finish(0))
	if result.Ticks != 1200 || result.Kills == 0 || result.Rewinds == 0 || testbed.Count(t, result.Replay, sim.EchoBorn) == 0 || *result.Rollbacks == 0 || *guest.Rollbacks == 0 || result.PingMS < 200 {
		t.Errorf("too little happened: %+v", result)
	}
	if cut := start(t, guestHome, "replay", record, "--headless").finish(0); cut.End != "truncated" || cut.Ticks < 120 {
		t.Errorf("the killed game's replay gives %+v", cut)
	}
}

func TestASofaAndTwoFriendsOutliveTheirHost(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	record := filepath.Join(home, "host.paw")
	flags := []string{"--players", "4", "--ticks", "900", "--mode", "practice", "--seed", "1", "--private", "--latency", "40", "--record", record}
	killed, invite := host(t, home, flags...)
	sofa := start(t, t.TempDir(), "join", invite, "--headless", "--local", "2", "--latency", "40")
	friend := start(t, t.TempDir(), "join", invite, "--headless", "--latency", "40")
	awaitTick(t, record, 120)
	killed.Signal(os.Kill)
	killed.ExitCode() // for its port
	h, again := host(t, home, flags...)
	if again != invite {
		t.Fatalf("the invite was %s, and is now %s", invite, again)
	}
	result := h.finish(0)
	sameMatch(t, "finished", result, sofa.finish(0), friend.finish(0))
	if len(result.Seats) != 4 || result.Kills == 0 || result.Rewinds == 0 || *result.Rollbacks == 0 {
		t.Errorf("too little happened: %+v", result)
	}
}

func TestASignalSaysGoodbye(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("one process can't send these signals to another on Windows")
	}
	t.Parallel()
	for leaver, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		home := t.TempDir()
		record := filepath.Join(home, "host.paw")
		h, invite := host(t, home, "--record", record, "--latency", "50")
		both := []*process{h, start(t, home, "join", invite, "--headless", "--latency", "0.05s")}
		awaitTick(t, record, 60)
		both[leaver].Signal(signal)
		sameMatch(t, "left", both[0].finish(0), both[1].finish(0))
	}
}

func TestNetworkTroubleIsNamed(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	h, invite := host(t, home, "--private")
	address, _, _ := strings.Cut(invite, "/")
	start(t, home, "host", "--headless", "--listen", address).fails(1, "in use")
	start(t, home, "join", address, "--headless").fails(1, "private")
	start(t, home, "join", address+"/x", "--headless").fails(2, "secret")
	h.Signal(os.Kill)
	start(t, home, "join", address, "--headless").fails(1, "answer")
}

func TestANativeGuestTakesAWebInvite(t *testing.T) {
	t.Parallel()
	home, args := t.TempDir(), []string{"host", "--headless", "--listen", "127.0.0.1:0", "--ticks", "60"}
	writeFile(t, filepath.Join(home, "settings.toml"), []byte("[network]\r\npage = 'example.org/paw/'\r\n"))
	plain := start(t, home, args...).Next()
	h := start(t, home, append(args, "--web")...)
	web := h.Next()
	if plain.WebInvite != "" || !strings.HasPrefix(web.WebInvite, "https://example.org/paw/#join="+web.Invite+"/web-") {
		t.Fatalf("without --web a host prints %+v, and with it %+v", plain, web)
	}
	start(t, t.TempDir(), "join", strings.Replace(web.WebInvite, web.Invite, plain.Invite, 1), "--headless").fails(1, "certificate")
	sameMatch(t, "finished", start(t, t.TempDir(), "join", web.WebInvite, "--headless").finish(0), h.finish(0))
}

func TestFindSaysThatItIsTurnedOff(t *testing.T) {
	t.Parallel()
	find := start(t, t.TempDir(), "find")
	if game, listed := find.Receive(); listed {
		t.Errorf("%+v was listed", game)
	}
	find.fails(0, "turned off by backpaw_no_discovery")
}
