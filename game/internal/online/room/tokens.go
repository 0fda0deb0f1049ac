package room

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"slices"
	"time"

	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
)

// tokenLife is the longest that a match can last.
const tokenLife = time.Duration(setup.MaxTicks/sim.TickRate) * time.Second

// tokenFolder keeps a guest's seat tokens, a file each, for as long as their
// matches last, so that a killed game can take its seat back.
type tokenFolder string

func (f tokenFolder) path(token []byte) string {
	digest := sha256.Sum256(token)
	return filepath.Join(string(f), hex.EncodeToString(digest[:8]))
}

func (f tokenFolder) keep(token []byte) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	return os.WriteFile(f.path(token), token, 0o600)
}

// drop is best effort: a token left behind opens nothing, and expires.
func (f tokenFolder) drop(token []byte) { _ = os.Remove(f.path(token)) }

// recent returns the newest tokens, and clears out the expired ones.
func (f tokenFolder) recent() (tokens [][]byte) {
	entries, _ := os.ReadDir(string(f)) // no folder, no tokens
	var files []os.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && info.Size() == protocol.TokenBytes {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, info := range files {
		token, err := os.ReadFile(filepath.Join(string(f), info.Name()))
		if err == nil && time.Since(info.ModTime()) > tokenLife {
			f.drop(token)
		} else if err == nil && len(tokens) < protocol.MaxProofs {
			tokens = append(tokens, token)
		}
	}
	return tokens
}
