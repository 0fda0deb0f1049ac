package game_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"backpaw/game"
	"backpaw/game/internal/rules/sim"
)

// exampleStage returns the path of a fresh one, and gives the test a home of its own.
func exampleStage(t *testing.T) string {
	t.Helper()
	t.Setenv("BACKPAW_HOME", t.TempDir())
	folder := t.TempDir()
	if err := game.NewLevel(game.Options{}, folder); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(folder, "example.tmx")
}

func wantLevelToPrint(t *testing.T, arena string, playable bool, wanted ...string) {
	t.Helper()
	var out bytes.Buffer
	if err := game.Level(game.Options{JSON: true, Stdout: &out, Stderr: &out}, arena); playable != (err == nil) {
		t.Errorf("%s: the error is %v", arena, err)
	}
	for _, want := range wanted {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in\n%s", want, &out)
		}
	}
}

func TestLevelPrintsAStage(t *testing.T) {
	path := exampleStage(t)
	wantLevelToPrint(t, path, true,
		"#.P.P..__.......H.../", "_ plate  / lever", "Stage: puzzle; level 1; par 45 s; feat peach",
		`gate at tile 12,11, 32×128 (line 98, object 9 "door")`, "key 2 -> gate 4", `"problems":[]`, `"kind":"puzzle"`,
		`{"class":"plate","x":256,"y":640,"width":64,"height":8,"wave":0,"targets":[3]}`)
	wantLevelToPrint(t, "mossback", true, `"kind":"boss"`)
	wantLevelToPrint(t, "grove", true, `"format":1,"stage":null,"parts":[]`)

	text, _ := os.ReadFile(path)
	broken := strings.NewReplacer(`type="goal"`, `type="pit"`, `type="object" value="4"`, `type="object" value="0"`).Replace(string(text))
	if err := os.WriteFile(path, []byte(broken), 0o600); err != nil {
		t.Fatal(err)
	}
	wantLevelToPrint(t, path, false, "Problem: it is a puzzle with no goal", `object 3 "opens the gate": this plate is wired to nothing`)
}

func TestTheExampleStageCanBeWon(t *testing.T) {
	const left, right, jump = sim.Left, sim.Right, sim.Jump
	var script strings.Builder
	tick := 1
	for _, step := range []struct {
		buttons     sim.Buttons
		ticks, rest int
	}{
		{right, 35, 180}, {sim.Rewind, 160, 0}, // an echo on the plate
		{right, 63, 10}, {sim.Punch, 3, 30}, // the lever
		{right, 55, 400}, {right, 17, 175}, // the lift
		{right, 28, 15},                                                   // the key
		{jump, 25, 25}, {left, 4, 0}, {left | jump, 28, 0}, {left, 6, 25}, // the peach
		{left, 70, 20}, {left, 80, 0},
	} {
		fmt.Fprintf(&script, `{"tick":%d,"inputs":[%d]}`+"\n", tick, step.buttons)
		if tick += step.ticks + step.rest; step.rest > 0 {
			fmt.Fprintf(&script, `{"tick":%d,"inputs":[0]}`+"\n", tick-step.rest)
		}
	}
	path := exampleStage(t)
	if err := os.WriteFile(path+".jsonl", []byte(script.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	options := game.Options{Stage: path, Headless: true, JSON: true, Ticks: tick + 200, Stdout: &out}
	if err := game.Play(t.Context(), options, game.PlayOptions{Script: path + ".jsonl"}); err != nil || !strings.Contains(out.String(), `"won":true`) {
		t.Errorf("it ends with %v and %s", err, &out)
	}
}
