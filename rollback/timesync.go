package rollback

import "math"

const (
	// leadSmoothing is the weight of one sample in the running averages.
	leadSmoothing = 1.0 / 12
	// offsetGain turns a tick of offset into a change of speed. With both peers
	// acting, an offset shrinks by two thirds in 125 ticks: slowly enough to be
	// stable when the news is a second old.
	offsetGain = 0.004
	// driftGain learns the difference between the clocks. This value damps the
	// loop critically.
	driftGain = offsetGain * offsetGain / 2
	// driftLeak forgets slowly, so that the peers can't wander off together.
	driftLeak = 1.0 / 20000
	// maxLearnedOffset keeps a late start or an outage from passing for drift.
	maxLearnedOffset = 5
	sampleLifeTicks  = 10
	maxDrift         = 0.02
	maxSpeedChange   = 0.06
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
	t.jitter += (math.Abs(lead-t.lead) - t.jitter) * leadSmoothing / 4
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
	if t.freshTicks > 0 && math.Abs(offset) < maxLearnedOffset {
		t.drift = clamp(t.drift*(1-driftLeak)+offset*driftGain, maxDrift)
	}
	t.freshTicks = max(t.freshTicks-1, 0)
	wanted := clamp(-offset*offsetGain-t.drift, maxSpeedChange)
	t.change += clamp(wanted-t.change, maxSpeedStep)
	return 1 + t.change
}

func clamp(v, limit float64) float64 { return max(-limit, min(v, limit)) }
