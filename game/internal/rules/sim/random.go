package sim

// Random is a SplitMix64 generator. Its whole state is one number, so it can
// live in the snapshot, and any seed will do.
type Random uint64

// Below returns a number from 0 to n-1, or 0 if n isn't positive.
func (r *Random) Below(n int32) int32 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	z ^= z >> 31
	return int32(z >> 32 * uint64(max(n, 0)) >> 32)
}

// Between returns a number from low to high.
func (r *Random) Between(low, high int32) int32 { return low + r.Below(high-low+1) }

// Chance reports true that many times in a hundred.
func (r *Random) Chance(percent int32) bool { return r.Below(100) < percent }
