package sound

import (
	"math"
	"slices"
	"strings"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

// themes returns those that the built-in arenas name, and the menu's.
func themes() (names []string) {
	for _, name := range levels.AllNames() {
		if arena, _ := levels.Builtin(name); !slices.Contains(names, arena.Theme) {
			names = append(names, arena.Theme)
		}
	}
	return append(names, MenuMusic)
}

func TestTheTunesAreWellWritten(t *testing.T) {
	phrases := []phrase{chorus, bridge}
	styles := map[string]*style{}
	for _, theme := range themes() {
		if styles[theme] = styleFor(theme); styles[theme].theme != theme {
			t.Errorf("%s borrows the music of %s", theme, styles[theme].theme)
		}
	}
	for _, st := range calmStyles {
		styles["calm "+st.theme] = st
	}
	for boss, st := range bossStyles {
		styles[boss.String()], phrases = st, append(phrases, *st.chorus)
	}
	for theme, st := range styles {
		phrases = append(phrases, st.verse)
		for symbols, patterns := range map[string][]string{"0123-.": {st.bass, st.ripple}, "xo.": {st.kick, st.snare, st.shaker, st.top, st.stabs}} {
			for _, pattern := range patterns {
				if pattern != "" && len(pattern) != stepsPerBar || strings.Trim(pattern, symbols) != "" {
					t.Errorf("%s has the pattern %q", theme, pattern)
				}
			}
		}
		if seconds := compose(st).frames / sampleRate; seconds < 100 {
			t.Errorf("%s repeats after %.0f s", theme, seconds)
		}
	}
	for _, p := range phrases {
		bars := strings.Fields(p.melody)
		if len(bars) != barsPerPhrase {
			t.Fatalf("%q has %d bars", p.melody, len(bars))
		}
		for i, bar := range bars {
			if len(bar) != stepsPerBar/2 || strings.Trim(bar, "acdegACDEG-.") != "" {
				t.Errorf("%q is no bar", bar)
			}
			pitch, isNote := scale[bar[0]]
			if isNote && !slices.ContainsFunc(p.chords[i][:], func(c float64) bool { return math.Mod(pitch-c, octave) == 0 }) {
				t.Errorf("%q starts outside its chord, %v", bar, p.chords[i])
			}
		}
	}
}

func TestMusicLeavesRoomForEffects(t *testing.T) {
	for _, theme := range append(themes(), "", "somewhere new") {
		p := newTestPlayer(t)
		p.SetMusic(theme)
		r := follow(t, p, &sim.Frame{Wave: 9}, 5*sim.TickRate, forwards)
		if loudness := r.loudness(0); loudness < 0.03 || loudness > 0.08 || r.peak() > 0.5 || r.offset() > 0.001 {
			t.Errorf("%q has a loudness of %.3f, a peak of %.2f and an offset of %f", theme, loudness, r.peak(), r.offset())
		}
	}
}

func TestLaterWavesBringMoreInstruments(t *testing.T) {
	previous := 0.0
	for _, frame := range []sim.Frame{{Wave: 7, BreatherTicks: 60}, {Wave: 1}, {Wave: 4}, {Wave: 7}} {
		p := newTestPlayer(t)
		p.SetMusic("tower")
		loudness := follow(t, p, &frame, 4*sim.TickRate, forwards)[2*sampleRate:].loudness(1)
		if loudness <= previous {
			t.Errorf("wave %d has a loudness of %.4f, after %.4f", frame.Wave, loudness, previous)
		}
		previous = loudness
	}
}

func TestAStageArrangesTheMusic(t *testing.T) {
	hear := func(theme string, frame sim.Frame) (*style, float64) {
		p := newTestPlayer(t)
		p.SetMusic(theme)
		r := follow(t, p, &frame, 3*sim.TickRate, forwards)
		if r.peak() > 0.5 {
			t.Errorf("%+v peaks at %.2f", frame.Boss, r.peak())
		}
		return p.mixer.music.song.style, r[sampleRate:].loudness(0)
	}
	_, fight := hear("quarry", sim.Frame{Mode: sim.Quest, Wave: 1, Waves: 3})
	if st, calm := hear("quarry", sim.Frame{Mode: sim.Quest}); st != calmStyles[styleFor("quarry")] || calm < 0.015 || calm >= fight {
		t.Errorf("a puzzle has a loudness of %.3f, and a fight %.3f", calm, fight)
	}
	won := sim.Frame{Mode: sim.Quest, Run: sim.Run{WonTick: 1}}
	if st, _ := hear("quarry", won); st != nil {
		t.Error("the music plays over the win's fanfare")
	}
	if st, _ := hear(MenuMusic, won); st != &menuStyle {
		t.Error("a win silences the menus")
	}
	for boss := sim.Mossback; boss.IsBoss(); boss++ {
		_, first := hear("quarry", sim.Frame{Boss: sim.BossGauge{Kind: boss, Phase: 1}})
		if st, last := hear("quarry", sim.Frame{Boss: sim.BossGauge{Kind: boss, Phase: sim.BossPhases}}); st == nil || st != bossStyles[boss] || last < 1.05*first {
			t.Errorf("the %v's music goes from a loudness of %.4f to %.4f", boss, first, last)
		}
	}
}

func TestMusicBackwardsIsTheSameMusic(t *testing.T) {
	table := turntable{wanted: styleFor("grove")}
	play := func(speed float64, blocks int) (left []float32) {
		for range blocks {
			var out block
			table.addTo(&out, testBank(), speed, fullIntensity)
			for _, frame := range out {
				left = append(left, frame[0])
			}
		}
		return left
	}
	play(-1, 500) // until the fades are over, and back across the loop's seam
	there, back := play(1, 1000)[1:], play(-1, 1000)[1:]
	slices.Reverse(back)
	for i := range there {
		if math.Abs(float64(there[i]-back[i])) > 1e-4 {
			t.Fatalf("frame %d is %v forwards and %v backwards", i, there[i], back[i])
		}
	}
	if slices.Max(there) < 0.2 {
		t.Error("there was nothing to hear")
	}
}

func TestTheMusicFollowsTime(t *testing.T) {
	rewinding := [sim.MaxSeats]sim.Gauges{{Rewinding: true}}
	backwards := func(f *sim.Frame) { f.Tick-- }
	for _, c := range []struct {
		name  string
		frame sim.Frame
		step  func(*sim.Frame)
		speed float64
	}{
		{"play", sim.Frame{}, forwards, 1},
		{"a rewind", sim.Frame{Players: rewinding}, forwards, rewindSpeed},
		{"a time bolt", sim.Frame{Figures: []sim.Figure{{Kind: sim.Panda, Time: rewind.Rewinding}}}, forwards, rewindSpeed},
		{"a pause in a rewind", sim.Frame{Players: rewinding}, func(*sim.Frame) {}, 1},
		{"a match that ends in a rewind", sim.Frame{Players: rewinding, Over: true}, forwards, 1},
		{"a replay in reverse", sim.Frame{}, backwards, rewindSpeed},
		{"a rewind in reverse", sim.Frame{Players: rewinding}, backwards, 1},
		{"all down", sim.Frame{DefeatTicks: 100}, forwards, defeatSpeed},
	} {
		p := newTestPlayer(t)
		p.SetMusic("grove")
		listen(t, p, 2*sampleRate)
		c.frame.Tick = 1000
		follow(t, p, &c.frame, sim.TickRate/2, c.step)
		before := p.mixer.music.position
		follow(t, p, &c.frame, sim.TickRate, c.step)
		if speed := (p.mixer.music.position - before) / sampleRate; math.Abs(speed-c.speed) > 0.02 {
			t.Errorf("%s: the speed is %.2f, not %.2f", c.name, speed, c.speed)
		}
	}
}

// Without its drums, the bell tune has no noise for a click to hide in.
func TestChangesDoNotClick(t *testing.T) {
	p, frame := newTestPlayer(t), &sim.Frame{BreatherTicks: 1}
	var r recording
	for _, change := range []func(){
		func() { p.SetMusic("cavern") },
		func() { frame.Players[0].Rewinding = true },
		func() { frame.Players[0].Rewinding = false },
		func() { p.SetVolumes(0, 0) },
		func() { p.SetVolumes(1, 1) },
		func() { p.SetMusic("grove") },
		func() { p.SetMusic(NoMusic) },
	} {
		change()
		r = append(r, follow(t, p, frame, 47, forwards)...)
	}
	if click := r.loudestClick(); click > 0.003 {
		t.Errorf("there is a click of %.4f", click)
	}
	if r.peak() < 0.1 || r[len(r)-tickFrames:].peak() != 0 {
		t.Error("want music, and then silence")
	}
}
