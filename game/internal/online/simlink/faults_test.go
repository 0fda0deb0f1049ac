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
				tr := newTrial(t, seed, &counts)
				defer func() {
					if t.Failed() {
						t.Logf("%d peers, %+v, %v, direct %v: %q", len(tr.players), tr.conditions, tr.setup.Sync, tr.direct, tr.story)
						t.Logf("repeat it: go test ./game/internal/online/simlink -run Faults -matches 1 -seed %d", seed)
					}
				}()
				tr.play()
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

func (tr *trial) upTo(most time.Duration) time.Duration {
	return time.Duration(tr.chance.Int64N(int64(most) + 1))
}

func newTrial(t *testing.T, seed uint64, counts *tally) *trial {
	random := rand.New(rand.NewPCG(seed, 0))
	tr := &trial{chance: random, counts: counts}
	link := Conditions{
		Latency: tr.upTo(pick(random, 50*ms, 50*ms, 150*ms, 500*ms)), Jitter: tr.upTo(pick(random, 10*ms, 60*ms)),
		Loss: random.Float64() * pick(random, 0.05, 0.15), BurstLoss: random.Float64() * 0.6, Duplicates: random.Float64() * 0.2,
	}
	peers := 2 + random.IntN(3)
	tr.rig = newRig(t, peers, rewind.Tick(600+random.IntN(600)), link)
	tr.random, tr.folder = rand.New(rand.NewPCG(seed, 1)), t.TempDir()
	tr.table.Seats = pick(random, peers, peers, peers+random.IntN(5-peers))
	tr.table.Bots = random.IntN(tr.table.Seats - peers + 1)
	pick(random, tr.players...).seats += tr.table.Seats - peers - tr.table.Bots

	arena, err := levels.Builtin(pick(random, "grove", "grove", "tower", "quarry", "temple", "cavern"))
	if err != nil {
		t.Fatal(err)
	}
	rules := sim.DefaultRules(sim.NewestVersion, pick(random, sim.Coop, sim.Practice, sim.Versus))
	rules.Scope, rules.Matrix = pick(random, sim.ScopeOwner, sim.ScopeBubble), pick(random, sim.MatrixPaper, sim.MatrixBacklash)
	// A short horizon makes the ring wrap, and rewinds reach its very edge.
	rules.HorizonTicks = pick(random, 60, 60, 200, 200, rules.HorizonTicks)
	tr.setup.World = sim.Setup{Rules: rules, Arena: arena, Seed: seed}
	tr.setup.Sync = pick(random, rollback.Rollback, rollback.Rollback, rollback.Rollback, rollback.Rollback, rollback.Lockstep, rollback.Unsynced)

	bots := tr.standIn
	tr.standIn = func(seat sim.Seat) match.Source {
		if every := pick(random, 0, 1, 8, 8, 30, 30, 30, 30, 30, 30, 30, 30); every > 0 {
			return newMasher(random.Uint64(), every)
		}
		return bots(seat)
	}
	for _, p := range tr.players {
		p.delay, p.clock.skew = pick(random, netplay.AutoDelay, netplay.AutoDelay, 0, 2, 10), random.Float64()*0.02-0.01
	}
	tr.direct = random.IntN(5) > 0
	tr.clean = tr.direct && peers > 2 && random.IntN(3) == 0 && link.Latency < 150*ms && link.Loss < 0.05 && tr.setup.Sync != rollback.Unsynced
	tr.heal()
	return tr
}

func (tr *trial) heal() {
	if tr.down = [maxMachines][maxMachines]bool{}; !tr.direct {
		tr.cutDirectLinks()
	}
}

func (tr *trial) tell(what string, p *player) {
	tr.counts.add(what, 1)
	tr.story = append(tr.story, fmt.Sprintf("%.1f s: %s, machine %d", tr.now.Sub(p.clock.epoch).Seconds(), what, p.index))
}

// running returns the players who are in the match.
func (tr *trial) running() []*player {
	return slices.DeleteFunc(slices.Clone(tr.players), func(p *player) bool { return p.peer == nil || p.peer.Playing() == nil || p.seats == 0 })
}

// victim is a keeper half of the time.
func (tr *trial) victim(keeper bool) *player {
	all := tr.running()
	if i := slices.IndexFunc(all, func(p *player) bool { return p.peer.Keeps() }); i >= 0 && (keeper || tr.chance.IntN(2) == 0) {
		return all[i]
	}
	return pick(tr.chance, all...)
}

func (tr *trial) play() {
	tr.start()
	if tr.clean {
		tr.run(3 * time.Second)
		for range len(tr.players) - 2 {
			if tr.run(tr.upTo(2 * time.Second)); len(tr.running()) > 0 {
				// Its last inputs reach only some, so the survivors hold runs of different lengths.
				p := tr.victim(true)
				for other := range tr.players {
					tr.down[p.index][other] = tr.chance.IntN(2) == 0
				}
				tr.run(tr.upTo(500 * ms))
				tr.kill(p)
				tr.run(4 * time.Second)
			}
		}
	}
	for range tr.chance.IntN(6) {
		if tr.run(tr.upTo(4 * time.Second)); len(tr.running()) > 0 && !tr.clean {
			tr.mishap()
		}
	}
	if tr.run(tr.upTo(6 * time.Second)); tr.chance.IntN(5) == 0 && len(tr.running()) > 0 && !tr.clean {
		tr.goodbye()
	}
	tr.finish()
	tr.check()
}

func (tr *trial) mishap() {
	p, length := tr.victim(false), tr.upTo(pick(tr.chance, 2*time.Second, 9*time.Second))
	switch tr.chance.IntN(10) {
	case 0:
		tr.tell("outages", p)
		tr.unplug(p, true)
		tr.run(length)
	case 1: // of one link, perhaps one way
		tr.tell("outages", p)
		other := pick(tr.chance, tr.players...).index
		tr.down[p.index][other], tr.down[other][p.index] = tr.chance.IntN(3) > 0, tr.chance.IntN(3) > 0
		tr.run(length)
	case 2:
		tr.tell("partitions", p)
		halves := tr.chance.Uint32()
		for a := range maxMachines {
			for b := range maxMachines {
				tr.down[a][b] = tr.down[a][b] || halves>>a&1 != halves>>b&1
			}
		}
		tr.run(length)
	case 3:
		tr.tell("freezes", p)
		tr.freeze(p, length)
	case 4, 5:
		tr.crash(p, length)
	case 6: // the next keeper goes as it takes over, or soon after
		tr.kill(p)
		if tr.run(3*time.Second + tr.upTo(time.Second+6*tr.conditions.Latency)); len(tr.running()) > 0 {
			tr.crash(tr.victim(true), length)
		}
		tr.tell("restarts", p)
		tr.launch(p)
	case 7:
		tr.comeLate(0, "spectators")
	case 8:
		tr.comeLate(1, "latecomers")
	case 9:
		tr.tell("pauses", p)
		for _, pause := range []bool{true, false} {
			for _, p := range tr.running() {
				p.peer.SetPause(pause)
			}
			tr.run(length / 2)
		}
	}
	tr.heal()
}

func (tr *trial) kill(p *player) {
	tr.tell("crashes", p)
	tr.crashes++
	p.kill()
}

func (tr *trial) crash(p *player, length time.Duration) {
	tr.kill(p)
	if tr.run(length); tr.chance.IntN(4) > 0 {
		tr.tell("restarts", p)
		tr.launch(p)
	}
}

func (tr *trial) comeLate(seats int, what string) {
	if len(tr.players) < maxMachines {
		p := tr.add(seats)
		tr.tell(what, p)
		tr.launch(p)
	}
}

// goodbye has one player quit or end the match, perhaps as an outage begins.
func (tr *trial) goodbye() {
	p := tr.victim(false)
	if quits := tr.chance.IntN(2) == 0; quits {
		tr.tell("goodbyes", p)
		tr.parted = append(tr.parted, p)
		p.peer.Leave()
		return
	}
	if tr.tell("early ends", p); p.peer.Match().Status() == netplay.Interrupted {
		tr.parted = append(tr.parted, p)
	}
	tr.ender = p
	p.peer.EndMatch()
	if tr.chance.IntN(2) == 0 {
		tr.unplug(pick(tr.chance, tr.players...), true)
		tr.run(tr.upTo(9 * time.Second))
		tr.heal()
	}
}

func (tr *trial) check() {
	var verified []ending
	var finals []*player
	changes := 0
	for _, p := range tr.players {
		for _, end := range p.ends {
			tr.verify(p, end, &verified)
		}
		tr.checkEvents(p)
		if p.peer != nil && len(p.ends) > 0 && p.peer.Result() != nil {
			finals = append(finals, p)
			changes = max(changes, p.ends[len(p.ends)-1].epoch)
		}
	}
	for i, p := range finals {
		for _, other := range finals[:i] {
			tr.compare(p, other)
		}
		lostTicks := slices.ContainsFunc(p.ends[:len(p.ends)-1], func(dropped ending) bool { return dropped.Ticks > 0 })
		if end := p.ends[len(p.ends)-1]; tr.clean && (lostTicks || end.Outcome != replay.Finished || end.Checksum != finals[0].peer.Result().Checksum) {
			tr.t.Fatalf("machine %d lost what it had confirmed, or its friends, to a change of keeper", p.index)
		}
	}
	tr.counts.add("matches", 1)
	tr.counts.add("keeper changes", changes)
	tr.counts.add("matches with two keeper changes", min(changes/2, 1))
	if len(finals) > 0 {
		first := finals[0].peer.Result()
		tr.counts.add("kills", first.Kills)
		tr.counts.add("rewinds", first.Rewinds)
		tr.counts.add("echoes", first.Echoes())
		tr.counts.add("stand-ins", finals[0].count(netplay.StoodIn))
		tr.counts.add("returns", finals[0].count(netplay.Returned))
	}
}

// verify compares a replay with what its peer saw, and with an offline run unless an equal one has had that.
func (tr *trial) verify(p *player, got ending, verified *[]ending) {
	tr.counts.add("replays", 1)
	tr.counts.add("rollbacks", got.Net.Rollbacks)
	tr.counts.add("full rollbacks", got.Net.MaxRollback/rollback.MaxWindow)
	if tr.counts.add(got.Outcome.String(), 1); got.Outcome == replay.Desync {
		tr.t.Fatalf("machine %d: %s", p.index, got.Reason)
	}
	// Every link comes back, so only the loss of a peer for good excuses a timeout.
	if got.Outcome == replay.Timeout && len(tr.parted) == 0 && tr.crashes < 2 && !slices.ContainsFunc(tr.players, isGoneForGood) {
		tr.t.Fatalf("machine %d: %s", p.index, got.Reason)
	}
	saved, err := replay.Read(got.ReplayPath)
	if err != nil {
		tr.t.Fatalf("machine %d's replay: %v", p.index, err)
	}
	if slices.ContainsFunc(*verified, func(other ending) bool { return sameBytes(other.ReplayPath, got.ReplayPath) }) {
		return
	}
	if offline, err := replay.Verify(saved); err != nil || offline.Ticks != got.Ticks || offline.Checksum != got.Checksum {
		tr.t.Fatalf("machine %d ended at tick %d with %x, but offline gives %+v, %v", p.index, got.Ticks, got.Checksum, offline, err)
	}
	*verified = append(*verified, got)
}

// isGoneForGood includes a restarted host whom a newcomer reached first, and who so has a new game.
func isGoneForGood(p *player) bool {
	return p.peer == nil || p.peer.Keeps() && p.peer.Match() == nil && len(p.peer.Roster().Members) > 1
}

// hasParted reports whether a player may have ended on its own; or a spectator, with such a keeper.
func (tr *trial) hasParted(p *player) bool {
	roster := p.peer.Roster()
	if self := roster.Member(p.peer.Self()); p == tr.ender && self != nil && self.Standing == netplay.Retired {
		return true // it lost the keeper's role, and so ended only its own match
	}
	return slices.ContainsFunc(tr.parted, func(other *player) bool {
		return other == p || p.seats == 0 && slices.Equal(other.checksums, p.checksums)
	})
}

func sameBytes(a, b string) bool {
	first, err := os.ReadFile(a)
	second, _ := os.ReadFile(b)
	return err == nil && slices.Equal(first, second)
}

// checkEvents requires that nobody was blamed: all here are honest.
func (tr *trial) checkEvents(p *player) {
	for _, event := range p.events {
		if event.Kind == netplay.OddOneOut || event.Reason.IsFault() {
			tr.t.Fatalf("machine %d heard %+v", p.index, event)
		}
	}
	if p.peer == nil {
		return
	}
	if _, err := p.peer.Closed(); err != nil && err.Reason != netplay.Goodbye && err.Reason != netplay.Silent && err.Reason != netplay.Full {
		tr.t.Fatalf("machine %d: %v", p.index, err)
	}
}

// compare requires that two who ended under one keeper agree on every tick.
func (tr *trial) compare(p, other *player) {
	a, b := p.ends[len(p.ends)-1], other.ends[len(other.ends)-1]
	parted := tr.hasParted(p) || tr.hasParted(other)
	switch {
	case a.Dropped || b.Dropped || a.Outcome == replay.Timeout || b.Outcome == replay.Timeout || a.epoch != b.epoch || a.keeper != b.keeper:
		tr.counts.add("pairs that ended apart", 1)
	case tr.setup.Sync == rollback.Unsynced && p.seats+other.seats > 0:
	case slices.Equal(a.checksums, b.checksums):
		tr.counts.add("pairs that ended together", 1)
	case parted && p.peer.Roster().Duel && p.seats > 0 && other.seats > 0:
		tr.tell("goodbyes that ended apart", p)
	case parted:
	default:
		tr.t.Fatalf("machine %d ended in %v at tick %d with %x, and machine %d in %v at %d with %x",
			p.index, a.Outcome, a.Ticks, a.Checksum, other.index, b.Outcome, b.Ticks, b.Checksum)
	}
}
