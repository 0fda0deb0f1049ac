package game

import (
	"fmt"
	"math"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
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
	Age   float64   `json:"age,omitempty"` // only in a trace
}

var timeNames = [...]string{rewind.Normal: "normal", rewind.Rewinding: "rewinding", rewind.Replaying: "replaying"}

// placing returns the centre of a figure, and its angle in turns.
type placing func(*sim.Figure) (center canvas.Point, turns float64)

func asSimulated(f *sim.Figure) (center canvas.Point, turns float64) {
	return canvas.Pt(number(f.Pos.X), number(f.Pos.Y)), number(f.Angle)
}

func number(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

func bodiesOf(frame *sim.Frame, place placing) bodiesLine {
	line := bodiesLine{Tick: frame.Tick, Bodies: make([]body, len(frame.Figures))}
	for i := range frame.Figures {
		f := &frame.Figures[i]
		center, turns := place(f)
		line.Bodies[i] = body{
			ID: fmt.Sprintf("%d.%d", f.Ref.Slot, f.Ref.Generation), Kind: f.Kind.String(), Time: timeNames[f.Time], Age: thousandths(number(f.Age)),
			X: thousandths(center.X), Y: thousandths(center.Y), Angle: thousandths(360 * (turns - math.Floor(turns))),
		}
		if f.Owner != sim.Nobody {
			line.Bodies[i].Owner = &f.Owner
		}
	}
	return line
}

// thousandths rounds, since the exact value has up to 16 decimals.
func thousandths(n float64) float64 { return math.Round(n*1000) / 1000 }
