package sound

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
)

func TestEveryEventAndCueHasASoundOfItsOwn(t *testing.T) {
	var earlier []clip
	check := func(name string, play func(*Player)) {
		p := newTestPlayer(t)
		play(p)
		if len(p.mixer.voices) != 1 {
			t.Fatalf("%s has no sound", name)
		}
		own := p.mixer.voices[0].clip
		if slices.ContainsFunc(earlier, func(other clip) bool { return slices.Equal(own, other) }) {
			t.Errorf("%s sounds like another", name)
		}
		earlier = append(earlier, own)
		if first, last := own[0], own[len(own)-1]; first != 0 || last != 0 {
			t.Errorf("%s starts at %v and ends at %v, which clicks", name, first, last)
		}
		r := listen(t, p, 3*sampleRate)
		if peak := r.peak(); peak < 0.03 || peak > 0.65 {
			t.Errorf("%s peaks at %.2f", name, peak)
		}
		if r.offset() > 0.0005 {
			t.Errorf("%s has an offset of %f", name, r.offset())
		}
		if len(p.mixer.voices) != 0 {
			t.Errorf("%s doesn't end", name)
		}
	}
	for kind := range sim.EventKindCount {
		check(fmt.Sprint("event ", kind), func(p *Player) { p.Play([]sim.Event{{Kind: kind, Amount: 1}}, 0) })
	}
	for charm := range sim.CharmCount {
		if charm != 1 { // which was heard among the events
			check(charm.String(), func(p *Player) { p.Play([]sim.Event{{Kind: sim.CharmWorked, Amount: int32(charm)}}, 0) })
		}
	}
	for i := range detailEffects {
		check(fmt.Sprint("detail ", i), func(p *Player) { p.mixer.start(shot{effect: &detailEffects[i], gain: 1}) })
	}
	for kind := sim.Lever; kind <= sim.Goal; kind++ {
		if kind != sim.Pit {
			check(kind.String()+" on", func(p *Player) { p.Play([]sim.Event{{Kind: sim.SwitchedOn, Amount: int32(kind)}}, 0) })
		}
		if kind != sim.Pit && kind != sim.Key {
			check(kind.String()+" off", func(p *Player) { p.Play([]sim.Event{{Kind: sim.SwitchedOff, Amount: int32(kind)}}, 0) })
		}
	}
	for boss := sim.Foreman; boss.IsBoss(); boss++ {
		check(boss.String(), func(p *Player) {
			p.Follow(&sim.Frame{Boss: sim.BossGauge{Kind: boss}})
			p.Play([]sim.Event{{Kind: sim.Roared}}, 0)
		})
	}
	for cue := range Said + 1 {
		check(fmt.Sprint("cue ", cue), func(p *Player) { p.Cue(cue) })
	}
}

func TestAnEventsDetailsAreHeard(t *testing.T) {
	for why, test := range map[string]struct {
		event sim.Event
		want  []int // of detailEffects
	}{
		"a plain kill":    {sim.Event{Kind: sim.Scored, Bonuses: sim.Bonuses{Chain: 1}}, nil},
		"a time kill":     {sim.Event{Kind: sim.Scored, Bonuses: sim.Bonuses{Chain: 1, Time: true}}, []int{timeBonus}},
		"every bonus":     {sim.Event{Kind: sim.Scored, Bonuses: sim.Bonuses{Chain: 4, Time: true, Team: true}}, []int{chainBonus, timeBonus, teamBonus}},
		"a replayed blow": {sim.Event{Kind: sim.Hit, Amount: 1, Bonuses: sim.Bonuses{Time: true}}, []int{replayedHit}},
		"a pepper":        {sim.Event{Kind: sim.PickedUp, Amount: int32(sim.Pepper)}, []int{pepperTaken}},
		"a draw":          {sim.Event{Kind: sim.RoundEnded, Seat: sim.Nobody}, []int{roundDrawn}},
	} {
		p := newTestPlayer(t)
		p.Play([]sim.Event{test.event}, 0)
		var got []int
		for i := range detailEffects {
			if slices.ContainsFunc(p.mixer.voices, func(v voice) bool { return v.effect == &detailEffects[i] }) {
				got = append(got, i)
			}
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s sounds %v, want %v", why, got, test.want)
		}
	}
}

func TestACharmWithNoEventIsHeardOnlyFromItsOwner(t *testing.T) {
	for _, cue := range charmCues {
		for seat := range sim.Seat(2) {
			p, frame := newTestPlayer(t), sim.Frame{}
			frame.Players[1].Charms = 1 << cue.charm
			p.Follow(&frame)
			p.Play([]sim.Event{{Kind: cue.event, Seat: seat, Amount: 1, Bonuses: sim.Bonuses{Time: true}}}, 0)
			if heard := slices.ContainsFunc(p.mixer.voices, func(v voice) bool { return v.effect == &charmEffects[cue.charm] }); heard != (seat == 1) {
				t.Errorf("seat 1's %s is heard from seat %d: %v", cue.charm, seat, heard)
			}
		}
	}
}

func TestUnknownEventsAndCuesAreSilent(t *testing.T) {
	p := newTestPlayer(t)
	p.Play([]sim.Event{{Kind: 255}}, 1280)
	p.Cue(255)
	p.Follow(nil)
	if peak := listen(t, p, tickFrames).peak(); peak != 0 {
		t.Errorf("the peak is %v", peak)
	}
}

func TestAnEventComesFromItsSide(t *testing.T) {
	balance := func(kind sim.EventKind, x fixed.Num) float64 {
		p := newTestPlayer(t)
		p.Play([]sim.Event{{Kind: kind, Pos: fixed.Vec{X: x * fixed.One}}}, 1280)
		r := listen(t, p, sampleRate/4)
		return r.loudness(1) / r.loudness(0)
	}
	if left, middle, right := balance(sim.Hit, 0), balance(sim.Hit, 640), balance(sim.Hit, 9999); left > 0.5 || math.Abs(middle-1) > 0.01 || right < 2 || right > 5 {
		t.Errorf("right over left is %.2f, %.2f and %.2f across the arena", left, middle, right)
	}
	if got := balance(sim.WaveStarted, 0); math.Abs(got-1) > 0.01 {
		t.Errorf("a wave, which has no place, has a balance of %.2f", got)
	}
}

func TestAChainClimbsTheScale(t *testing.T) {
	previous := math.Inf(-1)
	for place := range int32(len(chainSemitones)) {
		s, _ := shotFor(sim.Event{Kind: sim.Hit, Amount: place + 1, Tick: 7})
		if s.semitones < previous+1.9 {
			t.Errorf("hit %d is at %.1f semitones, after %.1f", place+1, s.semitones, previous)
		}
		previous = s.semitones
	}
	if s, _ := shotFor(sim.Event{Kind: sim.Hit, Amount: math.MaxInt32, Tick: 7}); s.semitones != previous {
		t.Errorf("a long chain is at %.1f semitones, not at the top", s.semitones)
	}
}

func TestAHordeNeitherClipsNorHidesAWound(t *testing.T) {
	var horde []sim.Event
	for i := range 900 {
		if kind := sim.EventKind(i % len(eventEffects)); eventEffects[kind].rank <= action {
			horde = append(horde, sim.Event{Kind: kind, Amount: 12})
		}
	}
	p := newTestPlayer(t)
	p.SetMusic("horde")
	var r recording
	for range 2 * sim.TickRate {
		p.Play(horde, 2048)
		r = append(r, listen(t, p, tickFrames)...)
	}
	if peak := r.peak(); peak < 0.85 || peak > ceiling+0.001 {
		t.Errorf("the peak is %.3f; want it held at the ceiling", peak)
	}
	p.Play(append(horde, sim.Event{Kind: sim.Wounded}), 2048)
	voices := p.mixer.voices
	if len(voices) > crowding[alarm].voices || voices[len(voices)-1].effect != &eventEffects[sim.Wounded] {
		t.Errorf("the wound is not the last of %d voices", len(voices))
	}
}

func TestARewindBendsEffectsButNotCues(t *testing.T) {
	stretch := func(play func(*Player)) float64 {
		var lengths [2]float64
		for i := range lengths {
			p, frame := newTestPlayer(t), &sim.Frame{}
			frame.Players[1].Rewinding = i == 1
			follow(t, p, frame, 20, forwards)
			play(p)
			lengths[i] = float64(follow(t, p, frame, 40, forwards).length())
		}
		return lengths[1] / lengths[0]
	}
	if got := stretch(func(p *Player) { p.Play([]sim.Event{{Kind: sim.Wounded}}, 0) }); math.Abs(got*rewindBend-1) > 0.05 {
		t.Errorf("an effect lasts %.2f times as long", got)
	}
	if got := stretch(func(p *Player) { p.Cue(Confirm) }); got != 1 {
		t.Errorf("a cue lasts %.2f times as long", got)
	}
}

func TestSinTurnsIsCloseToSine(t *testing.T) {
	for turns := 0.0; turns < 3; turns += 0.0007 {
		if got, want := sinTurns(turns), math.Sin(2*math.Pi*turns); math.Abs(got-want) > 0.001 {
			t.Fatalf("at %v turns it is %v, not %v", turns, got, want)
		}
	}
}

func TestTheLimiterKeepsAWavesShape(t *testing.T) {
	var l limiter
	var out []float32
	for n := range 40 {
		var b block
		for i := range b {
			if n >= 2 { // a sudden tone, at three times the limit
				b[i][0] = 3 * float32(math.Sin(float64(i)*2*math.Pi/blockFrames))
			}
		}
		l.pass(&b)
		for _, frame := range b {
			out = append(out, frame[0])
		}
	}
	for i, value := range out[3*blockFrames:] {
		if want := ceiling * math.Sin(float64(i)*2*math.Pi/blockFrames); math.Abs(float64(value)-want) > 1e-4 {
			t.Fatalf("frame %d is %v, not %v", i, value, want)
		}
	}
}
