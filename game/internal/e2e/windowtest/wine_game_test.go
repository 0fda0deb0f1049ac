//go:build linux && wine

package windowtest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"backpaw/game/internal/e2e/testbed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/store"
)

const releasedReplays = "../regression/testdata"

func TestWindowsVerifiesTheReleasedReplays(t *testing.T) {
	w := bootWindows(t, "")
	tables, _ := filepath.Glob(releasedReplays + "/*/results.txt")
	if len(tables) == 0 {
		t.Fatal("there are no released replays")
	}
	for _, table := range tables {
		results, err := os.ReadFile(table)
		if err != nil {
			t.Fatal(err)
		}
		for row := range strings.Lines(string(results)) {
			name, want, _ := strings.Cut(strings.TrimSpace(row), " ")
			if !strings.HasPrefix(name, "grove-") { // each start takes a second, and the regression tests below verify them all
				continue
			}
			game := w.launch("replay", filepath.Join(filepath.Dir(table), name), "--headless")
			end := game.Next()
			got := fmt.Sprintf("end=%s ticks=%d checksum=%s kills=%d rewinds=%d", end.End, end.Ticks, end.Checksum, end.Kills, end.Rewinds)
			if code := game.ExitCode(); got != want || code != 0 {
				t.Errorf("%s exits with %d\ngot  %s\nwant %s", name, code, got, want)
			}
		}
	}
}

func TestWindowsKeepsTheChecksumTablesAndOpensTheReleasedFiles(t *testing.T) {
	bootWindows(t, "")
	command := wineCommand("", "go", "test", "-trimpath", "-v", "-exec", "wine", "backpaw/game/internal/e2e/regression")
	command.Env = append(command.Env, "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0")
	output, err := command.CombinedOutput()
	testbed.WantRegressionPassed(t, output, err)
}

func TestWindowsPlaysWithLinux(t *testing.T) {
	lagged := []string{"--headless", "--latency", "80ms", "--jitter", "10ms", "--loss", "2%"}
	hosting := append([]string{"host", "--listen", "127.0.0.1:0", "--ticks", "900", "--seed", "1"}, lagged...)
	joining := func(host *process) []string { return append([]string{"join", host.Next().Invite}, lagged...) }

	t.Run("as the host", func(t *testing.T) {
		host := bootWindows(t, "").launch(hosting...)
		wantSameFight(t, host, launch(t, "", joining(host)...))
	})
	t.Run("as the guest", func(t *testing.T) {
		w := bootWindows(t, "")
		host := launch(t, "", hosting...)
		wantSameFight(t, w.launch(joining(host)...), host)
	})
}

func wantSameFight(t *testing.T, onWindows, onLinux *process) {
	t.Helper()
	ours, theirs := onWindows.Next(), onLinux.Next()
	ours.Replay = linuxPath(ours.Replay)
	wantSameMatch(t, ours, theirs)
	hits := testbed.Count(t, ours.Replay, sim.Hit)
	t.Logf("%d rollbacks on Windows and %d on Linux, %d hits, %d rewinds", ours.Rollbacks, theirs.Rollbacks, hits, ours.Rewinds)
	if ours.End != "finished" || ours.Rollbacks == 0 || theirs.Rollbacks == 0 || hits == 0 || ours.Rewinds == 0 {
		t.Errorf("too little happened: %+v", ours)
	}
	if ourCode, theirCode := onWindows.ExitCode(), onLinux.ExitCode(); ourCode != 0 || theirCode != 0 {
		t.Errorf("Windows exits with %d, and Linux with %d", ourCode, theirCode)
	}
}

func TestWindowsGoesFromTheTitleToAMatch(t *testing.T) {
	d := newDesk(t)
	game := bootWindows(t, d.display).launch("--ticks", "240")
	d.expect("Title")
	d.focus()
	d.click(playButton)
	d.expect("Play")
	d.press("Return")
	d.expect("Match")
	if result := game.Next(); result.End != "finished" || !strings.HasPrefix(result.Replay, gameFolder) {
		t.Errorf("the match ends with %+v", result)
	}
}

func TestWindowsSavesASettingInItsUsualFolder(t *testing.T) {
	d := newDesk(t)
	bootWindows(t, d.display).launch()
	d.expect("Title")
	d.focus()
	d.click(settingsButton)
	d.expect("Settings")
	d.press("Return")
	d.expect("Your name")
	d.xdotool("type", "mei\r")
	d.expect("Settings")
	settings, err := store.LoadSettings(store.FoldersIn(linuxPath(gameFolder)))
	if err != nil || settings.Name != "mei" {
		t.Errorf("the saved name is %q: %v", settings.Name, err)
	}
}

// These are on the title screen. Arrow keys would lose steps to a slow frame.
var playButton, settingsButton = canvas.Pt(440, 280), canvas.Pt(190, 570)

func TestWindowsOpensAReplayThatComesWithNoCommand(t *testing.T) {
	d := newDesk(t)
	w := bootWindows(t, d.display)
	const file = `C:\Zoë's best match.paw`
	launch(t, "", "play", "--headless", "--ticks", "600", "--record", linuxPath(file)).Next()
	w.run(`C:\backpaw.exe`, file)
	d.expect("Replay")
}

func TestWindowsPrintsIntoAFile(t *testing.T) {
	bootWindows(t, "")
	path := filepath.Join(t.TempDir(), "output")
	err := wineCommand("", "sh", "-c", `wine 'C:\backpaw.exe' version --json >"$0" 2>&1`, path).Run()
	if printed, _ := os.ReadFile(path); err != nil || !strings.Contains(string(printed), `"protocol"`) {
		t.Errorf("it printed %q, and ended with %v", printed, err)
	}
}

func TestWindowsWithNoConsoleShowsAnErrorInAMessageBox(t *testing.T) {
	d := newDesk(t)
	w := bootWindows(t, d.display)
	game := w.run(`C:\detach.exe`, `C:\backpaw.exe missing.paw`)
	d.expect("Can't go on")
	d.focus()
	d.press("Return")
	if code := game.ExitCode(); code != 1 {
		t.Errorf("exit status %d", code)
	}

	if code := w.run(`C:\detach.exe`, `C:\backpaw.exe missing.paw --headless`).ExitCode(); code != 1 {
		t.Errorf("a script, which must not wait for a click, gets exit status %d", code)
	}
}
