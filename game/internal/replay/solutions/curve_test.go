package solutions

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

var (
	toMeasure  = flag.String("stages", "all", "measure these fights and bosses, with commas between")
	curveSeeds = flag.Uint64("seeds", 0, "measure each stage over this many seeds")
)

// TestCurve prints the share of tries that bots win, and the median seconds of a win:
//
//	go test ./game/internal/replay/solutions -run Curve -v -seeds 20
func TestCurve(t *testing.T) {
	if *curveSeeds == 0 {
		t.Skip("it is slow: ask for it with -seeds")
	}
	names, arenas := botStages(t, *toMeasure)
	fmt.Println("| Stage | Pandas | Easy bots | Normal bots | Hard bots | Normal, no rewind | Hard quest: easy | normal | hard |")
	fmt.Println("|---|---|---|---|---|---|---|---|---|")
	for i, name := range names {
		for players := int32(1); players <= 2; players++ {
			row := fmt.Sprintf("| %s | %d |", name, players)
			for _, l := range curveLineups(players) {
				row += " " + l.measure(t, arenas[i]) + " |"
			}
			fmt.Println(row)
		}
	}
}

func curveLineups(players int32) (lineups []lineup) {
	for _, hard := range []bool{false, true} {
		for _, skill := range []bot.Skill{bot.Easy, bot.Normal, bot.Hard} {
			lineups = append(lineups, lineup{Options: bot.Options{Skill: skill}, players: players, hard: hard})
		}
		if !hard {
			lineups = append(lineups, lineup{Options: bot.Options{NoRewind: true}, players: players})
		}
	}
	return lineups
}

func (l lineup) measure(t *testing.T, arena *levels.Arena) string {
	t.Helper()
	var wonTicks []int
	for l.Seed = range *curveSeeds {
		switch played := l.play(t, arena); {
		case played.last.Run.Won():
			wonTicks = append(wonTicks, len(played.inputs))
		case !played.last.Over && arena.Stage.Kind == "boss": // a bot can dodge for good, and never find the weak spot
			t.Logf("%s is a draw with %+v", arena.Name, l)
		case !played.last.Over:
			t.Errorf("%s stalls in wave %d with %+v", arena.Name, played.last.Wave, l)
		}
	}
	if len(wonTicks) == 0 {
		return "0%"
	}
	slices.Sort(wonTicks)
	return fmt.Sprintf("%d%% %d s", 100*len(wonTicks)/int(*curveSeeds), wonTicks[len(wonTicks)/2]/sim.TickRate)
}
