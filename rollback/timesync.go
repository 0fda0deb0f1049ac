package rollback

import "math"

const (
	// leadSmoothing is the weight of one sample in the average lead. A slower
	// average makes the news older, and the peers swing about level.
	leadSmoothing   = 1.0 / 6
	jitterSmoothing = 1.0 / 48
	// offsetGain turns a tick of offset into a change of speed. With both peers
	// acting, an offset shrinks by two thirds in 80 ticks: slowly enough to be
	// stable when the news is a second old.
	offsetGain = 0.007
	// driftGain learns the difference between the clocks. This value damps the
	// loop about critically.
	driftGain = offsetGain * offsetGain / 2
	// driftLeak forgets slowly, so that the peers can't wander off together.
	driftLeak       = 1.0 / 20000
	sampleLifeTicks = 10
	maxSpeedChange  = 0.06
	// maxSpeedStep is the most that the speed changes from one tick to the next.
	maxSpeedStep = 0.001
)

// TimeSync keeps two peers level, so that neither gets all the rollbacks. Its
// zero value is ready.
//
// Each peer measures its lead: how far its clock is ahead of the partner's
// newest input when that input arrives, which is how far it has to predict.
// The peers tell each other their leads, and the one with the longer lead
// slows down while the other speeds up. Latency lengthens both leads alike, so
// it needn't be known, and unequal input delays are shared out evenly.
//
// A hub with up to three guests keeps one TimeSync for each, and runs at the
// mean of their speeds. Either way, one clock may be off by a fifteenth: from
// 56 to 64 Hz, where the others run at 60.
type TimeSync struct {
	lead, partnerLead float64
	jitter            float64
	drift, change     float64
	freshTicks        int // for which the last sample still counts
	started           bool
}

// Observe takes the lead measured on a packet that brought new input, and the
// partner's own [TimeSync.Lead] from that packet. Both are in ticks.
func (t *TimeSync) Observe(lead, partnerLead float64) {
	if math.IsNaN(lead + partnerLead) {
		return
	}
	lead, partnerLead = clamp(lead, MaxLead), clamp(partnerLead, MaxLead)
	if !t.started {
		t.lead, t.started = lead, true
	}
	t.jitter += (math.Abs(lead-t.lead) - t.jitter) * jitterSmoothing
	t.lead += (lead - t.lead) * leadSmoothing
	t.partnerLead, t.freshTicks = partnerLead, sampleLifeTicks
}

// Lead returns this side's average lead, to send to the partner.
func (t *TimeSync) Lead() float64 { return t.lead }

// Jitter returns the mean deviation of the lead, in ticks.
func (t *TimeSync) Jitter() float64 { return t.jitter }

// Offset returns how many ticks this side is ahead of level.
func (t *TimeSync) Offset() float64 { return (t.lead - t.partnerLead) / 2 }

// NextSpeed returns how fast to run the next tick, within 6% of 1. Call it
// once a tick.
func (t *TimeSync) NextSpeed() float64 {
	offset := t.Offset()
	wanted := t.driftChange() - offset*offsetGain
	// A late start or an outage leaves an offset that is worked off at the limit
	// of speed. Learning then would gain nothing, and take the offset for drift.
	atLimit := math.Abs(wanted) >= maxSpeedChange && wanted*offset < 0
	if t.freshTicks > 0 && !atLimit {
		t.drift = clamp(t.drift*(1-driftLeak)+offset*driftGain, maxSpeedChange)
	}
	t.freshTicks = max(t.freshTicks-1, 0)
	t.change += clamp(clamp(wanted, maxSpeedChange)-t.change, maxSpeedStep)
	return 1 + t.change
}

// driftChange returns the change of speed that cancels this side's drift. A
// small drift is left mostly to the faster side. Otherwise a hub that waits for
// one slow guest would hurry after the others, and the slow one, already near
// its limit, would take minutes to catch up.
func (t *TimeSync) driftChange() float64 {
	if t.drift < 0 {
		return t.drift * t.drift / maxSpeedChange
	}
	return -t.drift
}

func clamp(v, limit float64) float64 { return max(-limit, min(v, limit)) }
