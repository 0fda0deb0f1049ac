package sound

import "hash/fnv"

// phrase is eight bars of melody over eight chords.
//
// A melody has a character for each eighth note: a c d e g are the minor
// pentatonic scale from A4, and A C D E G the octave above. A dash holds a
// note, a dot rests, and spaces part the bars.
type phrase struct {
	chords [barsPerPhrase]chord
	melody string
}

// chord is a root, a third and a fifth, in semitones from A.
type chord [3]float64

var (
	aMinor = chord{0, 3, 7}
	cMajor = chord{3, 7, 10}
	dMinor = chord{5, 8, 12}
	eMinor = chord{-5, -2, 2}
	fMajor = chord{-4, 0, 3}
	gMajor = chord{-2, 2, 5}
)

// Every place's song has this chorus and bridge, and a verse of its own.
var (
	chorus = phrase{
		[...]chord{fMajor, gMajor, aMinor, cMajor, fMajor, gMajor, aMinor, aMinor},
		"A--CD-C- D--EG-D- E--DC-A- g-ACE--- A--CD-C- D-EDg-AC A------- ....e-g-",
	}
	bridge = phrase{
		[...]chord{dMinor, aMinor, dMinor, eMinor, fMajor, cMajor, gMajor, gMajor},
		"d---A--g e---c-de d---A-CD E---D-g- C---A-gA g---e-ce d--eg--A g---....",
	}
)

// style is how one place plays the tune. A pattern has a character for each
// sixteenth note of a bar, with dashes and dots as in a melody.
type style struct {
	theme          string
	beatsPerMinute float64
	key            float64 // semitones from A
	swing          float64 // how late the off-beats are, in sixteenths
	echo           float64 // the gain of the melody's first echo
	leastIntensity float64

	lead, answer instrument // take turns at the melody
	verse        phrase
	chorus       *phrase // in place of the one that the places share

	bass, ripple             string // 0, 1 and 2 are the chord's notes, and 3 its octave
	kick, snare, shaker, top string // x is a stroke, and o a soft one
	stabs                    string // strokes of the whole chord, on horns. A style that has them also has a descant
}

var menuStyle = style{
	theme: MenuMusic, beatsPerMinute: 88, echo: 0.3, swing: 0.12, leastIntensity: 2, lead: zither, answer: flute,
	verse: phrase{
		[...]chord{cMajor, gMajor, aMinor, fMajor, cMajor, gMajor, fMajor, gMajor},
		"e--gC--- D--gd--- c--eA--g A---.... g--CE--- D-Cg-d-- c--dc-a- d---....",
	},
	bass: "0---------2-0---", ripple: "0-..2-..3-..1-..",
	kick: "o.........o.....", shaker: "....o.......o..o",
}

var arenaStyles = [...]style{
	{
		theme: "grove", beatsPerMinute: 116, echo: 0.22, swing: 0.14, lead: flute, answer: zither,
		verse: phrase{
			[...]chord{aMinor, aMinor, fMajor, gMajor, aMinor, cMajor, fMajor, gMajor},
			"a-cde-g- A--ge--- c-d-c-a- d---..eg A-gAC-A- g-e-..de c-a-c-e- d---....",
		},
		bass: "0--0--2-0--0-23-", ripple: "0-2-3-2-1-2-3-2-",
		kick: "x.....o.x.......", snare: "....x.......x...", shaker: "o.x.o.xoo.x.o.xo", top: "...x..x....x..o.",
	},
	{
		theme: "tower", beatsPerMinute: 126, key: -2, echo: 0.16, lead: marimba, answer: flute,
		verse: phrase{
			[...]chord{aMinor, cMajor, gMajor, aMinor, fMajor, cMajor, gMajor, eMinor},
			"acdeA-e- cdegC-g- degAD-g- E-DCA--- C-AcA-C- E-CgC-E- D-gdg-AD E---g---",
		},
		bass: "0-..2-..3-..2-0-", ripple: "012.123.012.321.",
		kick: "x...o...x...o...", snare: "....x.......x..o", shaker: "..x...x...x...xo", top: "x..x..x...x..x..",
	},
	{
		theme: "quarry", beatsPerMinute: 104, key: -7, echo: 0.14, swing: 0.3, lead: horn, answer: marimba,
		verse: phrase{
			[...]chord{aMinor, aMinor, gMajor, aMinor, dMinor, dMinor, eMinor, eMinor},
			"a.a.cd.e ..edc-a- d.d.eg.d e---.... d.d.gA.C ..Agd-A- g.e.ge.d e---..dc",
		},
		bass: "0-.0..3-.0-.2-1-", ripple: "..23..2...23..1.",
		kick: "x..o..x...x.....", snare: "....x..o....x...", shaker: "x.oox.oox.oox.oo", top: "..x....x.x....xo",
	},
	{
		theme: "temple", beatsPerMinute: 134, key: -5, echo: 0.2, lead: zither, answer: horn,
		verse: phrase{
			[...]chord{aMinor, gMajor, aMinor, eMinor, fMajor, gMajor, aMinor, eMinor},
			"A--eA-C- D--Cg--- A--eA-CD E---g--- C--AC-D- D-EDg-d- e-gAe-dc e---....",
		},
		bass: "0--0--0-0--0--2-", ripple: "3-20-23-20-23-2-",
		kick: "x..o..x.x..o....", snare: "............x...", shaker: "x.o.x.o.x.o.x.oo", top: "....x..o.o..x.xx",
	},
	{
		theme: "cavern", beatsPerMinute: 96, key: -2, echo: 0.45, lead: bell, answer: marimba,
		verse: phrase{
			[...]chord{aMinor, fMajor, aMinor, eMinor, dMinor, fMajor, gMajor, gMajor},
			"E---A--- ..C-A--- e---A-C- g------- D---A--- ..C-A-c- d---g--- ..Agd---",
		},
		bass: "0------0--2-----", ripple: "3..2..1..3..2.0.",
		kick: "x......o..x.....", snare: "........o.......", shaker: "..o...x...o..ox.", top: ".....x.......o.x",
	},
	{
		theme: "horde", beatsPerMinute: 148, key: -5, echo: 0.12, lead: horn, answer: zither,
		verse: phrase{
			[...]chord{aMinor, aMinor, fMajor, fMajor, gMajor, gMajor, eMinor, eMinor},
			"AAeAAeCA AAeAg-e- AAcAAcCA C-D-C-A- ggdggdDg ggdgA-g- e-gAg-ed e---deg-",
		},
		bass: "0-0-3-0-0-3-0-2-", ripple: "0232023202321232",
		kick: "x...x...x...x.o.", snare: "....x.......x...", shaker: "ooxoooxoooxoooxo", top: "x..x..x.x..x..xo",
	},
	{
		theme: "ruins", beatsPerMinute: 110, key: -4, echo: 0.34, swing: 0.2, lead: marimba, answer: horn,
		verse: phrase{
			[...]chord{dMinor, aMinor, dMinor, eMinor, fMajor, cMajor, dMinor, eMinor},
			"d-.dA-g- e--ca--- d-.dA-CA g--e---. c-.cA-C- E--Cg-e- d-Ad-gAd e---..ge",
		},
		bass: "0--0-.2-0--3-.2-", ripple: "0.2.13..2.0.31..",
		kick: "x..x....x.o.....", snare: "......x.......x.", shaker: "o.xo.ox.o.xo.oxo", top: "..x.o....x..x..o",
	},
	{
		theme: "summit", beatsPerMinute: 140, key: 1, echo: 0.28, lead: flute, answer: bell,
		verse: phrase{
			[...]chord{fMajor, cMajor, gMajor, aMinor, fMajor, cMajor, gMajor, gMajor},
			"c--A--C- E---C-g- d--g--D- C-A-e--- A--C--D- E-G-E-C- D--gA-g- D---..ed",
		},
		bass: "0-0-..0-2-..3-2-", ripple: "0123.2.10123.3.2",
		kick: "x.....x.x.....o.", snare: "....x.......x.o.", shaker: "x.oox.o.x.oox.o.", top: "x.....x...x..o..",
	},
}

// calmStyles has each arena's tune as a puzzle plays it: slow, on soft instruments, and with no beat to hurry anyone.
var calmStyles = func() map[*style]*style {
	softer := map[instrument]instrument{flute: zither, zither: bell, marimba: marimba, bell: bell, horn: flute}
	calm := map[*style]*style{}
	for i := range arenaStyles {
		st := &arenaStyles[i]
		calm[st] = &style{
			theme: st.theme, beatsPerMinute: 0.66 * min(st.beatsPerMinute, 116), key: st.key, swing: st.swing / 2, echo: max(st.echo, 0.36),
			lead: softer[st.lead], answer: softer[st.answer], verse: st.verse,
			bass: "0-----------....", ripple: "....2-....3-....",
		}
	}
	return calm
}()

// pickedStyles is how many of the first styles an unknown theme picks from. It stays as it is, so that a player's map keeps its music.
const pickedStyles = 6

// styleFor gives an unknown theme one of the arenas' styles, always the same.
func styleFor(theme string) *style {
	switch theme {
	case NoMusic:
		return nil
	case MenuMusic:
		return &menuStyle
	}
	for i := range arenaStyles {
		if arenaStyles[i].theme == theme {
			return &arenaStyles[i]
		}
	}
	hash := fnv.New32a()
	hash.Write([]byte(theme))
	return &arenaStyles[hash.Sum32()%pickedStyles]
}
