package sound

import (
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// bufferLength is both the device's buffer and the one that feeds it. Longer,
// and a punch is heard after it is seen; shorter, and a busy machine crackles.
const bufferLength = 30 * time.Millisecond

// device opens the sound device, or returns nil. A process gets only one try.
var device = sync.OnceValue(func() *oto.Context {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    channels,
		Format:          oto.FormatSignedInt16LE,
		BufferSize:      bufferLength,
		ApplicationName: "Backpaw",
	})
	if err != nil {
		return nil
	}
	<-ready
	if context.Err() != nil {
		return nil
	}
	return context
})

// playOnDevice plays a mixer until it ends or the device fails.
func playOnDevice(m *mixer) {
	context := device()
	if context == nil {
		return
	}
	m.load(newBank())
	stream := context.NewPlayer(m)
	stream.SetBufferSize(int(bufferLength.Seconds()*sampleRate) * frameBytes)
	stream.Play()
	// oto stops a stream that nothing refers to, so this goroutine holds it.
	for stream.IsPlaying() && context.Err() == nil {
		time.Sleep(time.Second)
	}
}
