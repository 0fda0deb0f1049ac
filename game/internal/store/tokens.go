package store

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"
	"time"
)

// Tokens keeps a guest's seat tokens for as long as their matches last, so that a
// killed game can take its seat back. Each has a file of its own, and so needs no lock.
type Tokens struct {
	Folders Folders
	Bytes   int           // of a token
	Life    time.Duration // the longest that a match can last
}

func (t Tokens) folder() string { return filepath.Join(t.Folders.Data, "seats") }

func (t Tokens) path(token []byte) string {
	digest := sha256.Sum256(token)
	return filepath.Join(t.folder(), hex.EncodeToString(digest[:8]))
}

// Keep stores a token.
func (t Tokens) Keep(token []byte) error {
	return Write(t.path(token), Replace|MakeFolder|Private, Bytes(token))
}

// Drop is best effort: a token left behind opens nothing, and expires.
func (t Tokens) Drop(token []byte) { _ = Remove(t.path(token)) }

// Recent returns the newest tokens, and clears out the expired ones.
func (t Tokens) Recent(most int) (tokens [][]byte) {
	files, _ := List(t.folder()) // no folder, no tokens
	for _, file := range files {
		if file.Size() != int64(t.Bytes) {
			continue
		}
		token, err := ReadSmall(filepath.Join(t.folder(), file.Name()))
		if err == nil && time.Since(file.ModTime()) > t.Life {
			t.Drop(token)
		} else if err == nil && len(tokens) < most {
			tokens = append(tokens, token)
		}
	}
	return tokens
}
