package picker

import (
	"path/filepath"
	"slices"
	"strings"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
	"backpaw/net/label"
)

// MaxArenaRunes is the most of an arena's name that is shown.
const MaxArenaRunes = 40

// Entry is an arena that the player can pick. A map's file is read only once
// it is looked at.
type Entry struct {
	Key   string // a built-in arena's name, or a map's path
	name  string
	Arena *levels.Arena
	Err   error // why it can't be played
}

func (o *Entry) load() {
	if o.Arena != nil || o.Err != nil {
		return
	}
	if o.Arena, o.Err = levels.Open(o.Key, ""); o.Err == nil {
		o.Err = o.Arena.Validate()
	}
}

// ArenaList is the arenas on offer: the built-in ones, and then the player's maps.
type ArenaList struct {
	entries []*Entry
	names   []string
	at      int
}

// NewArenaList returns the list with the arena of that key picked, or else the first.
func NewArenaList(userFolder, key string) *ArenaList {
	l := &ArenaList{}
	for _, name := range levels.Names() {
		builtin := &Entry{Key: name}
		builtin.load()
		builtin.name = builtin.Arena.Name
		l.add(builtin)
	}
	for _, path := range levels.List(userFolder) {
		l.PickKey(path)
	}
	l.at = max(0, l.indexOf(key))
	return l
}

func (l *ArenaList) add(o *Entry) {
	l.at = len(l.entries)
	l.entries, l.names = append(l.entries, o), append(l.names, label.Clean(o.name, MaxArenaRunes))
}

// Row shows the list as a choice.
func (l *ArenaList) Row(form *widget.Form, place canvas.Rect) {
	form.Choice(place, "Arena", l.names, &l.at)
}

// Picked returns the arena that is picked, loaded.
func (l *ArenaList) Picked() *Entry {
	l.entries[l.at].load()
	return l.entries[l.at]
}

func (l *ArenaList) indexOf(key string) int {
	return slices.IndexFunc(l.entries, func(o *Entry) bool { return o.Key == key })
}

// PickKey picks an arena by its key, and takes an unknown key for a map's path.
func (l *ArenaList) PickKey(key string) {
	if l.at = l.indexOf(key); l.at < 0 {
		l.add(&Entry{Key: key, name: strings.TrimSuffix(filepath.Base(key), filepath.Ext(key))})
	}
}

// PickArena picks an arena that is already loaded.
func (l *ArenaList) PickArena(arena *levels.Arena) {
	hash := arena.Hash()
	if l.at = slices.IndexFunc(l.entries, func(o *Entry) bool { return o.Arena != nil && o.Arena.Hash() == hash }); l.at < 0 {
		l.add(&Entry{name: arena.Name, Arena: arena})
	}
}
