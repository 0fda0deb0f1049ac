package sound

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strings"
)

const (
	stepsPerBar   = 16
	barsPerPhrase = 8
	octave        = 12
)

// The layers of a song, in the order in which intensity brings them in.
const (
	tuneLayer = iota
	drumLayer
	rippleLayer
	topLayer
)

// scale gives each letter of a melody in semitones from A4.
var scale = map[byte]float64{'a': 0, 'c': 3, 'd': 5, 'e': 7, 'g': 10, 'A': 12, 'C': 15, 'D': 17, 'E': 19, 'G': 22}

// note is one sound in a song. Times are in frames.
type note struct {
	start, frames float64
	instrument    instrument
	layer         int
	rate          float64
	gains         [channels]float32
}

// song is a style, written out as a loop.
type song struct {
	style       *style
	notes       []note // by their starts
	frames      float64
	longestNote float64
}

// part is who plays a line, and how.
type part struct {
	instrument instrument
	layer      int
	gain, pan  float64
}

// compose arranges a style's phrases into 64 bars, which take two or three minutes.
func compose(st *style) song {
	s := song{style: st}
	if st == nil {
		return s
	}
	both := []instrument{st.lead, st.answer}
	lead, answer := both[:1], both[1:]
	chorus := *cmp.Or(st.chorus, &chorus)
	form := []struct {
		phrase  phrase
		players []instrument
	}{
		{st.verse, lead}, {st.verse, answer}, {chorus, lead}, {st.verse, both},
		{bridge, answer}, {st.verse, nil}, {chorus, answer}, {chorus, both},
	}
	for i, section := range form {
		first := i * barsPerPhrase * stepsPerBar
		s.addMelody(first, section.phrase.melody, section.players)
		for bar, chord := range section.phrase.chords {
			s.addHarmony(first+bar*stepsPerBar, chord, section.players == nil)
			s.addDrums(first+bar*stepsPerBar, bar)
		}
	}
	s.frames = float64(len(form)*barsPerPhrase*stepsPerBar) * s.stepFrames()
	slices.SortStableFunc(s.notes, func(a, b note) int { return cmp.Compare(a.start, b.start) })
	return s
}

// addMelody has a second player double the first, softly and an octave down.
func (s *song) addMelody(first int, melody string, players []instrument) {
	const echoSteps = 3
	for i, player := range players {
		gain, transpose := 0.55, 0.0
		if i > 0 {
			gain, transpose = 0.36, -octave
		}
		for mark := range marks(strings.ReplaceAll(melody, " ", "")) {
			step, steps, pitch := first+2*mark.step, 2*mark.steps, scale[mark.symbol]+transpose+s.style.key
			s.add(part{player, tuneLayer, gain, 0}, step, steps, pitch)
			if i == 0 && s.style.stabs != "" {
				s.add(part{flute, topLayer, 0.4, -0.3}, step, steps, pitch+octave)
			}
			// Echoes are notes too, so they run backwards with the rest.
			s.add(part{player, tuneLayer, gain * s.style.echo, -0.7}, step+echoSteps, steps, pitch)
			s.add(part{player, tuneLayer, gain * s.style.echo * s.style.echo * 2, 0.7}, step+2*echoSteps, steps, pitch)
		}
	}
}

// addHarmony writes a bar of chord, bass and ripple. Where the melody rests,
// the ripple takes its place at any intensity.
func (s *song) addHarmony(first int, c chord, melodyRests bool) {
	pitches := [...]float64{c[0], c[1], c[2], c[0] + octave}
	for i := range pitches {
		pitches[i] += s.style.key
	}
	for i, pitch := range pitches[:len(c)] {
		s.add(part{viols, tuneLayer, 0.22, 0.6 * float64(i-1)}, first, stepsPerBar, pitch)
		for mark := range marks(s.style.stabs) {
			s.add(part{horn, rippleLayer, 0.3, 0.5 * float64(1-i)}, first+mark.step, 1, pitch-octave)
		}
	}

	// The root stays within one octave, whatever the chord and key.
	const lowestRoot = -9
	drop := octave * math.Floor((pitches[0]-lowestRoot)/octave)
	for mark := range marks(s.style.bass) {
		s.add(part{bass, tuneLayer, 0.42, 0}, first+mark.step, mark.steps, pitches[mark.symbol-'0']-drop)
	}

	ripple := part{marimba, rippleLayer, 0.17, 0.45}
	if melodyRests {
		ripple = part{zither, tuneLayer, 0.3, 0.2}
	}
	for mark := range marks(s.style.ripple) {
		s.add(ripple, first+mark.step, mark.steps+1, pitches[mark.symbol-'0']-drop)
	}
}

// addDrums marks the start of a phrase with a big drum, and its end with a fill.
func (s *song) addDrums(first, bar int) {
	s.addStrokes(part{kick, drumLayer, 0.55, 0}, first, s.style.kick)
	s.addStrokes(part{snare, drumLayer, 0.5, 0.1}, first, s.style.snare)
	s.addStrokes(part{shaker, drumLayer, 0.5, -0.4}, first, s.style.shaker)
	s.addStrokes(part{woodblock, topLayer, 0.4, 0.55}, first, s.style.top)
	big := part{taiko, drumLayer, 0.4, -0.2}
	switch {
	case s.style.snare == "": // a style with no backbeat is too gentle for these
	case bar == 0:
		s.addStrokes(big, first, "x")
	case bar == barsPerPhrase-1:
		s.addStrokes(big, first, "........o.o.xoxx")
	default:
		big.layer = topLayer
		s.addStrokes(big, first, "......o....o..o.")
	}
}

func (s *song) addStrokes(drum part, first int, pattern string) {
	const ringSteps = 5
	for mark := range marks(pattern) {
		stroke := drum
		if mark.symbol == 'o' {
			stroke.gain /= 2
		}
		s.add(stroke, first+mark.step, ringSteps, 0)
	}
}

func (s *song) add(p part, step, steps int, semitones float64) {
	start := (float64(step) + s.style.swing*float64(step%2)) * s.stepFrames()
	frames := float64(steps)*s.stepFrames() + releaseFrames/2
	s.notes = append(s.notes, note{start, frames, p.instrument, p.layer, ratio(semitones), panned(p.gain, p.pan)})
	s.longestNote = max(s.longestNote, frames)
}

func (s *song) stepFrames() float64 {
	const stepsPerBeat = 4
	return 60 * sampleRate / s.style.beatsPerMinute / stepsPerBeat
}

// mark is a symbol of a pattern, with the dashes that hold it.
type mark struct {
	symbol      byte
	step, steps int
}

func marks(pattern string) iter.Seq[mark] {
	return func(yield func(mark) bool) {
		for step, symbol := range []byte(pattern) {
			if symbol == '.' || symbol == '-' {
				continue
			}
			rest := strings.TrimLeft(pattern[step+1:], "-")
			if !yield(mark{symbol, step, len(pattern) - len(rest) - step}) {
				return
			}
		}
	}
}
