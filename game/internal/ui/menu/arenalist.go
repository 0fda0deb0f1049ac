package menu

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
	"backpaw/net/label"
)

const maxArenaRunes = 40

// arenaEntry is an arena that the player can pick. A map's file is read only once
// it is looked at.
type arenaEntry struct {
	key   string // a built-in arena's name, or a map's path
	name  string
	arena *levels.Arena
	err   error // why it can't be played
}

func (o *arenaEntry) load() {
	if o.arena != nil || o.err != nil {
		return
	}
	if o.arena, o.err = levels.Open(o.key, ""); o.err == nil {
		o.err = o.arena.Validate()
	}
}

// arenaList is the arenas on offer: the built-in ones, and then the player's maps.
type arenaList struct {
	entries []*arenaEntry
	names   []string
	at      int
}

func newArenaList(userFolder string) *arenaList {
	s := &arenaList{}
	for _, name := range levels.Names() {
		builtin := &arenaEntry{key: name}
		builtin.load()
		builtin.name = builtin.arena.Name
		s.add(builtin)
	}
	for _, path := range levels.List(userFolder) {
		s.pickKey(path)
	}
	s.at = 0
	return s
}

func (s *arenaList) add(o *arenaEntry) {
	s.at = len(s.entries)
	s.entries, s.names = append(s.entries, o), append(s.names, label.Clean(o.name, maxArenaRunes))
}

func (s *arenaList) picked() *arenaEntry {
	s.entries[s.at].load()
	return s.entries[s.at]
}

func (s *arenaList) indexOf(key string) int {
	return slices.IndexFunc(s.entries, func(o *arenaEntry) bool { return o.key == key })
}

// pickKey picks an arena by its key, and takes an unknown key for a map's path.
func (s *arenaList) pickKey(key string) {
	if s.at = s.indexOf(key); s.at < 0 {
		s.add(&arenaEntry{key: key, name: strings.TrimSuffix(filepath.Base(key), filepath.Ext(key))})
	}
}

// pickArena picks an arena that is already loaded.
func (s *arenaList) pickArena(arena *levels.Arena) {
	hash := arena.Hash()
	if s.at = slices.IndexFunc(s.entries, func(o *arenaEntry) bool { return o.arena != nil && o.arena.Hash() == hash }); s.at < 0 {
		s.add(&arenaEntry{name: arena.Name, arena: arena})
	}
}

// preview is a framed picture of an arena, with its best score.
type preview struct {
	arena *levels.Arena
	hash  string
	view  *view.View
}

func (p *preview) draw(a *app, c canvas.Canvas, place canvas.Rect, shown *arenaEntry) {
	c.Box(place.Inset(-4), 8, canvas.Ink)
	if shown.err != nil {
		widget.Paragraph(c, "This map can't be played.\n\n"+sentence(shown.err), place.Inset(20),
			canvas.TextStyle{Size: widget.Small, Color: canvas.Red})
		return
	}
	if shown.arena != p.arena {
		// A guest is sent the arena afresh with each change in the lobby.
		hash := shown.arena.Hash()
		if hash != p.hash || shown.arena.Theme != p.arena.Theme {
			p.view = view.New(shown.arena)
		}
		p.arena, p.hash = shown.arena, hash
	}
	p.view.Draw(c.Viewport(place), view.Scene{Elapsed: a.ui.Elapsed, Options: a.viewOptions(), HideHUD: true})

	strip := canvas.XYWH(place.X, place.Y, place.W, 36)
	c.Box(strip, 0, canvas.Ink.Alpha(0.6))
	name := cmp.Or(label.Clean(p.arena.Name, maxArenaRunes), "Unnamed")
	c.Text(name, canvas.Pt(strip.X+14, strip.Center().Y), canvas.TextStyle{Size: widget.Small, Color: canvas.Fur, MaxWidth: place.W - 330})
	record := canvas.TextStyle{Size: widget.Small, Color: canvas.Muted, Align: canvas.Right}
	text := "No best score yet"
	if best, ok := a.scores[p.hash]; ok {
		text, record.Color = fmt.Sprintf("★ Co-op best %d, wave %d", best.Kills, best.Wave), canvas.Gold
	}
	c.Text(text, canvas.Pt(strip.Right()-14, strip.Center().Y), record)
}
