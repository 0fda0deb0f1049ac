package controls

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// device is a keyboard or a pad, reduced to the names that bindings use.
type device struct {
	held   []string
	struck []string // went down in this frame
}

func (d *device) holds(names ...string) bool   { return overlap(d.held, names) }
func (d *device) strikes(names ...string) bool { return overlap(d.struck, names) }

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
}

type keyboard struct {
	device           // by the keys' places, as bindings go
	meant   device   // by what the player's layout makes of them, as menus go
	playing []string // what the match is told is held
	was     []string // playing, a frame ago
	owed    []string // presses that wait a frame, behind their release
	stale   []string // ignored until they are pressed again
	focused bool
}

func (k *keyboard) update(s *Snapshot) {
	k.struck = appendKeyNames(k.struck[:0], s.Struck)
	k.held = appendKeyNames(k.held[:0], s.Held)
	k.was = append(k.was[:0], k.playing...)
	k.playing = append(k.playing[:0], k.owed...)
	k.owed = k.owed[:0]
	// A key that was down when the focus left may never be heard to come up.
	if k.focused && !s.Focused {
		k.stale = append(k.stale[:0], k.held...)
	}
	k.focused = s.Focused
	k.stale = slices.DeleteFunc(k.stale, func(name string) bool { return k.strikes(name) })
	k.held = slices.DeleteFunc(k.held, func(name string) bool { return slices.Contains(k.stale, name) })
	k.meant.held = appendMeanings(k.meant.held[:0], k.held, s.Moved)
	k.meant.struck = appendMeanings(k.meant.struck[:0], k.struck, s.Moved)

	for _, name := range k.held {
		// Two taps in two slow frames must not merge into one long press.
		if k.strikes(name) && slices.Contains(k.was, name) {
			k.owed = append(k.owed, name)
		} else {
			k.playing = append(k.playing, name)
		}
	}
}

func appendKeyNames(names []string, keys []ebiten.Key) []string {
	for _, key := range keys {
		names = append(names, key.String())
	}
	return names
}

func appendMeanings(meanings, names []string, moved map[string]string) []string {
	for _, name := range names {
		meanings = append(meanings, cmp.Or(moved[name], name))
	}
	return meanings
}
