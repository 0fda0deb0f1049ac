package clitest

import (
	"slices"
	"strings"
	"testing"

	"backpaw/game/internal/e2e/testbed"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
)

func TestEachSeatHasItsPartOfTheResult(t *testing.T) {
	t.Parallel()
	for flags, names := range map[string]string{
		"--players 1 --name Mei":        "Mei",
		"--local 3":                     "Red, Blue, Violet",
		"--players 3 --partner local":   "Red, Blue, Bot",
		"--players 4 --skill hard":      "Red, Blue bot, Violet bot, Aqua bot",
		"--players 1 --rules 1":         "Red",
		"--partner bot --rules 1 --bot": "Red, Bot",
	} {
		got := play(t, "--ticks 2400 "+flags)
		sameMatch(t, "finished", got)
		var sum seat
		var all []string
		for _, s := range got.Seats {
			sum.Kills, sum.Score, sum.Rewinds, all = sum.Kills+s.Kills, sum.Score+s.Score, sum.Rewinds+s.Rewinds, append(all, s.Name)
		}
		byPoints := got.Score >= 10*got.Kills
		if strings.Join(all, ", ") != names || sum != (seat{"", got.Kills, got.Score, got.Rewinds}) || got.Kills == 0 || got.Winner != nil ||
			byPoints != (got.Rules == 2) || got.Rules == 1 && (got.Score != got.Kills || got.TimeKills != 0) {
			t.Errorf("%s gave %+v", flags, got)
		}
	}
}

func TestTheBotsFlagsReachEveryBot(t *testing.T) {
	t.Parallel()
	const four = "--players 4 --ticks 2400 "
	usual, easy, plain := play(t, four), play(t, four+"--skill EASY"), play(t, four+"--no-rewind")
	if usual.Rewinds == 0 || usual.TimeKills == 0 || easy.Checksum == usual.Checksum || plain.Rewinds != 0 || plain.Kills == 0 {
		t.Errorf("usual %+v\neasy %+v\nwith no rewind %+v", usual, easy, plain)
	}
}

func TestVersusNamesItsWinner(t *testing.T) {
	t.Parallel()
	for flags, seats := range map[string]int{"--rules 1": 2, "--players 3": 3, "--teams": 4} {
		got := play(t, "--mode versus "+flags)
		sameMatch(t, "finished", got)
		if got.Winner == nil || len(got.Seats) != seats || got.Seats[*got.Winner].Kills != 3 {
			t.Errorf("%s gave %+v", flags, got)
		}
	}
	if cutShort := play(t, "--mode versus --ticks 60"); cutShort.Winner != nil {
		t.Errorf("a second of versus gave %+v", cutShort)
	}
}

func TestAScriptPlaysFourSeats(t *testing.T) {
	t.Parallel()
	first := play(t, "--players 4 --ticks 1800")
	inputs := output(t, "replay", first.Replay, "--inputs")
	log := writeScript(t, inputs)
	if again := play(t, "--players 4 --ticks 1800 --script", log); again.Checksum != first.Checksum {
		t.Errorf("%+v came back as %+v", first, again)
	}
	start(t, t.TempDir(), "play", "--headless", "--script", log).fails(1, "add --players 4")
	if states := output(t, "replay", first.Replay, "--states"); !strings.Contains(string(states), `"kind":"echo"`) {
		t.Error("the states have no echo")
	}

	saved, err := replay.Read(play(t, "--players 4 --ticks 600 --script", writeScript(t, []byte(`{"tick":1,"inputs":[0,null,0,258]}`))).Replay)
	if err != nil {
		t.Fatal(err)
	}
	botPlays := slices.ContainsFunc(saved.Inputs, func(inputs sim.Inputs) bool { return inputs[1] != 0 })
	if saved.Inputs[0][3] != sim.Right|sim.Dash || testbed.Count(t, saved.Path, sim.Dashed) == 0 || !botPlays {
		t.Errorf("the match began with %v; a bot played: %v", saved.Inputs[0], botPlays)
	}
}
