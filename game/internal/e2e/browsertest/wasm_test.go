//go:build browser

package browsertest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"backpaw/game/internal/e2e/testbed"
)

// The released replays are of rules 1. Those of the newest rules are recorded here and now, by the native game.
func TestReplaysOfBothRulesVerifyInWasm(t *testing.T) {
	t.Parallel()
	testbed.Need(t, "node")
	folder := t.TempDir()
	for name, flags := range map[string]string{
		"waves":  "--level ruins --players 4",
		"props":  "--level crusher",
		"versus": "--mode versus --level summit --players 3",
		"fight":  "--stage picnic --hard",
		"boss":   "--stage timekeeper --players 2",
	} {
		record(t, folder, name, append(strings.Fields(flags), "--rules", "2", "--ticks", "3600")...)
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	must(t, err)
	runner := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "go_js_wasm_exec")
	command := exec.Command("go", "test", "-trimpath", "-v", "-exec", runner, "backpaw/game/internal/e2e/regression",
		"-run", "ReplaysStillVerify", "-fresh", filepath.Join(folder, "*.paw"))
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := command.CombinedOutput()
	if passed := strings.Count(string(output), ".paw ("); err != nil || passed != 27+5 {
		t.Errorf("%d replays were tried: %v\n%s", passed, err, output)
	}
}
