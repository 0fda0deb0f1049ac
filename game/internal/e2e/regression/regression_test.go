// Package regression holds matches that were recorded under each released rules
// version. Players have replays just like them, so they must verify for good:
// never record them again, and never edit results.txt.
//
// The package imports no window or sound code, so that it runs under emulation.
package regression

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
)

// newestReleased may be below sim.NewestVersion, which can change until its release.
const newestReleased sim.Version = 1

var fresh = flag.String("fresh", "", "also verify the replays that fit this pattern, which a build for another platform has just recorded")

func TestReleasedReplaysStillVerify(t *testing.T) {
	if *fresh != "" {
		paths, _ := filepath.Glob(*fresh)
		if len(paths) == 0 {
			t.Errorf("no replay fits %s", *fresh)
		}
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) { verify(t, path) })
		}
	}
	for version := sim.Version(1); version <= newestReleased; version++ {
		folder := filepath.Join("testdata", fmt.Sprint("rules", version))
		results, err := os.ReadFile(filepath.Join(folder, "results.txt"))
		if err != nil {
			t.Fatalf("rules version %d has no recorded matches: %v", version, err)
		}
		for line := range strings.Lines(string(results)) {
			name, want, _ := strings.Cut(strings.TrimSpace(line), " ")
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				if got := verify(t, filepath.Join(folder, name)); got != want {
					t.Errorf("got  %s\nwant %s", got, want)
				}
			})
		}
	}
}

func verify(t *testing.T, path string) string {
	t.Helper()
	saved, err := replay.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	end, err := replay.Verify(saved)
	if err != nil || saved.Damage != nil {
		t.Fatalf("%v; damage: %v", err, saved.Damage)
	}
	return fmt.Sprintf("end=%s ticks=%d checksum=%016x kills=%d rewinds=%d", end.End, end.Ticks, end.Checksum, end.Kills, end.Rewinds)
}
