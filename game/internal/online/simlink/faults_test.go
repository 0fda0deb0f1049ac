package simlink

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/net/netplay"
	"backpaw/rewind"
	"backpaw/rollback"
)

const usualBatch = 80

var (
	faultMatches = flag.Uint64("matches", usualBatch, "how many matches the fault simulator plays")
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

// TestFaults plays seeded matches through all that can go wrong among two to
// four machines. Every replay must equal an offline run of its inputs, and peers
// that end together must agree on every tick.
func TestFaults(t *testing.T) {
	counts := tally{counts: map[string]int{}}
	t.Run("seed", func(t *testing.T) {
		for _, seed := range seeds() {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				e := newTrial(t, seed, &counts)
				defer func() {
					if t.Failed() {
						t.Logf("%d peers, %+v, %v, direct %v: %q", len(e.players), e.conditions, e.setup.Sync, e.direct, e.story)
						t.Logf("repeat it: go test ./game/internal/online/simlink -run Faults -matches 1 -seed %d", seed)
					}
				}()
				e.play()
			})
		}
	})
	t.Log(counts.counts)
	for _, what := range []string{
		"rollbacks", "full rollbacks", "kills", "rewinds", "echoes", "outages", "partitions", "freezes", "crashes", "restarts", "latecomers",
		"spectators", "pauses", "goodbyes", "stand-ins", "returns", "keeper changes", "matches with two keeper changes",
	} {
		if *faultMatches >= usualBatch && counts.counts[what] == 0 {
			t.Errorf("the batch had no %s", what)
		}
	}
	// Someone who quits waits only a few seconds for an answer.
	if apart, all := counts.counts["goodbyes that ended apart"], counts.counts["goodbyes"]; apart > 1+all/50 {
		t.Errorf("%d of %d goodbyes ended on different ticks", apart, all)
	}
}

// seeds adds to the usual batch the rare ones that have shown a fault.
func seeds() (all []uint64) {
	for i := range *faultMatches {
		all = append(all, *faultSeed+i)
	}
	if *faultSeed == 1 && *faultMatches == usualBatch {
		all = append(all, 4879, 9792, 10544, 11760, 14159)
	}
	return all
}

// trial is one match and its mishaps.
type trial struct {
	*rig
	chance *rand.Rand
	counts *tally
	story  []string
	direct bool // the guests can reach each other
	// clean says that nothing befalls it but crashes of the keeper, so that no survivor may lose a tick.
	clean bool
	// parted holds those who quit, or gave up while cut off, and so may have ended on their own.
	parted  []*player
	ender   *player // who asked to end the match
	crashes int
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func (e *trial) upTo(most time.Duration) time.Duration {
	return time.Duration(e.chance.Int64N(int64(most) + 1))
}

func newTrial(t *testing.T, seed uint64, counts *tally) *trial {
	random := rand.New(rand.NewPCG(seed, 0))
	e := &trial{chance: random, counts: counts}
	link := Conditions{
		Latency: e.upTo(pick(random, 50*ms, 50*ms, 150*ms, 500*ms)), Jitter: e.upTo(pick(random, 10*ms, 60*ms)),
		Loss: random.Float64() * pick(random, 0.05, 0.15), BurstLoss: random.Float64() * 0.6, Duplicates: random.Float64() * 0.2,
	}
	peers := 2 + random.IntN(3)
	e.rig = newRig(t, peers, rewind.Tick(600+random.IntN(600)), link)
	e.random, e.folder = rand.New(rand.NewPCG(seed, 1)), t.TempDir()
	e.table.Seats = pick(random, peers, peers, peers+random.IntN(5-peers))
	e.table.Bots = random.IntN(e.table.Seats - peers + 1)
	pick(random, e.players...).seats += e.table.Seats - peers - e.table.Bots

	arena, err := levels.Builtin(pick(random, "grove", "grove", "tower", "quarry", "temple", "cavern"))
	if err != nil {
		t.Fatal(err)
	}
	rules := sim.DefaultRules(sim.NewestVersion, pick(random, sim.Coop, sim.Practice, sim.Versus))
	rules.Scope, rules.Matrix = pick(random, sim.ScopeOwner, sim.ScopeBubble), pick(random, sim.MatrixPaper, sim.MatrixBacklash)
	// A short horizon makes the ring wrap, and rewinds reach its very edge.
	rules.HorizonTicks = pick(random, 60, 60, 200, 200, rules.HorizonTicks)
	e.setup.World = sim.Setup{Rules: rules, Arena: arena, Seed: seed}
	e.setup.Sync = pick(random, rollback.Rollback, rollback.Rollback, rollback.Rollback, rollback.Rollback, rollback.Lockstep, rollback.Unsynced)

	bots := e.standIn
	e.standIn = func(seat sim.Seat) match.Source {
		if every := pick(random, 0, 1, 8, 8, 30, 30, 30, 30, 30, 30, 30, 30); every > 0 {
			return newMasher(random.Uint64(), every)
		}
		return bots(seat)
	}
	for _, p := range e.players {
		p.delay, p.clock.skew = pick(random, netplay.AutoDelay, netplay.AutoDelay, 0, 2, 10), random.Float64()*0.02-0.01
	}
	e.direct = random.IntN(5) > 0
	e.clean = e.direct && peers > 2 && random.IntN(3) == 0 && link.Latency < 150*ms && link.Loss < 0.05 && e.setup.Sync != rollback.Unsynced
	e.heal()
	return e
}

func (e *trial) heal() {
	if e.down = [maxMachines][maxMachines]bool{}; !e.direct {
		e.cutDirectLinks()
	}
}

func (e *trial) tell(what string, p *player) {
	e.counts.add(what, 1)
	e.story = append(e.story, fmt.Sprintf("%.1f s: %s, machine %d", e.now.Sub(p.clock.epoch).Seconds(), what, p.index))
}

// running returns the players who are in the match.
func (e *trial) running() []*player {
	return slices.DeleteFunc(slices.Clone(e.players), func(p *player) bool { return p.peer == nil || p.peer.Playing() == nil || p.seats == 0 })
}

// victim is a keeper half of the time.
func (e *trial) victim(keeper bool) *player {
	all := e.running()
	if i := slices.IndexFunc(all, func(p *player) bool { return p.peer.Keeps() }); i >= 0 && (keeper || e.chance.IntN(2) == 0) {
		return all[i]
	}
	return pick(e.chance, all...)
}

func (e *trial) play() {
	e.start()
	if e.clean {
		e.run(3 * time.Second)
		for range len(e.players) - 2 {
			if e.run(e.upTo(2 * time.Second)); len(e.running()) > 0 {
				// Its last inputs reach only some, so the survivors hold runs of different lengths.
				p := e.victim(true)
				for other := range e.players {
					e.down[p.index][other] = e.chance.IntN(2) == 0
				}
				e.run(e.upTo(500 * ms))
				e.kill(p)
				e.run(4 * time.Second)
			}
		}
	}
	for range e.chance.IntN(6) {
		if e.run(e.upTo(4 * time.Second)); len(e.running()) > 0 && !e.clean {
			e.mishap()
		}
	}
	if e.run(e.upTo(6 * time.Second)); e.chance.IntN(5) == 0 && len(e.running()) > 0 && !e.clean {
		e.goodbye()
	}
	e.finish()
	e.check()
}

func (e *trial) mishap() {
	p, length := e.victim(false), e.upTo(pick(e.chance, 2*time.Second, 9*time.Second))
	switch e.chance.IntN(10) {
	case 0:
		e.tell("outages", p)
		e.unplug(p, true)
		e.run(length)
	case 1: // of one link, perhaps one way
		e.tell("outages", p)
		other := pick(e.chance, e.players...).index
		e.down[p.index][other], e.down[other][p.index] = e.chance.IntN(3) > 0, e.chance.IntN(3) > 0
		e.run(length)
	case 2:
		e.tell("partitions", p)
		halves := e.chance.Uint32()
		for a := range maxMachines {
			for b := range maxMachines {
				e.down[a][b] = e.down[a][b] || halves>>a&1 != halves>>b&1
			}
		}
		e.run(length)
	case 3:
		e.tell("freezes", p)
		e.freeze(p, length)
	case 4, 5:
		e.crash(p, length)
	case 6: // the next keeper goes as it takes over, or soon after
		e.kill(p)
		if e.run(3*time.Second + e.upTo(time.Second+6*e.conditions.Latency)); len(e.running()) > 0 {
			e.crash(e.victim(true), length)
		}
		e.tell("restarts", p)
		e.launch(p)
	case 7:
		e.comeLate(0, "spectators")
	case 8:
		e.comeLate(1, "latecomers")
	case 9:
		e.tell("pauses", p)
		for _, pause := range []bool{true, false} {
			for _, p := range e.running() {
				p.peer.SetPause(pause)
			}
			e.run(length / 2)
		}
	}
	e.heal()
}

func (e *trial) kill(p *player) {
	e.tell("crashes", p)
	e.crashes++
	p.kill()
}

func (e *trial) crash(p *player, length time.Duration) {
	e.kill(p)
	if e.run(length); e.chance.IntN(4) > 0 {
		e.tell("restarts", p)
		e.launch(p)
	}
}

func (e *trial) comeLate(seats int, what string) {
	if len(e.players) < maxMachines {
		p := e.add(seats)
		e.tell(what, p)
		e.launch(p)
	}
}

// goodbye has one player quit or end the match, perhaps as an outage begins.
func (e *trial) goodbye() {
	p := e.victim(false)
	if quits := e.chance.IntN(2) == 0; quits {
		e.tell("goodbyes", p)
		e.parted = append(e.parted, p)
		p.peer.Leave()
		return
	}
	if e.tell("early ends", p); p.peer.Match().Status() == netplay.Interrupted {
		e.parted = append(e.parted, p)
	}
	e.ender = p
	p.peer.EndMatch()
	if e.chance.IntN(2) == 0 {
		e.unplug(pick(e.chance, e.players...), true)
		e.run(e.upTo(9 * time.Second))
		e.heal()
	}
}

func (e *trial) check() {
	var verified []ending
	var finals []*player
	changes := 0
	for _, p := range e.players {
		for _, end := range p.ends {
			e.verify(p, end, &verified)
		}
		e.checkEvents(p)
		if p.peer != nil && len(p.ends) > 0 && p.peer.Result() != nil {
			finals = append(finals, p)
			changes = max(changes, p.ends[len(p.ends)-1].epoch)
		}
	}
	for i, p := range finals {
		for _, other := range finals[:i] {
			e.compare(p, other)
		}
		lostTicks := slices.ContainsFunc(p.ends[:len(p.ends)-1], func(dropped ending) bool { return dropped.Ticks > 0 })
		if end := p.ends[len(p.ends)-1]; e.clean && (lostTicks || end.Outcome != replay.Finished || end.Checksum != finals[0].peer.Result().Checksum) {
			e.t.Fatalf("machine %d lost what it had confirmed, or its friends, to a change of keeper", p.index)
		}
	}
	e.counts.add("matches", 1)
	e.counts.add("keeper changes", changes)
	e.counts.add("matches with two keeper changes", min(changes/2, 1))
	if len(finals) > 0 {
		first := finals[0].peer.Result()
		e.counts.add("kills", first.Kills)
		e.counts.add("rewinds", first.Rewinds)
		e.counts.add("echoes", first.Echoes())
		e.counts.add("stand-ins", finals[0].count(netplay.StoodIn))
		e.counts.add("returns", finals[0].count(netplay.Returned))
	}
}

// verify compares a replay with what its peer saw, and with an offline run unless an equal one has had that.
func (e *trial) verify(p *player, got ending, verified *[]ending) {
	e.counts.add("replays", 1)
	e.counts.add("rollbacks", got.Net.Rollbacks)
	e.counts.add("full rollbacks", got.Net.MaxRollback/rollback.MaxWindow)
	if e.counts.add(got.Outcome.String(), 1); got.Outcome == replay.Desync {
		e.t.Fatalf("machine %d: %s", p.index, got.Reason)
	}
	// Every link comes back, so only the loss of a peer for good excuses a timeout.
	if got.Outcome == replay.Timeout && len(e.parted) == 0 && e.crashes < 2 && !slices.ContainsFunc(e.players, isGoneForGood) {
		e.t.Fatalf("machine %d: %s", p.index, got.Reason)
	}
	saved, err := replay.Read(got.ReplayPath)
	if err != nil {
		e.t.Fatalf("machine %d's replay: %v", p.index, err)
	}
	if slices.ContainsFunc(*verified, func(other ending) bool { return sameBytes(other.ReplayPath, got.ReplayPath) }) {
		return
	}
	if offline, err := replay.Verify(saved); err != nil || offline.Ticks != got.Ticks || offline.Checksum != got.Checksum {
		e.t.Fatalf("machine %d ended at tick %d with %x, but offline gives %+v, %v", p.index, got.Ticks, got.Checksum, offline, err)
	}
	*verified = append(*verified, got)
}

// isGoneForGood includes a restarted host whom a newcomer reached first, and who so has a new game.
func isGoneForGood(p *player) bool {
	return p.peer == nil || p.peer.Keeps() && p.peer.Match() == nil && len(p.peer.Roster().Members) > 1
}

// hasParted reports whether a player may have ended on its own; or a spectator, with such a keeper.
func (e *trial) hasParted(p *player) bool {
	roster := p.peer.Roster()
	if self := roster.Member(p.peer.Self()); p == e.ender && self != nil && self.Standing == netplay.Retired {
		return true // it lost the keeper's role, and so ended only its own match
	}
	return slices.ContainsFunc(e.parted, func(other *player) bool {
		return other == p || p.seats == 0 && slices.Equal(other.checksums, p.checksums)
	})
}

func sameBytes(a, b string) bool {
	first, err := os.ReadFile(a)
	second, _ := os.ReadFile(b)
	return err == nil && slices.Equal(first, second)
}

// checkEvents requires that nobody was blamed: all here are honest.
func (e *trial) checkEvents(p *player) {
	for _, event := range p.events {
		if event.Kind == netplay.OddOneOut || event.Reason.IsFault() {
			e.t.Fatalf("machine %d heard %+v", p.index, event)
		}
	}
	if p.peer == nil {
		return
	}
	if _, err := p.peer.Closed(); err != nil && err.Reason != netplay.Goodbye && err.Reason != netplay.Silent && err.Reason != netplay.Full {
		e.t.Fatalf("machine %d: %v", p.index, err)
	}
}

// compare requires that two who ended under one keeper agree on every tick.
func (e *trial) compare(p, other *player) {
	a, b := p.ends[len(p.ends)-1], other.ends[len(other.ends)-1]
	parted := e.hasParted(p) || e.hasParted(other)
	switch {
	case a.Dropped || b.Dropped || a.Outcome == replay.Timeout || b.Outcome == replay.Timeout || a.epoch != b.epoch || a.keeper != b.keeper:
		e.counts.add("pairs that ended apart", 1)
	case e.setup.Sync == rollback.Unsynced && p.seats+other.seats > 0:
	case slices.Equal(a.checksums, b.checksums):
		e.counts.add("pairs that ended together", 1)
	case parted && p.peer.Roster().Duel && p.seats > 0 && other.seats > 0:
		e.tell("goodbyes that ended apart", p)
	case parted:
	default:
		e.t.Fatalf("machine %d ended in %v at tick %d with %x, and machine %d in %v at %d with %x",
			p.index, a.Outcome, a.Ticks, a.Checksum, other.index, b.Outcome, b.Ticks, b.Checksum)
	}
}
