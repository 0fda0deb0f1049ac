package rollback_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"backpaw/rollback"
)

const tickRate = 60

// star models a hub and its guests. With one guest it is two equal peers.
// Times are in seconds.
type star struct {
	clocksHz         []float64 // the hub's first
	latency, jitter  float64
	samplesPerSecond float64
	lateStart        float64 // of the first guest
	outage           float64 // of the first guest's link, from outageStart
}

const outageStart = 40

type leadPacket struct {
	due, newest, lead float64
}

// linkEnd is one peer's end of a link.
type linkEnd struct {
	sync    rollback.TimeSync
	partner *linkEnd
	inbox   []leadPacket // soonest first
	newest  float64      // the partner's newest tick
	breaks  bool
}

type starPeer struct {
	ends     []*linkEnd
	hz       float64
	tick     float64
	last     float64 // when tick began
	next     float64
	speed    float64
	stalled  bool
	position []float64 // in ticks, at each whole second
}

// run returns the peers, the hub first, after some seconds of play.
func (s star) run(t *testing.T, seconds int) []*starPeer {
	t.Helper()
	var peers []*starPeer
	for i, hz := range s.clocksHz {
		peers = append(peers, &starPeer{hz: hz, speed: 1})
		if i > 0 {
			hubs, guests := &linkEnd{breaks: i == 1}, &linkEnd{breaks: i == 1}
			hubs.partner, guests.partner = guests, hubs
			peers[0].ends, peers[i].ends = append(peers[0].ends, hubs), []*linkEnd{guests}
		}
	}
	peers[1].next = s.lateStart
	random := rand.New(rand.NewPCG(1, 2))
	for {
		p := peers[0]
		for _, other := range peers {
			if other.next < p.next {
				p = other
			}
		}
		if p.next > float64(seconds) {
			return peers
		}
		p.receive()
		p.advance(t)
		s.send(p, random)
	}
}

func (p *starPeer) receive() {
	for _, end := range p.ends {
		for ; len(end.inbox) > 0 && end.inbox[0].due <= p.next; end.inbox = end.inbox[1:] {
			packet := end.inbox[0]
			if packet.newest > end.newest && !p.stalled {
				end.sync.Observe(p.positionAt(packet.due)-packet.newest, packet.lead)
			}
			end.newest = max(end.newest, packet.newest)
		}
	}
}

func (p *starPeer) positionAt(time float64) float64 {
	return p.tick + max(0, min((time-p.last)*p.hz*p.speed, 1))
}

func (p *starPeer) advance(t *testing.T) {
	for float64(len(p.position)) <= p.next {
		p.position = append(p.position, p.positionAt(float64(len(p.position))))
	}
	p.speed, p.stalled = 0, false
	for _, end := range p.ends {
		speed := end.sync.NextSpeed()
		if !(speed >= 0.94 && speed <= 1.06) {
			t.Fatalf("a speed of %v", speed)
		}
		p.speed += speed / float64(len(p.ends))
		p.stalled = p.stalled || p.tick-end.newest >= rollback.MaxWindow
	}
	if !p.stalled {
		p.tick++
	}
	p.last, p.next = p.next, p.next+1/(p.hz*p.speed)
}

func (s star) send(p *starPeer, random *rand.Rand) {
	for _, end := range p.ends {
		down := end.breaks && p.last >= outageStart && p.last < outageStart+s.outage
		if down || random.Float64() > s.samplesPerSecond/tickRate {
			continue
		}
		due, to := p.last+max(0, s.latency+s.jitter*(2*random.Float64()-1)), end.partner
		place := len(to.inbox)
		for place > 0 && to.inbox[place-1].due > due {
			place--
		}
		to.inbox = slices.Insert(to.inbox, place, leadPacket{due, p.tick, end.sync.Lead()})
	}
}

// offsets returns how many ticks a guest was ahead of the hub at each second.
func offsets(peers []*starPeer, guest int) (ticks []float64) {
	for second := range min(len(peers[0].position), len(peers[guest].position)) {
		ticks = append(ticks, peers[guest].position[second]-peers[0].position[second])
	}
	return ticks
}

// meanOffset returns the worst guest's mean distance from level, from a second on.
func meanOffset(peers []*starPeer, from int) (worst float64) {
	for guest := 1; guest < len(peers); guest++ {
		ticks, sum := offsets(peers, guest)[from:], 0.0
		for _, offset := range ticks {
			sum += math.Abs(offset)
		}
		worst = max(worst, sum/float64(len(ticks)))
	}
	return worst
}

// stars returns two to four true clocks on each kind of link.
func stars() (all []star) {
	for peers := 2; peers <= 4; peers++ {
		for _, link := range [][2]float64{{0, 0}, {0.08, 0.005}, {0.48, 0.03}} {
			for _, samples := range []float64{20, 40} {
				all = append(all, star{
					clocksHz: slices.Repeat([]float64{tickRate}, peers),
					latency:  link[0], jitter: link[1], samplesPerSecond: samples,
				})
			}
		}
	}
	return all
}

func (s star) String() string {
	return fmt.Sprintf("%v Hz, %v s away, %v samples a second", s.clocksHz, s.latency, s.samplesPerSecond)
}

func TestTimeSyncLevelsAnyOneClockFrom56To64Hz(t *testing.T) {
	worst := 0.0
	for _, s := range stars() {
		for odd := range 2 { // the hub, then a guest
			for _, hz := range []float64{56, 57, 58.5, 60, 61.5, 63, 64} {
				s.clocksHz[odd] = hz
				got := meanOffset(s.run(t, 60), 30)
				if worst = max(worst, got); got > 0.5 {
					t.Errorf("%v: %.2f ticks from level", s, got)
				}
			}
			s.clocksHz[odd] = tickRate
		}
	}
	t.Logf("at worst %.2f ticks from level", worst)
}

func TestTimeSyncTakesNoSetbackForDrift(t *testing.T) {
	for name, test := range map[string]struct {
		lateStart, outage float64
		from              int // the second from which it must be level
	}{
		"a start 0.1 s late": {lateStart: 0.1, from: 30},
		"a start 2.5 s late": {lateStart: 2.5, from: 30},
		"an outage of 1 s":   {outage: 1, from: outageStart + 20},
		"an outage of 10 s":  {outage: 10, from: outageStart + 30},
	} {
		var worst, worstPace float64
		for _, s := range stars() {
			s.lateStart, s.outage = test.lateStart, test.outage
			peers := s.run(t, test.from+31)
			offset := meanOffset(peers, test.from)
			// Peers that learned a false drift may be level, yet all too fast or slow.
			hub := peers[0].position[test.from:]
			pace := math.Abs((hub[30]-hub[0])/30/tickRate - 1)
			if offset > 0.5 || pace > 0.005 {
				t.Errorf("%s, %v: %.2f ticks from level, pace off by %.2f%%", name, s, offset, 100*pace)
			}
			worst, worstPace = max(worst, offset), max(worstPace, pace)
		}
		t.Logf("%s: at worst %.2f ticks from level, pace off by %.2f%%", name, worst, 100*worstPace)
	}
}

func TestTimeSyncBarelyOvershootsAfterALateStart(t *testing.T) {
	for _, s := range stars() {
		s.lateStart = 2.5
		if got := slices.Max(offsets(s.run(t, 40), 1)); got > 3 {
			t.Errorf("%v: the late guest got %.1f ticks ahead", s, got)
		}
	}
}

func TestTimeSyncLearnsNothingFromSilence(t *testing.T) {
	var sync rollback.TimeSync
	sync.Observe(5, 3)
	var speeds []float64
	for range 10 * tickRate {
		speeds = append(speeds, sync.NextSpeed())
	}
	if early, late := speeds[tickRate], speeds[len(speeds)-1]; early != late {
		t.Errorf("the speed went from %v to %v on one old sample", early, late)
	}
}
