package shell

import (
	"math"
	"time"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/levels"
	"backpaw/rewind"
)

// The title's little play, in pixels of its arena and in ticks.
const (
	floorY, ledgeY = 320, 192

	arrives, smashes = 50, 64 // the panda
	struck, lands    = 69, 115
	turnsBack        = 135
	interval         = 70 // before it plays again
)

// backdrop is the scenery behind the menus. On the title, it acts out the game's
// one idea: a panda punches a slime away, and then rewinds the both of them.
type backdrop struct {
	view  *view.View
	frame sim.Frame
	clock time.Duration
	story float64 // the tick of the play that was last shown
}

func newBackdrop() *backdrop {
	const width, height = 21, 12
	arena := &levels.Arena{Width: width, Height: height, Theme: levels.Default, Cells: make([]levels.Cell, width*height)}
	for i := floorY / levels.TileSize * width; i < len(arena.Cells); i++ {
		arena.Cells[i] = levels.Solid
	}
	for column := 17; column < 20; column++ {
		arena.Cells[ledgeY/levels.TileSize*width+column] = levels.Platform
	}
	return &backdrop{view: view.New(arena)}
}

func (b *backdrop) draw(c canvas.Canvas, elapsed time.Duration, options view.Options, acting bool) {
	b.frame = sim.Frame{Figures: b.frame.Figures[:0], Trail: b.frame.Trail[:0]}
	scene := view.Scene{Frame: &b.frame, Blend: 1, Elapsed: elapsed, Options: options, HideHUD: true}
	if acting {
		b.clock += elapsed
		scene.Events = b.act()
	} else {
		b.clock, b.story = 0, 0
	}
	b.view.Draw(c, scene)
}

// act fills the frame with the play as it stands now.
func (b *backdrop) act() (events []sim.Event) {
	now := Ticks(b.clock)
	story, mode := math.Mod(now, interval+2*turnsBack)-interval, rewind.Normal
	if story > turnsBack {
		story, mode = 2*turnsBack-story, rewind.Rewinding
	}
	owner := sim.Nobody
	if story >= struck || mode == rewind.Rewinding {
		owner = 0
	}
	b.frame.Tick = rewind.Tick(now)
	b.frame.Players[0] = sim.Gauges{Present: true, Rewinding: mode == rewind.Rewinding}
	b.add(sim.Figure{Kind: sim.Panda, Half: fixed.V(14, 29), Time: mode}, pandaAt, story)
	b.add(sim.Figure{Kind: sim.Panda, Owner: 1, Half: fixed.V(14, 29)}, friendAt, now)
	b.add(sim.Figure{Kind: sim.Hopper, Owner: owner, Half: fixed.V(16, 16), Time: mode}, slimeAt, story)
	if slime := &b.frame.Figures[2]; b.story < struck && story >= struck {
		events = append(events, sim.Event{Kind: sim.Hit, Body: slime.Ref, Pos: slime.Pos, Dir: fixed.V(6, -6), Amount: 1})
	}
	b.story = story
	return events
}

func (b *backdrop) add(figure sim.Figure, at func(tick float64) sim.TrailPoint, tick float64) {
	pose := at(tick)
	figure.Ref.Slot, figure.Health = uint16(len(b.frame.Figures)), fixed.One
	figure.Pos, figure.Prev, figure.FacesLeft = pose.Pos, pose.Pos, pose.FacesLeft
	figure.Action, figure.ActionTick = pose.Action, pose.ActionTick
	trail := func(count int, direction float64) sim.Span {
		from := int32(len(b.frame.Trail))
		for i := 1; i <= count; i++ {
			b.frame.Trail = append(b.frame.Trail, at(tick+direction*float64(i*sim.TrailStride)))
		}
		return sim.Span{From: from, To: int32(len(b.frame.Trail))}
	}
	if figure.Time == rewind.Rewinding {
		figure.Ahead, figure.Behind = trail(16, -1), trail(5, 1)
	}
	b.frame.Figures = append(b.frame.Figures, figure)
}

func pose(x, y float64, action sim.Action, tick float64) sim.TrailPoint {
	place := fixed.Vec{X: fixed.Num(x * float64(fixed.One)), Y: fixed.Num(y * float64(fixed.One))}
	return sim.TrailPoint{Pos: place, Action: action, ActionTick: int32(tick)}
}

func pandaAt(tick float64) sim.TrailPoint {
	const y, smashTicks = floorY - 29, 22
	x := canvas.Lerp(345, 450, canvas.Clamp(tick/arrives))
	switch {
	case tick < 0:
		return pose(x, y, sim.Idle, tick+interval)
	case tick < arrives:
		return pose(x, y, sim.Running, tick)
	case tick < smashes:
		return pose(x, y, sim.Jab, tick-arrives)
	case tick < smashes+smashTicks:
		return pose(x, y, sim.Smash, tick-smashes)
	}
	return pose(x, y, sim.Idle, tick-smashes-smashTicks)
}

func slimeAt(tick float64) sim.TrailPoint {
	share := canvas.Clamp((tick - struck) / (lands - struck))
	x, y := canvas.Lerp(500, 592, share), canvas.Lerp(floorY, ledgeY, share)-16-440*share*(1-share)
	if tick >= struck && tick < lands {
		return pose(x, y, sim.Launched, tick-struck)
	}
	return pose(x, y, sim.Idle, tick+interval)
}

func friendAt(tick float64) sim.TrailPoint {
	friend := pose(610, floorY-29, sim.Idle, tick)
	friend.FacesLeft = true
	return friend
}

// Ticks returns a time in ticks, to animate a pose by.
func Ticks(clock time.Duration) float64 { return clock.Seconds() * sim.TickRate }
