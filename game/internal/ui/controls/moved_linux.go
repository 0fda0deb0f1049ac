package controls

import (
	"sync"

	"github.com/ebitengine/purego"
	"github.com/hajimehoshi/ebiten/v2"
)

// movable is the keys that X11's options trade, such as caps:swapescape, with
// each one's place on the keyboard and its usual symbol.
var movable = map[ebiten.Key]struct {
	place  uint8
	symbol uint
}{
	ebiten.KeyEscape: {9, 0xff1b}, ebiten.KeyBackspace: {22, 0xff08}, ebiten.KeyTab: {23, 0xff09},
	ebiten.KeyEnter: {36, 0xff0d}, ebiten.KeyCapsLock: {66, 0xffe5}, ebiten.KeyContextMenu: {135, 0xff67},
	ebiten.KeyControlLeft: {37, 0xffe3}, ebiten.KeyControlRight: {105, 0xffe4},
	ebiten.KeyAltLeft: {64, 0xffe9}, ebiten.KeyAltRight: {108, 0xffea},
	ebiten.KeyMetaLeft: {133, 0xffeb}, ebiten.KeyMetaRight: {134, 0xffec},
}

// xlib is the part of Xlib, which the window has loaded already, that reads the layout.
type xlib struct {
	display uintptr // 0 if there is none
	open    func(name *byte) uintptr
	mapping func(display uintptr, first uint8, count int32, symbolsPerKey *int32) *uint
	free    func(symbols *uint) int32
}

var loadXlib = sync.OnceValue(func() (x xlib) {
	if library, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY); err == nil {
		purego.RegisterLibFunc(&x.open, library, "XOpenDisplay")
		purego.RegisterLibFunc(&x.mapping, library, "XGetKeyboardMapping")
		purego.RegisterLibFunc(&x.free, library, "XFree")
		x.display = x.open(nil)
	}
	return x
})

// movedKeys brings moved up to date for the keys just struck. Ebitengine tells
// only a key's place, and the symbol of those that print.
func movedKeys(struck []ebiten.Key, moved map[string]string) map[string]string {
	if moved == nil {
		moved = map[string]string{}
	}
	for _, key := range struck {
		if at, ok := movable[key]; ok {
			moved[key.String()] = meaningOf(at.place)
		}
	}
	return moved
}

// meaningOf returns "" if it can't tell.
func meaningOf(place uint8) string {
	x := loadXlib()
	if x.display == 0 {
		return ""
	}
	symbols := x.mapping(x.display, place, 1, new(int32))
	if symbols == nil {
		return ""
	}
	defer x.free(symbols)
	for key, usual := range movable {
		if usual.symbol == *symbols {
			return key.String()
		}
	}
	return ""
}
