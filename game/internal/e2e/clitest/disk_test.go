//go:build unix

package clitest

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"backpaw/game/internal/e2e/testbed"
)

func TestAFullDiskLeavesNoFileAndHidesNoReplay(t *testing.T) {
	home := t.TempDir()
	good := start(t, home, "play", "--headless", "--ticks", "120").finish(0)
	for _, flags := range [][]string{nil, {"--record", good.Replay, "--force"}} {
		full := exec.Command("sh", append([]string{"-c", `ulimit -f 0; exec "$0" play --headless --json --ticks 60 "$@"`, testbed.Game}, flags...)...)
		full.Env = append(os.Environ(), "BACKPAW_HOME="+home)
		printed, err := full.Output()
		var result object
		if err != nil || json.Unmarshal(printed, &result) != nil || result.Ticks != 60 || result.Replay != "" {
			t.Errorf("%v printed %s: %v", flags, printed, err)
		}
		if files, _ := os.ReadDir(filepath.Dir(good.Replay)); len(files) != 1 {
			t.Errorf("%v left %v", flags, files)
		}
		if newest := start(t, home, "replay", "--headless").finish(0); newest.Checksum != good.Checksum {
			t.Errorf("after %v the newest replay is %+v", flags, newest)
		}
	}
}
