// Package x11 asks the X server what Ebitengine doesn't tell on Linux. It calls
// Xlib, which the window has loaded already, so only the window's loop may use it.
package x11

import (
	"slices"
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"
)

// Window is X's number for a window. Like all that Xlib calls 32 bits long, it is a C long.
type Window uint

// Atom is X's number for a name.
type Atom uint

// Display is a connection beside Ebitengine's.
type Display struct {
	Root Window

	handle  uintptr
	free    func(list *uint) int32
	flush   func(display uintptr) int32
	intern  func(display uintptr, name string, onlyIfKnown bool) Atom
	mapping func(display uintptr, first uint8, count int32, symbolsPerKey *int32) *uint
	send    func(display uintptr, to Window, propagate bool, mask int, event *clientMessage) int32
	get     func(display uintptr, of Window, name Atom, offset, most int, remove bool, wanted Atom,
		kind *Atom, bits *int32, count, unread *uint, values **uint) int32
}

// Open returns the one connection, or nil if there can be none.
var Open = sync.OnceValue(func() *Display {
	library, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	if err != nil {
		return nil
	}
	var (
		d       Display
		open    func(name *byte) uintptr
		root    func(display uintptr) Window
		onError func(display uintptr, code int32, isReported uintptr) uintptr
	)
	purego.RegisterLibFunc(&open, library, "XOpenDisplay")
	purego.RegisterLibFunc(&root, library, "XDefaultRootWindow")
	purego.RegisterLibFunc(&onError, library, "XESetWireToError")
	purego.RegisterLibFunc(&d.free, library, "XFree")
	purego.RegisterLibFunc(&d.flush, library, "XFlush")
	purego.RegisterLibFunc(&d.intern, library, "XInternAtom")
	purego.RegisterLibFunc(&d.mapping, library, "XGetKeyboardMapping")
	purego.RegisterLibFunc(&d.send, library, "XSendEvent")
	purego.RegisterLibFunc(&d.get, library, "XGetWindowProperty")
	if d.handle = open(nil); d.handle == 0 {
		return nil
	}
	d.Root = root(d.handle)
	// Another program's window may close as it is asked about, and Xlib would end the game for that.
	const badWindow = 3
	onError(d.handle, badWindow, purego.NewCallback(func() uintptr { return 0 }))
	return &d
})

// Atom returns the number for a name. Xlib remembers it.
func (d *Display) Atom(name string) Atom { return d.intern(d.handle, name, false) }

// Symbol returns what the key in a place means in the player's layout, or 0.
func (d *Display) Symbol(place uint8) uint {
	symbols := d.mapping(d.handle, place, 1, new(int32))
	if symbols == nil {
		return 0
	}
	defer d.free(symbols)
	return *symbols
}

// Property returns a window's list of numbers, which is empty if it can't be read.
func (d *Display) Property(of Window, name string) []uint {
	const most, anyKind = 1024, 0
	var (
		bits   int32
		count  uint
		values *uint
	)
	if d.get(d.handle, of, d.Atom(name), 0, most, false, anyKind, new(Atom), &bits, &count, new(uint), &values) != 0 || values == nil {
		return nil
	}
	defer d.free(values)
	if bits != 32 {
		return nil
	}
	return slices.Clone(unsafe.Slice(values, count))
}

// clientMessage is an XClientMessageEvent, padded to at least the size of any XEvent.
type clientMessage struct {
	kind    int32
	_       uint  // serial
	_       int32 // send_event
	_       uintptr
	window  Window
	subject Atom
	bits    int32
	values  [24]uint
}

// AskManager sends the window manager a request about a window.
func (d *Display) AskManager(about Window, subject string, values ...uint) {
	const kind, substructureNotify, substructureRedirect = 33, 1 << 19, 1 << 20
	message := &clientMessage{kind: kind, window: about, subject: d.Atom(subject), bits: 32}
	copy(message.values[:], values)
	d.send(d.handle, d.Root, false, substructureNotify|substructureRedirect, message)
	d.flush(d.handle)
}
