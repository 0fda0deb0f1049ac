package solutions

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"

	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

var toRecord = flag.String("record", "", "write the scripts of these fights and bosses, with commas between, or of all")

const (
	stallTicks = 6 * 60 * sim.TickRate // after which a try that is neither won nor lost is given up

	fewestTakes  = 24  // that the recorder looks at
	hopefulTakes = 100 // while no one try has all the medals
	mostTakes    = 400 // while none has earned some medal
)

// botStages returns the fights and bosses that a flag names.
func botStages(t *testing.T, list string) (names []string, arenas []*levels.Arena) {
	t.Helper()
	asked := strings.Split(list, ",")
	if list == "all" {
		asked = quest.Names()
	}
	for _, name := range asked {
		arena, err := levels.BuiltinStage(name)
		switch {
		case err != nil:
			t.Fatal(err)
		case arena.Stage != nil && arena.Stage.Kind != "puzzle":
			names, arenas = append(names, name), append(arenas, arena)
		case list != "all":
			t.Fatalf("%s is no fight or boss, so bots can't win it", name)
		}
	}
	return names, arenas
}

// lineup is who plays a stage, and how hard it is.
type lineup struct {
	bot.Options
	players int32
	hard    bool

	// The first panda holds these buttons before its bot takes over.
	opening      sim.Buttons
	openingTicks int
}

// take is one try at a stage by bots.
type take struct {
	inputs []sim.Inputs // from tick 1
	last   sim.Frame
	medals quest.Medals
}

func (l lineup) play(t *testing.T, arena *levels.Arena) *take {
	t.Helper()
	setup := sim.Setup{Rules: sim.StageRules(arena.Stage, l.hard).WithPlayers(l.players), Arena: arena}
	world, err := sim.NewWorld(setup)
	if err != nil {
		t.Fatal(err)
	}
	bots := make([]*bot.Bot, l.players)
	for seat := range bots {
		bots[seat] = bot.New(setup, sim.Seat(seat), l.Options)
	}
	played, ring := new(take), world.Ring()
	for now := ring.At(0); !now.Over() && !now.Run.Won() && now.Tick < stallTicks; now = ring.At(ring.Newest()) {
		var inputs sim.Inputs
		for seat, b := range bots {
			if inputs[seat] = l.opening; seat > 0 || len(played.inputs) >= l.openingTicks {
				inputs[seat] = b.Buttons(world)
			}
		}
		world.Step(inputs)
		played.inputs = append(played.inputs, inputs)
	}
	world.Frame(ring.Newest(), &played.last)
	played.medals = quest.MedalsOf(arena.Stage, &played.last)
	return played
}

// flaws is lower for a try that is better to learn from: quick, unhurt, and won with time.
func (k *take) flaws() int {
	flaws, rewinds := len(k.inputs)+2*sim.TickRate*int(k.last.Run.Wounds), int32(0)
	for _, player := range k.last.Players {
		flaws -= sim.TickRate / 2 * int(player.TimeKills)
		rewinds += player.Rewinds
	}
	if rewinds == 0 {
		flaws += stallTicks
	}
	return flaws
}

func betterTake(a, b *take) int {
	return cmp.Or(bits.OnesCount8(uint8(b.medals))-bits.OnesCount8(uint8(a.medals)), a.flaws()-b.flaws())
}

// winningTakes returns tries that win a stage, the best first.
func winningTakes(t *testing.T, arena *levels.Arena, players int32) (takes []*take) {
	t.Helper()
	var earned quest.Medals // by any of them
	needed, hopeful := quest.Cleared, players == 1
	if players == 1 {
		needed = quest.AllMedals
	}
	for seed := uint64(0); seed < fewestTakes || seed < hopefulTakes && hopeful || seed < mostTakes && earned&needed != needed; seed++ {
		l := lineup{Options: bot.Options{Seed: seed, Skill: []bot.Skill{bot.Normal, bot.Hard}[seed%2]}, players: players}
		if arena.Stage.Feat == "peach" { // no bot goes into danger for one, so it is sent running
			l.opening, l.openingTicks = []sim.Buttons{sim.Left, sim.Right}[seed/2%2], 20+int(seed/4%16)*5
		}
		if played := l.play(t, arena); played.medals != 0 {
			takes, earned = append(takes, played), earned|played.medals
			hopeful = hopeful && played.medals != quest.AllMedals
		}
	}
	slices.SortStableFunc(takes, betterTake)
	return takes
}

// write saves a try as a script, with a line for each change of buttons.
func (k *take) write(t *testing.T, path string, players int32) {
	t.Helper()
	var text bytes.Buffer
	for i, inputs := range append(k.inputs, sim.Inputs{}) {
		if i > 0 && inputs == k.inputs[i-1] {
			continue
		}
		held, err := json.Marshal(inputs[:players])
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(&text, "{\"tick\":%d,\"inputs\":%s}\n", i+1, held)
	}
	if err := os.WriteFile(path, text.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Logf("%s: %.1f s, %d wounds, medals %03b", path, float64(len(k.inputs))/sim.TickRate, k.last.Run.Wounds, k.medals)
}

// TestRecord has bots play fights and bosses, and keeps their best tries as the scripts:
//
//	go test ./game/internal/replay/solutions -run Record -v -record all
func TestRecord(t *testing.T) {
	if *toRecord == "" {
		t.Skip("it rewrites scripts: ask for it with -record")
	}
	names, arenas := botStages(t, *toRecord)
	for i, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			recordStage(t, name, arenas[i])
		})
	}
}

func recordStage(t *testing.T, name string, arena *levels.Arena) {
	t.Helper()
	alone, paired := winningTakes(t, arena, 1), winningTakes(t, arena, 2)
	if len(alone) == 0 || len(paired) == 0 {
		t.Fatalf("bots won %d tries alone and %d in pairs", len(alone), len(paired))
	}
	alone[0].write(t, "scripts/"+name+".1.jsonl", 1)
	paired[0].write(t, "scripts/"+name+".2.jsonl", 2)

	featPath, missing := "scripts/"+name+".feat.jsonl", quest.AllMedals&^alone[0].medals
	if err := os.Remove(featPath); err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	switch rest := slices.IndexFunc(alone, func(k *take) bool { return k.medals&missing == missing }); {
	case rest < 0:
		t.Errorf("no try earned the medals %03b (feat, par, cleared)", missing)
	case rest > 0:
		alone[rest].write(t, featPath, 1)
	}
}
