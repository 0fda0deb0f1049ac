package simlink

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"sync"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
	"backpaw/rollback"
)

var (
	faultMatches = flag.Uint64("matches", 60, "how many matches the fault simulator plays")
	faultSeed    = flag.Uint64("seed", 1, "the seed of its first match")
)

// tally is what a batch went through, to show that it was no easy ride.
type tally struct {
	sync.Mutex
	counts map[string]int
}

func (c *tally) add(what string, n int) {
	c.Lock()
	defer c.Unlock()
	c.counts[what] += n
}

// TestFaults plays seeded matches through all that can go wrong between two
// machines. Every side's replay must equal an offline run of its inputs, and
// all sides must agree.
func TestFaults(t *testing.T) {
	counts := tally{counts: map[string]int{}}
	t.Run("seed", func(t *testing.T) {
		for seed := *faultSeed; seed < *faultSeed+*faultMatches; seed++ {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				defer func() {
					if t.Failed() {
						t.Logf("repeat it: go test ./game/internal/online/simlink -run Faults -matches 1 -seed %d", seed)
					}
				}()
				newTrial(t, seed, &counts).play()
			})
		}
	})
	t.Log(counts.counts)
	for _, what := range []string{"rollbacks", "full rollbacks", "kills", "rewinds", "echoes", "outages", "freezes", "relinks", "rejoins", "spectators", "goodbyes"} {
		if *faultMatches >= 50 && counts.counts[what] == 0 {
			t.Errorf("the batch had no %s", what)
		}
	}
}

// trial is one match and its mishaps.
type trial struct {
	*rig
	random     *rand.Rand
	counts     *tally
	folder     string
	matchSetup setup.Match
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func (e *trial) upTo(most time.Duration) time.Duration {
	return time.Duration(e.random.Int64N(int64(most) + 1))
}

func newTrial(t *testing.T, seed uint64, counts *tally) *trial {
	random := rand.New(rand.NewPCG(seed, 0))
	e := &trial{random: random, counts: counts, folder: t.TempDir()}
	arena, err := levels.Builtin(pick(random, "grove", "tower", "quarry", "temple", "cavern"))
	if err != nil {
		t.Fatal(err)
	}
	rules := sim.DefaultRules(sim.NewestVersion, pick(random, sim.Coop, sim.Practice, sim.Versus))
	rules.Scope, rules.Matrix = pick(random, sim.ScopeOwner, sim.ScopeBubble), pick(random, sim.MatrixPaper, sim.MatrixBacklash)
	// A short horizon makes the ring wrap, and rewinds reach its very edge.
	rules.HorizonTicks = pick(random, 60, 200, rules.HorizonTicks)
	e.matchSetup = setup.Match{
		World: sim.Setup{Rules: rules, Arena: arena, Seed: seed}, MaxTicks: rewind.Tick(1200 + random.IntN(1200)),
		Sync: pick(random, rollback.Rollback, rollback.Rollback, rollback.Rollback, rollback.Rollback, rollback.Lockstep, rollback.Unsynced),
	}
	link := Conditions{
		Latency: e.upTo(pick(random, 50*time.Millisecond, 500*time.Millisecond)), Jitter: e.upTo(60 * time.Millisecond),
		Loss: random.Float64() * 0.15, BurstLoss: random.Float64() * 0.6, Duplicates: random.Float64() * 0.2,
	}
	e.rig = newRig(t, Config{Host: e.player(match.HostSeat), Guest: e.player(match.GuestSeat), Conditions: link, Seed: seed})
	e.host.clock.skew, e.guest.clock.skew = random.Float64()*0.02-0.01, random.Float64()*0.02-0.01
	return e
}

func (e *trial) record(matchSetup setup.Match) (*replay.Writer, error) {
	return replay.CreateIn(e.folder, matchSetup)
}

func (e *trial) player(seat sim.Seat) match.Config {
	config := botSide(e.matchSetup, seat)
	if e.random.IntN(2) == 0 {
		config.Sources[seat] = newMasher(e.random.Uint64(), pick(e.random, 1, 5, 30))
	}
	config.InputDelay, config.Record = pick(e.random, match.AutoDelay, match.AutoDelay, 0, 2, 10), e.record
	return config
}

func (e *trial) play() {
	want := replay.Finished
	for range e.random.IntN(6) {
		if e.run(e.upTo(10 * time.Second)); e.Host().HasPartner() && (e.Guest() == nil || e.Guest().HasPartner()) {
			e.mishap()
		}
	}
	if e.run(20 * time.Second); e.random.IntN(8) == 0 && e.Guest() != nil {
		pick(e.random, e.Host(), e.Guest()).Leave()
		e.counts.add("goodbyes", 1)
		want = replay.Left
	}
	host, guest := e.finish()
	e.check("host", host, host, want)
	e.counts.add("matches", 1)
	if guest == nil {
		e.counts.add("rejoins after the end", 1)
		return
	}
	e.check("guest", guest, host, want)
	if e.spectator != nil {
		e.check("spectator", e.spectator.match.Result(), host, want)
	}
	e.counts.add("ticks", int(host.Ticks))
	e.counts.add("kills", host.Kills)
	e.counts.add("rewinds", host.Rewinds)
	e.counts.add("echoes", host.Echoes())
	e.counts.add("rollbacks", host.Net.Rollbacks+guest.Net.Rollbacks)
	e.counts.add("full rollbacks", max(host.Net.MaxRollback, guest.Net.MaxRollback)/rollback.MaxWindow)
}

func (e *trial) mishap() {
	length := e.upTo(pick(e.random, 2*time.Second, 9*time.Second))
	switch kind := e.random.IntN(6); {
	case kind <= 1:
		way := 1 + e.random.IntN(3)
		e.outage(length, way&1 != 0, way&2 != 0)
		e.counts.add("outages", 1)
	case kind == 2:
		e.freeze(pick(e.random, &e.host, &e.guest), length)
		e.counts.add("freezes", 1)
	case kind == 3 && e.Guest() != nil && e.Guest().Resumable():
		e.reconnect()
		e.Host().Reconnect(e.host.port)
		e.Guest().Reconnect(e.guest.port)
		e.counts.add("relinks", 1)
	case kind == 4 && e.spectator == nil:
		e.addSpectator(match.Config{Record: e.record})
		e.counts.add("spectators", 1)
	default:
		e.restartGuest(length, e.player(match.GuestSeat))
		e.counts.add("rejoins", 1)
	}
}

// check compares a side with an offline run of its replay, and with the host.
func (e *trial) check(who string, got, host *match.Result, want replay.Outcome) {
	t := e.t
	if got.Outcome != want && got.Outcome != replay.Finished {
		t.Fatalf("the %s ended in %v at tick %d: %s", who, got.Outcome, got.Ticks, got.Reason)
	}
	saved, err := replay.Read(got.ReplayPath)
	if err != nil {
		t.Fatalf("the %s's replay: %v", who, err)
	}
	if offline, err := replay.Verify(saved); err != nil || offline.Ticks != got.Ticks || offline.Checksum != got.Checksum {
		t.Fatalf("the %s ended at tick %d with %x, but offline gives %+v, %v", who, got.Ticks, got.Checksum, offline, err)
	}
	_ = os.Remove(got.ReplayPath)
	if e.matchSetup.Sync == rollback.Unsynced && who == "guest" {
		return
	}
	// A goodbye waits only so long for its answer, so there the ends may differ.
	if got.Ticks != host.Ticks && want == replay.Left {
		e.counts.add("unanswered goodbyes", 1)
	} else if got.Ticks != host.Ticks || got.Checksum != host.Checksum {
		t.Fatalf("the %s ended at tick %d with %x, and the host at %d with %x", who, got.Ticks, got.Checksum, host.Ticks, host.Checksum)
	}
}
