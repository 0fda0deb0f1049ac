package view

import (
	"iter"
	"math/bits"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
)

const (
	iconWidth    = 32 // in the art
	charmSize    = 22 // under a panel
	pulseSeconds = 0.5
)

// charmLooks are each charm's icon in assets/art, its colour, and what it does.
var charmLooks = [sim.CharmCount]struct {
	icon  string
	color canvas.Color
	line  string
}{
	sim.Firecracker: {"charm-firecracker", 0xff8a6bff, "Echoes burst as they end"},
	sim.RamsHorn:    {"charm-rams-horn", 0xece2c6ff, "Rewind into slimes to knock them aside"},
	sim.RedThread:   {"charm-red-thread", 0xff7c96ff, "Partners and echoes share their meter with you"},
	sim.SlowSand:    {"charm-slow-sand", 0xf0c486ff, "Rewinding costs less"},
	sim.Encore:      {"charm-encore", 0xcf9bffff, "Each echo goes round again"},
	sim.IronPaw:     {"charm-iron-paw", 0xb9c8e6ff, "Replayed punches hit twice as hard"},
	sim.Gong:        {"charm-gong", 0xf0a850ff, "Ending a rewind stuns slimes nearby"},
	sim.LuckyCoin:   {"charm-lucky-coin", 0xffdb4dff, "A knockout rewinds itself, now and then"},
	sim.GreenTea:    {"charm-green-tea", 0xb5ec7aff, "Time kills heal you, and give more meter"},
	sim.Whiplash:    {"charm-whiplash", 0x6ff0ffff, "Slimes that you rewind are hurt as you let go"},
	sim.Nettle:      {"charm-nettle", 0x4fd67aff, "Echoes sting what touches them"},
	sim.Afterglow:   {"charm-afterglow", 0xffa6d8ff, "Nothing wounds you just after a rewind"},
	sim.HotPepper:   {"charm-hot-pepper", 0xff7a5cff, "Leave an echo to hit twice as hard, briefly"},
	sim.Ember:       {"charm-ember", 0xffa04dff, "Wounds refill your meter"},
}

// CharmLine says in a few words what a charm does, with no full stop.
func CharmLine(charm sim.Charm) string { return charmLooks[charm].line }

// DrawCharm draws a charm's icon on a dark disc, size units wide. It reads down to 20.
func DrawCharm(c canvas.Canvas, center canvas.Point, size float64, charm sim.Charm) {
	c.Circle(center, size/2, canvas.Ink)
	c.Zoom(center, 0.94*size/iconWidth).Sprite(iconOf(charm), canvas.At(canvas.Point{}), canvas.White)
}

// EachCharm yields the charms of a set, in order.
func EachCharm(charms sim.Charms) iter.Seq[sim.Charm] {
	return func(yield func(sim.Charm) bool) {
		for charm := range sim.CharmCount {
			if charms.Has(charm) && !yield(charm) {
				return
			}
		}
	}
}

func iconOf(charm sim.Charm) *canvas.Sprite { return characters().sign(charmLooks[charm].icon) }

func hasCharm(frame *sim.Frame, seat sim.Seat, charm sim.Charm) bool {
	return isPlayer(seat) && frame.Players[seat].Charms.Has(charm)
}

// charmRow is the charms under a player's panel: for each, the seconds left of its pulse.
type charmRow [sim.CharmCount]float64

func (r *charmRow) advance(seconds float64) {
	for charm := range r {
		r[charm] = max(r[charm]-seconds, 0)
	}
}

// draw hangs the charms from a panel, closer together if they are many. One that has just worked lights up.
func (r *charmRow) draw(c canvas.Canvas, panel canvas.Rect, charms sim.Charms, options Options) {
	step := min((panel.W-charmSize)/float64(max(bits.OnesCount16(uint16(charms))-1, 1)), charmSize+2)
	at := canvas.Pt(panel.X+charmSize/2, panel.Bottom()+charmSize/2)
	for charm := range EachCharm(charms) {
		if !options.Calm {
			c.Circle(at, charmSize/2+3, charmLooks[charm].color.Alpha(r[charm]/pulseSeconds))
		}
		DrawCharm(c, at, min(charmSize, step+3), charm)
		at.X += step
	}
}
