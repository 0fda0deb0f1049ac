package game

import (
	"fmt"
	"math"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// bodiesLine is the JSON object for the bodies of one tick.
type bodiesLine struct {
	Tick   rewind.Tick `json:"tick"`
	Bodies []body      `json:"bodies"`
}

type body struct {
	ID    string    `json:"id"`
	Kind  string    `json:"kind"`
	Owner *sim.Seat `json:"owner"`
	X     float64   `json:"x"`
	Y     float64   `json:"y"`
	Angle float64   `json:"angle"`
	Time  string    `json:"time"`
}

var timeNames = [...]string{rewind.Normal: "normal", rewind.Rewinding: "rewinding", rewind.Replaying: "replaying"}

func bodiesOf(frame *sim.Frame) bodiesLine {
	line := bodiesLine{Tick: frame.Tick, Bodies: make([]body, len(frame.Figures))}
	for i := range frame.Figures {
		f := &frame.Figures[i]
		line.Bodies[i] = body{
			ID: fmt.Sprintf("%d.%d", f.Ref.Slot, f.Ref.Generation), Kind: f.Kind.String(), Time: timeNames[f.Time],
			X: thousandths(f.Pos.X), Y: thousandths(f.Pos.Y), Angle: thousandths(360 * f.Angle),
		}
		if f.Owner != sim.Nobody {
			line.Bodies[i].Owner = &f.Owner
		}
	}
	return line
}

// thousandths rounds, since the exact value has up to 16 decimals.
func thousandths(n fixed.Num) float64 { return math.Round(float64(n)/float64(fixed.One)*1000) / 1000 }
