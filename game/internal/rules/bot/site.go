package bot

import (
	"slices"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

const (
	warningTicks = 20 // before a clock brings spikes out, from when a bot keeps off them

	// chartedCells bounds the work that a map full of gates can make: 32 charts of one screen.
	chartedCells = 32 * 40 * 23
)

// partSet has a bit for each value of Body.Part.
type partSet [4]uint64

func (s *partSet) add(part uint8)      { s[part/64] |= 1 << (part % 64) }
func (s *partSet) has(part uint8) bool { return s[part/64]>>(part%64)&1 != 0 }

// layout is the arena with some gates shut and some spikes out.
type layout struct {
	pilot *sim.Pilot
	chart *chart
}

// site is what a bot knows of an arena's parts. Each layout is charted when it is first seen.
type site struct {
	setup   sim.Setup
	layouts map[partSet]layout
	hazards hazards // as they are now
}

// isPlain reports whether an arena is only terrain and props, and so needs none of this.
func (s *site) isPlain() bool { return len(s.setup.Arena.Parts) == 0 }

func (s *site) isStage(kind string) bool {
	return s.setup.Arena.Stage != nil && s.setup.Arena.Stage.Kind == kind
}

func (s *site) partOf(body *sim.Body) *levels.Part { return &s.setup.Arena.Parts[body.Part-1] }

func (s *site) halfOf(device *sim.Body) fixed.Vec {
	part := s.partOf(device)
	return fixed.V(part.Width, part.Height).Scale(fixed.One / 2)
}

// survey takes in which gates are shut and which hazards are a danger.
func (b *Bot) survey() {
	s := &b.site
	if s.isPlain() {
		return
	}
	var barred partSet
	s.hazards = s.hazards[:0]
	for i := range b.seen.Bodies {
		switch body := &b.seen.Bodies[i]; {
		case body.Kind == sim.Gate && body.RestTicks == 0:
			barred.add(body.Part)
		case body.Kind == sim.Pit || body.Kind == sim.Spikes && b.threatens(body):
			barred.add(body.Part)
			s.hazards = append(s.hazards, hazardOf(body, s.halfOf(body)))
		}
	}
	current, known := s.layouts[barred]
	if !known {
		if len(s.layouts)*len(s.setup.Arena.Cells) >= chartedCells {
			return
		}
		current = s.newLayout(barred, b.chart.moves)
		s.layouts[barred] = current
	}
	b.layout = current
}

// threatens reports whether spikes are out or coming out, or a clock is about to bring them out.
func (b *Bot) threatens(spikes *sim.Body) bool {
	inverted := b.site.partOf(spikes).Inverted
	for i := range b.seen.Bodies {
		clock := &b.seen.Bodies[i]
		if clock.Kind != sim.Clock || !slices.Contains(b.site.partOf(clock).Targets, int32(spikes.Part-1)) {
			continue
		}
		round := b.site.partOf(clock)
		isOn := func(ticks int32) bool { return (int32(clock.RestTicks)+ticks)%round.Ticks < round.OnTicks }
		return isOn(b.lateTicks()) == inverted || isOn(b.lateTicks()+b.thinkTicks[1]+warningTicks) == inverted
	}
	return spikes.RestTicks == 0 || (spikes.Action == sim.Working) == inverted
}

func (s *site) newLayout(barred partSet, moves []move) layout {
	setup, arena := s.setup, *s.setup.Arena
	setup.Arena, arena.Cells = &arena, slices.Clone(arena.Cells)
	for i, gate := range arena.Parts {
		if gate.Class != sim.Gate.String() || !barred.has(uint8(i+1)) {
			continue
		}
		for y := gate.At.Y - gate.Height; y < gate.At.Y; y += levels.TileSize {
			for x := gate.At.X - gate.Width/2; x < gate.At.X+gate.Width/2; x += levels.TileSize {
				arena.Cells[y/levels.TileSize*arena.Width+x/levels.TileSize] = levels.Solid
			}
		}
	}
	pilot := sim.NewPilot(setup)
	return layout{pilot, newChart(&arena, pilot, moves, s.hazards)}
}
