package controls

import (
	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/ui/x11"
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
	x := x11.Open()
	if x == nil {
		return ""
	}
	symbol := x.Symbol(place)
	for key, usual := range movable {
		if usual.symbol == symbol {
			return key.String()
		}
	}
	return ""
}
