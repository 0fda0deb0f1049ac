package clitest

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"backpaw/game/internal/e2e/testbed"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
)

func TestTheInputsOfARelease1ReplayEndOnItsChecksum(t *testing.T) {
	t.Parallel()
	for name, flags := range map[string]string{
		"grove-coop":           "",
		"grove-alone":          "--partner none",
		"tower-random-buttons": "--level tower --latency 150 --loss 5",
		"temple-versus-bubble": "--level temple --input-delay 3",
		"tutorial":             "",
	} {
		path, _ := filepath.Abs("../regression/testdata/rules1/" + name + ".paw")
		saved, err := replay.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		inputs := output(t, "replay", path, "--inputs")
		world := saved.Setup.World
		flags += fmt.Sprintf(" --rules 1 --seed %d --mode %v --scope %v --matrix %v", world.Seed, world.Rules.Mode, world.Rules.Scope, world.Rules.Matrix)
		args := append(strings.Fields(flags), "--headless", "--ticks", fmt.Sprint(saved.Ticks()), "--script", writeScript(t, inputs))
		got := start(t, t.TempDir(), append([]string{"play"}, args...)...).finish(0)
		if got.Checksum != fmt.Sprintf("%016x", saved.Footer.Checksum) || got.Ticks != int(saved.Ticks()) || got.Rules != 1 || got.Rewinds == 0 {
			t.Errorf("%s gave %+v, and was recorded as %+v", name, got, saved.Footer)
		}
	}
}

func TestAScriptLeavesSeatsToBots(t *testing.T) {
	t.Parallel()
	sameMatch(t, "finished", play(t, "--ticks 1800"), play(t, "--ticks 1800 --script", writeScript(t, []byte(`{"tick":1,"inputs":[null,null]}`))))

	const script = `{"tick":10,"inputs":[2,null]}
		{"tick":40,"inputs":[64,null]}
		{"tick":900,"inputs":[null,0]}`
	saved, err := replay.Read(play(t, "--ticks 1800 --script", writeScript(t, []byte(script))).Replay)
	if err != nil {
		t.Fatal(err)
	}
	pressed := func(seat, first, last int) (all sim.Buttons) {
		for _, inputs := range saved.Inputs[first-1 : last] {
			all |= inputs[seat]
		}
		return all
	}
	scripted := []sim.Buttons{pressed(0, 1, 9), pressed(0, 10, 10), pressed(0, 10, 39), pressed(0, 40, 899), pressed(1, 900, 1800)}
	if !slices.Equal(scripted, []sim.Buttons{0, sim.Right, sim.Right, sim.Rewind, 0}) || pressed(1, 1, 899)&pressed(0, 900, 1800)&sim.Punch == 0 {
		t.Errorf("the script pressed %b, or a bot never punched", scripted)
	}
}

func TestAResultTellsTheSeedThatRepeatsItsMatch(t *testing.T) {
	t.Parallel()
	first := start(t, t.TempDir(), "play", "--headless", "--ticks", "900").finish(0)
	seed := start(t, t.TempDir(), "replay", first.Replay, "--headless").finish(0).Seed
	again := start(t, t.TempDir(), "play", "--headless", "--ticks", "900", "--seed", seed).finish(0)
	if seed != first.Seed || again.Checksum != first.Checksum {
		t.Errorf("the seed %s gave %+v, after %+v", seed, again, first)
	}
}

func TestButtonsForAMissingPandaGetAWarning(t *testing.T) {
	t.Parallel()
	for inputs, warns := range map[string]bool{"[2,32]": true, "[34,0]": false} {
		path := writeScript(t, []byte(`{"tick":1,"inputs":`+inputs+"}"))
		command := testbed.Command(t.TempDir(), append(strings.Fields("play --headless --partner none --ticks 60 --script"), path)...)
		if said, err := command.CombinedOutput(); err != nil || strings.Contains(string(said), "no second panda") != warns {
			t.Errorf("%s gave %v: %s", inputs, err, said)
		}
	}
}
