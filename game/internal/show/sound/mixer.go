package sound

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"sync"
)

const (
	channels    = 2
	frameBytes  = 2 * channels
	blockFrames = 128 // that are mixed at a time; orders take effect between blocks

	effectsLevel = 0.75
	musicLevel   = 0.3  // under the effects
	fadeTime     = 0.05 // seconds, for a change of volume
	turnTime     = 0.07 // seconds, for each unit of a change of speed
)

// crowding gives, for each rank, the number of voices at which a new sound is
// dropped, and how soon an effect may repeat. No voice is ever cut off, since that clicks.
var crowding = [...]struct {
	voices    int
	gapFrames int64
}{
	chatter:      {6, sampleRate / 12},
	action:       {16, sampleRate / 40},
	alarm:        {22, sampleRate / 40},
	announcement: {26, sampleRate / 40},
}

// block is a short run of frames, each left and right.
type block [blockFrames][channels]float32

// mixer is an endless stream of 16-bit stereo frames. It is silent until it
// is loaded, and ends once it is closed.
type mixer struct {
	mu     sync.Mutex
	bank   *bank
	now    int64 // frames mixed
	closed bool

	place  *style // the music that was asked for
	mood   mood
	music  turntable
	voices []voice

	musicVolume, effectsVolume ramp
	musicSpeed, effectsSpeed   ramp
	limiter                    limiter

	encoded [blockFrames * frameBytes]byte
	unread  []byte // the end of encoded
}

// voice is an effect that is playing.
type voice struct {
	effect         *effect
	clip           clip
	startedAt      int64
	position, rate float64
	gains          [channels]float32
}

// ramp is a value that moves steadily to its target, since a jump would click.
type ramp struct{ value, target float64 }

// advance moves on by a block, at a pace that covers 1 in the given seconds.
func (r *ramp) advance(seconds float64) slope {
	most := blockFrames / (seconds * sampleRate)
	from := r.value
	r.value += min(max(r.target-r.value, -most), most)
	return slope{float32(from), float32(r.value-from) / blockFrames}
}

// slope is a ramp's course through one block.
type slope struct{ start, perFrame float32 }

func (s slope) at(frame int) float32 { return s.start + s.perFrame*float32(frame) }
func (s slope) isZero() bool         { return s == slope{} }

// panned splits a gain between left and right, at equal power.
func panned(gain, pan float64) [channels]float32 {
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	return [channels]float32{float32(gain * left * math.Sqrt2), float32(gain * right * math.Sqrt2)}
}

func (m *mixer) load(b *bank) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.bank = b
	m.musicSpeed.value, m.effectsSpeed.value = 1, 1
}

// start plays a shot if there is room. The caller holds the lock.
func (m *mixer) start(s shot) {
	limit := crowding[s.effect.rank]
	if m.bank == nil || len(m.voices) >= limit.voices {
		return
	}
	for _, v := range m.voices {
		if v.effect == s.effect && m.now-v.startedAt < limit.gapFrames {
			return
		}
	}
	m.voices = append(m.voices, voice{
		effect: s.effect, clip: m.bank.effects[s.effect], startedAt: m.now,
		rate: ratio(s.semitones), gains: panned(s.gain, s.pan),
	})
}

// Read fills p, which may end in the middle of a frame.
func (m *mixer) Read(p []byte) (int, error) {
	n := 0
	for n < len(p) {
		if len(m.unread) == 0 && !m.mixBlock() {
			return n, io.EOF
		}
		copied := copy(p[n:], m.unread)
		n, m.unread = n+copied, m.unread[copied:]
	}
	return n, nil
}

// mixBlock fills unread, and reports false once the mixer has closed and faded.
func (m *mixer) mixBlock() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.closed {
		m.musicVolume.target, m.effectsVolume.target = 0, 0
		if m.musicVolume.value == 0 && m.effectsVolume.value == 0 {
			return false
		}
	}
	m.musicSpeed.target, m.effectsSpeed.target = m.mood.speeds(m.now)
	m.musicSpeed.advance(turnTime)
	m.effectsSpeed.advance(4 * turnTime)
	musicGain, effectsGain := m.musicVolume.advance(fadeTime), m.effectsVolume.advance(fadeTime)

	var music, effects, mix block
	if m.bank != nil && !musicGain.isZero() {
		m.music.wanted = m.mood.arrange(m.place)
		m.music.addTo(&music, m.bank, m.musicSpeed.value, m.mood.intensity)
	}
	m.addVoices(&effects)
	for i := range mix {
		for c := range channels {
			mix[i][c] = music[i][c]*musicGain.at(i)*musicLevel + effects[i][c]*effectsGain.at(i)*effectsLevel
		}
	}
	m.limiter.pass(&mix)
	m.encode(&mix)
	m.now += blockFrames
	return true
}

func (m *mixer) addVoices(out *block) {
	for n := range m.voices {
		v := &m.voices[n]
		rate := v.rate
		if v.effect.rank != announcement {
			rate *= m.effectsSpeed.value
		}
		for i := range out {
			value := v.clip.at(v.position)
			out[i][0] += value * v.gains[0]
			out[i][1] += value * v.gains[1]
			v.position += rate
		}
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.position >= float64(len(v.clip)) })
}

func (m *mixer) encode(b *block) {
	for i, frame := range b {
		for c, value := range frame {
			binary.LittleEndian.PutUint16(m.encoded[i*frameBytes+2*c:], uint16(int16(value*math.MaxInt16)))
		}
	}
	m.unread = m.encoded[:]
}
