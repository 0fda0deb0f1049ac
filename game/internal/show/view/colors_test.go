package view

import (
	"math"
	"slices"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view/scenery"
)

type (
	triple [3]float64
	matrix [3]triple
)

func (m matrix) times(v triple) (product triple) {
	for i, row := range m {
		product[i] = row[0]*v[0] + row[1]*v[1] + row[2]*v[2]
	}
	return product
}

// visions act on linear RGB. They are Machado, Oliveira and Fernandes's (2009), at full severity.
var visions = map[string]matrix{
	"full":   {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protan": {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deutan": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritan": {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

// oklab returns the coordinates of a colour, as one kind of vision sees it.
func oklab(color canvas.Color, vision matrix) triple {
	var linear triple
	for i := range linear {
		v := float64(color>>(24-8*i)&0xff) / 255
		if linear[i] = v / 12.92; v > 0.04045 {
			linear[i] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	linear = vision.times(linear)
	cones := matrix{{0.4122, 0.5363, 0.0514}, {0.2119, 0.6807, 0.1074}, {0.0883, 0.2817, 0.63}}.
		times(triple{canvas.Clamp(linear[0]), canvas.Clamp(linear[1]), canvas.Clamp(linear[2])})
	return matrix{{0.2105, 0.7936, -0.0041}, {1.978, -2.4286, 0.4506}, {0.0259, 0.7828, -0.8087}}.
		times(triple{math.Cbrt(cones[0]), math.Cbrt(cones[1]), math.Cbrt(cones[2])})
}

// difference is 100 from black to white. About 2 can just be noticed.
func difference(a, b triple) float64 {
	return 100 * math.Hypot(math.Hypot(a[0]-b[0], a[1]-b[1]), a[2]-b[2])
}

func TestSeatsColoursStayApartForEveryVision(t *testing.T) {
	const least = 11
	for name, vision := range visions {
		others := map[string]canvas.Color{"wild green": SeatColor(sim.Nobody), "gold": canvas.Gold}
		for seat := range sim.Seat(sim.MaxSeats) {
			for other, color := range others {
				got := difference(oklab(SeatColor(seat), vision), oklab(color, vision))
				if got < least {
					t.Errorf("to %s vision, %s and %s differ by %.1f, want %d", name, seat.Name(), other, got, least)
				}
			}
			others[seat.Name()] = SeatColor(seat)
		}
	}
}

// A headband is too small to show its hue well, so the three cool colours are dark, middling and light.
func TestCoolSeatsDifferInLightness(t *testing.T) {
	const least = 0.14
	cool := []canvas.Color{canvas.Blue, canvas.Violet, canvas.Aqua}
	for i := 1; i < len(cool); i++ {
		if got := oklab(cool[i], visions["full"])[0] - oklab(cool[i-1], visions["full"])[0]; got < least {
			t.Errorf("%08x is lighter than %08x by %.2f, want %.2f", cool[i], cool[i-1], got, least)
		}
	}
}

// A body has an ink outline besides, which sets it off from the little of a backdrop that is near its colour.
func TestSeatsColoursStandOutOnEveryBackdrop(t *testing.T) {
	const least, percent = 5, 90
	for _, theme := range scenery.Themes() {
		picture := canvas.NewPicture(64, 36)
		picture.Draw(func(c canvas.Canvas) { c.Layer(theme.Background(), c.Bounds()) })
		for name, vision := range visions {
			for seat := range sim.Seat(sim.MaxSeats) {
				var differences []float64
				own := oklab(SeatColor(seat), vision)
				for p := range slices.Chunk(picture.Image.Pix, 4) {
					behind := canvas.Color(p[0])<<24 | canvas.Color(p[1])<<16 | canvas.Color(p[2])<<8
					differences = append(differences, difference(own, oklab(behind, vision)))
				}
				slices.Sort(differences)
				got := differences[len(differences)*(100-percent)/100]
				if got < least {
					t.Errorf("to %s vision, %s differs from %d%% of %s by %.1f, want %d", name, seat.Name(), percent, theme.Name, got, least)
				}
			}
		}
	}
}
