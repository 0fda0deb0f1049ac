package quest

import (
	"fmt"
	"math/bits"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

// Medals is a set of a stage's three.
type Medals uint8

// The medals.
const (
	Cleared Medals = 1 << iota
	UnderPar
	FeatDone

	AllMedals = Cleared | UnderPar | FeatDone
)

// Count returns how many there are in the set.
func (m Medals) Count() int { return bits.OnesCount8(uint8(m)) }

// MedalsOf returns what a try has earned, given its last frame.
func MedalsOf(stage *levels.Stage, last *sim.Frame) Medals {
	if !last.Run.Won() {
		return 0
	}
	medals := Cleared
	if int32(last.Run.WonTick) <= stage.ParTicks {
		medals |= UnderPar
	}
	if FeatOf(stage, last).Holds() {
		medals |= FeatDone
	}
	return medals
}

// Feat is how a stage's own challenge stands.
type Feat struct {
	Text        string // such as "Rewind only once"
	Count, Goal int32
	AtMost      bool // the goal is a limit; else it must be reached
}

// Holds reports whether a win now would earn the medal.
func (f Feat) Holds() bool { return f.Count == f.Goal || f.Count < f.Goal == f.AtMost }

// FeatOf returns a stage's feat as of a frame. The team shares its figures.
func FeatOf(stage *levels.Stage, frame *sim.Frame) Feat {
	var team sim.Gauges
	for _, player := range frame.Players {
		team.Rewinds += player.Rewinds
		team.Echoes += player.Echoes
		team.TimeKills += player.TimeKills
		team.BestChain = max(team.BestChain, player.BestChain)
	}
	goal, run := stage.FeatCount, &frame.Run
	limit := func(count int32, never, verb string) Feat {
		switch goal {
		case 0:
			return Feat{never, count, goal, true}
		case 1:
			return Feat{verb + " only once", count, goal, true}
		}
		return Feat{fmt.Sprintf("%s at most %d times", verb, goal), count, goal, true}
	}
	reach := func(count int32, format, one, many string) Feat {
		if goal == 1 {
			return Feat{Text: fmt.Sprintf(format, one), Count: count, Goal: goal}
		}
		return Feat{Text: fmt.Sprintf(format, fmt.Sprintf(many, goal)), Count: count, Goal: goal}
	}
	switch stage.Feat {
	case "peach":
		return peachFeat(frame)
	case "rewinds":
		return limit(team.Rewinds, "Never rewind", "Rewind")
	case "jumps":
		return limit(run.Jumps, "Never jump", "Jump")
	case "punches":
		return limit(run.Punches, "Never punch", "Punch")
	case "echoes":
		return reach(team.Echoes, "Leave %s", "an echo", "%d echoes")
	case "timekills":
		return reach(team.TimeKills, "Make %s", "a time kill", "%d time kills")
	case "chain":
		return reach(team.BestChain, "Finish a slime with %s", "any blow", "a chain of %d")
	case "propkills":
		return reach(run.PropKills, "Flatten %s with props", "a slime", "%d slimes")
	case "hazardkills":
		return reach(run.HazardKills, "Knock %s into spikes or pits", "a slime", "%d slimes")
	}
	return limit(run.Wounds, "Never be wounded", "Be wounded")
}

func peachFeat(frame *sim.Frame) Feat {
	feat := Feat{Text: "Bring the peach", Goal: 1}
	for i := range frame.Figures {
		if f := &frame.Figures[i]; frame.Run.Peach || !frame.Run.Won() && f.Kind == sim.Peach && f.Action == sim.Carried {
			feat.Count = 1
		}
	}
	return feat
}

// Tenths returns a stage's time in tenths of a second. It rounds up, so that a time over par never looks level with it.
func Tenths[T ~int | ~int32](ticks T) int { return (int(ticks)*10 + sim.TickRate - 1) / sim.TickRate }

// Clock returns a stage's time, as in "0:12.4".
func Clock[T ~int | ~int32](ticks T) string {
	tenths := Tenths(ticks)
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}
