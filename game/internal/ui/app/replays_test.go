package app

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/widget"
)

// openReplays fills the folder with 0.paw, 1.paw and so on, newest first, and opens the list.
func (p *player) openReplays(count int) {
	if err := os.Mkdir(p.Folders.Replays, 0o700); err != nil {
		p.t.Fatal(err)
	}
	for i := range count {
		path, written := p.write(filepath.Join(p.Folders.Replays, fmt.Sprint(i, ".paw")), "junk"), time.Now().Add(-time.Duration(i)*time.Hour)
		if err := os.Chtimes(path, written, written); err != nil {
			p.t.Fatal(err)
		}
	}
	p.choose("Replays")
	p.expect("Replays")
}

func (p *player) wantFavourite(name string) {
	p.t.Helper()
	if notes, err := store.LoadReplayNotes(p.Folders); !maps.Equal(notes, map[string]store.ReplayNote{name: {Favourite: true}}) {
		p.t.Fatalf("the notes are %+v, %v; want %s starred", notes, err, name)
	}
}

func TestStarringRenamingAndDeletingWithEachToolAlone(t *testing.T) {
	withEachTool(t, func(p *player) {
		p.openReplays(3)
		p.choose("1 Favourite", "1 Rename", "Clear", "2", "Rename")
		p.expect("Rename the replay") // that name is taken
		p.choose("b", "Rename")
		p.wantFavourite("2b.paw")

		renamed := filepath.Join(p.Folders.Replays, "2b.paw")
		if p.choose("Show"); !p.offers("0") || p.offers("1") {
			p.t.Errorf("the favourites are %v", p.UI.Targets())
		}
		if p.choose("0 Delete", "Keep it"); !store.Exists(renamed) {
			p.t.Fatal("it wasn't kept")
		}
		p.choose("0 Delete", "Delete")
		if files, _ := store.List(p.Folders.Replays); store.Exists(renamed) || len(files) != 2 || p.offers("0") {
			p.t.Errorf("%d files are left, and the list offers %v", len(files), p.UI.Targets())
		}
	})
}

func TestAReplayThatHasGoneLeavesTheList(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		p.openReplays(1)
		if err := store.DeleteReplay(p.Folders, "0.paw"); err != nil {
			p.t.Fatal(err)
		}
		if p.choose("0"); p.Title() != "Replays" || p.offers("0") {
			p.t.Errorf("%q offers %v", p.Title(), p.UI.Targets())
		}
	})
}

func TestScrollingTheReplayList(t *testing.T) {
	for want, scroll := range map[string]func(*player){
		"3.paw": func(p *player) { // a gentle swipe of 30 frames, which is three notches
			p.devices.Mouse.Wheel = -0.08
			for range 30 {
				p.frame()
			}
			p.devices.Mouse.Wheel = 0
		},
		"2.paw": func(p *player) {
			for range 8 {
				p.press(down)
			}
		},
		"7.paw":  func(p *player) { p.key(ebiten.KeyPageDown) },
		"33.paw": func(p *player) { p.key(ebiten.KeyEnd) },
	} {
		inBubble(t, controls.Keyboard, func(p *player) {
			p.openReplays(40)
			scroll(p)
			star, _ := p.find(func(t widget.Target) bool { return t.Label == "0 Favourite" })
			p.click(star.Place.Center())
			p.wantFavourite(want)
		})
	}
}

func TestTheReplayListShowsAMatchForOne(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		p.choose("Tutorial")
		p.playFor(4 * time.Second)
		p.endMatch()
		p.choose("Leave", "Replays")
		p.expect("Replays")
		if !p.offers("0") {
			p.t.Error("it has no row")
		}
	})
}
