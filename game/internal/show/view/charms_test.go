package view

import (
	"bytes"
	"strings"
	"testing"

	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/levels"
)

func TestEveryCharmHasAnIconAndALineThatFitsItsCard(t *testing.T) {
	var earlier [][]byte
	for charm := range sim.CharmCount {
		if iconOf(charm) == nil {
			t.Fatalf("%s has no icon", charm)
		}
		picture := canvas.NewPicture(160, 90)
		picture.Draw(func(c canvas.Canvas) { DrawCharm(c, canvas.Pt(640, 360), 160, charm) })
		for other, pixels := range earlier {
			if bytes.Equal(pixels, picture.Image.Pix) {
				t.Errorf("%s looks like %s", charm, sim.Charm(other))
			}
		}
		earlier = append(earlier, picture.Image.Pix)
		if line := CharmLine(charm); line == "" || len(offerLines(line, offerWidth)) > 2 || strings.ContainsAny(line, "0123456789") {
			t.Errorf("%s says %q", charm, line)
		}
	}
}

// firstOffer returns a frame with the lanterns of an arena.
func firstOffer(t *testing.T, arena *levels.Arena) *sim.Frame {
	t.Helper()
	setup := sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, sim.Practice).WithPlayers(1), Arena: arena, Seed: 1}
	setup.Rules.CharmWaves = 1
	world, err := sim.NewWorld(setup)
	if err != nil {
		t.Fatal(err)
	}
	player, frame := bot.New(setup, 0, bot.Options{}), new(sim.Frame)
	for frame.ChoiceTicks == 0 {
		world.Step(sim.Inputs{player.Buttons(world)})
		if world.Frame(frame.Tick+1, frame); frame.Tick > 300*sim.TickRate {
			t.Fatalf("%s offers no lanterns", arena.Name)
		}
	}
	return frame
}

func TestLanternsCardsHideNothingInAnyArena(t *testing.T) {
	for _, name := range levels.Names() {
		arena, err := levels.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		frame := firstOffer(t, arena)
		for _, zoom := range []float64{1, maxCrowdedHUDZoom, maxHUDZoom} {
			var ch choice
			screen := canvas.XYWH(0, 0, canvas.Width/zoom, canvas.Height/zoom)
			if ch.layOut(screen, frame, fitCamera(screen, arena)); len(ch.offers) != 3 {
				t.Fatalf("%s has %d cards", name, len(ch.offers))
			}
			for i, o := range ch.offers {
				if card := o.card; card.X < 0 || card.Right() > screen.W || card.Y < instructionY+instructionHeight/2 || card.Bottom() > screen.H {
					t.Errorf("in %s at %v, a card is at %v", name, zoom, card)
				}
				for j, other := range ch.offers {
					if o.card.Overlaps(other.art) || i != j && o.card.Overlaps(other.card) {
						t.Errorf("in %s at %v, card %d covers lantern %d or its card", name, zoom, i, j)
					}
				}
			}
		}
	}
}

func TestALanternIsDarkOnceNobodyHereCanTakeIt(t *testing.T) {
	has, lacks, chose := sim.Gauges{Choosing: true, Charms: 1 << sim.Gong}, sim.Gauges{Choosing: true}, sim.Gauges{}
	for why, test := range map[string]struct {
		first, second sim.Gauges
		local         [sim.MaxSeats]bool
		want          bool
	}{
		"it is new to me":          {lacks, has, [sim.MaxSeats]bool{true}, false},
		"I have it":                {has, lacks, [sim.MaxSeats]bool{true}, true},
		"I chose another":          {chose, lacks, [sim.MaxSeats]bool{true}, true},
		"a friend here lacks it":   {has, lacks, [sim.MaxSeats]bool{true, true}, false},
		"I watch one who lacks it": {has, lacks, [sim.MaxSeats]bool{}, false},
	} {
		scene := Scene{Frame: &sim.Frame{Players: [sim.MaxSeats]sim.Gauges{test.first, test.second}}, Local: test.local}
		if got := isDark(&sim.Figure{Charm: sim.Gong}, &scene); got != test.want {
			t.Errorf("%s: dark is %v", why, got)
		}
	}
}
