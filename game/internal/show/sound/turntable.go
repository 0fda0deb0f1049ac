package sound

import (
	"math"
	"sort"
)

const (
	songFadeTime  = 0.3 // seconds
	layerFadeTime = 1.2
	releaseFrames = 0.08 * sampleRate // at the end of a note
)

// turntable plays a song at any speed, in either direction. What is heard
// depends only on the place in the song, so running backwards takes no history.
type turntable struct {
	wanted   *style // nil for silence
	song     song
	position float64 // frames into the song
	volume   ramp
	layers   [fullIntensity + 1]ramp
}

func (t *turntable) addTo(out *block, b *bank, speed, intensity float64) {
	if t.song.style != t.wanted && t.volume.value == 0 {
		t.song, t.position = compose(t.wanted), 0
	}
	t.volume.target = 0
	if t.song.style == t.wanted {
		t.volume.target = 1
	}
	volume := t.volume.advance(songFadeTime)
	if t.song.style == nil {
		return
	}

	var layers [len(t.layers)]slope
	for i := range t.layers {
		t.layers[i].target = min(max(max(intensity, t.song.style.leastIntensity)+1-float64(i), 0), 1)
		layers[i] = t.layers[i].advance(layerFadeTime)
	}
	// The song is a loop, so the notes of the laps on either side may sound too.
	for lap := -1.0; lap <= 1; lap++ {
		from := t.position + lap*t.song.frames
		for _, n := range t.song.near(from, from+speed*blockFrames) {
			if layer := layers[n.layer]; !layer.isZero() {
				n.addTo(out, b.instruments[n.instrument], from, speed, layer)
			}
		}
	}
	for i := range out {
		out[i][0] *= volume.at(i)
		out[i][1] *= volume.at(i)
	}
	t.position = math.Mod(t.position+speed*blockFrames+t.song.frames, t.song.frames)
}

// near returns a run of notes that holds all which sound between two places.
func (s *song) near(from, to float64) []note {
	firstAfter := func(position float64) int {
		return sort.Search(len(s.notes), func(i int) bool { return s.notes[i].start > position })
	}
	return s.notes[firstAfter(min(from, to)-s.longestNote):firstAfter(max(from, to))]
}

func (n *note) addTo(out *block, sound clip, position, speed float64, layer slope) {
	age := position - n.start
	if youngest := min(age, age+speed*blockFrames); youngest >= n.frames || youngest*n.rate >= float64(len(sound)) {
		return
	}
	for i := range out {
		release := min(max((n.frames-age)/releaseFrames, 0), 1)
		value := sound.at(age*n.rate) * float32(release) * layer.at(i)
		out[i][0] += value * n.gains[0]
		out[i][1] += value * n.gains[1]
		age += speed
	}
}
