package replays

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/show/typeset"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/label"
)

// maxTitleRunes keeps a name in any script within the 255 bytes of a file's.
const maxTitleRunes = 60

// act does something to a replay, unless its file has gone since the list was made.
func (p *listPage) act(e *entry, do func(*entry)) {
	if !store.Exists(e.Path) {
		p.UI.Warn("That replay has been deleted or renamed elsewhere.")
		p.drop(e)
		return
	}
	p.UI.Cue(widget.Accepted)
	do(e)
}

func (p *listPage) drop(e *entry) {
	p.entries = slices.DeleteFunc(p.entries, func(other *entry) bool { return other == e })
}

func (p *listPage) download(e *entry) {
	content, err := store.ReadAll(e.Path)
	if err != nil {
		p.Warn(fmt.Errorf("can't read %s: %w", e.fileName(), err))
		return
	}
	browser.Download(e.fileName(), content)
	p.UI.Tell("Look for " + e.fileName() + " in your downloads.")
}

func (p *listPage) toggleFavourite(e *entry) {
	err := store.NoteReplay(p.Folders, e.fileName(), func(note *store.ReplayNote) { note.Favourite = !e.Favourite })
	if p.Warn(err); err == nil {
		e.Favourite = !e.Favourite
	}
}

func (p *listPage) askName(e *entry) {
	p.Ask(label.Clean(replay.Title(e.Path), maxTitleRunes), &widget.Prompt{
		Heading: "Rename the replay", Verb: "Rename", MaxRunes: maxTitleRunes,
		Help: "This is also its file's name, so a friend whom you send it to sees it too.", Example: "The great escape",
		Submit: func(title string) error {
			if strings.EqualFold(filepath.Ext(title), replay.Extension) {
				title = title[:len(title)-len(replay.Extension)]
			}
			if title = label.Clean(title, maxTitleRunes); title == "" {
				return errors.New("there is no name here yet: type one, or go back to keep the old")
			}
			name := title + replay.Extension
			if err := store.RenameReplay(p.Folders, e.fileName(), name); err != nil {
				return err
			}
			e.Path = filepath.Join(p.Folders.Replays, name)
			p.Pop()
			return nil
		},
	})
}

func (p *listPage) askToDelete(e *entry) {
	w, heading := wordsOf(e), "Delete this replay?"
	if e.Favourite {
		heading = "Delete this favourite?"
	}
	p.Confirm(shell.Question{
		Heading: heading, No: "Keep it", Yes: "Delete",
		Text: fmt.Sprintf("%s  •  %s\nIts file will be gone for good.", typeset.Isolate(w.title), w.facts),
		Do: func() {
			err := store.DeleteReplay(p.Folders, e.fileName())
			if p.Warn(err); err == nil {
				p.drop(e)
			}
		},
	})
}
