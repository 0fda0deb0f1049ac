package rollback_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"backpaw/rewind"
	"backpaw/rollback"
)

// playLate gives the session player 1's inputs late, out of order and twice
// over. It returns how many rollbacks were a whole window deep.
func playLate(t *testing.T, g *toy, inputs [][2]rollback.Input, random *rand.Rand) (fullRollbacks int) {
	t.Helper()
	s, last := g.session(t, rollback.Rollback), rewind.Tick(len(inputs))
	deliver := func(player int, tick rewind.Tick) {
		if tick >= 1 && tick <= min(last, s.Tick()+8) {
			add(t, s, player, tick, inputs[tick-1][player])
		}
	}
	for silent := false; s.Confirmed() < last; {
		deliver(0, s.Tick()+1)
		silent = silent != (random.IntN(100) == 0)
		if !silent || s.Stalled() {
			for range random.IntN(4) {
				deliver(1, s.Received(1)+rewind.Tick(random.IntN(3)))
				deliver(1, s.Received(1)+rewind.Tick(random.IntN(rollback.MaxWindow)))
			}
		}
		if s.Repair() == rollback.MaxWindow {
			fullRollbacks++
		}
		if s.Tick() < last {
			s.Advance()
		}
	}
	return fullRollbacks
}

func TestLateInputsEndLikeInputsOnTime(t *testing.T) {
	var fullRollbacks, atHorizon int
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		inputs := script(random, 3000) // the ring wraps over twenty times
		g := newToy(toyLimits.Capacity(rollback.MaxWindow))
		fullRollbacks += playLate(t, g, inputs, random)
		if !slices.Equal(g.confirmed, playOnTime(inputs)) || !slices.Equal(g.inputs, inputs) || g.evicted > 0 {
			t.Fatalf("seed %d: the snapshots differ (%d reads of evicted ticks)", seed, g.evicted)
		}
		atHorizon += g.atHorizon
	}
	if fullRollbacks < 50 || atHorizon < 50 {
		t.Errorf("too easy: %d rollbacks of a full window, %d steps with both players at the horizon", fullRollbacks, atHorizon)
	}
}

// This is why Limits.Capacity adds the window.
func TestARingOfJustTheHorizonDesyncs(t *testing.T) {
	desyncs := 0
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		inputs := script(random, 3000)
		g := newToy(max(toyLimits.Capacity(0), rollback.MaxWindow+1))
		if playLate(t, g, inputs, random); !slices.Equal(g.confirmed, playOnTime(inputs)) {
			desyncs++
		}
	}
	if desyncs < 10 {
		t.Errorf("only %d of 20 runs desynced, so TestLateInputsEndLikeInputsOnTime proves little", desyncs)
	}
}

func runToStall(t *testing.T, s *rollback.Session[toyState]) {
	t.Helper()
	for add(t, s, 0, s.Tick()+1, 0); s.Advance(); {
		add(t, s, 0, s.Tick()+1, 0)
	}
}

func TestACorrectionAtThePredictionLimitIsApplied(t *testing.T) {
	g, s := newToySession(t, rollback.Rollback)
	if runToStall(t, s); s.Tick() != rollback.MaxWindow {
		t.Fatalf("stalled at tick %d", s.Tick())
	}
	// Tick 1 is still missing, so the session stays stalled, and must correct all the same.
	add(t, s, 1, 2, 8)
	if s.Advance() {
		t.Fatal("it ran past the window")
	}
	want := make([][2]rollback.Input, rollback.MaxWindow)
	for i := 1; i < len(want); i++ {
		want[i][1] = 8
	}
	if got := *g.ring.At(s.Tick()); got != playOnTime(want)[len(want)-1] {
		t.Error("the correction was lost")
	}
}

func TestAPredictedTickRaisesNoDesync(t *testing.T) {
	_, s := newToySession(t, rollback.Rollback)
	add(t, s, 0, 1, 0)
	s.Advance() // on the wrong guess that player 1 holds nothing
	truth := playOnTime([][2]rollback.Input{{0, 8}})[0]
	if err := s.Expect(1, toyChecksum(&truth)); err != nil || s.Desync() != nil {
		t.Fatalf("while predicted: %v, %v", err, s.Desync())
	}
	add(t, s, 1, 1, 8)
	if depth := s.Repair(); depth != 1 || s.Desync() != nil {
		t.Fatalf("once confirmed: depth %d, %v", depth, s.Desync())
	}
	if _ = s.Expect(1, 12345); s.Desync() == nil || s.Desync().Tick != 1 {
		t.Errorf("a wrong checksum gave %v", s.Desync())
	}
}

func TestLockstepNeverPredicts(t *testing.T) {
	g, s := newToySession(t, rollback.Lockstep)
	if runToStall(t, s); s.Tick() != 0 {
		t.Fatalf("it ran to tick %d without player 1", s.Tick())
	}
	add(t, s, 1, 1, 8)
	if !s.Advance() || s.Advance() || !slices.Equal(g.inputs, [][2]rollback.Input{{0, 8}}) {
		t.Errorf("it confirmed %v", g.inputs)
	}
}

func TestUnsyncedAppliesInputOnArrivalAndKeepsTaps(t *testing.T) {
	g, s := newToySession(t, rollback.Unsynced)
	for tick := rewind.Tick(1); tick <= 8; tick++ {
		add(t, s, 0, tick, rollback.Input(tick)<<1)
		if tick == 6 { // a tap and a later press arrive together
			for i, input := range []rollback.Input{0, 8, 0, 4} {
				add(t, s, 1, rewind.Tick(i+1), input)
			}
		}
		if s.Repair() > 0 || !s.Advance() {
			t.Fatalf("tick %d rolled back or stalled", tick)
		}
	}
	if want := [][2]rollback.Input{{2, 0}, {4, 0}, {6, 0}, {8, 0}, {10, 0}, {12, 8}, {14, 4}, {16, 4}}; !slices.Equal(g.inputs, want) {
		t.Errorf("got %v, want %v", g.inputs, want)
	}
}

func TestSettleMakesPredictionsTrue(t *testing.T) {
	for _, sync := range []rollback.Sync{rollback.Rollback, rollback.Lockstep, rollback.Unsynced} {
		if _, s := newToySession(t, sync); s.Settle(1, 0) != 0 || s.Repair() != 0 {
			t.Errorf("%v: settling at tick 0 did something", sync)
		}
	}
	g, s := newToySession(t, rollback.Rollback)
	add(t, s, 1, 1, 2)
	add(t, s, 1, 5, 4) // 2 to 4 are lost for good
	runToStall(t, s)
	_ = s.Expect(4, 12345) // made with the lost inputs
	if last := s.Settle(1, 3); last != 5 || s.Repair() != 0 || s.Desync() != nil {
		t.Fatalf("settled to tick %d, rolled back or desynced: %v", last, s.Desync())
	}
	if want := [][2]rollback.Input{{0, 2}, {0, 2}, {0, 2}, {0, 2}, {0, 4}}; !slices.Equal(g.inputs, want) {
		t.Errorf("got %v, want %v", g.inputs, want)
	}
}

func TestBadInputIsRefused(t *testing.T) {
	_, s := newToySession(t, rollback.Rollback)
	add(t, s, 1, 1, 2)
	add(t, s, 1, rollback.MaxLead, 2)
	runToStall(t, s)
	for name, test := range map[string]struct{ got, want error }{
		"a far tick":          {s.AddInput(1, s.Confirmed()+rollback.MaxLead+1, 0), rollback.ErrOutOfRange},
		"the last tick":       {s.AddInput(1, 1<<31-1, 0), rollback.ErrOutOfRange},
		"a negative tick":     {s.AddInput(1, -1<<31, 0), rollback.ErrOutOfRange},
		"a third player":      {s.AddInput(2, 2, 0), rollback.ErrOutOfRange},
		"a confirmed input":   {s.AddInput(1, 1, 4), rollback.ErrContradiction},
		"an input in waiting": {s.AddInput(1, rollback.MaxLead, 4), rollback.ErrContradiction},
		"a far checksum":      {s.Expect(1<<20, 0), rollback.ErrOutOfRange},
	} {
		if !errors.Is(test.got, test.want) {
			t.Errorf("%s: got %v, want %v", name, test.got, test.want)
		}
	}
	accepted := 0
	for accepted < 1<<20 && s.Expect(100, 0) == nil {
		accepted++
	}
	if accepted != rollback.MaxLead {
		t.Errorf("%d checksums were kept waiting", accepted)
	}
}

func TestBadConfigIsRefused(t *testing.T) {
	game := newToy(10).game()
	for _, config := range []rollback.Config{{Players: 0}, {Players: 17}, {Players: 2, Window: -1}, {Players: 2, Window: 10}, {Players: 2, Sync: 3}} {
		if _, err := rollback.NewSession(game, config); err == nil {
			t.Errorf("%+v was accepted", config)
		}
	}
	if _, err := rollback.NewSession(rollback.Game[int]{}, rollback.Config{Players: 2}); err == nil {
		t.Error("an empty game was accepted")
	}
}

func TestSyncTestPassesADeterministicGame(t *testing.T) {
	g := newToy(toyLimits.Capacity(8))
	test, err := rollback.NewSyncTest(g.game(), 8)
	for _, inputs := range script(rand.New(rand.NewPCG(1, 0)), 500) {
		if err == nil {
			err = test.Advance(inputs[:])
		}
	}
	if err != nil || g.rewound == 0 || g.ring.Newest() != 500 {
		t.Errorf("at tick %d, after %d rewound steps: %v", g.ring.Newest(), g.rewound, err)
	}
}
