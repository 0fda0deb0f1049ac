package room

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/levels"
	"backpaw/net/lag"
	"backpaw/net/netplay"
	"backpaw/rewind"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	ms     = time.Millisecond
	minute = 60 * sim.TickRate
	// The lab's network is in memory: no packet leaves the process.
	hostAddress = "10.0.0.1:7777"
)

var fair = lag.Config{Latency: 80 * ms, Jitter: 5 * ms, Loss: 0.02}

// lab runs rooms over real QUIC, in virtual time.
type lab struct {
	t       *testing.T
	network *lag.Network
	lag     lag.Config
	rooms   []*Room

	mu        sync.Mutex
	machines  int
	unplugged map[int]bool // by machine, from 1
	ticks     map[int]rewind.Tick
	sent      map[[2]int]int // bytes, from one machine to another
}

func inLab(t *testing.T, conditions lag.Config, test func(*lab)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		l := &lab{t: t, network: lag.NewNetwork(), lag: conditions, unplugged: map[int]bool{}, ticks: map[int]rewind.Tick{}, sent: map[[2]int]int{}}
		l.network.SetFilter(func(from, to netip.AddrPort, size int) bool {
			l.mu.Lock()
			defer l.mu.Unlock()
			a, b := int(from.Addr().As4()[3]), int(to.Addr().As4()[3])
			l.sent[[2]int{a, b}] += size
			return !l.unplugged[a] && !l.unplugged[b]
		})
		defer func() {
			for _, r := range l.rooms {
				r.Close()
				<-r.Done()
			}
		}()
		test(l)
	})
}

// socket returns the next machine's.
func (l *lab) socket() net.PacketConn {
	l.machines++
	return l.socketAt(l.machines)
}

func (l *lab) socketAt(machine int) net.PacketConn {
	socket, err := l.network.Listen(fmt.Sprintf("10.0.0.%d:7777", machine))
	if err != nil {
		l.t.Fatal(err)
	}
	return newRoamingSocket(socket)
}

// kill makes a room's process dead to the world. It returns the options that
// start the game again on that machine, with the tickets that were on its disk.
func (l *lab) kill(r *Room) Options {
	options := r.options
	machine := int(options.Network.Socket.LocalAddr().(*net.UDPAddr).AddrPort().Addr().As4()[3])
	options.Folders = store.FoldersIn(l.t.TempDir())
	for _, ticket := range store.Tickets(r.options.Folders) {
		if err := ticket.Keep(options.Folders); err != nil {
			l.t.Fatal(err)
		}
	}
	nowhere := l.socket()
	l.plug(l.machines, false)
	options.Network.Socket.(*roamingSocket).moveTo(nowhere)
	options.Network.Socket = l.socketAt(machine)
	return options
}

// options returns those of a headless bot on the next machine.
func (l *lab) options(ticks rewind.Tick) Options {
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		l.t.Fatal(err)
	}
	socket, seed := l.socket(), uint64(1)
	machine, conditions := l.machines, l.lag
	conditions.Seed = uint64(machine)
	return Options{
		Choice: Choice{Arena: arena, Mode: sim.Practice}, Seed: &seed, MaxTicks: ticks, InputDelay: netplay.AutoDelay,
		Network: connect.Options{Socket: socket, Lag: conditions}, Folders: store.FoldersIn(l.t.TempDir()),
		Bot: true, Headless: true, AutoStart: true,
		Hooks: Hooks{Confirmed: func(_ *sim.World, tick rewind.Tick) {
			l.mu.Lock()
			defer l.mu.Unlock()
			l.ticks[machine] = tick
		}},
	}
}

// windowed returns options as a window sets them.
func (l *lab) windowed(ticks rewind.Tick) Options {
	options := l.options(ticks)
	options.Headless, options.AutoStart = false, false
	return options
}

func (l *lab) keep(r *Room) *Room {
	l.rooms = append(l.rooms, r)
	return r
}

func (l *lab) host(options Options) *Room  { return l.keep(Host(options)) }
func (l *lab) join(options Options) *Room  { return l.keep(Join(hostAddress, options)) }
func (l *lab) watch(options Options) *Room { return l.keep(Watch(hostAddress, options)) }

// reopen starts one of a party's games again. The first is the host's.
func (l *lab) reopen(rooms []*Room, i int, options Options) {
	if i == 0 {
		rooms[i] = l.host(options)
	} else {
		rooms[i] = l.join(options)
	}
}

func (l *lab) plug(machine int, in bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unplugged[machine] = !in
}

func (l *lab) confirmed(machine int) rewind.Tick {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.ticks[machine]
}

// await lets virtual time pass until something is so.
func (l *lab) await(what string, limit time.Duration, isSo func() bool) {
	l.t.Helper()
	start := time.Now()
	for !isSo() {
		if time.Since(start) > limit {
			l.t.Fatalf("waited %v for %s", limit, what)
		}
		time.Sleep(10 * ms)
	}
}

func (l *lab) awaitPhase(phase Phase, rooms ...*Room) {
	l.t.Helper()
	for i, r := range rooms {
		l.await(fmt.Sprintf("room %d to reach phase %d", i, phase), 2*time.Minute, func() bool { return r.State().Phase == phase })
	}
}

// agree requires that all rooms, and their replays, ended in one world, after a real fight.
func (l *lab) agree(outcome replay.Outcome, rooms ...*Room) *match.Result {
	l.t.Helper()
	var first *match.Result
	for i, r := range rooms {
		if r.options.Headless {
			<-r.Done()
		}
		got := r.State().Result
		if got == nil {
			l.t.Fatalf("room %d has no result: %v", i, r.State().Err)
		}
		if i == 0 {
			first = got
		}
		if got.Outcome != outcome || got.Ticks != first.Ticks || got.Checksum != first.Checksum {
			l.t.Fatalf("room %d: %v at tick %d (%s); room 0 is at %d", i, got.Outcome, got.Ticks, got.Reason, first.Ticks)
		}
		saved, err := replay.Read(got.ReplayPath)
		if err != nil {
			l.t.Fatal(err)
		}
		if testing.Short() { // playing it again has nothing for the race detector
			continue
		}
		if end, err := replay.Verify(saved); err != nil || end.Checksum != first.Checksum {
			l.t.Fatalf("room %d's replay ends in %+v, %v", i, end, err)
		}
	}
	lacksEchoes := first.Setup.World.Rules.MaxEchoes > 0 && first.Echoes() == 0
	if first.Kills == 0 || first.Rewinds == 0 || lacksEchoes || first.Online && first.Net.Rollbacks == 0 {
		l.t.Fatalf("too little happened: %d kills, %d rewinds, %d echoes, %d rollbacks", first.Kills, first.Rewinds, first.Echoes(), first.Net.Rollbacks)
	}
	return first
}

// party opens a room for so many machines, and has the others join it in turn.
func (l *lab) party(machines int, options func(machine int) Options) []*Room {
	var rooms []*Room
	for i := range machines {
		own := options(i)
		if own.Name = string(rune('A' + i)); i == 0 {
			rooms = append(rooms, l.host(own))
		} else {
			rooms = append(rooms, l.join(own))
		}
		l.await("a machine to be seated", time.Minute, func() bool { return len(rooms[i].State().Own) > 0 })
	}
	return rooms
}

// seats returns the options of headless peers in a match with so many seats.
func (l *lab) seats(count int, ticks rewind.Tick) func(int) Options {
	return func(int) Options {
		options := l.options(ticks)
		options.Seats = count
		return options
	}
}

func (l *lab) windows(ticks rewind.Tick) func(int) Options {
	return func(int) Options { return l.windowed(ticks) }
}

// wasTold and hasNotice use up the notices that they look through.
func (l *lab) wasTold(r *Room, words ...string) {
	l.t.Helper()
	notices := fmt.Sprint(r.Notices())
	for _, word := range words {
		if !strings.Contains(notices, word) {
			l.t.Errorf("no word of %q in %s", word, notices)
		}
	}
}

func hasNotice(r *Room, part string) bool {
	return slices.ContainsFunc(r.Notices(), func(n connect.Notice) bool { return strings.Contains(connect.Wording{}.Tell(n), part) })
}

func (l *lab) awaitStatus(r *Room, status match.Status) {
	l.t.Helper()
	var picture match.Picture
	l.await(fmt.Sprint("status ", status), 90*time.Second, func() bool {
		r.Look(&picture)
		return picture.Status == status
	})
}

// verify requires that a match had no desync, and that its replay plays back.
func (l *lab) verify(result *match.Result) {
	l.t.Helper()
	saved, err := replay.Read(result.ReplayPath)
	if err == nil {
		_, err = replay.Verify(saved)
	}
	if err != nil || result.Outcome == replay.Desync {
		l.t.Errorf("%v. %s", err, result.Reason)
	}
}
