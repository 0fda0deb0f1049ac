// Package store is the game's one way to stored files (files.go), and keeps what
// outlasts a run: settings, best scores, progress in the quest, notes on replays, and seat tokens.
//
// The first four are documents: versioned TOML, read afresh under a lock for
// each change, and replaced whole. So two copies of the game lose nothing of each
// other's. One that can't be read, or that a newer Backpaw wrote, is reported and
// never overwritten.
package store

import (
	"os"
	"path/filepath"
)

// Folders says where the game keeps its files. They need not exist yet:
// whoever first writes into one makes it.
type Folders struct {
	Config  string // settings.toml
	Data    string // scores.toml, and whatever else the game must remember
	Replays string
	Clips   string // that the viewer saves
	Arenas  string // the player's own Tiled maps
	Cache   string // what can be made again
}

// LocateFolders returns the folders under BACKPAW_HOME if that is set, and otherwise
// the system's usual ones.
func LocateFolders() Folders {
	if home := os.Getenv("BACKPAW_HOME"); home != "" {
		return FoldersIn(home)
	}
	return usualFolders()
}

// FoldersIn returns the folders that keep everything under home.
func FoldersIn(home string) Folders {
	if absolute, err := filepath.Abs(home); err == nil {
		home = absolute
	}
	return Folders{
		Config:  home,
		Data:    home,
		Replays: filepath.Join(home, "replays"),
		Clips:   filepath.Join(home, "clips"),
		Arenas:  filepath.Join(home, "arenas"),
		Cache:   filepath.Join(home, "cache"),
	}
}

// SettingsFile returns the path of the player's preferences.
func (f Folders) SettingsFile() string { return filepath.Join(f.Config, "settings.toml") }

// ScoresFile returns the path of the best scores.
func (f Folders) ScoresFile() string { return filepath.Join(f.Data, "scores.toml") }
