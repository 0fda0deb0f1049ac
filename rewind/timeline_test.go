package rewind_test

import (
	"math/rand/v2"
	"testing"

	"backpaw/rewind"
)

// linked is a body whose history is links into a ring. Its state is the tick
// in which the simulation produced it, so no two states are alike.
type linked struct {
	state int
	time  rewind.Timeline
}

type order func(*rewind.Timeline)

var (
	nothing order = func(*rewind.Timeline) {}
	press   order = (*rewind.Timeline).Rewind
	release order = (*rewind.Timeline).Release
	collide order = (*rewind.Timeline).Break
)

func stepLinked(ring *rewind.Ring[linked], limits rewind.Limits, do order) linked {
	body, now := *ring.At(ring.Newest()), ring.Newest()+1
	do(&body.time)
	body.state = int(now)
	at := func(tick rewind.Tick) rewind.Timeline { return ring.At(tick).time }
	if source, travelled := body.time.Advance(now, limits, at); travelled {
		body.state = ring.At(source).state
	}
	*ring.Push() = body
	return body
}

// deque is the paper's design: each body has a history of its own, and a cursor in it.
type deque struct {
	entries []entry
	cursor  int
	mode    rewind.Mode
	expired int
}

type entry struct{ state, lastSeen int }

func (d *deque) step(now int, limits rewind.Limits) int {
	reachable := func(i int) bool {
		if i < 0 || i >= len(d.entries) {
			return false
		}
		fresh := now-d.entries[i].lastSeen <= int(limits.Horizon)
		if !fresh {
			d.expired++
		}
		return fresh
	}
	if d.mode == rewind.Rewinding && !reachable(d.cursor-1) {
		d.mode = rewind.Replaying
	}
	if d.mode == rewind.Replaying && !reachable(d.cursor+1) {
		d.mode = rewind.Normal
	}
	switch d.mode {
	case rewind.Normal:
		d.entries = append(d.entries[:d.cursor+1], entry{state: now})
		d.cursor++
	case rewind.Rewinding:
		d.cursor--
	case rewind.Replaying:
		d.cursor++
	}
	if d.cursor > int(limits.Depth) {
		d.entries, d.cursor = d.entries[1:], d.cursor-1
	}
	d.entries[d.cursor].lastSeen = now
	return d.entries[d.cursor].state
}

func TestLinkedTimelineEqualsADeque(t *testing.T) {
	for _, limits := range []rewind.Limits{{Depth: 300, Horizon: 1800}, {Depth: 300, Horizon: 600}, {Depth: 20, Horizon: 25}} {
		var seen [3]int
		expired := 0
		for seed := range uint64(40) {
			random := rand.New(rand.NewPCG(seed, 0))
			ring := rewind.NewRing[linked](limits.Capacity(0), nil)
			plain := deque{entries: []entry{{}}}
			patience := 2 + random.IntN(int(limits.Depth))
			for now := 1; now <= 36_000; now++ {
				do := nothing
				if random.IntN(patience) == 0 {
					do = []order{press, press, release, collide}[random.IntN(4)]
				}
				mode := rewind.Timeline{Mode: plain.mode}
				do(&mode)
				plain.mode = mode.Mode

				got, want := stepLinked(ring, limits, do), plain.step(now, limits)
				if got.state != want || got.time.Mode != plain.mode || int(got.time.Depth) != plain.cursor {
					t.Fatalf("%+v, seed %d, tick %d: got %+v, want state %d, mode %d, depth %d",
						limits, seed, now, got, want, plain.mode, plain.cursor)
				}
				seen[plain.mode]++
			}
			expired += plain.expired
		}
		if min(seen[0], seen[1], seen[2]) < 1000 || limits.Horizon <= 600 && expired == 0 {
			t.Errorf("%+v: too little happened: ticks by mode %v, %d expired links", limits, seen, expired)
		}
	}
}

func TestEachChangeOfMode(t *testing.T) {
	const n, back, forth = rewind.Normal, rewind.Rewinding, rewind.Replaying
	for name, test := range map[string]struct {
		after3 []order // what follows three ordinary ticks
		mode   rewind.Mode
		state  int
	}{
		"Normal goes on":                      {[]order{nothing}, n, 4},
		"a release does nothing to Normal":    {[]order{release}, n, 4},
		"a press rewinds":                     {[]order{press}, back, 2},
		"a release replays":                   {[]order{press, nothing, release}, forth, 2},
		"the start of history replays":        {[]order{press, nothing, nothing, nothing}, forth, 1},
		"a new press rewinds again":           {[]order{press, nothing, release, press}, back, 1},
		"the end of history is Normal":        {[]order{press, release, nothing}, n, 6},
		"a new event breaks a replay":         {[]order{press, nothing, release, collide}, n, 7},
		"a broken future is never seen again": {[]order{press, nothing, collide, press, release, nothing}, n, 9},
	} {
		limits := rewind.Limits{Depth: 10, Horizon: 60}
		ring := rewind.NewRing[linked](limits.Capacity(0), nil)
		var body linked
		for _, do := range append([]order{nothing, nothing, nothing}, test.after3...) {
			body = stepLinked(ring, limits, do)
		}
		if body.time.Mode != test.mode || body.state != test.state {
			t.Errorf("%s: mode %d with state %d, want mode %d with state %d", name, body.time.Mode, body.state, test.mode, test.state)
		}
	}
}

func TestANewBodyHasNothingToRewind(t *testing.T) {
	limits := rewind.Limits{Depth: 10, Horizon: 60}
	if body := stepLinked(rewind.NewRing[linked](limits.Capacity(0), nil), limits, press); body.time.Mode != rewind.Normal || body.state != 1 {
		t.Errorf("got %+v", body)
	}
}

func TestEachCellOfTheMatrices(t *testing.T) {
	const pass, hit, disrupt, knock = rewind.Pass, rewind.Collide, rewind.Disrupt, rewind.Knock
	// Rows and columns are Normal, Rewinding and Replaying, as in the paper's Table I.
	if got, want := rewind.PaperMatrix(), (rewind.Matrix{{hit, pass, disrupt}, {pass, pass, pass}, {disrupt, pass, pass}}); got != want {
		t.Errorf("paper: got %v, want %v", got, want)
	}
	if got, want := rewind.BacklashMatrix(), (rewind.Matrix{{hit, knock, disrupt}, {knock, pass, pass}, {disrupt, pass, pass}}); got != want {
		t.Errorf("backlash: got %v, want %v", got, want)
	}
}
