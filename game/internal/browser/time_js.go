package browser

import (
	"sync"
	"syscall/js"
	"time"
)

// turnLength leaves most of a frame to the picture and the sound.
const turnLength = 5 * time.Millisecond

var turnEnds time.Time

// Yield lets the page draw and take input, if it is time to. A page has one
// thread and no preemption, so long work must call it often.
func Yield() {
	if time.Now().Before(turnEnds) {
		return
	}
	// Sleeping won't do: Go would hand the thread to another busy goroutine, and a hidden tab's timers are slow.
	turn := make(chan struct{})
	wake := callback(func(js.Value) { close(turn) })
	defer wake.Release()
	channel := window.Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", wake)
	channel.Get("port2").Call("postMessage", nil)
	<-turn
	channel.Get("port1").Call("close")
	turnEnds = time.Now().Add(turnLength)
}

// Hidden reports whether the tab is out of sight, and so gets no frames.
func Hidden() bool { return document.Get("hidden").Bool() }

// OnVisibility has a function called when [Hidden] changes. It must not block.
func OnVisibility(changed func()) { listen("visibilitychange", func(js.Value) { changed() }) }

// metronome is a worker, whose timers a hidden tab doesn't slow. Each call into Go runs the timers that are due.
var metronome = sync.OnceValue(func() js.Value {
	const script = `let timer; onmessage = ({data: on}) => { clearInterval(timer); if (on) timer = setInterval(postMessage, 4, 0) }`
	worker := window.Get("Worker").New("data:text/javascript," + window.Call("encodeURIComponent", script).String())
	worker.Set("onmessage", callback(func(js.Value) {}))
	return worker
})

var keepingTime bool

// KeepTime says whether Go's timers must be on time in a hidden tab, where they otherwise fire once a second.
func KeepTime(on bool) {
	if worker := metronome(); on != keepingTime {
		keepingTime = on
		worker.Call("postMessage", on)
	}
}
