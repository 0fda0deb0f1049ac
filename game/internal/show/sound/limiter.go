package sound

const (
	ceiling      = 0.89 // -1 dB, which leaves the device room to resample
	recoveryTime = 0.4  // seconds, from silence to full gain
)

// limiter turns a pile-up of sounds down instead of clipping it. It holds each
// block back until it has seen the next, so it is already down when a peak comes.
type limiter struct {
	held     block
	heldPeak float32
	cut      float32 // the part of the gain that is taken away where held starts
}

// pass takes a block, and puts the one before in its place.
func (l *limiter) pass(b *block) {
	var peak float32
	for _, frame := range b {
		peak = max(peak, frame[0], -frame[0], frame[1], -frame[1])
	}
	const recovery = blockFrames / (recoveryTime * sampleRate)
	cut := max(1-ceiling/max(peak, l.heldPeak, ceiling), l.cut-recovery)
	gain := slope{1 - l.cut, (l.cut - cut) / blockFrames}

	*b, l.held = l.held, *b
	l.heldPeak, l.cut = peak, cut
	for i := range b {
		b[i][0] *= gain.at(i)
		b[i][1] *= gain.at(i)
	}
}
