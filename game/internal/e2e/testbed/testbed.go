// Package testbed serves the tests that run the built game.
package testbed

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"backpaw/game/internal/online/nearby"
)

// Game is the path of the built game, while [Main] runs the tests.
var Game string

// Main builds the game, runs a package's tests and cleans up. Call it from TestMain.
func Main(m *testing.M) {
	status, err := buildAndRun(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(status)
}

func buildAndRun(m *testing.M) (status int, err error) {
	folder, err := os.MkdirTemp("", "backpaw")
	if err != nil {
		return 1, err
	}
	defer os.RemoveAll(folder)
	if Game = filepath.Join(folder, "backpaw"); runtime.GOOS == "windows" {
		Game += ".exe"
	}
	if output, err := exec.Command("go", "build", "-o", Game, "backpaw").CombinedOutput(); err != nil {
		return 1, fmt.Errorf("building the game: %w\n%s", err, output)
	}
	// Every game that a test starts inherits this, so none announces itself to the real network.
	if err := os.Setenv(nearby.OffSwitch, "1"); err != nil {
		return 1, err
	}
	return m.Run(), nil
}

// Need skips a test if a program that it runs is missing. With
// BACKPAW_NO_SKIP=1 in the environment, as in CI, it fails the test instead.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err == nil {
			continue
		}
		if os.Getenv("BACKPAW_NO_SKIP") == "1" {
			t.Fatalf("this test needs %s, which is not installed", program)
		}
		t.Skipf("this test needs %s, which is not installed", program)
	}
}
