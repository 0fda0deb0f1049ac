package clitest

import (
	"path/filepath"
	"strings"
	"testing"

	"backpaw/game/internal/rules/sim"
)

func TestASolutionWinsAndEarnsNoMedal(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	const saved = "[normal.picnic]\nticks = 900\nfeat = true\n"
	writeFile(t, filepath.Join(home, "quest.toml"), []byte(saved))
	for seats, flags := range map[int][]string{1: nil, 2: {"--players", "2"}} {
		solution := output(t, append([]string{"stages", "--solution", "Hold the Door"}, flags...)...)
		played := start(t, home, append([]string{"play", "--stage", "hold-the-door", "--headless", "--script", writeScript(t, solution)}, flags...)...).finish(0)
		for _, got := range []object{played, start(t, home, "replay", "--headless").finish(0)} {
			if got.Won == nil || !*got.Won || got.End != "finished" || len(got.Seats) != seats || got.Checksum != played.Checksum {
				t.Errorf("%d pandas end with %+v", seats, got)
			}
		}
	}

	list, kinds := start(t, home, "stages"), map[string]int{}
	for stage, ok := list.Receive(); ok; stage, ok = list.Receive() {
		if kinds[stage.Kind]++; stage.Medals != map[string]int{"picnic": 2}[stage.Name] || stage.World == "" {
			t.Errorf("the list has %+v", stage)
		}
	}
	if list.finish(0); kinds["puzzle"] != 12 || kinds["fight"] != 8 || kinds["boss"] != 4 {
		t.Errorf("the list has %v", kinds)
	}
}

func TestAHeadlessPuzzleThatNobodyWinsEnds(t *testing.T) {
	t.Parallel()
	path, _ := filepath.Abs("../../../../levels/stages/hold-the-door.tmx")
	got := start(t, t.TempDir(), "play", "--level", path, "--headless").finish(0)
	if got.Won == nil || *got.Won || got.Ticks != 10*60*sim.TickRate || len(got.Seats) != 1 {
		t.Errorf("it ends with %+v", got)
	}
}

func TestFlagsThatContradictAStage(t *testing.T) {
	t.Parallel()
	for flags, cause := range map[string]string{
		"play --stage picnic --level tower":     "leave out --level",
		"play --stage picnic --mode versus":     "--mode",
		"host --stage picnic --rules 1":         "needs rules 2",
		"play --stage picnic --scope bubble":    "--scope",
		"play --stage picnic --matrix backlash": "--matrix",
		"play --stage picnic --teams":           "--teams",
		"play --stage picnic --latency 50":      "--players 2",
		"play --stage tower":                    "with --level",
		"play --hard":                           "--skill hard",
		"play --mode quest":                     "--stage",
		"stages --players 3":                    "add --solution",
		"stages --solution nowhere":             "hold-the-door",
		"stages --solution picnic --players 3":  "for 1 and for 2",
	} {
		start(t, t.TempDir(), append(strings.Fields(flags), "--headless")...).fails(2, cause)
	}
	start(t, t.TempDir(), "play", "--stage", "nowhere", "--headless").fails(1, "no stage is called")
}

func TestLevelKnowsAStageByEachOfItsNames(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"hold-the-door", "1-1", "Hold the Door"} {
		if got := start(t, t.TempDir(), "level", name).finish(0); got.Name != "Hold the Door" {
			t.Errorf("%q is %q", name, got.Name)
		}
	}
}
