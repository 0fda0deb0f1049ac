package game

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay/script"
	"backpaw/game/internal/replay/solutions"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/progress"
	"backpaw/levels"
)

// stageLine is the JSON object for a stage.
type stageLine struct {
	Name       string `json:"name"`
	World      string `json:"world"`
	Kind       string `json:"kind"`
	Medals     int    `json:"medals"`
	HardMedals int    `json:"hard_medals"`
	Number     string `json:"number"`
	Title      string `json:"title"`
	Open       bool   `json:"open"`
	ParTicks   int    `json:"par_ticks"`
	BestTicks  *int   `json:"best_ticks"`
	Feat       string `json:"feat"`
}

// Stages lists the quest, with the player's medals.
func Stages(options Options) error {
	out := options.output()
	book, err := progress.Open(store.LocateFolders())
	if err != nil {
		out.warn(err.Error())
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tName\tWorld\tKind\tMedals\tHard\tBest\tPar\tFeat")
	for _, stage := range quest.Stages() {
		about, record, hard := stage.Arena.Stage, book.Of(stage, false), book.Of(stage, true)
		line := stageLine{
			Name: stage.Name, World: quest.Worlds()[stage.World].Name, Kind: about.Kind,
			Medals: record.Medals.Count(), HardMedals: hard.Medals.Count(), Number: stage.Number(), Title: stage.Arena.Name,
			Open: book.IsOpen(stage), ParTicks: int(about.ParTicks), Feat: quest.FeatOf(about, new(sim.Frame)).Text,
		}
		best, hardStars := "", ""
		if record.Ticks > 0 {
			line.BestTicks, best = &record.Ticks, quest.Clock(record.Ticks)
		}
		if progress.HasHard(stage) {
			hardStars = stars(hard.Medals)
		}
		emit(out, line)
		fmt.Fprintln(table, strings.Join([]string{
			line.Number, line.Name, line.World, line.Kind, stars(record.Medals), hardStars, best, quest.Clock(line.ParTicks), line.Feat,
		}, "\t"))
	}
	_ = table.Flush() // into memory
	if !options.JSON {
		out.say(text.String() + "\nThe medals are: cleared, under par, and the feat. Play any stage with `backpaw play --stage NAME`.")
	}
	return nil
}

func stars(medals quest.Medals) string {
	marks := []byte("...")
	for i := range marks {
		if medals>>i&1 != 0 {
			marks[i] = '*'
		}
	}
	return string(marks)
}

// Solution prints a script that wins one of the quest's stages, for one player or two.
func Solution(options Options, name string) error {
	stage, found := quest.Find(name)
	if !found {
		return misuse("--solution", unknownStage(name))
	}
	players := 1
	if options.Players != nil {
		players = *options.Players
	}
	if players != 1 && players != 2 {
		return misuse("--players", fmt.Errorf("a stage has a solution for 1 and for 2, not for %d", players))
	}
	text, err := solutions.Text(stage.Name, players)
	if err == nil && options.Stdout != nil {
		_, err = options.Stdout.Write(text)
	}
	return err
}

func unknownStage(name string) error {
	return fmt.Errorf("no stage is called %.40q; choose one of %s", name, strings.Join(quest.Names(), ", "))
}

// openStage returns one of the quest's stages, or else a map that is one.
func openStage(name string, folders store.Folders) (*levels.Arena, error) {
	if stage, found := quest.Find(name); found {
		return stage.Arena, nil
	}
	arena, err := levels.Open(name, folders.Arenas)
	switch {
	case err != nil && !namesAMap(name, folders):
		return nil, fmt.Errorf("%w, or give the path of a Tiled map", unknownStage(name))
	case err == nil && arena.Stage == nil:
		return nil, misuse("--stage", fmt.Errorf("%q is an arena with nothing to win: play it with --level, or see `backpaw stages`", arena.Name))
	}
	return arena, err
}

// namesAMap reports whether a name is meant as a file's, whose own error then says more than a list of stages.
func namesAMap(name string, folders store.Folders) bool {
	return filepath.Ext(name) != "" || store.Exists(name) || slices.ContainsFunc(levels.List(folders.Arenas), func(path string) bool {
		return strings.EqualFold(filepath.Base(path), name+filepath.Ext(path))
	})
}

// stageChoice refuses the flags that ask for other rules than a stage's own.
func (o *Options) stageChoice(asked room.Choice) (room.Choice, error) {
	choice := asked.WithStage(asked.Arena, o.Hard)
	own := choice.Rules()
	for _, flag := range []struct {
		name        string
		contradicts bool
		because     string
	}{
		{"--mode", o.Mode != "" && asked.Mode != own.Mode, "is a mode of its own"},
		{"--rules", o.Rules != nil && asked.Version != own.Version, fmt.Sprint("needs rules ", own.Version)},
		{"--scope", o.Scope != "" && asked.Scope != own.Scope, fmt.Sprint("has the scope ", own.Scope)},
		{"--matrix", o.Matrix != "" && asked.Matrix != own.Matrix, fmt.Sprint("has the matrix ", own.Matrix)},
		{"--teams", o.Teams, "has all pandas on one side"},
	} {
		if flag.contradicts {
			return choice, misuse(flag.name, errors.New("this stage "+flag.because+": leave the flag out"))
		}
	}
	return choice, choice.CheckArena()
}

// limitStage ends a headless stage that nobody wins, since a puzzle can't be lost.
func limitStage(base *room.Options, buttons *script.Script) {
	const patienceTicks = 10 * 60 * sim.TickRate
	if !base.Headless || !base.Choice.IsStage() || base.MaxTicks > 0 {
		return
	}
	if base.MaxTicks = patienceTicks; buttons != nil {
		base.MaxTicks = min(buttons.LastChange()+patienceTicks, setup.MaxTicks)
	}
}

func stageVerdict(stage *levels.Stage, last *sim.Frame) string {
	if !last.Run.Won() {
		return "The stage was not cleared."
	}
	feat, outcome := quest.FeatOf(stage, last), "missed"
	if feat.Holds() {
		outcome = "done"
	}
	return fmt.Sprintf("Cleared in %s; par is %s. %s: %s.", quest.Clock(last.Run.WonTick), quest.Clock(stage.ParTicks), feat.Text, outcome)
}
