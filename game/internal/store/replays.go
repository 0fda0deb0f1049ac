package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
)

// ReplayNote is what the list of replays knows of one beyond its file. The
// replay format has no room for it, and a favourite is personal anyway.
type ReplayNote struct {
	Favourite bool `toml:"favourite"`
	TakenOver bool `toml:"taken_over"`
	Scripted  bool `toml:"scripted"`
}

type notesFile struct {
	Version int                   `toml:"version"`
	Replays map[string]ReplayNote `toml:"replays"` // by file name
}

func (*notesFile) check() error { return nil }

func (f Folders) notesFile() string { return filepath.Join(f.Data, "replays.toml") }

// LoadReplayNotes returns the notes by their replays' file names.
func LoadReplayNotes(folders Folders) (map[string]ReplayNote, error) {
	var file notesFile
	if _, err := read(folders.notesFile(), &file); err != nil {
		return nil, err
	}
	return file.Replays, nil
}

// changeNotes also drops the notes of replays that are gone, so that the file stays small.
func changeNotes(folders Folders, change func(notes map[string]ReplayNote, unknown table) error) error {
	path := folders.notesFile()
	return locked(path, func() error {
		file := notesFile{Version: formatVersion, Replays: map[string]ReplayNote{}}
		unknown, err := read(path, &file)
		if err != nil {
			return err
		}
		details, _ := unknown["replays"].(table)
		if err := change(file.Replays, details); err != nil {
			return err
		}
		for name, note := range file.Replays {
			if _, detailed := details[name]; note == (ReplayNote{}) && !detailed || !Exists(filepath.Join(folders.Replays, name)) {
				delete(file.Replays, name)
				delete(details, name)
			}
		}
		return write(path, &file, unknown)
	})
}

// NoteReplay changes the note of a file in the replay folder.
func NoteReplay(folders Folders, name string, change func(*ReplayNote)) error {
	return changeNotes(folders, func(notes map[string]ReplayNote, _ table) error {
		note := notes[name]
		change(&note)
		notes[name] = note
		return nil
	})
}

// DeleteReplay deletes a file in the replay folder, and its note.
func DeleteReplay(folders Folders, name string) error {
	if err := Remove(filepath.Join(folders.Replays, name)); err != nil {
		return fmt.Errorf("can't delete %s: %w", name, err)
	}
	_ = changeNotes(folders, func(map[string]ReplayNote, table) error { return nil }) // a note left behind goes with the next change
	return nil
}

// RenameReplay renames a file in the replay folder, with its note. It replaces no other.
func RenameReplay(folders Folders, name, newName string) error {
	if err := checkFileName(newName); err != nil {
		return err
	}
	return changeNotes(folders, func(notes map[string]ReplayNote, details table) error {
		from, to := filepath.Join(folders.Replays, name), filepath.Join(folders.Replays, newName)
		rename := move
		if strings.EqualFold(name, newName) && SameFile(from, to) { // as Windows and macOS see it
			rename = robustio.Rename
		}
		if err := rename(from, to); errors.Is(err, fs.ErrExist) {
			return errors.New("another replay has that name; choose a new one")
		} else if err != nil {
			return fmt.Errorf("can't rename %s: %w", name, Cause(err))
		}
		notes[newName] = notes[name]
		if detail, ok := details[name]; ok {
			details[newName] = detail
		}
		return nil
	})
}
